"""From a terminal's characters to keys. Escape sequences are bounded and never become text."""

from collections.abc import Iterator

# How long an unfinished escape sequence may wait for its next character.
ESCAPE_WAIT = 0.25
_LONGEST_SEQUENCE = 8

_CONTROLS = {"\r": "enter", "\n": "enter", "\t": "tab", "\x7f": "backspace", "\b": "backspace"}
_LETTERS = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
_CODES = {1: "home", 2: "insert", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown"}
_FUNCTION_CODES = (11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24)
_SEQUENCES = {
    **{opener + letter: name for letter, name in _LETTERS.items() for opener in "[O"},
    **{f"[{code}~": name for code, name in _CODES.items()},
    **{f"[{code}~": f"f{n}" for n, code in enumerate(_FUNCTION_CODES, start=1)},
    **{f"O{letter}": f"f{n}" for n, letter in enumerate("PQRS", start=1)},
    **{f"[[{letter}": f"f{n}" for n, letter in enumerate("ABCDE", start=1)},  # The Linux console.
    "OM": "enter",
}


class KeyDecoder:
    """A key is one printable character, or a name such as `enter`, `up` or `ctrl-u`."""

    def __init__(self) -> None:
        self._sequence: str | None = None  # What has followed an escape.

    @property
    def waiting(self) -> bool:
        return self._sequence is not None

    def feed(self, text: str) -> Iterator[str]:
        # Alt and a key arrive together; Escape and then a key do not.
        if self._sequence == "" and text[:1] not in "[O":
            yield from self.give_up()
        for char in text:
            if char == "\x1b":
                self._sequence = ""
            elif char < " " or char == "\x7f":
                self._sequence = None
                yield _CONTROLS.get(char) or f"ctrl-{chr(ord(char) + 96)}"
            elif self._sequence is not None:
                if key := self._continue(self._sequence, char):
                    yield key
            elif "\ud800" <= char <= "\udfff":  # How Python passes on a byte that is not UTF-8.
                yield "\ufffd"
            elif char.isprintable() or char in "\u200c\u200d":
                yield char
            elif char.isspace():
                yield " "

    def give_up(self) -> list[str]:
        """Nothing more came: a lone escape was the Escape key."""
        keys = ["escape"] if self._sequence == "" else []
        self._sequence = None
        return keys

    def _continue(self, sequence: str, char: str) -> str | None:
        whole = sequence + char
        if whole in ("[", "O", "[[") or (sequence and "0" <= char <= "?"):
            self._sequence = whole[:_LONGEST_SEQUENCE]
            return None
        self._sequence = None
        return _SEQUENCES.get(whole)
