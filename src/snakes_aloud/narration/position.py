"""Where the pieces are, and what lies in front of them."""

from snakes_aloud.narration.viewpoint import Viewpoint
from snakes_aloud.rules import FACES, State


def tell_where(view: Viewpoint, state: State, seat: int) -> str:
    squares = state.squares[seat]
    if view.game.pieces > 1:
        return view.about(seat, "You have {all}.", "{name} has {all}.", all=_pieces(view, squares))
    place = _place(view, squares[0])
    return view.about(seat, "You are {place}.", "{name} is {place}.", place=place)


def tell_positions(view: Viewpoint, state: State) -> str:
    sentences = []
    for seat in sorted(range(len(view.names)), key=lambda seat: -sum(state.squares[seat])):
        squares = state.squares[seat]
        if view.game.pieces == 1:
            templates = "Token {n}, you, {all}.", "Token {n}, {name}, {all}."
            places = _place(view, squares[0])
        else:
            templates = "Seat {n}, you, {all}.", "Seat {n}, {name}, {all}."
            places = _pieces(view, squares)
        sentences.append(view.about(seat, *templates, n=seat + 1, all=places))
    return " ".join(sentences)


def tell_turn(view: Viewpoint, state: State) -> str:
    if state.winner is not None:
        return view.about(state.winner, "You have won.", "{name} has won.")
    if state.die is not None:
        templates = "Your turn, to move a piece by {die}.", "{name}'s turn, to move by {die}."
    elif state.sixes == 2 and view.game.forfeits:
        templates = "Your turn, after two sixes.", "{name}'s turn, after two sixes."
    else:
        templates = "Your turn to roll.", "{name}'s turn to roll."
    return view.about(state.seat, *templates, die=state.die)


def tell_ahead(view: Viewpoint, state: State, seat: int) -> list[str]:
    """A line for each square that the seat has pieces on."""
    game = view.game
    six_is_lost = game.forfeits and state.sixes == 2 and seat == state.seat and state.die is None
    dice = FACES[:-1] if six_is_lost else FACES
    lines = []
    for square, pieces in _by_square(state.squares[seat]).items():
        if square != game.squares:
            heading = [f"Piece {pieces[0]} {_place(view, square)}."] if game.pieces > 1 else []
            lines.append(" ".join(heading + _ahead_of(view, square, dice)))
    return lines or [tell_where(view, state, seat)]


def _ahead_of(view: Viewpoint, square: int, dice: tuple[int, ...]) -> list[str]:
    game, sentences = view.game, []
    for die, step in zip(dice, game.steps[square], strict=False):
        if step and step.end != step.landed:
            kind = "Ladder" if step.climbs else "Snake"
            sentences.append(f"{kind} with a {die}, {step.landed} to {step.end}.")
        elif step and square + die == game.squares:
            sentences.append(f"Home with a {die}.")
    sentences = sentences or ["Nothing within a roll."]
    for kind, jumps in (("ladder", game.ladders), ("snake", game.snakes)):
        beyond = [jump for jump in jumps if jump[0] > square + len(dice)]
        sentences += [f"Next {kind}, {start} to {end}." for start, end in beyond[:1]]
    return sentences


def _by_square(squares: tuple[int, ...]) -> dict[int, list[int]]:
    groups: dict[int, list[int]] = {}
    for piece, square in enumerate(squares, start=1):
        groups.setdefault(square, []).append(piece)
    return groups


def _pieces(view: Viewpoint, squares: tuple[int, ...]) -> str:
    if len(set(squares)) == 1:
        return f"{'both' if len(squares) == 2 else 'all'} pieces {_place(view, squares[0])}"
    parts = []
    for square, pieces in _by_square(squares).items():
        numbers = view.listed(pieces)
        parts.append(f"{'pieces' if pieces[1:] else 'piece'} {numbers} {_place(view, square)}")
    return ", ".join(parts)


def _place(view: Viewpoint, square: int) -> str:
    if square == 0:
        return "at the start"
    return "home" if square == view.game.squares and view.game.pieces > 1 else f"on {square}"
