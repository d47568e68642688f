"""Tells a held key from one that is pressed again, which a terminal does not say."""

from math import inf

# No one presses a key twice this quickly, or three times at the second pace.
_TWICE, _THRICE = 0.1, 0.15
# A held key repeats after a delay, and then more evenly than any finger.
_LONGEST_DELAY, _SLOWEST_REPEAT, _UNEVENNESS = 1.1, 0.55, 0.012


class HeldKeys:
    def __init__(self) -> None:
        self._key, self._time = "", -inf
        self._gap = self._delay = inf

    def is_held(self, key: str, now: float) -> bool:
        """Note a press."""
        gap, before = now - self._time if key == self._key else inf, self._gap
        self._key, self._time, self._gap = key, now, gap
        is_even = gap < _SLOWEST_REPEAT and abs(gap - before) < _UNEVENNESS
        if not is_even:
            self._delay = before
        repeats = is_even and gap + 3 * _UNEVENNESS < self._delay < _LONGEST_DELAY
        return gap < _TWICE or (gap < _THRICE and before < _LONGEST_DELAY) or repeats
