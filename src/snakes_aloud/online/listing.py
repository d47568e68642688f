"""The tables that their hosts have opened to everyone."""

from collections import Counter

from snakes_aloud.online.lobby import Lobby
from snakes_aloud.online.names import skeleton
from snakes_aloud.online.room import Room


def open_tables(lobby: Lobby) -> dict[str, Room]:
    """By the host's name, numbered where two share one."""
    tables: dict[str, Room] = {}
    namesakes: Counter[str] = Counter()
    for room in lobby.rooms.values():
        if room.listed and (host := room.host) and host.guest:
            name = label = host.name
            while namesakes[skeleton(label)]:
                namesakes[skeleton(name)] += 1
                label = f"{name} {namesakes[skeleton(name)]}"
            namesakes[skeleton(label)] += 1
            tables[label] = room
    return tables
