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
from snakes_aloud.online.records import room_from_record, room_record, table_in_record
from snakes_aloud.online.room import Room
from snakes_aloud.rules import Action
from snakes_aloud.server.database import open_database
from snakes_aloud.server.salvage import readable
from snakes_aloud.table.chance import Chance
from snakes_aloud.table.saved import action_records, actions_from_records
from snakes_aloud.table.table import Table

MAX_PLAYERS = 200_000
# What reading a damaged record can raise.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError, sqlite3.Error)
log = logging.getLogger(__name__)

UNUSABLE = Message("Cannot use {path}: {cause}. Mend it, or move it away.")


class SqliteLedger:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._db = open_database(path)
            self._players: int = self._db.execute("SELECT count(*) FROM players").fetchone()[0]
        except (sqlite3.Error, OSError) as error:
            raise Refusal(UNUSABLE(path=path, cause=str(error))) from None

    def close(self) -> None:
        self._db.close()

    def rooms(self) -> Iterator[Room]:
        """Each is asleep. Replaying every game would keep a full server from serving."""
        for code, record in self._db.execute("SELECT * FROM rooms ORDER BY rowid").fetchall():
            try:
                room = room_from_record(json.loads(record.decode()))
                if room.code.encode() != code:
                    raise ValueError("it holds another table's code")
            except DAMAGE as error:
                self._set_aside("rooms", "code", code, error)
            else:
                yield room

    def table_of(self, room: Room, chance: Chance) -> Table | None:
        try:
            return self._table(room.code, chance)
        except DAMAGE as error:
            self._set_aside("rooms", "code", room.code, error)
            raise Refusal(words.NOTICES["closed"]) from None

    def keep_room(self, room: Room, old_code: str) -> None:
        assert not room.asleep
        record = json.dumps(room_record(room))
        with self._writing():
            self._delete_room(old_code)
            self._db.execute("INSERT INTO rooms VALUES (?, ?)", (room.code, record))

    def keep_actions(self, room: Room, actions: Sequence[Action]) -> None:
        assert room.table
        if room.table.assisted or room.table.real_die:  # More has changed than its last actions.
            self.keep_room(room, room.code)
            return
        row = (room.code, len(room.table.actions), json.dumps(action_records(actions)))
        try:  # One statement is its own transaction.
            self._db.execute("INSERT INTO rounds VALUES (?, ?, ?)", row)
        except sqlite3.Error as error:
            raise self._refusal(error) from None

    def drop_room(self, room: Room) -> None:
        with self._writing():
            self._delete_room(room.code)

    def player(self, identity: str) -> dict[str, Any]:
        """Raises one of `DAMAGE` if the record cannot be read."""
        query = "SELECT record FROM players WHERE identity = ?"
        row = self._db.execute(query, (identity,)).fetchone()
        return {**json.loads(row[0].decode())} if row else {}

    def keep_player(self, identity: str, record: dict[str, Any]) -> None:
        row = (json.dumps(record), identity)
        with self._writing():
            if self._db.execute("UPDATE players SET record = ? WHERE identity = ?", row).rowcount:
                return
            if self._players >= MAX_PLAYERS:
                raise Refusal(words.NOT_REMEMBERED)
            self._db.execute("INSERT INTO players (record, identity) VALUES (?, ?)", row)
            self._players += 1

    def set_player_aside(self, identity: str, error: Exception) -> bool:
        return self._set_aside("players", "identity", identity, error)

    def _table(self, code: str, chance: Chance) -> Table | None:
        (record,) = self._db.execute("SELECT record FROM rooms WHERE code = ?", (code,)).fetchone()
        table = table_in_record(json.loads(record.decode()), chance)
        query = "SELECT place, actions FROM rounds WHERE code = ? ORDER BY place"
        if table and (rounds := self._db.execute(query, (code,)).fetchall()):
            lists = json.loads(b"[%b]" % b",".join(actions for _, actions in rounds))
            table.replay(actions_from_records(action for each in lists for action in each))
            if len(table.actions) != rounds[-1][0]:
                raise ValueError("some of its moves are missing")
        return table

    def _set_aside(self, table: str, key: str, name: str | bytes, error: Exception) -> bool:
        """Whether it is out of the way."""
        log.warning(
            "In %s, the record of %s in %s is damaged, and is set aside: %s",
            *(self._path, readable(name), table, readable(str(error))),
        )
        where = f"WHERE {key} = CAST(? AS TEXT)"
        copy = f"INSERT INTO damaged SELECT '{table}', {key}, record FROM {table} {where}"
        try:
            with self._writing():
                self._db.execute(copy, (name,))
                self._db.execute(f"DELETE FROM {table} {where}", (name,))
        except Refusal:
            return False
        return True

    def _delete_room(self, code: str) -> None:
        self._db.execute("DELETE FROM rooms WHERE code = ?", (code,))
        self._db.execute("DELETE FROM rounds WHERE code = ?", (code,))

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with self._db:
                self._db.execute("BEGIN")
                yield
        except sqlite3.Error as error:
            raise self._refusal(error) from None

    def _refusal(self, error: sqlite3.Error) -> Refusal:
        log.warning("Could not store in %s: %s", self._path, error)
        return Refusal(words.CANNOT_STORE)
