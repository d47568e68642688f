"""Questions that the game asks, one short one at a time."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from snakes_aloud.narration import phrases
from snakes_aloud.session.parsing import one_of
from snakes_aloud.text import plain

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session

YES_NO = ("yes", "no")


class Question(NamedTuple):
    text: str
    prompt: str
    # What Enter means.
    default: str
    # Raises Refusal to have the question stand.
    answer: Callable[[str], None]
    # The usual answers, for `phrases` and for buttons.
    answers: tuple[str, ...] = ()


def ask(
    session: "Session",
    text: str,
    default: str,
    answer: Callable[[str], None],
    answers: tuple[str, ...],
) -> None:
    prompt = phrases.YES_OR_NO if answers == YES_NO else phrases.ENTER_FOR.format(default=default)
    session.question = Question(text, prompt, default, answer, answers)
    session.tell_all([text])
    session.move_on()


def confirm(session: "Session", text: str, then: Callable[[], None]) -> None:
    def answer(line: str) -> None:
        agreed = one_of(plain(line).partition(" ")[0], YES_NO) == "yes"
        session.question = None
        if agreed:
            then()
        else:
            session.say(phrases.CANCELLED)

    ask(session, text, "no", answer, YES_NO)


def unless_in_progress(session: "Session", then: Callable[[], None]) -> None:
    """Do something that drops the present game, asking first if that would lose anything."""
    if question := session.venue.loss():
        confirm(session, question, then)
    else:
        then()
