"""Commands that take a player to an online table, back to one, or away from one."""

import re
import secrets
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import online as words
from snakes_aloud.narration.games import game_title
from snakes_aloud.online.codes import RESUME_WORDS, TABLE_WORDS, new_code, plain_code
from snakes_aloud.online.matching import Seeker
from snakes_aloud.online.room import Kind, Member, Place, Room
from snakes_aloud.session.adjusting import keep_quietly
from snakes_aloud.session.caller import Caller, Club
from snakes_aloud.session.commands import COMMANDS
from snakes_aloud.session.company import Company
from snakes_aloud.session.new_game import parse_wish
from snakes_aloud.session.questions import ask, unless_in_progress
from snakes_aloud.session.table_talk import check_playable
from snakes_aloud.table.seats import Seat, Setup, person_name
from snakes_aloud.text import CLOSING_MARKS, plain

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session

# Inside a name, these would let it pass for a sentence of the game's.
_SENTENCE_ENDS = re.compile(r"[.!?:;…。！？]+(?=\s|$)")


class Seating:
    def __init__(self, session: "Session", company: Company, club: Club, caller: Caller) -> None:
        self._session, self._company, self._caller = session, company, caller
        self._lobby, self._matchmaker = club.lobby, club.matchmaker
        self._seeker: Seeker | None = None
        self._last_code = ""
        self._voice = caller.identity or secrets.token_hex(8)
        # One resume code serves each of this player's tables in turn, so it is told only once.
        self._ticket = new_code(RESUME_WORDS)

    def handlers(self) -> Mapping[str, Callable[[str], None]]:
        return {
            "host": self._host,
            "join": self.join,
            "resume": self._resume,
            "watch": self._watch,
            "match": self._match,
            "leave": self._leave,
        }

    @property
    def seeker(self) -> Seeker | None:
        if self._company.room:
            self._seeker = None  # A match was found.
        return self._seeker

    def play_alone(self, setup: Setup) -> None:
        check_playable(self._session, setup.game, setup.seats)
        member = self._new_member()
        places = [Place(seat, None if seat.level else member) for seat in setup.seats]
        room = self._open("private", setup, places)
        self._company.admitted(room, member)
        self._lobby.begin(room)

    def join(self, argument: str) -> None:
        if len(plain_code(argument).split("-")) == RESUME_WORDS:
            self._resume(argument)
            return
        room = self._find_room("join", argument)
        if held := self._lobby.seat_by_key(self._caller.identity, self._caller.login, room):
            unless_in_progress(self._session, lambda: self.come_back(*held))
        else:
            self._walk_in(room, self._lobby.check_join, self._lobby.join)

    def come_back(self, room: Room, member: Member) -> None:
        session, caller = self._session, self._caller
        if self._lobby.seat_by_ticket(member.ticket) != (room, member):
            raise Refusal(words.NOTICES["closed"])
        self.vacate()
        was_covered, self._ticket = member.covered, member.ticket
        member.login, member.address, member.voice = caller.login, caller.address, self._voice
        if not session.preferences.name and member.name != words.GUEST:
            session.preferences = session.preferences.with_values(name=member.name)
        with room.together():
            self._lobby.come_back(room, member, self._company, caller.identity)
            self._company.returned(room, member, was_covered=was_covered)
            self._lobby.advance(room)

    def vacate(self) -> None:
        if self._seeker:
            self._matchmaker.withdraw(self._seeker)
        room, member, self._seeker = self._company.room, self._company.member, None
        self._company.forget_room()
        if room and member:
            self._lobby.leave(room, member)

    def _host(self, argument: str) -> None:
        wish = parse_wish(self._session, argument)
        check_playable(self._session, wish.game, wish.setup().seats)

        def open_table() -> None:
            member = self._new_member()
            room = self._open("hosted", wish.setup(), [Place(Seat(member.name), member)])
            room.size, room.level = wish.players, wish.level
            self._lobby.keep(room)
            self._company.admitted(room, member)

        self._go_among_others(open_table)

    def _watch(self, argument: str) -> None:
        room = self._find_room("watch", argument or self._last_code)
        self._walk_in(room, self._lobby.check_watch, self._lobby.watch)

    def _resume(self, argument: str) -> None:
        held = self._lobby.seat_by_ticket(self._code("resume", argument))
        if held is None:
            self._caller.tries().take()
            raise Refusal(words.WRONG_RESUME_CODE.format(n=RESUME_WORDS))
        if held[0] is self._company.room and self._company.is_player:
            raise Refusal(words.ALREADY_HERE)
        unless_in_progress(self._session, lambda: self.come_back(*held))

    def _match(self, argument: str) -> None:
        wish = parse_wish(self._session, argument)
        if wish.players not in (None, 2):
            raise Refusal(words.MATCH_IS_FOR_TWO)

        def seek() -> None:
            self.vacate()
            self._seeker = self._matchmaker.seek(self._new_member(), wish.game)
            if self._seeker:
                self._session.say(words.SEEKING, game=game_title(wish.game))

        self._go_among_others(seek)

    def _leave(self, _: str) -> None:
        def leave() -> None:
            self.vacate()
            self._session.say(words.YOU_LEFT)

        if not (self._company.room or self.seeker):
            raise Refusal(words.NO_TABLE)
        if self._session.by_voice:  # It might have been misheard.
            unless_in_progress(self._session, leave)
        else:
            leave()

    def _open(self, kind: Kind, setup: Setup, places: list[Place]) -> Room:
        # Checked first, so that a full server does not cost the player their present seat.
        self._lobby.make_space(self._company.room if self._company.is_player else None)
        self.vacate()
        return self._lobby.open(kind, setup.game, places)

    def _walk_in(
        self, room: Room, check: Callable[[Room], None], enter: Callable[[Room, Member], None]
    ) -> None:
        def go_in() -> None:
            # The room may have changed while a question was being answered.
            if self._lobby.rooms.get(room.code) is not room:
                raise Refusal(words.NOTICES["closed"])
            check(room)
            if not self._caller.chat.take():
                raise Refusal(words.TOO_RESTLESS)
            with room.together():
                self.vacate()
                member = self._new_member()
                enter(room, member)
                self._company.admitted(room, member)

        check(room)
        self._go_among_others(go_in)

    def _go_among_others(self, then: Callable[[], None]) -> None:
        """With a name, and without dropping a game unasked."""
        session = self._session

        def take_name(answer: str) -> None:
            name = person_name(answer.removesuffix("."))
            if plain(name) in COMMANDS:
                raise Refusal(words.NAME_IS_A_COMMAND.format(name=name))
            session.question = None
            session.preferences = session.preferences.with_values(name=name)
            if name != words.GUEST:
                keep_quietly(session, lambda: session.services.profile.keep_setting("name", name))
            then()

        def named() -> None:
            if session.preferences.name:
                then()
            else:
                ask(session, words.ASK_NAME, words.GUEST, take_name, ())

        unless_in_progress(session, named)

    def _new_member(self) -> Member:
        # A name typed after mute loses its closing marks, so they must not tell two people apart.
        wanted = _SENTENCE_ENDS.sub("", self._session.preferences.name).rstrip(CLOSING_MARKS)
        try:
            name = person_name(wanted)
        except Refusal:
            name = words.GUEST
        member = Member(name, self._caller.identity, self._caller.login, self._ticket)
        member.guest, member.address, member.voice = (
            self._company,
            self._caller.address,
            self._voice,
        )
        return member

    def _find_room(self, command: str, argument: str) -> Room:
        room = self._lobby.rooms.get(self._code(command, argument))
        if room is None:
            self._caller.tries().take()
            raise Refusal(words.WRONG_CODE.format(n=TABLE_WORDS))
        if room is self._company.room and (self._company.is_player or command == "watch"):
            raise Refusal(words.ALREADY_HERE)
        self._last_code = room.code
        return room

    def _code(self, command: str, argument: str) -> str:
        if not argument:
            raise Refusal(words.NEEDS_CODE.format(command=command))
        # Right codes wait too, or a guesser would learn as much as before.
        if self._caller.tries().left < 1:
            raise Refusal(words.TOO_MANY_TRIES)
        return plain_code(argument)
