"""Solving a game for the fewest expected turns."""

from array import array
from collections.abc import Callable

from snakes_aloud.ai.length import TOO_LONG, turns_by_square
from snakes_aloud.ai.positions import Positions
from snakes_aloud.ai.solution import Solution
from snakes_aloud.errors import Refusal
from snakes_aloud.rules import Game

Progress = Callable[[float], None]

_ROUNDING = 1e-12  # Relative error of the one-piece values, generously.
_WORST_SQUARE = 10 * TOO_LONG  # A rarely visited square needs a true value too.


def solve(game: Game, progress: Progress | None = None) -> Solution:
    """The game's solution. Raises `Refusal` if the game is too long to solve.

    `progress` is often given the fraction done, and cancels the solve by raising.
    """
    report = progress or (lambda fraction: None)
    report(0.0)
    positions = Positions(game)
    turns = turns_by_square(game)
    alone = [turns[square] for square in positions.squares]
    if game.pieces == 1:
        solution = Solution(game, array("d", alone), 1.0, max(alone) * _ROUNDING)
    elif alone[0] > TOO_LONG or max(alone) > _WORST_SQUARE:
        square = 0 if alone[0] > TOO_LONG else positions.squares[alone.index(max(alone))]
        where = f"square {square}" if square else "the start"
        raise Refusal(
            f"This game is too long to solve: from {where}, one piece needs over "
            f"{TOO_LONG:,} turns. Remove some snakes."
        )
    else:
        from snakes_aloud.ai._iteration import iterate

        solution = iterate(game, positions, alone, report)
    report(1.0)
    return solution
