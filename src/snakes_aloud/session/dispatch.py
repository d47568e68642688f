"""From a line to the code that answers it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import phrases
from snakes_aloud.session import (
    adjusting,
    coaching,
    helping,
    looking,
    new_game,
    playing,
    reading,
    tutorial,
)
from snakes_aloud.session.parsing import is_command, parse_command
from snakes_aloud.session.questions import YES_NO, Question
from snakes_aloud.text import MAX_LINE, clean, plain

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session

HANDLERS: dict[str, Callable[["Session", str], None]] = {
    **adjusting.HANDLERS,
    **coaching.HANDLERS,
    **helping.HANDLERS,
    **looking.HANDLERS,
    **new_game.HANDLERS,
    **playing.HANDLERS,
    **reading.HANDLERS,
    **tutorial.HANDLERS,
}
# These are never an answer, and leave a question standing.
_ASIDES = {"help", "?", "phrases", "repeat", "stop", "faster", "slower", "sleep", "wake", "talk"}


def run_line(session: "Session", typed: str) -> None:
    line, lesson = _readable(typed), session.tutorial
    if len(line) == 1 and not line.isalnum():
        line = session.preferences.keymap.get(line, line)
    name = _answer_or_run(session, line)
    if lesson and lesson is session.tutorial:
        lesson.after(name)


def _answer_or_run(session: "Session", line: str) -> str:
    """The name of the command that ran here, if one did."""
    if session.question:
        if _is_answer(session.question, line):
            _answer(session, session.question, line)
            return ""
        if plain(line) not in (*_ASIDES, "", "cancel"):
            session.question = None
    if session.venue.takes_over(line):
        return ""
    if line:
        command, argument = parse_command(line)
        name = command.name
    else:
        name, argument = playing.meaning_of_enter(session), ""
    if session.tutorial:
        session.tutorial.check(name)
    _run_command(session, name, argument)
    return name


def _run_command(session: "Session", name: str, argument: str) -> None:
    if own := session.venue.handlers().get(name):
        own(argument)
    elif name in HANDLERS:
        HANDLERS[name](session, argument)
    else:
        raise Refusal(session.venue.elsewhere)


def _readable(typed: str) -> str:
    if len(typed) > MAX_LINE:
        raise Refusal(phrases.LINE_TOO_LONG.format(limit=MAX_LINE))
    line = clean(typed)
    # A line of nothing but control characters must not pass for Enter.
    if "\ufffd" in line or (not line and typed.strip(" \t\r\n\ufeff")):
        raise Refusal(phrases.NOT_TEXT)
    return line


def _is_answer(question: Question, line: str) -> bool:
    if line == "?" or plain(line) in (*_ASIDES, "cancel", "quit"):
        return False
    if question.answers == YES_NO and line and is_command(line):
        return parse_command(line)[0].name in YES_NO
    return True


def _answer(session: "Session", question: Question, line: str) -> None:
    session.move_on()
    question.answer(question.default if not line or plain(line) == "default" else line)
