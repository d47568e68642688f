"""An online table with its people. Seats outlive connections."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from snakes_aloud.rules import SEAT_COUNTS, Game
from snakes_aloud.rules.gamefile import game_from_keys, game_keys
from snakes_aloud.table.chance import Chance
from snakes_aloud.table.saved import seat_from_record, seat_record, table_from_record, table_record
from snakes_aloud.table.seats import MAX_NAME, Seat
from snakes_aloud.table.table import Table

Kind = Literal["private", "hosted", "matched"]
MISSED = 5
_WORTH_MISSING = ("chat", "joined", "left", "left in play")


class Notice(NamedTuple):
    """Something that happened in a room, other than a move."""

    kind: str
    name: str = ""
    number: int = 0
    text: str = ""
    # Given where a listener who has muted this person should be spared it.
    speaker: "Member | None" = None


class Guest(Protocol):
    """A live connection, as the lobby sees it."""

    def gathering(self) -> AbstractContextManager[None]: ...
    def admitted(self, room: "Room", member: "Member") -> None: ...
    def game_began(self) -> None: ...
    def notice(self, notice: Notice) -> None: ...
    def turned_out(self, notice: Notice) -> None: ...


@dataclass(eq=False)
class Member:
    name: str
    identity: str = ""  # A key's fingerprint, or empty for someone who has none.
    login: str = ""  # Tells apart connections that share one key.
    ticket: str = ""  # The resume code.
    covered: bool = False
    guest: Guest | None = None
    wants_rematch: bool = False
    missed: list[Notice] = field(default_factory=list)
    # Neither of these is stored. The voice is the same for one person under any name.
    address: str = ""
    voice: str = ""

    def likeness(self) -> "Member":
        """Enough to know them by, without holding on to their connection."""
        return Member(self.name, voice=self.voice)

    def miss(self, notice: Notice) -> None:
        kept = notice._replace(speaker=notice.speaker and notice.speaker.likeness())
        self.missed = [*self.missed, kept][-MISSED:]


class Place(NamedTuple):
    seat: Seat
    member: Member | None = None


@dataclass(eq=False)
class Room:
    code: str
    kind: Kind
    game: Game
    # Who will sit in the next game.
    places: list[Place]
    # How many seats the host asked for, and the level of the computers that fill the rest.
    size: int | None = None
    level: str = "easy"
    hints: bool = False
    table: Table | None = None
    # Who holds each seat of the present game.
    owners: list[Member | None] = field(default_factory=list)
    watchers: list[Member] = field(default_factory=list)
    # When anything last happened, for clearing away abandoned rooms.
    stirred: float = 0.0
    # For the turn timer, which only a move restarts.
    moved: float = 0.0
    warned: bool = False
    # The stored copy is behind, so the next action must store all of it.
    unsaved: bool = False

    @property
    def members(self) -> list[Member]:
        return list(dict.fromkeys(place.member for place in self.places if place.member))

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members if member.guest]

    @property
    def host(self) -> Member | None:
        """The longest-seated player who is here. Strangers who were matched have none."""
        return None if self.kind == "matched" else next(iter(self.present), None)

    @property
    def is_playing(self) -> bool:
        return self.table is not None and not self.table.over

    @property
    def is_full(self) -> bool:
        return len(self.places) >= (self.size or max(SEAT_COUNTS))

    @property
    def uncovered(self) -> list[Member]:
        """Those who are away, with nobody playing for them."""
        return [member for member in self.members if not (member.guest or member.covered)]

    @property
    def absent_guests(self) -> list[Member]:
        """Between games, their seats may go to a newcomer. The first host's may not."""
        return [member for member in self.members[1:] if member.guest is None]

    @property
    def has_stakes(self) -> bool:
        """Whether anyone would miss it: an open invitation, a game, or an ending unheard."""
        if self.table is None:
            return True
        if self.table.over:
            return any(member.covered for member in self.members)
        return self.kind != "private" or self.table.in_progress

    def seats_of(self, member: Member) -> list[int]:
        return [seat for seat, owner in enumerate(self.owners) if owner is member]

    def guests(self, but: Member | None = None) -> list[Guest]:
        return [m.guest for m in (*self.members, *self.watchers) if m.guest and m is not but]

    @contextmanager
    def together(self) -> Iterator[None]:
        """Each guest hears all of this as one update, as a second would cut off the first."""
        with ExitStack() as stack:
            for guest in self.guests():
                stack.enter_context(guest.gathering())
            yield

    def announce(self, notice: Notice, but: Member | None = None) -> None:
        for guest in self.guests(but):
            guest.notice(notice)
        for member in self.members:
            if member.guest is None and notice.kind in _WORTH_MISSING:
                member.miss(notice)

    def free_name(self, name: str) -> str:
        """`name`, with a number if someone here has it already."""
        taken = {place.seat.name.casefold() for place in self.places}
        taken |= {person.name.casefold() for person in (*self.members, *self.watchers)}
        candidate, number = name, 1
        while candidate.casefold() in taken:
            number += 1
            candidate = f"{name[: MAX_NAME - 3].rstrip()} {number}"
        return candidate

    def set_stand_ins(self) -> None:
        """A computer plays for whoever has left for good, or is away and covered."""
        if self.table:
            self.table.stand_ins = {
                seat for seat, owner in enumerate(self.owners) if owner is None or owner.covered
            } - {seat for seat, place in enumerate(self.table.seats) if place.level}


def room_record(room: Room) -> dict[str, Any]:
    members = room.members
    index = {None: None} | {member: place for place, member in enumerate(members)}
    return {
        "code": room.code,
        "kind": room.kind,
        "game": game_keys(room.game),
        "size": room.size,
        "level": room.level,
        "hints": room.hints,
        "members": [[m.name, m.identity, m.login, m.ticket, m.covered] for m in members],
        "places": [[seat_record(place.seat), index[place.member]] for place in room.places],
        "owners": [index[owner] for owner in room.owners],
        "table": table_record(room.table) if room.table else None,
    }


def room_from_record(record: dict[str, Any], chance: Chance) -> Room:
    members: dict[int | None, Member | None] = {None: None}
    members |= {place: Member(*details) for place, details in enumerate(record["members"])}
    return Room(
        record["code"],
        record["kind"],
        game_from_keys(record["game"]),
        [Place(seat_from_record(seat), members[member]) for seat, member in record["places"]],
        record["size"],
        record["level"],
        record["hints"],
        record["table"] and table_from_record(record["table"], chance),
        [members[owner] for owner in record["owners"]],
    )
