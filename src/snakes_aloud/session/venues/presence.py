"""One player's place among others at an online table, and what they hear of them."""

import re
from contextlib import AbstractContextManager

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Text, all_of
from snakes_aloud.narration import online as words
from snakes_aloud.narration import phrases
from snakes_aloud.narration.games import game_title
from snakes_aloud.narration.names import LEVEL_NAMES
from snakes_aloud.narration.utterance import Sound, Utterance
from snakes_aloud.online.room import Member, Notice, Room
from snakes_aloud.session import announcing
from snakes_aloud.session.session import Session
from snakes_aloud.session.venues.caller import Invitations
from snakes_aloud.text import plain, shown

MAX_MUTED = 50
_SEVERAL_SENTENCES = re.compile(r"[.!?:;…。！？].*\w")


class Presence:
    def __init__(self, session: Session, invitations: Invitations, turn_seconds: float) -> None:
        self.room: Room | None = None
        self.member: Member | None = None
        # By name and by voice, so that neither a new name nor a new connection gets round it.
        self.muted: dict[str, Member] = {}
        self._session, self._invitations, self._turn_seconds = session, invitations, turn_seconds
        self._was_host = False
        self._knows_resume_code = False

    @property
    def is_player(self) -> bool:
        return bool(self.room and self.member not in self.room.watchers)

    def here(self) -> tuple[Room, Member]:
        if self.room is None or self.member is None:
            raise Refusal(words.NO_TABLE)
        return self.room, self.member

    def check_host(self) -> None:
        room, member = self.here()
        if room.host is not member:
            raise Refusal(words.ONLY_HOST(name=(room.host or room.members[0]).name))

    def forget_room(self) -> None:
        self.room = self.member = None
        self._session.stand_up()
        self._session.out.move_on()

    # What the lobby tells this player.

    def gathering(self) -> AbstractContextManager[None]:
        return self._session.out.gathering()

    def admitted(self, room: Room, member: Member) -> None:
        session, game = self._session, game_title(room.game)
        others = [other.name for other in room.members if other is not member]
        with session.out.replying():
            self._enter(room, member)
            if not self.is_player:
                self.tell_table(words.WATCHING(names=all_of(others)))
                self._catch_up(room, member)
            elif room.kind == "matched":
                seconds = round(self._turn_seconds)
                self.tell_table(words.MATCHED(names=all_of(others), n=seconds))
            elif others:
                self.tell_table(words.JOINED(names=all_of(others), game=game))
            elif room.kind == "hosted":
                self.tell_table(words.OPENED(game=game, code=room.code))
                self.tell_links()
            if others and member.name != session.preferences.name:
                session.out.say(words.RENAMED(name=member.name))
            if room.kind == "hosted":
                self._offer_resume_code()

    def returned(self, room: Room, member: Member, *, was_covered: bool) -> None:
        self._enter(room, member)
        self._knows_resume_code = True
        if room.table:
            self.tell_table(words.BACK_AFTER_COVER if was_covered else words.BACK)
        else:
            self.tell_table(words.BACK_TO_WAIT(game=game_title(room.game), code=room.code))
        missed, member.missed = member.missed, []
        for notice in missed:
            self.notice(notice)
        if room.seats_of(member):
            self._catch_up(room, member)

    def game_began(self) -> None:
        room, member = self.here()
        session, before = self._session, self._session.real_sitting
        with session.out.replying():
            self._sit(room, member)
            same_players = before and room.table and before.table.seats == room.table.seats
            (announcing.rematch if same_players else announcing.beginning)(session)
            self._offer_resume_code()
            session.out.move_on(my_turn_came=room.kind != "private")

    def notice(self, notice: Notice) -> None:
        if notice.speaker and not self._listens_to(notice.speaker):
            return
        out, name = self._session.out, notice.name
        with out.replying():
            if notice.kind == "chat":
                # By ear, nothing else would show where the chat stops and the game goes on.
                template = words.LONG_CHAT if _SEVERAL_SENTENCES.search(notice.text) else words.CHAT
                text = template(name=name, text=notice.text)
                out.announce(Utterance(text, "chat", (Sound("chat"),), {"name": name}))
                return
            only_watching = words.NOTICES_FOR_WATCHERS if self.room and not self.is_player else {}
            template = only_watching.get(notice.kind) or words.NOTICES[notice.kind]
            named = LEVEL_NAMES[name] if notice.kind == "added level" else name
            out.announce(template(name=named, n=notice.number))
            if notice.kind == "joined":
                out.move_on()
            self._note_host()

    def turned_out(self, notice: Notice) -> None:
        with self._session.out.replying():
            self.forget_room()
            self.notice(notice)
            if notice.kind == "displaced":
                self._session.end()

    def mute(self, name: str) -> None:
        room = self.here()[0]
        fits = [m for m in (*room.members, *room.watchers) if plain(m.name) == name]
        if not fits:
            raise Refusal(words.NO_SUCH_PLAYER(name=shown(name)))
        self.muted[fits[0].name.casefold()] = fits[0].likeness()
        if len(self.muted) > MAX_MUTED:
            del self.muted[next(iter(self.muted))]
        self._session.out.say(words.MUTED(name=fits[0].name))

    def unmute(self, name: str) -> None:
        if (person := self.muted.pop(name, None)) is None:
            raise Refusal(words.NOT_MUTED(name=shown(name)))
        self._session.out.say(words.UNMUTED(name=person.name))

    # Telling of the table.

    def tell_table(self, text: Text) -> None:
        room, member = self.here()
        holders = room.owners if room.is_playing else [place.member for place in room.places]
        fields = {
            "code": room.code,
            "seat": holders.index(member) + 1 if member in holders else None,
            "resume": member.ticket if self.is_player else None,
            **self._invitations.links(room.code),
        }
        self._session.out.say(Utterance(text, "table", fields=fields))

    def tell_links(self) -> None:
        links = self._invitations.links(self.here()[0].code)
        if self._invitations.in_a_browser:
            self._session.out.say(words.PAGE_LINK(link=links["web"]))
            return
        self._session.out.say(words.SSH_LINK(link=links["link"]))
        if "web" in links:
            self._session.out.say(words.WEB_LINK(link=links["web"]))

    def _offer_resume_code(self) -> None:
        # A key is a way back in itself, so its owner is spared the code unless they ask.
        member = self.here()[1]
        if self.is_player and not (member.identity or self._knows_resume_code):
            self._knows_resume_code = True
            self._session.out.say(words.RESUME_CODE(code=member.ticket))

    def _enter(self, room: Room, member: Member) -> None:
        self.room, self.member, self._was_host = room, member, room.host is member
        self._session.out.move_on()

    def _note_host(self) -> None:
        room, was_host = self.room, self._was_host
        self._was_host = bool(room and room.host is self.member)
        if room and self._was_host and not (was_host or room.is_playing):
            self._session.out.say(words.NOW_HOST)
            self._session.out.move_on()

    def _listens_to(self, speaker: Member) -> bool:
        return self._session.preferences.chat and not any(
            speaker.voice == muted.voice or speaker.name.casefold() == name
            for name, muted in self.muted.items()
        )

    def _catch_up(self, room: Room, member: Member) -> None:
        if room.table:
            self._sit(room, member)
            announcing.resuming(self._session, phrases.BEGIN_WATCHED)

    def _sit(self, room: Room, member: Member) -> None:
        assert room.table
        mine = room.seats_of(member)
        unnamed = [seat for seat in mine if not room.table.seats[seat].name]
        me = mine if len(mine) == 1 and room.kind != "private" else unnamed
        self._session.sit(room.table, mine, me[0] if me else None)
