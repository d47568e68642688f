"""The player's record."""

from snakes_aloud.language import Message, term
from snakes_aloud.session.command import Rank, command
from snakes_aloud.session.session import Session


@command("stats", "games", term("menu", "Records"),
         Message("Gives your games, wins, and longest climb and slide."), aliases=("statistics",),
         spoken=("statistics", "my stats"), rank=Rank.EVERYDAY,
         cues="""
             stats|statistics|record|records|results|achievements;
             how_many|how_often games|times|wins|won [won|played|lost|win]; longest climb|slide;
             my wins; stats|statistics|record|results {name};
             how_many games|times|wins|won {name} [won|played|lost|win]
         """)  # fmt: skip
def stats(session: Session) -> None:
    from snakes_aloud.narration.records import tell_stats

    record = session.services.profile.stats()
    if session.real_sitting and (seat := session.own_seat()) is not None:
        record.note_jumps(session.real_sitting.table.plays, seat)
    session.out.say_in_pages(tell_stats(record))
