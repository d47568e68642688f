"""The story of a race: changes of leader, and how it ended."""

from collections.abc import Sequence

from snakes_aloud.language import Message, Text, plural, sentences, term
from snakes_aloud.narration.viewpoint import Viewpoint
from snakes_aloud.rules import Play
from snakes_aloud.rules.play import Squares

YOU_LEAD = Message("You take the lead.")
THEY_LEAD = Message("{name} takes the lead.")
YOU_WON_BY = plural("You won by {n} square.", "You won by {n} squares.")
THEY_WON_BY = plural("{name} won by {n} square.", "{name} won by {n} squares.")
# Translators: {place} is "second", "third" or "fourth".
YOU_CAME = Message("You came {place}.")
THEY_CAME = Message("{name} came {place}.")
PLACES = (
    term("a place in a race", "second"),
    term("a place in a race", "third"),
    term("a place in a race", "fourth"),
)
YOUR_CLIMB = Message("The best moment was your climb from {start} to {end}.")
THEIR_CLIMB = Message("The best moment was {name}'s climb from {start} to {end}.")
OFFER_REVIEW = Message("Ask for a review to learn more.")


def tell_ending(view: Viewpoint, plays: Sequence[Play]) -> Text:
    """For a race that the last of `plays` has won."""
    totals = [sum(squares) for squares in plays[-1].squares]
    winner, *others = sorted(range(len(totals)), key=lambda seat: -totals[seat])
    behind = [totals[seat] for seat in others]
    parts = [view.about(winner, YOU_WON_BY, THEY_WON_BY, n=totals[winner] - behind[0])]
    for seat in others:
        place = PLACES[behind.index(totals[seat])]
        parts.append(view.about(seat, YOU_CAME, THEY_CAME, place=place))
    climbs = [(play.step, play.seat) for play in plays if play.step and play.step.climbs]
    if climbs:
        # Of equal climbs, the listener's own is the one worth hearing.
        step, seat = max(climbs, key=lambda c: (c[0].end - c[0].landed, c[1] in view.mine))
        parts.append(view.about(seat, YOUR_CLIMB, THEIR_CLIMB, start=step.landed, end=step.end))
    return sentences(*parts, OFFER_REVIEW if view.mine else "")


def tell_new_leader(view: Viewpoint, plays: Sequence[Play], fresh: int) -> Message | None:
    """Who leads after the last `fresh` plays, if another led before them."""
    leader = _leader(plays[-1].squares)
    earlier = (_leader(plays[n].squares) for n in reversed(range(len(plays) - fresh)))
    former = next((seat for seat in earlier if seat is not None), leader)
    if leader is None or leader == former:
        return None
    return view.about(leader, YOU_LEAD, THEY_LEAD)


def _leader(squares: Squares) -> int | None:
    totals = [sum(pieces) for pieces in squares]
    return totals.index(max(totals)) if totals.count(max(totals)) == 1 else None
