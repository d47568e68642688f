"""Commands for someone who is at an online table: chat, who is here, and the host's own."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import online as words
from snakes_aloud.narration.utterance import Utterance
from snakes_aloud.narration.viewpoint import listed
from snakes_aloud.online.allowance import Allowance
from snakes_aloud.online.lobby import Lobby
from snakes_aloud.online.room import Notice, Room
from snakes_aloud.rules import Game
from snakes_aloud.session import adjusting
from snakes_aloud.session.company import Company
from snakes_aloud.session.parsing import one_of
from snakes_aloud.table.seats import Seat, needs_solution, parse_level, seat_names
from snakes_aloud.text import plain, shown

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session

MAX_MUTED = 50


def check_playable(session: "Session", game: Game, seats: tuple[Seat, ...]) -> None:
    if needs_solution(game, seats) and not session.services.solver.ready(game):
        raise Refusal(words.NO_LONG_SOLVE)


class TableTalk:
    def __init__(self, session: "Session", company: Company, lobby: Lobby, chat: Allowance) -> None:
        self._session, self._company, self._lobby, self._chat = session, company, lobby, chat

    def handlers(self) -> Mapping[str, Callable[[str], None]]:
        return {
            "say": self._say,
            "who": self._who,
            "code": self._code,
            "add": self._add,
            "allow": self._allow,
            "cover": self._cover,
            "mute": self._mute,
            "unmute": self._unmute,
        }

    def _say(self, text: str) -> None:
        room, member = self._company.here()
        if not text:
            raise Refusal(words.CHAT_WHAT)
        if len(room.members) + len(room.watchers) < 2:
            raise Refusal(words.CHAT_NOBODY)
        if not self._chat.take():
            raise Refusal(words.CHAT_TOO_FAST)
        room.announce(Notice("chat", member.name, text=text, speaker=member), but=member)
        own = Utterance(words.OWN_CHAT.format(text=text))
        self._session.history.add(own, news="", asked=True)
        self._session.mention(Utterance(words.CHAT_SENT))

    def _who(self, _: str) -> None:
        room, me = self._company.here()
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
            sentences.append(
                template.format(n=n, name=seat.name or (member.name if member else name))
            )
        if room.watchers:
            sentences.append(words.WHO_WATCHES.format(names=listed(w.name for w in room.watchers)))
        self._session.tell_all([" ".join(sentences)])

    def _code(self, _: str) -> None:
        room, member = self._company.here()
        self._company.tell_table(words.CODE.format(code=room.code))
        if room.kind == "hosted":
            self._company.tell_links()
        if self._company.is_player:
            self._session.say(words.RESUME_CODE, code=member.ticket)

    def _add(self, argument: str) -> None:
        room = self._hosted_room()
        level = parse_level(plain(argument).removeprefix("computer").strip(" :") or room.level)
        check_playable(self._session, room.game, (Seat(level=level),))
        self._lobby.add_computer(room, level)
        self._session.move_on()

    def _allow(self, argument: str) -> None:
        one_of(argument or "hints", ("hints",))
        room = self._hosted_room()
        if room.hints:
            raise Refusal(words.HINTS_ALREADY)
        room.hints = True
        self._lobby.keep(room)
        room.announce(Notice("hints"))

    def _cover(self, _: str) -> None:
        room = self._company.here()[0]
        if not self._company.is_player:
            raise Refusal(words.WATCHER_CANNOT)
        if not room.uncovered:
            raise Refusal(words.NOBODY_AWAY)
        self._lobby.cover(room, room.uncovered)

    def _mute(self, name: str) -> None:
        if plain(name) in ("", "chat", "sound"):
            adjusting.mute(self._session, name or "chat")
            return
        room, muted = self._company.here()[0], self._company.muted
        fits = [m for m in (*room.members, *room.watchers) if plain(m.name) == plain(name)]
        if not fits:
            raise Refusal(words.NO_SUCH_PLAYER.format(name=shown(name)))
        muted[fits[0].name.casefold()] = fits[0].likeness()
        if len(muted) > MAX_MUTED:
            del muted[next(iter(muted))]
        self._session.say(words.MUTED, name=fits[0].name)

    def _unmute(self, name: str) -> None:
        muted = self._company.muted
        if plain(name) in ("", "chat", "sound"):
            adjusting.unmute(self._session, name or "chat")
            muted.clear()
        elif person := muted.pop(plain(name), None):
            self._session.say(words.UNMUTED, name=person.name)
        else:
            raise Refusal(words.NOT_MUTED.format(name=shown(name)))

    def _hosted_room(self) -> Room:
        room = self._company.here()[0]
        if room.kind != "hosted":
            raise Refusal(words.NO_HOST)
        self._company.check_host()
        return room
