"""Commands that go back over what was said."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import phrases
from snakes_aloud.narration.utterance import Utterance
from snakes_aloud.narration.viewpoint import in_groups
from snakes_aloud.session.history import MAX_HISTORY
from snakes_aloud.session.parsing import number_up_to

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session

PAGE = 6
# Screen readers drop most of a screenful that arrives at once.
LONGEST_PAGE = 20


def tell_in_pages(session: "Session", lines: Sequence[str]) -> None:
    session.unread = in_groups(lines[PAGE:], PAGE)
    session.tell_all(lines[:PAGE])
    _offer_more(session)


def more(session: "Session", _: str) -> None:
    if not session.unread:
        raise Refusal(phrases.NO_MORE)
    session.tell_all(session.unread.pop(0))
    _offer_more(session)


def repeat(session: "Session", _: str) -> None:
    _read_back(session, session.history.last_answer() or [phrases.NO_MESSAGES])


def recap(session: "Session", _: str) -> None:
    sitting = session.sitting
    seat = sitting.asker if sitting and sitting.mine else None
    _read_back(session, session.history.since_move(seat) or [phrases.NO_NEWS])


def history(session: "Session", argument: str) -> None:
    count = number_up_to(MAX_HISTORY, argument, "history") if argument else 5
    _read_back(session, session.history.last(count) or [phrases.NO_MESSAGES])


def back(session: "Session", _: str) -> None:
    _read_back(session, [session.history.step(1) or phrases.FIRST_MESSAGE])


def forward(session: "Session", _: str) -> None:
    _read_back(session, [session.history.step(-1) or phrases.LAST_MESSAGE])


def stop(session: "Session", _: str) -> None:
    # The key or the spoken word has already done the silencing.
    session.mention(Utterance(phrases.SILENCED, spoken=""))


def _read_back(session: "Session", lines: list[str]) -> None:
    for line in lines[:LONGEST_PAGE]:
        session.mention(Utterance(line))
    if later := in_groups(lines[LONGEST_PAGE:], LONGEST_PAGE):
        session.unread = later
        _offer_more(session)


def _offer_more(session: "Session") -> None:
    if session.unread:
        session.mention(Utterance(phrases.MORE))


HANDLERS = {
    "repeat": repeat,
    "recap": recap,
    "history": history,
    "back": back,
    "forward": forward,
    "more": more,
    "stop": stop,
}
