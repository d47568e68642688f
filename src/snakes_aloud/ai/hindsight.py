"""One seat's game so far, split into what the dice did and what its choices did."""

from collections.abc import Sequence
from typing import NamedTuple

from snakes_aloud.ai.solution import Solution
from snakes_aloud.rules import Action, Move, State, Step, apply

_MISTAKES_KEPT = 3


class Mistake(NamedTuple):
    """`turn` counts that seat's turns from 1, and `cost` is in expected turns."""

    turn: int
    die: int
    piece: int
    step: Step
    better_piece: int
    better_step: Step
    cost: float


class Review(NamedTuple):
    """Turns completed + turns left = turns expected at the start + `lost` - `luck`."""

    choices: int
    best: int
    mistakes: tuple[Mistake, ...]
    lost: float
    luck: float


def review(solution: Solution, start: State, actions: Sequence[Action], seat: int) -> Review:
    """Judge the seat's part in `actions`. Raises `Refusal` if a piece might never have finished."""
    expected = solution.finite_turns_left(start, seat)
    state, completed, choices = start, 0, 0
    mistakes = []
    for action in actions:
        before, (state, _) = state, apply(state, action)
        if before.seat != seat:
            continue
        if isinstance(action, Move):
            choices += 1
            if mistake := _mistake(solution, before, action.piece, completed + 1):
                mistakes.append(mistake)
        if state.seat != seat or state.winner is not None:
            completed += 1
    lost = sum((mistake.cost for mistake in mistakes), 0.0)
    # Each roll's luck is the change it made to the forecast, and those changes telescope.
    luck = expected + lost - completed - solution.turns_left(state, seat)
    costliest = sorted(mistakes, key=lambda mistake: -mistake.cost)[:_MISTAKES_KEPT]
    return Review(choices, choices - len(mistakes), tuple(costliest), lost, luck)


def _mistake(solution: Solution, state: State, piece: int, turn: int) -> Mistake | None:
    assert state.die is not None
    costs, better = solution.costs(state), solution.best_piece(state)
    cost = costs[piece] - costs[better]
    if cost <= 2 * solution.precision:  # Each of the two values may be off by that much.
        return None
    options = state.options
    return Mistake(turn, state.die, piece, options[piece], better, options[better], cost)
