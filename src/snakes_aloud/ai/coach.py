"""The best move, with a reason that is true of the position."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from snakes_aloud.ai.hindsight import Mistake, Review, review
from snakes_aloud.ai.solution import Solution
from snakes_aloud.rules import Game, State, Step

__all__ = ["CLOSE", "Advice", "Mistake", "Reason", "Review", "advise", "review"]

CLOSE = 0.1  # Turns. Moves nearer to each other than this are as good as equal.

Reason = Literal["close", "ladder", "avoids_snake", "home", "lines_up", "escapes", "spare", "turns"]


class Advice(NamedTuple):
    """`saving` is in turns, against the next-best move from another square.

    `square` is the ladder's top or foot, the snake's head or the spare's square, as the reason
    has it, and otherwise where the move ends.
    """

    piece: int
    reason: Reason
    saving: float
    square: int


def advise(solution: Solution, state: State) -> Advice:
    """Advice on the waiting roll. Raises `Refusal` if none waits, or a piece may never finish."""
    piece = solution.best_piece(state)
    least = solution.finite_turns_left(state, state.seat)
    options = state.options
    best = options[piece]
    others = sorted(
        (cost - least, options[other])
        for other, cost in solution.costs(state).items()
        if options[other].start != best.start
    )
    saving = others[0][0] if others else 0.0
    # Two equal moves do not make a choice close while a third is bad: explain against that one.
    rival = next((step for loss, step in others if loss >= CLOSE), None)
    if rival is None:
        return Advice(piece, "close", saving, best.end)
    reason, square = _difference(state.game, state.squares[state.seat], best, rival)
    return Advice(piece, reason, saving, square)


def _difference(game: Game, mine: tuple[int, ...], best: Step, rival: Step) -> tuple[Reason, int]:
    """The plainest thing that `best` does and `rival` does not."""
    if best.climbs and not rival.climbs:
        return "ladder", best.end
    if rival.slides and not best.slides:
        return "avoids_snake", rival.landed
    if best.end == game.squares != rival.end:
        return "home", best.end
    if _uses_up(game, rival) and not _uses_up(game, best) and best.end != game.squares:
        return "spare", rival.start
    lined_up_anyway = {step.landed for step in _next_steps(game, (*mine, rival.end))}
    ladders = [
        step
        for step in _next_steps(game, [best.end])
        if step.climbs and step.landed not in lined_up_anyway
    ]
    if ladders:
        return "lines_up", max(ladders, key=_length).landed
    still_near = {step.landed for step in _next_steps(game, [best.end])}
    snakes = [
        step
        for step in _next_steps(game, [best.start])
        if step.slides and step.landed < best.end and step.landed not in still_near
    ]
    if snakes:
        return "escapes", max(snakes, key=_length).landed
    return "turns", best.end


def _uses_up(game: Game, step: Step) -> bool:
    """Whether a piece that could take any roll no longer can."""
    return all(game.steps[step.start]) and not all(game.steps[step.end])


def _next_steps(game: Game, squares: Iterable[int]) -> list[Step]:
    return [step for square in squares for step in game.steps[square] if step]


def _length(jump: Step) -> int:
    return abs(jump.end - jump.landed)
