"""The server's memory, in SQLite: rooms, their actions, and players known by their keys."""

import contextlib
import json
import logging
import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Message
from snakes_aloud.narration import online as words
from snakes_aloud.online.room import Room, room_from_record, room_record
from snakes_aloud.rules import Action
from snakes_aloud.table.chance import Chance
from snakes_aloud.table.saved import action_records, actions_from_records

VERSION = 1
MAX_PLAYERS = 200_000
log = logging.getLogger(__name__)

NEWER = Message("{path} has a newer format. Upgrade Snakes Aloud.")
UNUSABLE = Message("Cannot use {path}: {cause}. Mend it, or move it away.")

# A room's record holds its game as last stored whole; `rounds` holds the actions since.
_SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (code TEXT PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE rounds (
    code TEXT, place INTEGER, actions TEXT NOT NULL, PRIMARY KEY (code, place)
) WITHOUT ROWID;
CREATE TABLE players (identity TEXT PRIMARY KEY, record TEXT NOT NULL);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class SqliteLedger:
    def __init__(self, path: Path) -> None:
        try:
            path.touch(mode=0o600)
            self._db = sqlite3.connect(path, timeout=0.05)
            version = self._db.execute("PRAGMA user_version").fetchone()[0]
            if version > VERSION:
                raise Refusal(NEWER(path=path))
            # A commit then survives a killed server without waiting for the disk.
            self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
            if not version:
                self._db.executescript(_SCHEMA)
            self._players: int = self._db.execute("SELECT count(*) FROM players").fetchone()[0]
        except (sqlite3.Error, OSError) as error:
            raise Refusal(UNUSABLE(path=path, cause=str(error))) from None

    def close(self) -> None:
        self._db.close()

    def rooms(self, chance: Chance) -> Iterator[Room]:
        for code, record in self._db.execute("SELECT code, record FROM rooms").fetchall():
            try:
                room = room_from_record(json.loads(record), chance)
                query = "SELECT actions FROM rounds WHERE code = ? ORDER BY place"
                for (actions,) in self._db.execute(query, (code,)):
                    if room.table:
                        room.table.replay(actions_from_records(json.loads(actions)))
            except (ValueError, LookupError, TypeError) as error:
                log.warning("One stored table is damaged, and is left as it is: %s", error)
            else:
                yield room

    def keep_room(self, room: Room) -> None:
        with self._writing():
            record = json.dumps(room_record(room))
            self._db.execute("INSERT OR REPLACE INTO rooms VALUES (?, ?)", (room.code, record))
            self._db.execute("DELETE FROM rounds WHERE code = ?", (room.code,))

    def keep_actions(self, room: Room, actions: Sequence[Action]) -> None:
        assert room.table
        row = (room.code, len(room.table.actions), json.dumps(action_records(actions)))
        with self._writing():
            self._db.execute("INSERT INTO rounds VALUES (?, ?, ?)", row)

    def drop_room(self, room: Room) -> None:
        with self._writing():
            self._db.execute("DELETE FROM rooms WHERE code = ?", (room.code,))
            self._db.execute("DELETE FROM rounds WHERE code = ?", (room.code,))

    def player(self, identity: str) -> dict[str, Any]:
        query = "SELECT record FROM players WHERE identity = ?"
        row = self._db.execute(query, (identity,)).fetchone()
        return dict(json.loads(row[0])) if row else {}

    def keep_player(self, identity: str, record: dict[str, Any]) -> None:
        row = (json.dumps(record), identity)
        with self._writing():
            if self._db.execute("UPDATE players SET record = ? WHERE identity = ?", row).rowcount:
                return
            if self._players >= MAX_PLAYERS:
                raise Refusal(words.NOT_REMEMBERED)
            self._db.execute("INSERT INTO players (record, identity) VALUES (?, ?)", row)
            self._players += 1

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with self._db:
                yield
        except sqlite3.Error as error:
            log.warning("Could not store: %s", error)
            raise Refusal(words.CANNOT_STORE) from None
