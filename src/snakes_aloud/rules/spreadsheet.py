"""A table of ladders and snakes with a header row, rewritten row by row as `2 to 12`."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from snakes_aloud.text import clean

KINDS = {"ladder": "ladders", "snake": "snakes", "chute": "snakes", "slide": "snakes"}
_STARTS = {"from", "start", "starts", "source", "begin", "foot", "head", "mouth"}
_ENDS = {"to", "end", "ends", "destination", "target", "finish", "tail"}
_UPPER, _LOWER = {"top"}, {"bottom", "base"}
ROLE_WORDS = _STARTS | _ENDS | _UPPER | _LOWER

_WAYS = {"ladders": "up to", "snakes": "down to", "": "to"}
_SEPARATORS = "\t;,| "
_LONGEST_HEADER = 300


class _Header(NamedTuple):
    separator: str
    # For each ladder or snake in a row: its kind if the header gives one, and its two columns.
    pairs: list[tuple[str, int, int]]


def is_start(role: str, kind: str) -> bool | None:
    """Whether a word names where a jump starts. The top of what may be either kind is None."""
    if role in _STARTS or role in _ENDS:
        return role in _STARTS
    return (role in _UPPER) == (kind == "snakes") if kind else None


def without_tables(lines: list[str]) -> tuple[list[str], int]:
    """The same number of lines, and how many of them stand above the first header."""
    header, above, result = None, None, list[str]()
    for line in lines:
        if found := _header(line):
            header, above = found, len(result) if above is None else above
            result.append("")
        else:
            result.append(_row(header, line) if header else line)
    return result, above or 0


def _cells(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=separator != "\t"))
    return [clean(cell).casefold() for cell in cells]


def _words(cell: str) -> list[str]:
    return re.findall(r"[a-z]+", cell)


def _kinds(cell: str) -> Iterator[str]:
    return (word for word in _words(cell) if word.removesuffix("s") in KINDS)


def _header(line: str) -> _Header | None:
    text = line.casefold()
    if len(text) > _LONGEST_HEADER or ROLE_WORDS.isdisjoint(_words(text)):
        return None
    # A sentence, a comment or a key may hold the same words.
    if re.search(r"^\s*(#|//)|[=:{\[]|(?<![\w-])\d", text):
        return None
    separator = next(mark for mark in _SEPARATORS if mark in text or mark == " ")
    cells = _cells(line, separator)
    if separator == " " and any(cell and cell not in {*ROLE_WORDS, "type"} for cell in cells):
        return None
    starts, ends, kind = [], [], ""
    for column, cell in enumerate(cells):
        words = _words(cell)
        kind = next(_kinds(cell), "ladder" if "foot" in words else kind).removesuffix("s")
        roles = {is_start(word, KINDS.get(kind, "")) for word in words if word in ROLE_WORDS}
        if roles == {True}:
            starts.append((kind, column))
        elif roles == {False}:
            ends.append(column)
    if not starts or len(starts) != len(ends):
        return None
    return _Header(separator, [(*start, end) for start, end in zip(starts, ends, strict=True)])


def _row(header: _Header, line: str) -> str:
    cells = dict(enumerate(_cells(line, header.separator)))
    used = {column for _, *columns in header.pairs for column in columns}
    ends = [cells[column] for column in used if cells.get(column)]
    if not ends or not all(end[0].isdecimal() for end in ends):
        return line
    label = next((cell for cell in cells.values() if cell in KINDS), "")
    return "; ".join(
        f"{cells.get(start) or '?'} {_WAYS[KINDS.get(label or kind, '')]} {cells.get(end) or '?'}"
        for kind, start, end in header.pairs
        if cells.get(start) or cells.get(end)
    )
