"""A rate limit that lets a short burst through."""

from collections.abc import Callable

Clock = Callable[[], float]


class Allowance:
    def __init__(self, per_second: float, burst: float, clock: Clock) -> None:
        self._per_second, self._burst, self._clock = per_second, burst, clock
        self._left, self._time = burst, clock()

    @property
    def left(self) -> float:
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._time) * self._per_second)
        self._time = now
        return self._left

    @property
    def is_unused(self) -> bool:
        return self.left >= self._burst

    def take(self, amount: float = 1) -> bool:
        if self.left < amount:
            return False
        self._left -= amount
        return True
