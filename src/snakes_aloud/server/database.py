"""Opening the server's SQLite file: making it, upgrading it, and saving what damage has left."""

import contextlib
import logging
import shutil
import sqlite3
import tempfile
import time
from pathlib import Path

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Message
from snakes_aloud.server.salvage import connect, salvage

log = logging.getLogger(__name__)

NEWER = Message("{path} has a newer format. Upgrade Snakes Aloud.")

# Each brings the file to its next version. A room's record holds its game as last stored whole,
# and `rounds` holds the actions since.
_MIGRATIONS = (
    """
    CREATE TABLE rooms (code TEXT PRIMARY KEY, record TEXT NOT NULL);
    CREATE TABLE rounds (
        code TEXT, place INTEGER, actions TEXT NOT NULL, PRIMARY KEY (code, place)
    ) WITHOUT ROWID;
    CREATE TABLE players (identity TEXT PRIMARY KEY, record TEXT NOT NULL);
    """,
    "CREATE TABLE damaged (kind TEXT NOT NULL, name BLOB, record BLOB);",
)
VERSION = len(_MIGRATIONS)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def open_database(path: Path) -> sqlite3.Connection:
    path.touch(mode=0o600)
    if not _is_sound(path):
        _rebuild(path)
    db = connect(path)
    db.isolation_level = None
    # A commit then survives a killed server without waiting for the disk.
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
    _upgrade(db, VERSION)
    return db


def _upgrade(db: sqlite3.Connection, wanted: int) -> None:
    for version in range(db.execute("PRAGMA user_version").fetchone()[0], wanted):
        steps = f"{_MIGRATIONS[version]} PRAGMA user_version = {version + 1};"
        db.executescript(f"BEGIN; {steps} COMMIT;")


def _is_sound(path: Path) -> bool:
    with contextlib.closing(connect(path)) as db:
        try:
            if db.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise Refusal(NEWER(path=path))
            return bool(db.execute("PRAGMA integrity_check(1)").fetchone()[0] == b"ok")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF not in _DAMAGE:
                raise
            return False


def _rebuild(path: Path) -> None:
    """Copy every record that can still be read into a new file, and keep the old one beside it."""
    kept = path.with_name(f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}")
    log.warning("%s is damaged. It is kept as %s, and what can be read is in use.", path, kept.name)
    shutil.copy(path, kept)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        source, fresh = Path(shutil.copy(path, scratch)), Path(scratch, "fresh")
        fresh.touch(mode=0o600)
        with contextlib.closing(connect(fresh)) as new:
            _upgrade(new, 1)
            salvage(source, new)
            new.commit()
        for suffix in ("-wal", "-shm"):
            with contextlib.suppress(FileNotFoundError):
                Path(f"{path}{suffix}").replace(f"{kept}{suffix}")
        fresh.replace(path)
