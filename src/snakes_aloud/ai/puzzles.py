"""Positions from real play with one clearly best move. A seed gives the same one everywhere."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from snakes_aloud.ai.coach import rank
from snakes_aloud.ai.levels import chance_of_choosing, choose_piece
from snakes_aloud.ai.reasons import why_better
from snakes_aloud.ai.solution import Solution
from snakes_aloud.rules import FACES, Move, Roll, State, apply, start

MARGIN = 0.3  # Turns by which the answer beats every other piece.
# By how many levels miss the answer. Medium mostly plays as Hard does, so it never misses alone.
GRADES = {0: "easy", 1: "medium", 3: "hard"}
_MOST_SKIPPED = 120  # About one game's choices, so that every stage of a game is drawn on.


class Puzzle(NamedTuple):
    """The solver has the first seat, and a roll waits."""

    state: State
    grade: str


class _SteadyRandom(Random):
    """Uses only `random`, the one method whose results Python promises never to change."""

    def choice(self, seq: Sequence[Any]) -> Any:  # type: ignore[override]
        return seq[int(self.random() * len(seq))]


def find_puzzle(solution: Solution, seed: int, grade: str | None = None) -> Puzzle:
    """`solution` is the strategy game's. Without a grade, the seed picks one."""
    chance = _SteadyRandom(seed)
    grade = grade or chance.choice(list(GRADES.values()))
    choices = islice(_choices(solution, chance), chance.choice(range(_MOST_SKIPPED)), None)
    state = next(state for state in choices if _grade(solution, state) == grade)
    squares = (state.squares[state.seat], state.squares[1 - state.seat])
    return Puzzle(State(state.game, squares, 0, state.die), grade)


def _choices(solution: Solution, chance: Random) -> Iterator[State]:
    """Each choice in endless games between two Medium players."""
    while True:
        state = start(solution.game)
        while state.winner is None:
            state, _ = apply(state, Roll(chance.choice(FACES)))
            if state.die is not None:
                yield state
                state, _ = apply(state, Move(choose_piece(state, "medium", chance)))


def _grade(solution: Solution, state: State) -> str | None:
    """None if the position makes no puzzle."""
    best, second, *_ = rank(solution, state)
    mine, piece = state.squares[state.seat], best.piece
    if second.cost < MARGIN + 2 * solution.precision or mine.count(mine[piece]) > 1:
        return None
    if not why_better(state, piece, second.piece):
        return None
    misses = sum(
        chance_of_choosing(state, level, piece) < 0.5 for level in ("easy", "medium", "hard")
    )
    gains = {other: step.end - step.start for other, step in state.options.items()}
    gain = gains.pop(piece)
    # Simply going furthest should solve only an easy puzzle.
    return None if misses and gain > max(gains.values()) else GRADES.get(misses)
