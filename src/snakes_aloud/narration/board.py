"""The board and its rules, in sentences."""

from collections.abc import Sequence

from snakes_aloud.narration.viewpoint import Viewpoint, counted, in_groups, listed
from snakes_aloud.rules import Game
from snakes_aloud.rules.game import ROW, row_and_column
from snakes_aloud.rules.play import Squares

_JUMPS_A_LINE = 12
_OVERSHOOT = {
    "bounce": "A roll past {last} bounces back by the excess.",
    "stay": "A piece needs an exact roll to reach {last}. A roll that is too high is blocked.",
    "win": "Any roll that reaches or passes {last} will do.",
}
_SIXES = {
    "undo": "A six rolls again, but a third six in a row forfeits the whole turn.",
    "skip": "A six rolls again, but a third six in a row is forfeited and ends the turn.",
    "allow": "A six rolls again, even if nothing could move.",
}


def tell_square(view: Viewpoint, squares: Squares, square: int) -> str:
    game = view.game
    sentences = [f"Square {square} is in row {row_and_column(square)[0] + 1}."]
    if end := game.jumps.get(square):
        sentences.append(f"Ladder up to {end}." if end > square else f"Snake down to {end}.")
    for start in (start for start, end in game.jumps.items() if end == square):
        kind = "Top of the ladder" if start < square else "Tail of the snake"
        sentences.append(f"{kind} from {start}.")
    if square == game.squares:
        sentences.append("The finish.")
    sentences += _occupants(view, squares, square)
    return " ".join(sentences if sentences[1:] else [*sentences, "Nothing there."])


def tell_row(view: Viewpoint, squares: Squares, row: int) -> str:
    first, last = (row - 1) * ROW + 1, row * ROW
    way = "left to right" if row % 2 else "right to left"
    sentences = [f"Row {row} runs {first} to {last}, {way}."]
    for square in range(first, last + 1):
        if end := view.game.jumps.get(square):
            sentences.append(f"{'Ladder' if end > square else 'Snake'}, {square} to {end}.")
        sentences += _occupants(view, squares, square)
    return " ".join(sentences if sentences[1:] else [*sentences, "Nothing there."])


def tell_ladders(game: Game) -> list[str]:
    return _jump_lines(counted(len(game.ladders), "1 ladder.", "{n} ladders."), game.ladders)


def tell_snakes(game: Game) -> list[str]:
    return _jump_lines(counted(len(game.snakes), "1 snake.", "{n} snakes."), game.snakes)


def tell_rules(game: Game) -> list[str]:
    if game.pieces == 1:
        aim = "{name}. The first to reach {last} wins."
    else:
        aim = "{name}. The first with all {pieces} pieces on {last} wins. Each roll moves one."
    lines = [
        aim,
        "End a move on a ladder's foot to climb it, or on a snake's head to slide down.",
        _OVERSHOOT[game.overshoot],
        _SIXES[game.three_sixes] if game.six_rolls_again else "A six is nothing special.",
    ]
    return [line.format(name=game.name, last=game.squares, pieces=game.pieces) for line in lines]


def _jump_lines(heading: str, jumps: Sequence[tuple[int, int]]) -> list[str]:
    spans = [f"{start} to {end}" for start, end in jumps]
    lines = [", ".join(group) + "." for group in in_groups(spans, _JUMPS_A_LINE)]
    return [" ".join([heading, *lines[:1]]), *lines[1:]]


def _occupants(view: Viewpoint, squares: Squares, square: int) -> list[str]:
    sentences = []
    for seat, theirs in enumerate(squares):
        pieces = [piece for piece, at in enumerate(theirs, start=1) if at == square]
        if not pieces:
            continue
        if view.game.pieces == 1:
            templates = "Token {n}, you, on {square}.", "Token {n}, {name}, on {square}."
        elif pieces[1:]:
            templates = "Your pieces {all} on {square}.", "{name}'s pieces {all} on {square}."
        else:
            templates = "Your piece {all} on {square}.", "{name}'s piece {all} on {square}."
        sentences.append(
            view.about(seat, *templates, n=seat + 1, all=listed(pieces), square=square)
        )
    return sentences
