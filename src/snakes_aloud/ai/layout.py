"""Laying out a fair board at random, so that a game on it lasts about as long as was asked."""

from dataclasses import replace
from random import Random

from snakes_aloud.ai.length import race_minutes
from snakes_aloud.rules import Game
from snakes_aloud.rules.game import SIZES

_Jump = tuple[int, int]

MINUTES = range(3, 21)

_SQUARES_A_PAIR = 12  # One ladder and one snake for each stretch of this many squares.
_SHORTEST = 3
_TRIES = 300
_NEAR_ENOUGH = 0.04


def random_board(minutes: int, chance: Random) -> Game:
    """As many ladders as snakes, spread along the board. No two of them share a square, no two
    snakes' heads are neighbours, and no ladder reaches the finish.
    """
    # An empty board takes about a minute for each eight squares.
    bare = Game(squares=min(round(minutes * 8, -1), SIZES[-1]))
    count = round(bare.squares / _SQUARES_A_PAIR)
    jumps: list[_Jump] = []
    while len(jumps) < 2 * count:
        jump = _draw(bare.squares, len(jumps), count, chance)
        # Step back on a clash, as the jumps so far may leave no room.
        jumps = [*jumps, jump] if _fits(jump, jumps) else jumps[:-1]
    best = _with_jumps(bare, jumps)
    excess = race_minutes(best) - minutes
    for _ in range(_TRIES):
        if abs(excess) <= _NEAR_ENOUGH * minutes:
            break
        place = chance.randrange(len(jumps))
        jump, old = _draw(bare.squares, place, count, chance), jumps[place]
        before, after = jumps[:place], jumps[place + 1 :]
        helps = (jump[1] - jump[0] > old[1] - old[0]) == (excess > 0)
        if helps and _fits(jump, before + after):
            tried = _with_jumps(bare, [*before, jump, *after])
            if abs(its_excess := race_minutes(tried) - minutes) < abs(excess):
                best, excess, jumps[place] = tried, its_excess, jump
    return best


def _draw(squares: int, place: int, count: int, chance: Random) -> _Jump:
    """Even places are ladders and odd ones snakes, each starting in its own stretch."""
    stretch, is_snake = divmod(place, 2)
    starts = range(2 + _SHORTEST * is_snake, squares - _SHORTEST * (not is_snake))
    start = chance.choice(
        starts[len(starts) * stretch // count : len(starts) * (stretch + 1) // count]
    )
    room = start - 1 if is_snake else squares - 1 - start
    length = chance.randint(_SHORTEST, min(room, squares // 2))
    return start, start - length if is_snake else start + length


def _fits(jump: _Jump, others: list[_Jump]) -> bool:
    start, end = jump
    heads = [head for head, tail in others if tail < head]
    is_beside_a_head = end < start and (start - 1 in heads or start + 1 in heads)
    return not is_beside_a_head and all(start not in other and end not in other for other in others)


def _with_jumps(bare: Game, jumps: list[_Jump]) -> Game:
    return replace(bare, ladders=tuple(jumps[::2]), snakes=tuple(jumps[1::2]))
