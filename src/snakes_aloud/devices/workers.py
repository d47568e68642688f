"""Slow jobs, done at once for scripts and in the background for people."""

import asyncio
import contextlib
import math
import threading
import time
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Message
from snakes_aloud.session.ports import Cancel, Progress

T = TypeVar("T")
Post = Callable[[Callable[[], None]], None]

NO_MEMORY = Message("There is not enough memory for that calculation.")
FAILED = Message("The calculation failed with {error}.")

_QUIET_SECONDS = 3
_STEP = 0.2
# Processor time counts against its user for about this long.
_HALF_LIFE_SECONDS = 5
_SLIGHT_SECONDS = 0.02


class _Cancelled(Exception):
    pass


def poster(loop: asyncio.AbstractEventLoop) -> Post:
    """Runs a callback on `loop`, from any thread, unless the loop has closed."""

    def post(callback: Callable[[], None]) -> None:
        with contextlib.suppress(RuntimeError):
            loop.call_soon_threadsafe(callback)

    return post


def now_and_then(report: Progress) -> Progress:
    """Passes on a few reports of a long job, and none of a short one."""
    last_time, last_fraction = time.monotonic(), 0.0

    def progress(fraction: float) -> None:
        nonlocal last_time, last_fraction
        now = time.monotonic()
        if now - last_time >= _QUIET_SECONDS and last_fraction + _STEP <= fraction < 1:
            last_time, last_fraction = now, fraction
            report(fraction)

    return progress


def _outcome(job: Callable[[Progress], T], progress: Progress) -> T | Refusal:
    try:
        return job(progress)
    except Refusal as refusal:
        return refusal
    except MemoryError:
        return Refusal(NO_MEMORY)


class InlineWorker:
    """Piped input waits for each answer."""

    def run(
        self, job: Callable[[Progress], T], progress: Progress, done: Callable[[T | Refusal], None]
    ) -> Cancel:
        done(_outcome(job, now_and_then(progress)))
        return lambda: None


class ThreadWorker:
    """One listener's jobs, done on another thread. `post` runs a callback on the sessions' own."""

    def __init__(self, post: Post, thread: "_FairThread | None" = None) -> None:
        self._post, self._thread = post, thread or _FairThread()
        self._usage = _Usage()

    def share(self) -> "ThreadWorker":
        """A worker for another listener, with an equal claim on the same thread."""
        return ThreadWorker(self._post, self._thread)

    def run(
        self, job: Callable[[Progress], T], progress: Progress, done: Callable[[T | Refusal], None]
    ) -> Cancel:
        cancelled = threading.Event()

        def unless_cancelled(callback: Callable[[], None]) -> None:
            self._post(lambda: None if cancelled.is_set() else callback())

        def work() -> None:
            report = now_and_then(lambda fraction: unless_cancelled(lambda: progress(fraction)))

            def check(fraction: float) -> None:
                if cancelled.is_set():
                    raise _Cancelled
                report(fraction)
                self._thread.give_way()

            result: T | Refusal
            try:
                check(0)
                result = _outcome(job, check)
            except _Cancelled:
                return
            except Exception as error:  # The thread serves others too, so it must live on.
                result = Refusal(FAILED(error=type(error).__name__))
            unless_cancelled(lambda: done(result))

        self._thread.add(_Job(self._usage, work))
        return cancelled.set


class _Usage:
    def __init__(self) -> None:
        self._seconds, self._when = 0.0, time.monotonic()

    @property
    def seconds(self) -> float:
        return float(self._seconds * 0.5 ** ((time.monotonic() - self._when) / _HALF_LIFE_SECONDS))

    def add(self, seconds: float) -> None:
        self._seconds, self._when = self.seconds + seconds, time.monotonic()


class _Job(NamedTuple):
    usage: _Usage
    work: Callable[[], None]


class _FairThread:
    """Serves whoever has used it least. A far lighter user need not wait for a job to end."""

    def __init__(self) -> None:
        self._waiting: list[_Job] = []
        self._changed = threading.Condition()
        self._running: list[_Usage] = []
        self._charged = 0.0
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def add(self, job: _Job) -> None:
        with self._changed:
            self._waiting.append(job)
            self._changed.notify()
        if self._thread.ident is None:
            self._thread.start()

    def give_way(self) -> None:
        """Called inside a job. The halving bounds how deeply jobs can nest."""
        while job := self._take(under=self._running[-1].seconds / 2 - _SLIGHT_SECONDS):
            self._do(job)

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting)
            if job := self._take(under=math.inf):
                self._do(job)

    def _take(self, under: float) -> _Job | None:
        with self._changed:
            job = min(self._waiting, key=lambda job: job.usage.seconds, default=None)
            if job is None or job.usage.seconds >= under:
                return None
            self._waiting.remove(job)
            return job

    def _do(self, job: _Job) -> None:
        began = time.thread_time() - self._charged
        self._running.append(job.usage)
        job.work()
        own = time.thread_time() - self._charged - began  # Without the jobs that it gave way to.
        self._charged += own
        self._running.pop().add(own)
