"""A session on a server: arriving, starting games, and what is awaited between them."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import online as words
from snakes_aloud.narration import phrases
from snakes_aloud.narration.viewpoint import listed
from snakes_aloud.online.room import Member, Notice, Room
from snakes_aloud.rules import Game
from snakes_aloud.session import announcing
from snakes_aloud.session.caller import Caller, Club
from snakes_aloud.session.company import Company
from snakes_aloud.session.questions import confirm
from snakes_aloud.session.reply import Expects
from snakes_aloud.session.seating import Seating
from snakes_aloud.session.table_talk import TableTalk
from snakes_aloud.session.venue import Venue
from snakes_aloud.table.seats import Setup, against_computers
from snakes_aloud.text import shown

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session


class OnlineVenue(Venue):
    has_devices = False
    elsewhere = phrases.NOT_ONLINE

    def __init__(self, session: "Session", club: Club, caller: Caller) -> None:
        super().__init__(session)
        self._games, self._lobby, self._caller = club.games, club.lobby, caller
        self.company = Company(session, caller.invitations, club.lobby.limits.turn_seconds)
        self._seating = Seating(session, self.company, club, caller)
        self._handlers = {
            "start": self._start,
            **self._seating.handlers(),
            **TableTalk(session, self.company, club.lobby, caller.chat).handlers(),
        }

    def arrive(self, code: str = "", *, greet: bool = True, returning: bool = False) -> None:
        """Lead the caller to the table of their link, or to the seat they left, or greet them."""
        session, caller = self.session, self._caller
        held = self._lobby.seat_by_key(caller.identity, caller.login)
        if held and (returning or (greet and not code)):
            self._seating.come_back(*held)
            return
        if greet or code:
            announcing.welcome(session)
        if code and not returning:
            try:
                self._seating.join(code)
                return
            except Refusal as refusal:
                session.refuse(str(refusal))
        if greet:
            offer = Setup(self.next_game(), against_computers())
            announcing.offer_start(session, offer, words.OFFER)

    def handlers(self) -> Mapping[str, Callable[[str], None]]:
        return self._handlers

    def game(self, name: str) -> Game:
        if name.casefold() not in self._games:
            raise Refusal(words.NO_SUCH_GAME.format(name=shown(name)))
        return self._games[name.casefold()]

    def next_game(self) -> Game:
        coming = self.company.room or self._seating.seeker
        return coming.game if coming else super().next_game()

    def begin(self, setup: Setup) -> None:
        self._seating.play_alone(setup)

    def close(self) -> None:
        room, member = self.company.room, self.company.member
        if room and member and (self.keeps_game or not self.session.ended):
            self.company.forget_room()
            self._lobby.step_away(room, member)
        self._seating.vacate()

    @property
    def keeps_game(self) -> bool:
        room = self.company.room
        if room is None or not self.company.is_player:
            return False
        # The host's invitation stays open. A guest who quits before the start frees the seat.
        is_inviting = room.table is None and room.members[0] is self.company.member
        return is_inviting or (room.is_playing and room.has_stakes)

    def loss(self) -> str | None:
        room = self.company.room
        if (
            room
            and self.company.is_player
            and room.members[1:]
            and not (room.table and room.table.over)
        ):
            return words.GIVE_UP_SEAT
        return super().loss()

    def stance(self) -> tuple[Expects, str] | None:
        if seeker := self._seating.seeker:
            return "start" if seeker.offered_computer else "wait", words.PROMPT_SEEKING
        room = self.company.room
        if room is None or self.session.seated:
            return None
        if room.host is not self.company.member:
            prompt = words.PROMPT_GUEST.format(name=room.host.name) if room.host else None
            return "wait", prompt or words.PROMPT_WAITING
        return "start", words.PROMPT_HOST if room.places[1:] else words.PROMPT_HOST_ALONE

    def help_now(self) -> str | None:
        if self.session.sitting or self.session.question:
            return None
        if room := self.company.room:
            return words.HELP_HOST if room.host is self.company.member else words.HELP_WAITING
        return words.HELP_SEEKING if self._seating.seeker else words.HELP_LOBBY

    def no_game(self) -> Refusal:
        is_coming = self.company.room or self._seating.seeker
        return Refusal(words.NOT_STARTED if is_coming else phrases.NO_GAME)

    def hints_refusal(self) -> Refusal | None:
        room = self.company.room
        if room is None or room.hints or len(room.members) < 2:
            return None
        return Refusal(words.NO_HINTS_MATCHED if room.kind == "matched" else words.NO_HINTS)

    def check_alone(self) -> None:
        room = self.company.room
        if self._seating.seeker or (
            room and (room.kind != "private" or not self.company.is_player)
        ):
            raise Refusal(words.NOT_ALONE)

    def checked_setting(self, name: str, value: object) -> object:
        if name == "output" and value in ("reader", "speech"):
            raise Refusal(words.ONLINE_OUTPUT)
        return super().checked_setting(name, value)

    def setting_changed(self, name: str) -> None:
        if name == "name" and self.company.room and self.company.room.kind != "private":
            self.session.say(words.NAME_LATER)

    def _start(self, _: str) -> None:
        room, member = self.company.room, self.company.member
        if room is None or member is None:
            self.begin(Setup(self.next_game(), against_computers()))
        elif not self.company.is_player:
            raise Refusal(phrases.ONLY_WATCHING)
        elif room.is_playing:
            raise Refusal(phrases.UNDER_WAY)
        elif room.kind == "matched" and len(room.present) < 2:
            self.begin(Setup(room.game, against_computers()))
        elif room.table and room.host is not member:
            self._ask_for_rematch(room, member)
        elif room.table is None and room.size and len(room.places) == 1:
            confirm(self.session, words.START_ALONE, lambda: self._begin_as_host(room))
        else:
            self._begin_as_host(room)

    def _begin_as_host(self, room: Room) -> None:
        self.company.check_host()
        self._lobby.begin(room)

    def _ask_for_rematch(self, room: Room, member: Member) -> None:
        asked_before, member.wants_rematch = member.wants_rematch, True
        undecided = [other.name for other in room.present if not other.wants_rematch]
        if not undecided:
            self._lobby.begin(room)
            return
        if not asked_before:
            room.announce(Notice("rematch", member.name), but=member)
        self.session.say(words.WAITING_FOR_REMATCH, names=listed(undecided))
