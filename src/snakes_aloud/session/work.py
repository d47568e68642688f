"""Slow work, one job at a time, without holding up the keyboard."""

from collections.abc import Callable
from typing import TypeVar

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import phrases
from snakes_aloud.session.outbox import Outbox
from snakes_aloud.session.ports import Cancel, Progress, Worker

T = TypeVar("T")


class Work:
    def __init__(self, worker: Worker, out: Outbox) -> None:
        self._worker, self._out = worker, out
        self._cancel: Cancel | None = None

    @property
    def busy(self) -> bool:
        return self._cancel is not None

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None

    def run(self, job: Callable[[Progress], T], then: Callable[[T], None]) -> None:
        if self.busy:
            raise Refusal(phrases.BUSY)
        out, running = self._out, True

        def report(fraction: float) -> None:
            out.say(phrases.SOLVING_PROGRESS(percent=int(fraction * 100)))
            out.flush()

        def finish(result: T | Refusal) -> None:
            nonlocal running
            running, self._cancel = False, None
            with out.replying(asked=True):
                if isinstance(result, Refusal):
                    raise result
                then(result)

        cancel = self._worker.run(job, report, finish)
        if running:
            self._cancel = cancel
