"""Text made ready for a speech engine."""

import re
import textwrap
import unicodedata

from snakes_aloud.text import clean

# Brackets open espeak's phonemes and macOS's commands; angles open SSML and SAPI's XML.
_MARKUP = str.maketrans({"[": "(", "]": ")", "<": " less than ", ">": " greater than "})
_SENTENCE_END = re.compile(r"(?<=[.!?:;]) ")
# A piece is made whole before any of it is heard, so a long one would start late.
_LONGEST = 200
# Where Unicode's name for a character is not the everyday one.
_NAMES = {
    " ": "space",
    ".": "dot",
    "-": "dash",
    "_": "underscore",
    "/": "slash",
    "\\": "backslash",
    "@": "at",
    '"': "quote",
    "*": "star",
    "^": "caret",
    "|": "bar",
}


def without_markup(text: str) -> str:
    """`text` with nothing that an engine would obey instead of saying."""
    return clean(text.translate(_MARKUP))


def sentences(text: str) -> list[str]:
    """`text` in short harmless pieces, so that the first can play while the rest are made."""
    return [
        piece
        for sentence in _SENTENCE_END.split(without_markup(text))
        for piece in textwrap.wrap(sentence, _LONGEST, break_on_hyphens=False)
    ]


def spelt(typed: str) -> str:
    """A typed character or word with its punctuation named, which engines would skip."""
    return clean("".join(map(_named, typed.strip() or typed[:1])))


def _named(char: str) -> str:
    if char != " " and unicodedata.category(char)[0] not in "PS":
        return char
    return f" {_NAMES.get(char) or unicodedata.name(char, '').lower()} "
