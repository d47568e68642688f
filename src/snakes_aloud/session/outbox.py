"""The one way out: all that is said to a listener is gathered here, a reply at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Text
from snakes_aloud.narration import phrases
from snakes_aloud.narration.utterance import Sound, Utterance
from snakes_aloud.session.history import History

PAGE = 6


class Batch(NamedTuple):
    messages: list[Utterance]
    asked: bool
    moved_on: bool
    turn_came: bool


class Outbox:
    def __init__(self, send: Callable[[Batch], None], history: History) -> None:
        self.history = history
        # What `more` goes on with.
        self.continuation: Callable[[], None] | None = None
        # Work that the next reply is not to wait for.
        self.after_sending: Callable[[], None] | None = None
        self._send = send
        self._messages: list[Utterance] = []
        self._depth = 0
        self._asked = self._moved_on = self._turn_came = False
        self._said_once: set[str] = set()

    def gathering(self) -> "_Gathering":
        """All that is said inside goes out as one reply."""
        return _Gathering(self, takes_refusals=False)

    def replying(self, *, asked: bool = False) -> "_Gathering":
        """Gathers a reply, in which a `Refusal` becomes an error message."""
        self._asked |= asked
        return _Gathering(self, takes_refusals=True)

    def say(self, *lines: Text | Utterance) -> None:
        """An answer, kept in the history."""
        for line in lines:
            self._keep(_utterance(line), news="")

    def announce(self, news: Text | Utterance, *, in_recap: Text = "") -> None:
        """Something that happened, kept for `recap` too. It may come at any time."""
        utterance = _utterance(news)
        self._keep(utterance, news=in_recap or utterance.message)
        if not self._depth:
            self.flush()

    def say_in_passing(self, *lines: Text | Utterance) -> None:
        """Left out of the history."""
        self._messages += map(_utterance, lines)

    def say_once(self, trouble: Text) -> None:
        """For what lasts, such as a full disk."""
        if str(trouble) not in self._said_once:
            self._said_once.add(str(trouble))
            self.say(trouble)

    def say_in_pages(self, lines: Sequence[Text], size: int = PAGE, *, kept: bool = True) -> None:
        (self.say if kept else self.say_in_passing)(*lines[:size])
        if rest := lines[size:]:
            self.continuation = partial(self.say_in_pages, rest, size, kept=kept)
            self.say_in_passing(phrases.MORE)
        elif kept:
            self.continuation = None

    def go_on(self) -> bool:
        """Say the next page, if there is one."""
        continuation, self.continuation = self.continuation, None
        if continuation:
            continuation()
        return continuation is not None

    def refuse(self, sentence: Text) -> None:
        self._messages.append(Utterance(sentence, "error", (Sound("error"),)))

    @contextmanager
    def despite_trouble(self) -> Iterator[None]:
        """For storing something that holds for this session even if it cannot be stored."""
        try:
            yield
        except Refusal as refusal:
            self.say_once(refusal.message)

    def move_on(self, *, my_turn_came: bool = False) -> None:
        """The situation has changed, so the next prompt is worth speaking."""
        self._moved_on = True
        self._turn_came |= my_turn_came

    def flush(self) -> None:
        batch = Batch(self._messages, self._asked, self._moved_on, self._turn_came)
        self._messages = []
        self._asked &= self._depth > 0
        self._moved_on = self._turn_came = False
        if batch.messages:
            self._send(batch)
        if job := self.after_sending:
            self.after_sending = None
            job()

    def _keep(self, utterance: Utterance, news: Text) -> None:
        self.history.add(utterance, news=news, asked=self._asked, continues=bool(self._messages))
        self._messages.append(utterance)


class _Gathering:
    """A class, as every key passes through here and a generator costs several times as much."""

    __slots__ = ("_out", "_takes_refusals")

    def __init__(self, out: Outbox, *, takes_refusals: bool) -> None:
        self._out, self._takes_refusals = out, takes_refusals

    def __enter__(self) -> None:
        self._out._depth += 1

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        out, refusal = self._out, error if self._takes_refusals else None
        if isinstance(refusal, Refusal):
            out.refuse(refusal.message)
        out._depth -= 1
        if not out._depth:
            out.flush()
        return isinstance(refusal, Refusal)


def _utterance(line: Text | Utterance) -> Utterance:
    return line if isinstance(line, Utterance) else Utterance(line)
