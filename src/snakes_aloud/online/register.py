"""Finding a seat again by its resume code or a key, or else what became of it."""

from snakes_aloud.online.member import Member, Notice
from snakes_aloud.online.room import Room

Held = tuple[Room, Member]
_FAREWELLS = 10_000


class Register:
    def __init__(self) -> None:
        self._tickets: dict[str, Held] = {}
        self._keys: dict[str, dict[Member, Room]] = {}
        self._farewells: dict[str, Notice] = {}

    def enrol(self, room: Room, member: Member) -> None:
        self._tickets[member.ticket] = room, member
        for key in member.keys:
            self._keys.setdefault(key, {})[member] = room

    def strike_off(self, member: Member) -> None:
        # The code may already lead to their next seat.
        if (held := self._tickets.get(member.ticket)) and held[1] is member:
            del self._tickets[member.ticket]
        for key in member.keys:
            seats = self._keys.get(key, {})
            seats.pop(member, None)
            if not seats:
                self._keys.pop(key, None)

    def by_ticket(self, ticket: str) -> Held | None:
        return self._tickets.get(ticket)

    def by_key(self, identity: str, login: str, room: Room | None = None) -> Held | None:
        """The key's latest seat. One in use counts only for its own login, as a dead line."""
        seats = [
            (its_room, member)
            for member, its_room in self._keys.get(identity, {}).items()
            if room in (None, its_room) and (not member.guest or member.keys[identity] == login)
        ]
        return max(seats, key=lambda s: (s[1].keys[identity] == login, s[0].stirred), default=None)

    def leave_word(self, member: Member, notice: Notice) -> None:
        """For someone who lost their seat while away, however they come back."""
        for sign in (member.ticket, *member.keys):
            self._farewells[sign] = notice
        while len(self._farewells) > _FAREWELLS:
            del self._farewells[next(iter(self._farewells))]

    def take_word(self, sign: str) -> Notice | None:
        """What was left under a resume code or a key. It is told once."""
        notice = self._farewells.get(sign)
        if notice:
            self._farewells = {s: n for s, n in self._farewells.items() if n is not notice}
        return notice
