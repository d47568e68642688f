"""What a server allows. Each limit is also an option of `snakes serve`."""

from dataclasses import dataclass, field
from typing import Any

from snakes_aloud.language import Message
from snakes_aloud.text import MAX_LINE


def _limit(default: int, counts: Message, most: int = 100_000_000) -> Any:
    return field(default=default, metadata={"help": counts, "most": most})


@dataclass(frozen=True)
class Limits:
    max_connections: int = _limit(2500, Message("connections in all"))
    max_per_address: int = _limit(32, Message("connections from one address"))
    max_sessions: int = _limit(4, Message("sessions on one SSH connection"))
    max_tables: int = _limit(3000, Message("tables, abandoned ones included"))
    max_watchers: int = _limit(20, Message("people watching one table"))
    max_line: int = _limit(MAX_LINE, Message("characters in a line"), MAX_LINE)
    lines_per_second: int = _limit(20, Message("lines a second from one player"))
    chat_per_minute: int = _limit(20, Message("chat lines a minute from one player"))
    tries_per_minute: int = _limit(6, Message("wrong codes a minute from an address"))
    history: int = _limit(200, Message("messages kept for each player"))
    max_unread: int = _limit(256, Message("kilobytes that a player may leave unread"))
    idle_seconds: int = _limit(3600, Message("seconds of no input and no news"))
    abandoned_seconds: int = _limit(86400, Message("seconds an empty table is kept"))
    match_seconds: int = _limit(30, Message("seconds until match offers a computer"))
    cover_seconds: int = _limit(30, Message("seconds to move after a cover warning"))
    turn_seconds: int = _limit(120, Message("seconds to move in a quick match"))
