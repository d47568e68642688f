"""Where one piece can stand when its turn is over, and how likely each square is."""

from collections import defaultdict
from functools import lru_cache

from snakes_aloud.rules import FACES, Game

# A longer run of sixes is less likely than a float's rounding error.
_LONGEST_RUN = 22


def turn_ends(
    game: Game, square: int, sixes: int = 0, began: int | None = None, die: int | None = None
) -> dict[int, float]:
    """The chance of each square at the end of this turn, which may be under way."""
    began = square if began is None else began
    ends: dict[int, float] = defaultdict(float)
    chance = 1.0
    for run in range(sixes, sixes + _LONGEST_RUN):
        faces = FACES if die is None else (die,)
        chance /= len(faces)
        for face in faces:
            step = game.steps[square][face - 1]
            end = step.end if step else square
            if face != 6 or not game.six_rolls_again:
                ends[end] += chance
            elif game.forfeits and run == 2:
                ends[began if game.three_sixes == "undo" else square] += chance
            elif end == game.squares:
                ends[end] += chance
            else:
                square, die = end, None
                break
        else:
            return dict(ends)
    ends[square] += chance
    return dict(ends)


@lru_cache(maxsize=8)
def turn_matrix(game: Game) -> tuple[tuple[float, ...], ...]:
    """`matrix[a][b]` is the chance that a whole turn takes a piece from square a to square b."""
    squares = range(game.squares + 1)
    rows = [turn_ends(game, square) for square in squares]
    return tuple(tuple([row.get(end, 0.0) for end in squares]) for row in rows)
