"""What time does to a room: the turn timer, a warned player's cover, and the end of a table."""

from snakes_aloud.ai.levels import choose_piece
from snakes_aloud.online.covering import cover, cover_if_overdue
from snakes_aloud.online.lobby import Lobby
from snakes_aloud.online.member import Notice
from snakes_aloud.online.room import Room
from snakes_aloud.table.table import STAND_IN_LEVEL, Table

# Long enough to come back to a finished game after a reload or a dropped line.
SPARE_ROOM_SECONDS = 600
_WARNING_SHARE = 0.25


def tend_room(lobby: Lobby, room: Room) -> None:
    """Called often for every room, so the cheapest tests come first."""
    now, limits, table = lobby.clock(), lobby.limits, room.table
    idle, life = now - room.stirred, limits.abandoned_seconds
    if idle >= min(life, SPARE_ROOM_SECONDS) and not room.present:
        if idle >= life or not room.has_stakes:
            lobby.close(room)
        return
    cover_if_overdue(lobby, room)
    if table is None or table.over:
        return
    if ((awaited := room.awaited) is None or awaited.covered) and room.active:
        table.play_computers()  # Their last move could not be stored.
    if room.kind == "matched" and room.is_playing and room.active:
        _time_turn(lobby, room, table, room.moved + limits.turn_seconds - now)


def _time_turn(lobby: Lobby, room: Room, table: Table, seconds_left: float) -> None:
    member = room.owners[table.state.seat]
    # With nobody kept waiting, there is no hurry.
    if member is None or not any(other is not member for other in room.active):
        return
    warning = lobby.limits.turn_seconds * _WARNING_SHARE
    if not room.warned and seconds_left <= warning:
        room.warned = True
        room.moved = lobby.clock() + warning - lobby.limits.turn_seconds
        if member.guest:
            member.guest.notice(Notice("hurry", number=max(round(warning), 1)))
    elif seconds_left <= 0:
        if member.guest is None:
            cover(lobby, room, [member])
        else:
            with room.together():
                room.announce(Notice("timed out", member.name))
                _play_one_turn(table)


def _play_one_turn(table: Table) -> None:
    while True:
        before = len(table.plays)
        if table.choice:
            table.move(choose_piece(table.state, STAND_IN_LEVEL))
        else:
            table.roll()
        if table.plays[before:] and "again" not in table.plays[before].events:
            return
