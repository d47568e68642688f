"""How many turns one piece needs, solved exactly, and how long a race lasts."""

from collections import defaultdict
from functools import lru_cache
from math import inf

from snakes_aloud.ai.turns import turn_ends, turn_matrix
from snakes_aloud.rules import Game

TOO_LONG = 1000  # Expected turns of one piece.
# An assumed pace: time to roll, hear the news, and count a token along or think about it.
SECONDS_A_TURN = 12
_NEGLIGIBLE = 0.003  # A chance of still racing. Its square is what counts.


def expected_turns(game: Game, square: int = 0) -> float:
    """The expected turns of one piece from `square`; infinite if it may never finish."""
    return turns_by_square(game)[square]


@lru_cache(maxsize=32)
def turns_by_square(game: Game) -> tuple[float, ...]:
    """`expected_turns` from every square.

    Squares are eliminated one by one. The chance of leaving a square is summed, never found by
    subtracting from 1, so even a game of 1e30 turns keeps all its digits.
    """
    doomed = _doomed_squares(game)
    live = [square for square in range(game.squares) if square not in doomed]
    matrix = turn_matrix(game)
    # Each row: the chances of the live squares, the chance of finishing, and the turns spent.
    rows = [[matrix[a][b] for b in live] + [matrix[a][game.squares], 1.0] for a in live]
    for index, row in enumerate(rows):
        after = index + 1
        leaves = sum(row[after:-1])
        onward = row[after:] = [entry / leaves for entry in row[after:]]
        for later in rows[after:]:
            if via := later[index]:
                later[after:] = [a + via * b for a, b in zip(later[after:], onward, strict=True)]
    turns = [inf] * game.squares + [0.0]
    for index in reversed(range(len(live))):
        row = rows[index]
        ahead = zip(row[index + 1 : -2], live[index + 1 :], strict=True)
        turns[live[index]] = row[-1] + sum([chance * turns[square] for chance, square in ahead])
    return tuple(turns)


def _doomed_squares(game: Game) -> set[int]:
    """Squares that may lead into a trap. Only a set-up position can put a piece on one."""
    matrix = turn_matrix(game)
    squares = set(range(game.squares))
    doomed = fresh = squares - game.winnable_squares
    while fresh:
        fresh = {a for a in squares - doomed if any(matrix[a][b] for b in fresh)}
        doomed = doomed | fresh
    return doomed


def race_turns(game: Game) -> float:
    """The expected turns of both players together, when two race with one piece each."""
    ends = [turn_ends(game, square).items() for square in range(game.squares)]
    chances, racing, total = {0: 1.0}, 1.0, 0.0
    for _ in range(TOO_LONG):
        after: dict[int, float] = defaultdict(float)
        for square, chance in chances.items():
            for end, share in ends[square]:
                after[end] += chance * share
        after.pop(game.squares, None)
        chances, before, racing = after, racing, sum(after.values())
        # The first plays if neither has finished; the second, if the first still has not.
        total += before * (before + racing)
        if racing < _NEGLIGIBLE:
            break
    return total


def race_minutes(game: Game) -> float:
    return race_turns(game) * SECONDS_A_TURN / 60
