"""Keys follow their place on the keyboard, as far as a terminal's characters give it away."""

from collections.abc import Callable
from unicodedata import decimal

# What the game's letter keys type in Russian, Arabic and Hindi; R also in Greek, Hebrew and Thai.
_LETTERS = {"r": "кقीρרพ", "l": "дمत", "s": "ыسे", "t": "еفू", "e": "уثा"}
_LETTER_IN_PLACE = {typed: letter for letter, others in _LETTERS.items() for typed in others}
_AZERTY_DIGITS = dict(zip("&é\"'(-", "123456", strict=True))


class Layout:
    def __init__(self) -> None:
        self._is_azerty = False

    def names(self, key: str, wants_digit: Callable[[], bool]) -> list[str]:
        """What the key is called, and then what the key in its place is called on a US keyboard."""
        name = "space" if key == " " else key.lower()
        if len(name) != 1:
            return [name]
        if name in _LETTER_IN_PLACE:
            return [name, _LETTER_IN_PLACE[name]]
        if name.isdecimal():
            return [name, str(decimal(name))]
        # Only é is proof of the layout: a US keyboard has the rest elsewhere.
        if name in _AZERTY_DIGITS and (self._is_azerty or name == "é") and wants_digit():
            return [name, _AZERTY_DIGITS[name]]
        return [name]

    def note_acted(self, key: str) -> None:
        self._is_azerty |= key == "é"
