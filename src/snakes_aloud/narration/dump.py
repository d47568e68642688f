"""The board as plain ASCII, for those who want to look at it or feel it."""

import textwrap
from itertools import zip_longest

from snakes_aloud.narration.board import tell_ladders, tell_snakes
from snakes_aloud.narration.utterance import Utterance
from snakes_aloud.narration.viewpoint import Viewpoint
from snakes_aloud.rules.game import ROW, row_and_column
from snakes_aloud.rules.play import Squares

NARROW, WIDE = 40, 70
_INSTEAD = "The board is on the screen. To hear it, ask for a row or a square."


def dump_board(view: Viewpoint, squares: Squares, columns: int, *notes: str) -> Utterance:
    game = view.game
    width = NARROW if columns < WIDE else WIDE
    lines = []
    for first in range(game.squares - ROW + 1, 0, -ROW):
        row = sorted(range(first, first + ROW), key=row_and_column)
        cells = [[_label(view, square, width), *_tokens(view, squares, square)] for square in row]
        for layer in zip_longest(*cells, fillvalue=""):
            lines.append("".join(cell.ljust(width // ROW) for cell in layer).rstrip())
    for note in (*_legend(view, squares, width), *notes):
        lines += textwrap.wrap(note, width)
    return Utterance("\n".join(lines), spoken=_INSTEAD)


def _label(view: Viewpoint, square: int, width: int) -> str:
    end = view.game.jumps.get(square)
    if end is None:
        return str(square)
    return f"{square}{'^' if end > square else 'v'}{end if width == WIDE else ''}"


def _tokens(view: Viewpoint, squares: Squares, square: int) -> list[str]:
    return [
        f"[{seat}]" if view.game.pieces == 1 else f"{seat}.{piece}"
        for seat, theirs in enumerate(squares, start=1)
        for piece, at in enumerate(theirs, start=1)
        if at == square
    ]


def _legend(view: Viewpoint, squares: Squares, width: int) -> list[str]:
    notes = []
    if waiting := _tokens(view, squares, 0):
        notes.append(f"At the start: {' '.join(waiting)}")
    if width == WIDE:
        notes.append("Legend: ^ ladder up to, v snake down to.")
    else:
        notes.append("Legend: ^ ladder up, v snake down.")
        notes += [" ".join(tell_ladders(view.game)), " ".join(tell_snakes(view.game))]
    if squares:
        one = "[2] is token 2" if view.game.pieces == 1 else "2.1 is seat 2's piece 1"
        seats = ", ".join(
            f"{seat + 1} {view.about(seat, 'you', '{name}' if name.isascii() else 'a player')}"
            for seat, name in enumerate(view.names)
        )
        notes += [f"{one}, under its square.", f"Seats: {seats}."]
    return notes
