"""The prompt during a game. With `braille` it carries the round's news too."""

from collections.abc import Sequence

from wcwidth import wcswidth

from snakes_aloud.narration.rolls import distinct_options, option_kind
from snakes_aloud.narration.viewpoint import Viewpoint
from snakes_aloud.rules import Choice, Play, State

BRAILLE_CELLS = 40
_ROOM = BRAILLE_CELLS - 2  # A space and the cursor follow the prompt.
_MARKS = {"ladder": "L", "snake": "S", "bounce": "B", "forfeit": "F", "blocked": "X"}


def turn_prompt(view: Viewpoint, state: State) -> str:
    if state.winner is not None:
        if not view.mine:
            return "Game over."
        return "Another race?" if view.guarded else "Enter for a new race."
    if state.die is not None and state.seat in view.mine:
        return view.about(state.seat, "Which?", "Which, {name}?")
    if view.verbosity == "brief" and not view.guarded:
        return view.about(state.seat, "You.", "{name}.")
    return view.about(state.seat, "Your turn.", "{name}'s turn.")


def braille_prompt(view: Viewpoint, state: State, plays: Sequence[Play]) -> str:
    """The fullest form of the round's news that fits a 40-cell display."""
    if state.winner is not None:
        won = view.about(state.winner, "You win.", "{name} wins.")
        forms = [f"{won} Enter: new race", won, f"P{state.winner + 1} wins."]
    elif state.die is not None and state.seat in view.mine:
        forms = _choice_forms(view, Choice(state.seat, state.die, state.options))
    else:
        forms = [_news_form(view, state, plays, detail) for detail in (3, 2, 1, 0)]
    return next((form for form in forms if wcswidth(form) <= _ROOM), forms[-1])


def _choice_forms(view: Viewpoint, choice: Choice) -> list[str]:
    options = [(p + 1, option_kind(view.game, s), s.end) for p, s in distinct_options(choice)]
    words = ", ".join(f"p{p} {kind if kind in _MARKS else 'to'} {end}" for p, kind, end in options)
    marks = " ".join(f"p{p} {_MARKS.get(kind, '')}{end}" for p, kind, end in options)
    who = view.about(choice.seat, "", "{name} ")
    return [
        f"{who}{choice.die}: {words}?",
        f"{who}{choice.die}: {marks}?",
        f"{choice.die}: {marks}?",
    ]


def _news_form(view: Viewpoint, state: State, plays: Sequence[Play], detail: int) -> str:
    news = []
    for seat in dict.fromkeys(play.seat for play in plays):
        own = [play for play in plays if play.seat == seat]
        told = [_braille_play(view, play, detail) for play in (own if detail > 1 else own[-1:])]
        news.append(" ".join([_short_name(view, seat, detail), *told]))
    turn = view.about(state.seat, "Go", "{name} go" if detail > 1 else f"P{state.seat + 1} go")
    if not detail:
        return " ".join([*news, turn.removesuffix(" go")])
    return f"{', '.join(news)}. {turn}" if news else turn


def _braille_play(view: Viewpoint, play: Play, detail: int) -> str:
    event = next((event for event in _MARKS if event in play.events), "")
    if play.step:
        square = str(play.step.end)
    else:
        square = str(play.squares[play.seat][0]) if view.game.pieces == 1 else ""
    if not detail:
        return _MARKS.get(event, "") + square
    die = str(play.die) if detail == 3 else ""
    piece = f"p{play.piece + 1}" if play.piece is not None and view.game.pieces > 1 else ""
    return " ".join(filter(None, [die, piece, event or (die and "to"), square]))


def _short_name(view: Viewpoint, seat: int, detail: int) -> str:
    name = view.names[seat]
    if seat == view.me:
        return "You"
    if name in ("Computer", f"Computer {seat + 1}"):
        return f"C{seat + 1}"
    return name if detail > 1 else f"P{seat + 1}"
