"""The ways to an online table, back to one, and away from one."""

import re
import secrets
from collections.abc import Callable

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import online as words
from snakes_aloud.narration.games import game_title
from snakes_aloud.narration.touch import NO_REAL_DIE_ONLINE
from snakes_aloud.online.codes import RESUME_WORDS, new_code, plain_code
from snakes_aloud.online.matching import Seeker
from snakes_aloud.online.room import Kind, Member, Place, Room
from snakes_aloud.rules import Game
from snakes_aloud.session.input.wish import Wish
from snakes_aloud.session.intent import answer
from snakes_aloud.session.session import Session
from snakes_aloud.session.venues.caller import Caller, Commons
from snakes_aloud.session.venues.presence import Presence
from snakes_aloud.table.seats import Seat, Setup, needs_solution, person_name
from snakes_aloud.text import CLOSING_MARKS

# Inside a name, these would let it pass for a sentence of the game's.
_SENTENCE_ENDS = re.compile(r"[.!?:;…。！？]+(?=\s|$)")


def check_playable(session: Session, game: Game, seats: tuple[Seat, ...]) -> None:
    if needs_solution(game, seats) and not session.services.solver.ready(game):
        raise Refusal(words.NO_LONG_SOLVE)


class Entrance:
    def __init__(
        self, session: Session, presence: Presence, commons: Commons, caller: Caller
    ) -> None:
        self._session, self._presence, self._caller = session, presence, caller
        self._lobby, self._matchmaker = commons.lobby, commons.matchmaker
        self._seeker: Seeker | None = None
        self._last_code = ""
        self._voice = caller.identity or secrets.token_hex(8)
        # One resume code serves each of this player's tables in turn, so it is told only once.
        self._ticket = new_code(RESUME_WORDS)

    @property
    def seeker(self) -> Seeker | None:
        if self._presence.room:
            self._seeker = None  # A match was found.
        return self._seeker

    def play_alone(self, setup: Setup) -> None:
        check_playable(self._session, setup.game, setup.seats)
        member = self._new_member()
        places = [Place(seat, None if seat.level else member) for seat in setup.seats]
        room = self._open("private", setup, places)
        self._presence.admitted(room, member)
        self._lobby.begin(room)

    def join(self, argument: str) -> None:
        if len(plain_code(argument).split("-")) == RESUME_WORDS:
            self.resume(argument)
            return
        room = self._find_room("join", argument)
        if held := self._lobby.seat_by_key(self._caller.identity, self._caller.login, room):
            self._session.unless_in_progress(lambda: self.come_back(*held))
        else:
            self._walk_in(room, self._lobby.check_join, self._lobby.join)

    def come_back(self, room: Room, member: Member) -> None:
        session, caller = self._session, self._caller
        if self._lobby.seat_by_ticket(member.ticket) != (room, member):
            raise Refusal(words.NOTICES["closed"])
        self.vacate()
        was_covered, self._ticket = member.covered, member.ticket
        member.login, member.address, member.voice = caller.login, caller.address, self._voice
        if not session.preferences.name:
            session.prefer(name=member.name)
        with room.together():
            self._lobby.come_back(room, member, self._presence, caller.identity)
            self._presence.returned(room, member, was_covered=was_covered)
            self._lobby.advance(room)

    def vacate(self) -> None:
        if self._seeker:
            self._matchmaker.withdraw(self._seeker)
        room, member, self._seeker = self._presence.room, self._presence.member, None
        self._presence.forget_room()
        if room and member:
            self._lobby.leave(room, member)

    def host(self, wish: Wish) -> None:
        setup = self._setup(wish)
        check_playable(self._session, setup.game, setup.seats)

        def open_table() -> None:
            member = self._new_member()
            room = self._open("hosted", setup, [Place(Seat(member.name), member)])
            room.size, room.level = wish.players, wish.level or "easy"
            self._lobby.keep(room)
            self._presence.admitted(room, member)

        self._go_among_others(open_table)

    def watch(self, argument: str) -> None:
        room = self._find_room("watch", argument or self._last_code)
        self._walk_in(room, self._lobby.check_watch, self._lobby.watch)

    def resume(self, argument: str) -> None:
        held = self._lobby.seat_by_ticket(self._code(argument))
        if held is None:
            self._caller.tries().take()
            raise Refusal(words.WRONG_RESUME_CODE)
        if held[0] is self._presence.room and self._presence.is_player:
            raise Refusal(words.ALREADY_HERE)
        self._session.unless_in_progress(lambda: self.come_back(*held))

    def match(self, wish: Wish) -> None:
        game = self._setup(wish).game
        if wish.players not in (None, 2):
            raise Refusal(words.MATCH_IS_FOR_TWO)

        def seek() -> None:
            self.vacate()
            self._seeker = self._matchmaker.seek(self._new_member(), game)
            if self._seeker:
                self._session.out.say(words.SEEKING(game=game_title(game)))

        self._go_among_others(seek)

    def _setup(self, wish: Wish) -> Setup:
        if wish.real_die:
            raise Refusal(NO_REAL_DIE_ONLINE)
        return wish.setup(self._session.venue.game, self._session.preferences.game)

    def _open(self, kind: Kind, setup: Setup, places: list[Place]) -> Room:
        # Checked first, so that a full server does not cost the player their present seat.
        self._lobby.make_space(self._presence.room if self._presence.is_player else None)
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
                self._presence.admitted(room, member)

        check(room)
        self._go_among_others(go_in)

    def _go_among_others(self, then: Callable[[], None]) -> None:
        """With a name, and without dropping a game unasked."""
        session = self._session

        guest = answer(session.grammar.language.say(words.GUEST), words.GUEST)

        def take_name(name: str) -> None:
            session.prefer(name=name)
            if name != guest.intent.argument:
                with session.out.despite_trouble():
                    session.services.profile.keep_setting("name", name)
            with session.out.replying():  # A full table is no reason to ask the name again.
                then()

        def named() -> None:
            if session.preferences.name:
                then()
            else:
                session.dialogues.ask(words.ASK_NAME, take_name, [guest], reads=_name, typed=True)

        session.unless_in_progress(named)

    def _new_member(self) -> Member:
        # A name typed after mute loses its closing marks, so they must not tell two people apart.
        wanted = _SENTENCE_ENDS.sub("", self._session.preferences.name).rstrip(CLOSING_MARKS)
        try:
            name = person_name(wanted)
        except Refusal:
            name = self._session.grammar.language.say(words.GUEST)
        member = Member(name, self._caller.identity, self._caller.login, self._ticket)
        member.guest, member.address, member.voice = (
            self._presence,
            self._caller.address,
            self._voice,
        )
        return member

    def _find_room(self, command: str, argument: str) -> Room:
        room = self._lobby.rooms.get(self._code(argument))
        if room is None:
            self._caller.tries().take()
            raise Refusal(words.WRONG_CODE)
        if room is self._presence.room and (self._presence.is_player or command == "watch"):
            raise Refusal(words.ALREADY_HERE)
        self._last_code = room.code
        return room

    def _code(self, argument: str) -> str:
        if not argument:
            raise Refusal(words.NEEDS_CODE)
        # Right codes wait too, or a guesser would learn as much as before.
        if self._caller.tries().left < 1:
            raise Refusal(words.TOO_MANY_TRIES)
        return plain_code(argument)


def _name(typed: str) -> str:
    return person_name(typed.removesuffix("."))
