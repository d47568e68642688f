"""Slow jobs, done at once for scripts and in the background for people."""

import asyncio
import contextlib
import queue
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Message
from snakes_aloud.session.ports import Cancel, Progress

T = TypeVar("T")
Post = Callable[[Callable[[], None]], None]

NO_MEMORY = Message("There is not enough memory for that calculation.")
FAILED = Message("The calculation failed with {error}.")

_QUIET_SECONDS = 3
_STEP = 0.2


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
    """One thread, one job at a time. `post` runs a callback on the sessions' thread."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None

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

            result: T | Refusal
            try:
                check(0)
                result = _outcome(job, check)
            except _Cancelled:
                return
            except Exception as error:  # The thread serves others too, so it must live on.
                result = Refusal(FAILED(error=type(error).__name__))
            unless_cancelled(lambda: done(result))

        self._jobs.put(work)
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()
        return cancelled.set

    def _serve(self) -> None:
        while True:
            self._jobs.get()()
