"""Commands that take a player to an online table, back to one, or away from one."""

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Message, term
from snakes_aloud.narration import online as words
from snakes_aloud.session.command import Effect, Rank, command
from snakes_aloud.session.input.arguments import any_text
from snakes_aloud.session.input.wish import WISH, Wish
from snakes_aloud.session.session import Session
from snakes_aloud.session.venues.online import online

CODE = any_text(term("argument", "CODE"), required=True, verbatim=True)


def _is_somewhere(session: Session) -> bool:
    return bool(online(session).presence.room or online(session).entrance.seeker)


@command("host", "online", term("menu", "Invite friends"),
         Message("Opens a table and gives its code."), takes=WISH, aliases=("invite",),
         spoken=("host a game",), rank=Rank.EVERYDAY, effect=Effect.ACTS,
         venue="online",
         cues="""
             ~ host [game|table|online|for|friend]; invite [friend|anyone|people|to|play];
             make|open|set_up|start|new table [new|for|friend|private|online];
             play friend online [with]; host {wish} [game|table]
         """)  # fmt: skip
def host(session: Session, wish: Wish | None) -> None:
    online(session).entrance.host(wish or Wish())


@command("join", "online", term("menu", "Join a table"),
         Message("Takes a seat at a friend's table."), takes=CODE,
         rank=Rank.EVERYDAY, effect=Effect.ACTS, venue="online")  # fmt: skip
def join(session: Session, code: str | None) -> None:
    online(session).entrance.join(code or "")


@command("match", "online", term("menu", "Quick match"),
         Message("Finds a stranger who wants the same game."),
         takes=WISH._replace(usage=term("argument", "GAME N pieces")), spoken=("quick match",),
         rank=Rank.EVERYDAY, effect=Effect.ACTS, venue="online",
         cues="""
             ~ find opponent|anyone|match|stranger|player|game
               [me|to|play|with|against|online|random];
             play stranger|strangers|anyone|online|random [with|against|person|online|else];
             quick_match|matchmaking|match_me [start|play|up]
         """)  # fmt: skip
def match(session: Session, wish: Wish | None) -> None:
    online(session).entrance.match(wish or Wish())


@command("watch", "online", term("menu", "Watch a table"),
         Message("Follows a table without playing."), takes=CODE,
         rank=Rank.EVERYDAY, effect=Effect.ACTS, venue="online")  # fmt: skip
def watch(session: Session, code: str | None) -> None:
    online(session).entrance.watch(code or "")


@command("leave", "online", term("menu", "Leave the table"), Message("Gives up your seat."),
         spoken=("leave the table",), rank=Rank.EVERYDAY, effect=Effect.ACTS, venue="online",
         applies=_is_somewhere,
         if_spoken=lambda s, _: words.CONFIRM_LEAVE if "leave" in s.can() else None,
         cues="""
             leave [table]; give_up seat|place; exit|quit|get_out|get_off table [of];
             resign|forfeit [i|game]
         """)  # fmt: skip
def leave(session: Session) -> None:
    if not _is_somewhere(session):
        raise Refusal(words.NO_TABLE)
    online(session).entrance.vacate()
    session.out.say(words.YOU_LEFT)


@command("resume", "online", term("menu", "Resume a game"),
         Message("Returns to your seat from another connection."), takes=CODE,
         rank=Rank.RARELY_TYPED, effect=Effect.ACTS, venue="online")  # fmt: skip
def resume(session: Session, code: str | None) -> None:
    online(session).entrance.resume(code or "")
