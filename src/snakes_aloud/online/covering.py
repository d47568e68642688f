"""A computer stands in for someone who is away, or who is here and has stopped playing."""

from collections.abc import Sequence

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Message
from snakes_aloud.online.lobby import Lobby
from snakes_aloud.online.member import Member, Notice
from snakes_aloud.online.room import Room

NOT_AWAITED = Message("Nobody is waiting for {name}.")
ALREADY_HURRIED = Message("{name} has been warned already.")


def cover(lobby: Lobby, room: Room, members: Sequence[Member]) -> None:
    for member in members:
        member.covered = True
    try:
        lobby.change(room)
    except Refusal:
        for member in members:
            member.covered = False
        raise
    with room.together():
        for member in members:
            room.announce(Notice("covered", member.name), but=member)
            if member.guest:
                member.guest.notice(Notice("you are covered"))
        lobby.advance(room)


def hurry(lobby: Lobby, room: Room, member: Member) -> None:
    """Warn a connected player that a computer will take over."""
    if room.awaited is not member or member.guest is None:
        raise Refusal(NOT_AWAITED(name=member.name))
    if room.hurried and room.hurried[0] is member:
        raise Refusal(ALREADY_HURRIED(name=member.name))
    seconds = round(lobby.limits.cover_seconds)
    room.hurried = member, lobby.clock() + seconds
    room.announce(Notice("hurried", member.name, seconds), but=member)
    member.guest.notice(Notice("you are hurried", number=seconds))


def cover_if_overdue(lobby: Lobby, room: Room) -> None:
    if room.hurried and lobby.clock() >= room.hurried[1]:
        member, room.hurried = room.hurried[0], None
        is_holding_up = room.awaited is member and any(m is not member for m in room.active)
        if is_holding_up and not member.covered:
            cover(lobby, room, [member])


def uncover(lobby: Lobby, room: Room, member: Member) -> None:
    member.covered = False
    lobby.keep(room)
    with room.together():
        room.announce(Notice("back", member.name), but=member)
        if member.guest:
            member.guest.notice(Notice("you are uncovered"))
        room.set_stand_ins()
