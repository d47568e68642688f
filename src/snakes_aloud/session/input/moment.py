"""As much of the situation as bears on what a line means."""

from collections.abc import Iterable
from typing import NamedTuple

from snakes_aloud.session.intent import ANSWER, Expects, Stance


class Moment(NamedTuple):
    expects: Expects = "roll"
    # The English words that answer the open question.
    answers: tuple[str, ...] = ()
    # What else answers it: "numbers", any "text", or nothing.
    also: str = ""
    names: tuple[str, ...] = ()
    venue: str = "local"


ANY_MOMENT = Moment()


def moment_of(stance: Stance, names: Iterable[str] = (), venue: str = "local") -> Moment:
    answers = tuple(o.intent.line for o in stance.choices if o.intent.command == ANSWER)
    also = "text" if stance.typed else "numbers" if stance.reads else ""
    return Moment(stance.expects, answers, also, tuple(names), venue)
