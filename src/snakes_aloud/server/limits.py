"""What a server allows. Each limit is also an option of `snakes serve`."""

from dataclasses import dataclass, field
from typing import Any

from snakes_aloud.text import MAX_LINE


def _about(help_: str, most: int = 100_000_000) -> dict[str, Any]:
    return {"help": help_, "most": most}


@dataclass(frozen=True)
class Limits:
    max_connections: int = field(default=2500, metadata=_about("connections in all"))
    max_per_address: int = field(default=32, metadata=_about("connections from one address"))
    max_sessions: int = field(default=4, metadata=_about("sessions on one SSH connection"))
    max_tables: int = field(default=3000, metadata=_about("tables, abandoned ones included"))
    max_watchers: int = field(default=20, metadata=_about("people watching one table"))
    max_line: int = field(default=MAX_LINE, metadata=_about("characters in a line", MAX_LINE))
    lines_per_second: int = field(default=20, metadata=_about("lines a second from one player"))
    chat_per_minute: int = field(default=20, metadata=_about("chat lines a minute from one player"))
    tries_per_minute: int = field(
        default=6, metadata=_about("wrong codes a minute from an address")
    )
    history: int = field(default=200, metadata=_about("messages kept for each player"))
    max_unread: int = field(
        default=256, metadata=_about("kilobytes that a player may leave unread")
    )
    idle_seconds: int = field(default=3600, metadata=_about("seconds of no input and no news"))
    abandoned_seconds: int = field(default=86400, metadata=_about("seconds an empty table is kept"))
    match_seconds: int = field(default=30, metadata=_about("seconds until match offers a computer"))
    turn_seconds: int = field(default=120, metadata=_about("seconds to move in a quick match"))
