"""Each seat's chance of winning and expected turns left."""

from typing import NamedTuple

from snakes_aloud.ai.solution import Solution
from snakes_aloud.rules import State


class Odds(NamedTuple):
    """By seat. `exact` is False when the chances are estimates; the turns never are."""

    chances: tuple[float, ...]
    turns: tuple[float, ...]
    exact: bool


def odds(solution: Solution, state: State) -> Odds:
    """The odds at best play by all. Raises `Refusal` if a piece may never finish."""
    seats = range(len(state.squares))
    turns = tuple(solution.finite_turns_left(state, seat) for seat in seats)
    if state.winner is not None:
        return Odds(tuple(float(seat == state.winner) for seat in seats), turns, exact=True)
    order = [*seats[state.seat :], *seats[: state.seat]]
    if state.game.pieces == 1:
        from snakes_aloud.ai._race import one_piece_race

        chances, exact = one_piece_race(state, order)
    else:
        from snakes_aloud.ai._rollouts import estimated_race

        chances = estimated_race(solution, state, order, [turns[seat] for seat in order])
        exact = False
    shares = chances.clip(0) / chances.clip(0).sum()
    return Odds(tuple(float(shares[order.index(seat)]) for seat in seats), turns, exact)
