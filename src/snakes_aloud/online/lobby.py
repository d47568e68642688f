"""All of a server's rooms: opening, joining, leaving and coming back."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple, Protocol

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Message, plural
from snakes_aloud.online.allowance import Clock
from snakes_aloud.online.codes import TABLE_WORDS, new_code
from snakes_aloud.online.room import Guest, Kind, Member, Notice, Place, Room
from snakes_aloud.rules import Action, Game
from snakes_aloud.table.chance import Chance
from snakes_aloud.table.seats import Seat, Setup
from snakes_aloud.table.table import Table

if TYPE_CHECKING:
    from snakes_aloud.ai.solution import Solution

NO_SPACE = plural(
    "The server is full, with {n} table. Try later.",
    "The server is full, with {n} tables. Try later.",
)
STARTED = Message("That game has started. Type watch to follow it, or resume and your resume code.")
FULL = Message("That table is full. Type watch to follow it.")
NO_MORE_WATCHERS = plural(
    "That table has its limit of {n} watcher.", "That table has its limit of {n} watchers."
)
TOO_LATE_TO_ADD = Message("The game has started. Add a computer before the next race.")
NO_SEAT_TO_ADD = Message("The table is full. Type start.")
ALONE = Message("Nobody else is here. Wait for a friend, or type add for a computer.")


class Ledger(Protocol):
    """Lasting storage. Each method raises `Refusal` if it could not store."""

    def keep_room(self, room: Room) -> None: ...
    def keep_actions(self, room: Room, actions: Sequence[Action]) -> None: ...
    def drop_room(self, room: Room) -> None: ...


class LobbyLimits(NamedTuple):
    tables: int
    watchers: int
    abandoned_seconds: float
    match_seconds: float
    turn_seconds: float


class Lobby:
    def __init__(
        self,
        ledger: Ledger,
        limits: LobbyLimits,
        clock: Clock,
        chance: Chance,
        solution: Callable[[Game], "Solution | None"],
    ) -> None:
        self.limits = limits
        self.clock = clock
        self.rooms: dict[str, Room] = {}
        self._ledger, self._chance, self._solution = ledger, chance, solution
        self._tickets: dict[str, tuple[Room, Member]] = {}
        self._identities: dict[str, dict[Member, Room]] = {}

    def restore(self, room: Room) -> None:
        """Take back a stored room. Everyone in it is away."""
        self.rooms[room.code] = room
        room.stirred = room.moved = self.clock()
        for member in room.members:
            self._enrol(room, member)
        self._wire(room)

    def make_space(self, instead_of: Room | None = None) -> None:
        """Be ready to open a room, for someone who is about to leave `instead_of`."""
        if len(self.rooms) < self.limits.tables or (instead_of and not instead_of.members[1:]):
            return
        empty = {r: r.members[0].address or r.code for r in self.rooms.values() if not r.present}
        if not empty:
            raise Refusal(NO_SPACE(n=self.limits.tables))
        # Whoever has abandoned the most tables loses one first, so that nobody can fill the server.
        hoards = Counter(empty.values())
        self.close(min(empty, key=lambda r: (r.has_stakes, -hoards[empty[r]], r.stirred)))

    def open(self, kind: Kind, game: Game, places: list[Place]) -> Room:
        code = new_code(TABLE_WORDS)
        while code in self.rooms:
            code = new_code(TABLE_WORDS)
        room = self.rooms[code] = Room(code, kind, game, places, stirred=self.clock())
        for member in room.members:
            self._enrol(room, member)
        return room

    def check_join(self, room: Room) -> None:
        if room.kind != "hosted" or room.is_playing:
            raise Refusal(STARTED)
        if room.is_full and not room.absent_guests:
            raise Refusal(FULL)

    def join(self, room: Room, member: Member) -> None:
        self.check_join(room)
        absent = room.absent_guests
        # Someone with no key who follows the link again is most likely the same person.
        same = [m for m in absent if not m.identity and m.name.casefold() == member.name.casefold()]
        if same or room.is_full:
            self.leave(room, (same or absent)[0])
        self.seat(room, member)
        self.keep(room)
        room.announce(Notice("joined", member.name), but=member)

    def seat(self, room: Room, member: Member) -> None:
        member.name = room.free_name(member.name)
        room.places.append(Place(Seat(member.name), member))
        self._enrol(room, member)

    def check_watch(self, room: Room) -> None:
        if len(room.watchers) >= self.limits.watchers:
            raise Refusal(NO_MORE_WATCHERS(n=self.limits.watchers))

    def watch(self, room: Room, member: Member) -> None:
        self.check_watch(room)
        member.name = room.free_name(member.name)
        room.announce(Notice("watching", member.name, speaker=member))
        room.watchers.append(member)

    def add_computer(self, room: Room, level: str) -> None:
        if room.is_playing:
            raise Refusal(TOO_LATE_TO_ADD)
        if room.is_full:
            raise Refusal(NO_SEAT_TO_ADD)
        room.places.append(Place(Seat(level=level)))
        self.keep(room)
        room.announce(Notice("added" if room.game.pieces == 1 else "added level", level))

    def begin(self, room: Room) -> None:
        """Start the room's first game, or its next."""
        room.places += [Place(Seat(level=room.level))] * ((room.size or 0) - len(room.places))
        if len(room.places) < 2:
            raise Refusal(ALONE)
        seats = tuple(place.seat for place in room.places)
        starter = room.table.next_starter % len(seats) if room.table else 0
        if room.table and room.table.state.winner is not None:
            for member in room.members:
                if member.covered:
                    member.miss(
                        Notice("missed race", str(room.table.names[room.table.state.winner]))
                    )
        room.moved, room.warned = self.clock(), False
        room.table = Table(Setup(room.game, seats).opening(starter), seats, self._chance)
        room.owners = [place.member for place in room.places]
        for member in room.members:
            member.wants_rematch = False
        self._wire(room)
        self.keep(room)
        with room.together():
            for guest in room.guests():
                guest.game_began()
            for member in room.uncovered:
                room.announce(Notice("away in play", member.name))
            self.advance(room)

    def cover(self, room: Room, members: Sequence[Member]) -> None:
        for member in members:
            member.covered = True
        self.keep(room)
        with room.together():
            for member in members:
                room.announce(Notice("covered", member.name))
            self.advance(room)

    def seat_by_ticket(self, ticket: str) -> tuple[Room, Member] | None:
        return self._tickets.get(ticket)

    def seat_by_key(
        self, identity: str, login: str, room: Room | None = None
    ) -> tuple[Room, Member] | None:
        """The key's latest seat. One in use counts only for its own login, as a dead line."""
        seats = [
            (its_room, member)
            for member, its_room in self._identities.get(identity, {}).items()
            if room in (None, its_room) and (member.guest is None or member.login == login)
        ]
        return max(seats, key=lambda seat: (seat[1].login == login, seat[0].stirred), default=None)

    def come_back(self, room: Room, member: Member, guest: Guest, identity: str) -> None:
        self._strike_off(member)
        member.identity = identity or member.identity
        self._enrol(room, member)
        previous, member.guest, member.covered = member.guest, guest, False
        room.set_stand_ins()
        self.keep(room)
        if previous:
            previous.turned_out(Notice("displaced"))
        else:
            room.announce(Notice("back", member.name), but=member)

    def step_away(self, room: Room, member: Member) -> None:
        if member in room.watchers:
            self.leave(room, member)
            return
        member.guest = None
        if not room.present:
            room.stirred = self.clock()
        room.announce(Notice("away in play" if room.is_playing else "away", member.name))

    def leave(self, room: Room, member: Member) -> None:
        member.guest = None
        if member in room.watchers:
            room.watchers.remove(member)
            room.announce(Notice("stopped watching", member.name, speaker=member))
            return
        room.places = [place for place in room.places if place.member is not member]
        room.owners = [None if owner is member else owner for owner in room.owners]
        self._strike_off(member)
        if not room.members:
            self.close(room)
            return
        self.keep(room)
        with room.together():
            room.announce(Notice("left in play" if room.is_playing else "left", member.name))
            self.advance(room)

    def close(self, room: Room) -> None:
        del self.rooms[room.code]
        for member in room.members:
            self._strike_off(member)
        for guest in room.guests():
            guest.turned_out(Notice("closed"))
        if room.table:
            room.table.store = lambda _: None  # Ends a cycle, so the memory is freed at once.
        with suppress(Refusal):  # It would be found abandoned after the next restart.
            self._ledger.drop_room(room)

    def keep(self, room: Room) -> None:
        room.stirred = self.clock()
        try:
            self._ledger.keep_room(room)
            room.unsaved = False
        except Refusal:
            room.unsaved = True

    def advance(self, room: Room) -> None:
        """Let the computers play, but never on to the end in an empty room."""
        room.set_stand_ins()
        if room.table and room.present:
            room.table.play_computers()

    def _wire(self, room: Room) -> None:
        def store(actions: Sequence[Action]) -> None:
            if room.unsaved:
                self._ledger.keep_room(room)
            else:
                self._ledger.keep_actions(room, actions)
            room.stirred = room.moved = self.clock()
            room.warned = room.unsaved = False

        if room.table:
            room.table.store = store
            room.table.solution = self._solution(room.game)
            room.set_stand_ins()

    def _enrol(self, room: Room, member: Member) -> None:
        self._tickets[member.ticket] = room, member
        if member.identity:
            self._identities.setdefault(member.identity, {})[member] = room

    def _strike_off(self, member: Member) -> None:
        self._tickets.pop(member.ticket, None)
        if seats := self._identities.get(member.identity):
            seats.pop(member, None)
            if not seats:
                del self._identities[member.identity]
