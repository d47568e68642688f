"""Commands that ask where the tokens are."""

from snakes_aloud.language import Message, term
from snakes_aloud.narration.position import tell_ahead, tell_positions, tell_turn, tell_where
from snakes_aloud.session.command import Rank, command
from snakes_aloud.session.session import Session
from snakes_aloud.session.situations import in_a_game


@command("where", "position", term("menu", "Where am I"), Message("Says where your pieces are."),
         spoken=("where am i",), rank=Rank.EVERYDAY, applies=in_a_game)  # fmt: skip
def where(session: Session) -> None:
    sitting = session.playing()
    session.out.say(tell_where(session.view(), sitting.table.state, sitting.asker))


@command("positions", "position", term("menu", "Where is everyone"),
         Message("Says where every token is, leader first."), keys=("tab",),
         spoken=("positions", "where is everyone", "who is winning", "who's winning"),
         rank=Rank.EVERYDAY, applies=in_a_game)  # fmt: skip
def positions(session: Session) -> None:
    session.out.say(tell_positions(session.view(), session.playing().table.state))


@command("turn", "position", term("menu", "Whose turn"), Message("Says whose turn it is."),
         spoken=("whose turn", "whose turn is it"),
         rank=Rank.EVERYDAY, applies=in_a_game)  # fmt: skip
def turn(session: Session) -> None:
    session.out.say(tell_turn(session.view(), session.playing().table.state))


@command("ahead", "position", term("menu", "What's ahead"),
         Message("Names the ladders and snakes in front of you."),
         spoken=("what's ahead", "what is ahead", "look ahead"),
         rank=Rank.EVERYDAY, applies=in_a_game)  # fmt: skip
def ahead(session: Session) -> None:
    sitting = session.playing()
    session.out.say(*tell_ahead(session.view(), sitting.table.state, sitting.asker))
