"""Commands for someone who is at an online table: chat, who is here, and the host's own."""

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Message, all_of, sentences, term
from snakes_aloud.narration import online as words
from snakes_aloud.narration.names import LEVEL_NAMES
from snakes_aloud.narration.utterance import Utterance
from snakes_aloud.online.room import Notice, Place, Room
from snakes_aloud.session.command import Argument, Effect, Lexicon, Rank, command
from snakes_aloud.session.input.arguments import any_text
from snakes_aloud.session.input.matching import one_of
from snakes_aloud.session.session import Session
from snakes_aloud.session.venues.entrance import check_playable
from snakes_aloud.session.venues.online import online
from snakes_aloud.table.seats import Seat, parse_level, seat_names
from snakes_aloud.text import plain


def _at_a_table(session: Session) -> bool:
    return online(session).presence.room is not None


def _is_host(session: Session) -> bool:
    room, member = online(session).presence.room, online(session).presence.member
    return bool(room and room.kind == "hosted" and room.host is member)


def _level(typed: str, _: Lexicon) -> str | None:
    level = plain(typed).removeprefix("computer").strip(" :")
    return parse_level(level) if level else None


@command("say", "online", term("menu", "Chat"), Message("Chats to the table."),
         takes=any_text(term("argument", "TEXT"), required=True, verbatim=True), aliases=("chat",),
         rank=Rank.EVERYDAY, venue="online", applies=_at_a_table)  # fmt: skip
def say(session: Session, text: str | None) -> None:
    room, member = online(session).presence.here()
    if not text:
        raise Refusal(words.CHAT_WHAT)
    if len(room.members) + len(room.watchers) < 2:
        raise Refusal(words.CHAT_NOBODY)
    if not online(session).caller.chat.take():
        raise Refusal(words.CHAT_TOO_FAST)
    room.announce(Notice("chat", member.name, text=text, speaker=member), but=member)
    session.out.history.add(Utterance(words.OWN_CHAT(text=text)), news="", asked=True)
    session.out.say_in_passing(words.CHAT_SENT)


@command("who", "online", term("menu", "Who is here"), Message("Says who is at the table."),
         spoken=("who is here", "who's here"), rank=Rank.EVERYDAY,
         venue="online", applies=_at_a_table,
         cues="""
             who here|table|there|joined|watching|connected|present; who playing [against|with];
             anyone here|there|joined; list players; who opponent|opponents; who in
         """)  # fmt: skip
def who(session: Session) -> None:
    room, me = online(session).presence.here()
    places = list(room.places)
    if room.table and room.is_playing:
        places = list(map(Place, room.table.seats, room.owners))
    names, told = seat_names([seat for seat, _ in places]), []
    for n, ((seat, member), name) in enumerate(zip(places, names, strict=True), start=1):
        if member is me:
            template = words.WHO_YOU
        elif seat.level or (member and member.guest):
            template = words.WHO_HERE
        else:
            template = words.WHO_AWAY if member and not member.covered else words.WHO_COVERED
        told.append(template(n=n, name=member.name if member and not seat.name else name))
    if room.watchers:
        told.append(words.WHO_WATCHES(names=all_of(watcher.name for watcher in room.watchers)))
    session.out.say(sentences(*told))


@command("code", "online", term("menu", "Codes"),
         Message("Gives the table's invitation and your resume code."),
         spoken=("what is the code",), rank=Rank.RARELY_TYPED,
         venue="online", applies=_at_a_table,
         cues="""
             code|link|invitation|password [table|invite|share|resume];
             how friend|anyone|people join; what tell|give|send friend
         """)  # fmt: skip
def code(session: Session) -> None:
    presence = online(session).presence
    room, member = presence.here()
    presence.tell_table(words.CODE(code=room.code))
    if room.kind == "hosted":
        presence.tell_links()
    if presence.is_player:
        session.out.say(words.RESUME_CODE(code=member.ticket))


@command("add", "online", term("menu", "Add a computer"),
         Message("Adds a computer to the table you host."),
         takes=Argument(term("argument", "LEVEL"), _level, ("computer", *LEVEL_NAMES)),
         spoken=("add a computer",), rank=Rank.RARELY_TYPED, effect=Effect.ACTS,
         venue="online", applies=_is_host,
         cues="""
             add|put|bring computer [in|another]; add player|opponent [another];
             computer play|join too|as_well; add computer =easy|medium|hard|expert [another]
         """)  # fmt: skip
def add(session: Session, level: str | None) -> None:
    room = _hosted_room(session)
    check_playable(session, room.game, (Seat(level=level or room.level),))
    online(session).lobby.add_computer(room, level or room.level)
    session.out.move_on()


@command("allow", "online", term("menu", "Allow hints"),
         Message("Lets everyone at the table you host ask for hints."),
         takes=Argument(term("argument", "hints"), lambda w, _: one_of(w, ("hints",)), ("hints",)),
         spoken=("allow hints",), rank=Rank.RARELY_TYPED, effect=Effect.ADJUSTS,
         venue="online", applies=_is_host,
         cues="allow|permit|on hints [everyone]")  # fmt: skip
def allow(session: Session, _: str | None) -> None:
    room = _hosted_room(session)
    if room.hints:
        raise Refusal(words.HINTS_ALREADY)
    room.hints = True
    online(session).lobby.keep(room)
    room.announce(Notice("hints"))


@command("cover", "online", term("menu", "Let a computer cover"),
         Message("Lets a computer play for whoever is away."),
         spoken=("cover for them",), rank=Rank.RARELY_TYPED, effect=Effect.ACTS,
         venue="online", applies=_at_a_table,
         cues="""
             cover [for|them|him|her];
             computer play|take_over|stand_in for [let|them|him|her|missing|absent|player];
             take_over [for|them|him|her|missing|absent|player|computer|let]; cover {name} [for];
             play|carry_on|continue without them|him|her; play for him|her|them;
             take his|her|their go|turn [for|him|her|them]
         """)  # fmt: skip
def cover(session: Session) -> None:
    room = online(session).presence.here()[0]
    if not online(session).presence.is_player:
        raise Refusal(words.WATCHER_CANNOT)
    if not room.uncovered:
        raise Refusal(words.NOBODY_AWAY)
    online(session).lobby.cover(room, room.uncovered)


def _hosted_room(session: Session) -> Room:
    room = online(session).presence.here()[0]
    if room.kind != "hosted":
        raise Refusal(words.NO_HOST)
    online(session).presence.check_host()
    return room
