"""A remote player's settings and statistics: kept under their key, or for one visit without."""

from typing import Any

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import online as words
from snakes_aloud.server.ledger import SqliteLedger
from snakes_aloud.session.preferences import SETTINGS, Preferences
from snakes_aloud.table.stats import Stats, dump_stats, parse_stats
from snakes_aloud.table.table import Table


class PlayerProfile:
    def __init__(self, ledger: SqliteLedger, identity: str) -> None:
        self._ledger, self._identity = ledger, identity
        self._visit: dict[str, Any] = {}

    def preferences(self) -> Preferences:
        record = self._record()
        known = {k: v for k, v in record.get("settings", {}).items() if k in SETTINGS}
        return Preferences(**known, keys=record.get("keys", {}))

    def where(self) -> str:
        return ""

    def keep_setting(self, name: str, value: object) -> None:
        self._keep("settings", {**self._record().get("settings", {}), name: value})

    def keep_key(self, key: str, command: str) -> None:
        self._keep("keys", self.preferences().with_key(key, command).keys)

    def stats(self) -> Stats:
        stored = self._record().get("stats")
        return parse_stats(stored) if stored else Stats()

    def count_game(self, table: Table, seat: int) -> None:
        stats = self.stats()
        stats.count(table, seat)
        self._keep("stats", dump_stats(stats))

    def _record(self) -> dict[str, Any]:
        # Read afresh, as the same key may be playing on another connection.
        return self._ledger.player(self._identity) if self._identity else self._visit

    def _keep(self, part: str, value: object) -> None:
        record = self._record()
        record[part] = value
        if self._identity:
            try:
                self._ledger.keep_player(self._identity, record)
            except Refusal:
                raise Refusal(words.NOT_REMEMBERED) from None
