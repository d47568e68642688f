"""The dice, the computers' whims and the puzzles, from separate generators."""

from collections import deque
from collections.abc import Iterable
from random import Random, SystemRandom


class Chance:
    def __init__(self, seed: int | None = None, first_rolls: Iterable[int] = ()) -> None:
        self._first_rolls = deque(first_rolls)
        self._dice = SystemRandom() if seed is None else Random(f"dice {seed}")
        self.whims = Random(None if seed is None else f"whims {seed}")
        self.puzzles = Random(None if seed is None else f"puzzles {seed}")

    def roll(self) -> int:
        return self._first_rolls.popleft() if self._first_rolls else self._dice.randrange(6) + 1
