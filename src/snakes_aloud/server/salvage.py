"""Reading a damaged database page by page, as one bad page hides all those beneath it."""

import contextlib
import logging
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

log = logging.getLogger(__name__)

# From SQLite's file format: a page's first byte gives its kind.
_ROWS, _KEYS, _KEYS_AND_BRANCHES = b"\x0d", b"\x0a", b"\x02"
_TEXT = "CAST(? AS TEXT)"


def connect(path: Path) -> sqlite3.Connection:
    """Text is read as bytes, so that a bad byte spoils one record and not a whole query."""
    db = sqlite3.connect(path, timeout=0.05)
    db.text_factory = bytes
    return db


def readable(name: object) -> str:
    return ascii(name.decode(errors="replace") if isinstance(name, bytes) else name)[:100]


def salvage(scratch: Path, new: sqlite3.Connection) -> None:
    """Fill `new`, an empty database of the first format, from a copy that this spoils further."""
    (size,) = new.execute("PRAGMA page_size").fetchone()
    roots = dict(new.execute("SELECT name, rootpage FROM sqlite_master"))
    data = scratch.read_bytes()
    pages = {at // size + 1: data[at : at + size] for at in range(0, len(data), size)}

    def mount(number: int, page: bytes) -> None:
        with scratch.open("r+b") as file:
            file.seek((number - 1) * size)
            file.write(page)

    # The first page only says where the tables begin, which is the same in every such file.
    # Without its count of pages, SQLite goes by the file's size.
    model = new.serialize()
    mount(1, model[:28] + bytes(4) + model[32:size])
    names: set[bytes] = set()
    broken_off = list(_with_unreadable_moves(scratch))
    for page in _in_use(pages):
        if page.startswith(_ROWS):
            mount(roots[b"rooms"], page)
            for name, record in _rows(scratch, "SELECT code, record FROM rooms NOT INDEXED"):
                if isinstance(record, bytes) and record.startswith(b"{"):
                    table = "rooms" if record.startswith(b'{"code":') else "players"
                    new.execute(f"REPLACE INTO {table} VALUES ({_TEXT}, {_TEXT})", (name, record))
        elif page.startswith((_KEYS, _KEYS_AND_BRANCHES)):
            mount(roots[b"rounds"], page if page.startswith(_KEYS) else _without_branches(page))
            for row in _rows(scratch, "SELECT code, place, actions FROM rounds"):
                if row[2] is None:  # An index's entry, which has only a name and a number.
                    names.add(row[0])
                else:
                    new.execute(f"INSERT OR IGNORE INTO rounds VALUES ({_TEXT}, ?, {_TEXT})", row)
    found = new.execute("SELECT code FROM rooms UNION SELECT identity FROM players")
    for name in names - {name for (name,) in found}:
        log.warning("The record of %s is lost.", readable(name))
    for code in broken_off:
        log.warning("The table %s may have lost its last moves.", readable(code))


def _in_use(pages: dict[int, bytes]) -> list[bytes]:
    """Not the free pages, which may still hold what was deleted."""
    unseen = dict(pages)
    trunk = unseen.pop(int.from_bytes(unseen.pop(1, b"")[32:36]), None)
    while trunk:
        numbers = [int.from_bytes(trunk[at : at + 4]) for at in range(0, len(trunk) + 8, 4)]
        following, count, *leaves = numbers
        for leaf in leaves[:count]:
            unseen.pop(leaf, None)
        trunk = unseen.pop(following, None)
    return list(unseen.values())


def _without_branches(page: bytes) -> bytes:
    """The header and each entry hold the four-byte number of another page. Step over them."""
    ends = 12 + 2 * min(int.from_bytes(page[3:5]), len(page) // 8)
    entries = [(int.from_bytes(page[at : at + 2]) + 4) % 65536 for at in range(12, ends, 2)]
    return _KEYS + page[1:8] + b"".join(at.to_bytes(2) for at in entries) + page[ends - 4 :]


def _with_unreadable_moves(path: Path) -> Iterator[bytes]:
    with contextlib.closing(connect(path)) as db:
        for (code,) in _rows(path, "SELECT code FROM rooms ORDER BY code"):
            try:
                db.execute(f"SELECT * FROM rounds WHERE code = {_TEXT}", (code,)).fetchall()
            except sqlite3.DatabaseError:
                yield code


def _rows(path: Path, query: str) -> Iterator[Any]:
    with contextlib.closing(connect(path)) as db, contextlib.suppress(sqlite3.DatabaseError):
        yield from db.execute(query)
