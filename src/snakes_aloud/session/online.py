"""A session on a server: arriving, finding a table, and coming back to one."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import online as words
from snakes_aloud.narration import phrases
from snakes_aloud.narration.games import game_title
from snakes_aloud.narration.viewpoint import listed
from snakes_aloud.rules import Game
from snakes_aloud.session import announcing
from snakes_aloud.session.adjusting import keep_quietly
from snakes_aloud.session.company import Company, Invitations
from snakes_aloud.session.new_game import parse_wish
from snakes_aloud.session.questions import ask, unless_in_progress
from snakes_aloud.session.reply import Expects
from snakes_aloud.session.venue import Venue
from snakes_aloud.table.allowance import Allowance
from snakes_aloud.table.codes import RESUME_WORDS, TABLE_WORDS, looks_like_code, plain_code
from snakes_aloud.table.lobby import Lobby, has_stakes
from snakes_aloud.table.matching import Matchmaker, Seeker
from snakes_aloud.table.room import Member, Notice, Place, Room
from snakes_aloud.table.seats import Seat, Setup, against_computers, needs_solution, person_name
from snakes_aloud.text import shown

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session


class Club(NamedTuple):
    """What all of a server's sessions share."""

    lobby: Lobby
    matchmaker: Matchmaker
    games: Mapping[str, Game]


class Caller(NamedTuple):
    """Who is on the line."""

    identity: str
    login: str
    invitations: Invitations
    # Shared by everyone at the same address.
    tries: Callable[[], Allowance]
    chat: Allowance


class OnlineVenue(Venue):
    has_devices = False
    elsewhere = phrases.NOT_ONLINE

    def __init__(self, session: "Session", club: Club, caller: Caller) -> None:
        super().__init__(session)
        self._club, self._lobby, self._caller = club, club.lobby, caller
        self.company = Company(session, club.lobby, caller.invitations, caller.chat)
        self._seeker: Seeker | None = None

    def arrive(self, code: str = "", *, greet: bool = True, returning: bool = False) -> None:
        """Lead the caller to the table of their link, or to the seat they left, or greet them."""
        session, caller = self.session, self._caller
        held = self._lobby.seat_by_key(caller.identity, caller.login)
        if held and (returning or (greet and not code)):
            self._come_back(*held)
            return
        if code and not returning:
            announcing.welcome(session)
            try:
                self._join(code)
                return
            except Refusal as refusal:
                session.refuse(str(refusal))
        elif greet:
            announcing.welcome(session)
        if greet:
            announcing.offer_start(
                session, Setup(self.next_game(), against_computers()), words.OFFER
            )

    def handlers(self) -> Mapping[str, Callable[[str], None]]:
        return {
            "start": self._start,
            "host": self._host,
            "join": self._join,
            "resume": self._resume,
            "watch": self._watch,
            "match": self._match,
            "leave": self._leave,
            **self.company.handlers(),
        }

    def game(self, name: str) -> Game:
        if name.casefold() not in self._club.games:
            raise Refusal(words.NO_SUCH_GAME.format(name=shown(name)))
        return self._club.games[name.casefold()]

    def next_game(self) -> Game:
        coming = self.company.room or self._looking
        return coming.game if coming else super().next_game()

    def begin(self, setup: Setup) -> None:
        self._check_playable(setup.game, setup.seats)
        member = self._new_member()
        places = [Place(seat, None if seat.level else member) for seat in setup.seats]
        room = self._lobby.open("private", setup.game, places, self._own_room)
        self._vacate()
        self.company.admitted(room, member)
        self._lobby.begin(room)

    def close(self) -> None:
        room, member = self.company.room, self.company.member
        has_quit = self.session.ended
        if room and member and (not has_quit or self.keeps_game or room.table is None):
            self.company.forget_room()
            self._lobby.step_away(room, member)
        self._vacate()

    @property
    def keeps_game(self) -> bool:
        room = self.company.room
        return bool(room and room.is_playing and has_stakes(room) and self.company.is_player)

    def stance(self) -> tuple[Expects, str] | None:
        if seeker := self._looking:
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
        return words.HELP_WAITING if self._looking else words.HELP_LOBBY

    def no_game(self) -> Refusal:
        return Refusal(words.NOT_STARTED if self.company.room or self._looking else phrases.NO_GAME)

    def hints_refusal(self) -> Refusal | None:
        room = self.company.room
        if room is None or room.hints or len(room.members) < 2:
            return None
        return Refusal(words.NO_HINTS_MATCHED if room.kind == "matched" else words.NO_HINTS)

    def check_alone(self) -> None:
        room = self.company.room
        if self._looking or (room and (room.kind != "private" or not self.company.is_player)):
            raise Refusal(words.NOT_ALONE)

    def check_setting(self, name: str, value: object) -> None:
        super().check_setting(name, value)
        if name == "output" and value in ("reader", "speech"):
            raise Refusal(words.ONLINE_OUTPUT)

    @property
    def _own_room(self) -> Room | None:
        return self.company.room if self.company.is_player else None

    @property
    def _looking(self) -> Seeker | None:
        if self.company.room:
            self._seeker = None  # A match was found.
        return self._seeker

    def _start(self, _: str) -> None:
        room, member = self.company.room, self.company.member
        if room is None or member is None:
            self.begin(Setup(self.next_game(), against_computers()))
        elif not self.company.is_player:
            raise Refusal(phrases.ONLY_WATCHING)
        elif room.is_playing:
            raise Refusal(phrases.UNDER_WAY)
        elif room.kind == "matched" and len(room.members) < 2:
            self.begin(Setup(room.game, against_computers()))
        elif room.table is None or room.host is member:
            self.company.as_host(allow_private=True)
            self._lobby.begin(room)
        else:
            self._ask_for_rematch(room, member)

    def _ask_for_rematch(self, room: Room, member: Member) -> None:
        asked_before, member.wants_rematch = member.wants_rematch, True
        undecided = [other.name for other in room.present if not other.wants_rematch]
        if not undecided:
            self._lobby.begin(room)
            return
        if not asked_before:
            room.announce(Notice("rematch", member.name), but=member)
        self.session.say(words.WAITING_FOR_REMATCH, names=listed(undecided))

    def _host(self, argument: str) -> None:
        wish = parse_wish(self.session, argument)
        self._check_playable(wish.game, wish.setup().seats)

        def open_table() -> None:
            member = self._new_member()
            places = [Place(Seat(member.name), member)]
            room = self._lobby.open("hosted", wish.game, places, self._own_room)
            room.size, room.level = wish.players, wish.level
            self._vacate()
            self._lobby.keep(room)
            self.company.admitted(room, member)

        self._move_on(open_table)

    def _join(self, argument: str) -> None:
        if len(plain_code(argument).split("-")) == RESUME_WORDS:
            self._resume(argument)
            return
        room = self._find_room("join", argument)
        if held := self._lobby.seat_by_key(self._caller.identity, self._caller.login, room):
            unless_in_progress(self.session, lambda: self._come_back(*held))
        else:
            self._enter(room, self._lobby.check_join, self._lobby.join)

    def _watch(self, argument: str) -> None:
        self._enter(self._find_room("watch", argument), self._lobby.check_watch, self._lobby.watch)

    def _enter(
        self, room: Room, check: Callable[[Room], None], enter: Callable[[Room, Member], None]
    ) -> None:
        def go_in() -> None:
            # The room may have changed while a question was being answered.
            if self._lobby.rooms.get(room.code) is not room:
                raise Refusal(words.NOTICES["closed"])
            check(room)
            self._vacate()
            member = self._new_member()
            enter(room, member)
            self.company.admitted(room, member)

        check(room)
        self._move_on(go_in)

    def _resume(self, argument: str) -> None:
        held = self._lobby.seat_by_ticket(self._code("resume", argument))
        if held is None:
            self._caller.tries().take()
            raise Refusal(words.WRONG_RESUME_CODE.format(n=RESUME_WORDS))
        if held[0] is self.company.room and self.company.is_player:
            raise Refusal(words.ALREADY_HERE)
        unless_in_progress(self.session, lambda: self._come_back(*held))

    def _come_back(self, room: Room, member: Member) -> None:
        if self._lobby.seat_by_ticket(member.ticket) is None:
            raise Refusal(words.NOTICES["closed"])
        self._vacate()
        was_covered, member.login = member.covered, self._caller.login
        if not self.session.preferences.name and member.name != words.GUEST:
            self.session.preferences = self.session.preferences.with_values(name=member.name)
        self._lobby.come_back(room, member, self.company)
        self.company.returned(room, member, was_covered=was_covered)
        self._lobby.advance(room)

    def _match(self, argument: str) -> None:
        game = parse_wish(self.session, argument).game

        def seek() -> None:
            self._vacate()
            self._seeker = self._club.matchmaker.seek(self._new_member(), game)
            if self._seeker:
                self.session.say(words.SEEKING, game=game_title(game))

        self._move_on(seek)

    def _leave(self, _: str) -> None:
        def leave() -> None:
            self._vacate()
            self.session.say(words.YOU_LEFT)

        if not (self.company.room or self._looking):
            raise Refusal(words.NO_TABLE)
        # Typing it is deliberate; a spoken word might have been misheard.
        unless_in_progress(self.session, leave) if self.session.by_voice else leave()

    def _move_on(self, then: Callable[[], None]) -> None:
        """Go among other people: with a name, and without dropping a game unasked."""
        session = self.session

        def take_name(answer: str) -> None:
            name = person_name(answer.removesuffix("."))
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

    def _vacate(self) -> None:
        if self._seeker:
            self._club.matchmaker.withdraw(self._seeker)
        room, member = self.company.room, self.company.member
        self._seeker = None
        self.company.forget_room()
        if room and member:
            self._lobby.leave(room, member)

    def _new_member(self) -> Member:
        name = self.session.preferences.name or words.GUEST
        return Member(name, self._caller.identity, self._caller.login, guest=self.company)

    def _find_room(self, command: str, argument: str) -> Room:
        room = self._lobby.rooms.get(self._code(command, argument))
        if room is None:
            self._caller.tries().take()
            raise Refusal(words.WRONG_CODE.format(n=TABLE_WORDS))
        if room is self.company.room and (self.company.is_player or command == "watch"):
            raise Refusal(words.ALREADY_HERE)
        return room

    def _code(self, command: str, argument: str) -> str:
        if not argument:
            raise Refusal(words.NEEDS_CODE.format(command=command))
        # Right codes wait too, or a guesser would learn as much as before.
        if self._caller.tries().left < 1:
            raise Refusal(words.TOO_MANY_TRIES)
        return plain_code(argument)

    def _check_playable(self, game: Game, seats: tuple[Seat, ...]) -> None:
        if needs_solution(game, seats) and not self.session.services.solver.ready(game):
            raise Refusal(words.NO_LONG_SOLVE)


def name_from_login(login: str) -> str:
    """The SSH user name as a player's name, if it can be one."""
    try:
        return "" if looks_like_code(login) else person_name(login)
    except Refusal:
        return ""
