"""One player among others at an online table: what they hear of them, and say to them."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, NamedTuple

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import online as words
from snakes_aloud.narration.games import game_title
from snakes_aloud.narration.utterance import Sound, Utterance
from snakes_aloud.narration.viewpoint import listed
from snakes_aloud.session import adjusting, announcing
from snakes_aloud.session.parsing import one_of
from snakes_aloud.table.allowance import Allowance
from snakes_aloud.table.lobby import Lobby
from snakes_aloud.table.room import Member, Notice, Room
from snakes_aloud.table.seats import Seat, needs_solution, parse_level, seat_names
from snakes_aloud.text import plain, shown

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session


class Invitations(NamedTuple):
    """The server's addresses, as this player's friends would reach them."""

    ssh: str
    web: str = ""
    # The page shows both links, so its player need hear only one.
    in_a_browser: bool = False

    def links(self, code: str) -> dict[str, str]:
        return {"link": f"ssh://{code}@{self.ssh}"} | (
            {"web": f"{self.web}#{code}"} if self.web else {}
        )


class Company:
    def __init__(
        self, session: "Session", lobby: Lobby, invitations: Invitations, chat: Allowance
    ) -> None:
        self.room: Room | None = None
        self.member: Member | None = None
        self._session, self._lobby = session, lobby
        self._invitations, self._chat_allowance = invitations, chat
        self._muted: set[str] = set()

    @property
    def is_player(self) -> bool:
        return bool(self.room and self.member not in self.room.watchers)

    def handlers(self) -> Mapping[str, Callable[[str], None]]:
        return {
            "say": self._say,
            "who": self._who,
            "code": self._code,
            "add": self._add,
            "allow": self._allow,
            "cover": self._cover,
            "mute": lambda name: self._mute(name, muted=True),
            "unmute": lambda name: self._mute(name, muted=False),
        }

    def forget_room(self) -> None:
        self.room = self.member = None
        self._session.stand_up()
        self._session.move_on()

    def as_host(self, *, allow_private: bool = False) -> Room:
        room, member = self._here()
        if room.kind != "hosted" and not allow_private:
            raise Refusal(words.NO_HOST)
        if room.host is not member:
            raise Refusal(words.ONLY_HOST.format(name=(room.host or room.members[0]).name))
        return room

    # What the lobby tells this player.

    def gathering(self) -> AbstractContextManager[None]:
        return self._session.gathering()

    def admitted(self, room: Room, member: Member) -> None:
        session = self._session
        self.room, self.member = room, member
        others = [other.name for other in room.members if other is not member]
        with session.replying():
            session.move_on()
            if not self.is_player:
                self._tell_table(words.WATCHING.format(names=listed(others)))
                if room.table:
                    self._sit(room, member)
                    announcing.resuming(session, words.WATCHED_GAME)
                return
            game = game_title(room.game)
            if room.kind == "matched":
                seconds = round(self._lobby.limits.turn_seconds)
                self._tell_table(words.MATCHED.format(names=listed(others), seconds=seconds))
            elif others:
                self._tell_table(words.JOINED.format(names=listed(others), game=game))
            elif room.kind == "hosted":
                self._tell_table(words.OPENED.format(game=game, code=room.code))
                self._tell_links(room)
            # A key is a way back in itself, so its owner is spared the code unless they ask.
            if not member.identity:
                session.say(words.RESUME_CODE, code=member.ticket)

    def returned(self, room: Room, member: Member, *, was_covered: bool) -> None:
        session = self._session
        self.room, self.member = room, member
        session.move_on()
        self._tell_table(words.BACK_AFTER_COVER if was_covered else words.BACK)
        if room.seats_of(member):
            self._sit(room, member)
            announcing.resuming(session, words.WATCHED_GAME)
        else:
            self._who("")
        missed, member.missed_chat = member.missed_chat, []
        for name, text in missed:
            self.chat(name, text)

    def game_began(self) -> None:
        room, member = self._here()
        session, before = self._session, self._session.seated
        with session.replying():
            self._sit(room, member)
            same_players = before and room.table and before.table.seats == room.table.seats
            (announcing.rematch if same_players else announcing.beginning)(session)
            session.move_on(my_turn_came=room.kind != "private")

    def notice(self, notice: Notice) -> None:
        with self._session.replying():
            self._session.notify(words.NOTICES[notice.kind].format_map(notice._asdict()))
            if notice.kind == "joined":
                self._session.move_on()

    def chat(self, name: str, text: str) -> None:
        session = self._session
        if session.preferences.chat and name.casefold() not in self._muted:
            said = words.CHAT.format(name=name, text=text)
            with session.replying():
                session.tell(
                    Utterance(said, "chat", (Sound("chat"),), {"name": name}), is_news=True
                )

    def turned_out(self, notice: Notice) -> None:
        with self._session.replying():
            self.forget_room()
            self.notice(notice)
            self._session.ended |= notice.kind == "displaced"

    # Commands.

    def _say(self, text: str) -> None:
        room, member = self._here()
        if not text:
            raise Refusal(words.CHAT_WHAT)
        if len(room.members) + len(room.watchers) < 2:
            raise Refusal(words.CHAT_NOBODY)
        if not self._chat_allowance.take():
            raise Refusal(words.CHAT_TOO_FAST)
        self._lobby.chat(room, member, text)
        self._session.mention(Utterance(words.CHAT_SENT))

    def _who(self, _: str) -> None:
        room, me = self._here()
        if room.table and room.is_playing:
            places = list(zip(room.table.seats, room.owners, strict=True))
        else:
            places = list(room.places)
        names = seat_names([seat for seat, _ in places])
        sentences = []
        for n, ((seat, member), name) in enumerate(zip(places, names, strict=True), start=1):
            if member is me:
                template = words.WHO_YOU
            elif seat.level or (member and member.guest):
                template = words.WHO_HERE
            else:
                template = words.WHO_AWAY if member and not member.covered else words.WHO_COVERED
            name = seat.name or (member.name if member else name)
            sentences.append(template.format(n=n, name=name))
        if room.watchers:
            sentences.append(words.WHO_WATCHES.format(names=listed(w.name for w in room.watchers)))
        self._session.tell_all([" ".join(sentences)])

    def _code(self, _: str) -> None:
        room, member = self._here()
        self._tell_table(words.CODE.format(code=room.code))
        if room.kind == "hosted":
            self._tell_links(room)
        if self.is_player:
            self._session.say(words.RESUME_CODE, code=member.ticket)

    def _add(self, argument: str) -> None:
        room = self.as_host()
        named = plain(argument).removeprefix("computer").strip(" :")
        level = parse_level(named or room.level)
        solver = self._session.services.solver
        if needs_solution(room.game, [Seat(level=level)]) and not solver.ready(room.game):
            raise Refusal(words.NO_LONG_SOLVE)
        self._lobby.add_computer(room, level)
        self._session.move_on()

    def _allow(self, argument: str) -> None:
        one_of(argument or "hints", ("hints",))
        room = self.as_host()
        room.hints = True
        self._lobby.keep(room)
        room.announce(Notice("hints"))

    def _cover(self, _: str) -> None:
        room, _member = self._here()
        away = [member for member in room.members if not (member.guest or member.covered)]
        if not self.is_player:
            raise Refusal(words.WATCHER_CANNOT)
        if not away:
            raise Refusal(words.NOBODY_AWAY)
        self._lobby.cover(room, away)

    def _mute(self, name: str, *, muted: bool) -> None:
        if plain(name) in ("", "chat", "sound"):
            (adjusting.mute if muted else adjusting.unmute)(self._session, name or "chat")
            return
        room, _ = self._here()
        fits = [m for m in (*room.members, *room.watchers) if plain(m.name) == plain(name)]
        if not fits:
            raise Refusal(words.NO_SUCH_PLAYER.format(name=shown(name)))
        (self._muted.add if muted else self._muted.discard)(fits[0].name.casefold())
        self._session.say(words.MUTED if muted else words.UNMUTED, name=fits[0].name)

    def _here(self) -> tuple[Room, Member]:
        if self.room is None or self.member is None:
            raise Refusal(words.NO_TABLE)
        return self.room, self.member

    def _sit(self, room: Room, member: Member) -> None:
        assert room.table
        mine = room.seats_of(member)
        unnamed = [seat for seat in mine if not room.table.seats[seat].name]
        me = mine if len(mine) == 1 and room.kind != "private" else unnamed
        self._session.sit(room.table, mine, me[0] if me else None)

    def _tell_table(self, text: str) -> None:
        room, member = self._here()
        holders = room.owners if room.is_playing else [place.member for place in room.places]
        seat = holders.index(member) + 1 if member in holders else None
        fields = {"code": room.code, "seat": seat, **self._invitations.links(room.code)}
        self._session.tell(
            Utterance(text, "table", fields=fields | {"resume": member.ticket or None})
        )

    def _tell_links(self, room: Room) -> None:
        links = self._invitations.links(room.code)
        if self._invitations.in_a_browser:
            self._session.say(words.PAGE_LINK, link=links["web"])
            return
        self._session.say(words.SSH_LINK, link=links["link"])
        if "web" in links:
            self._session.say(words.WEB_LINK, link=links["web"])
