"""Keeping native libraries' chatter off the terminal, where a screen reader would read it."""

import contextlib
import os
import threading
from collections.abc import Iterator

_STDERR = 2


class _Muffler:
    """Descriptor 2 belongs to the whole process: the first in mutes it, the last out restores."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users = 0
        self._original: int | None = None

    def enter(self) -> None:
        with self._lock:
            self._users += 1
            if self._users == 1:
                # With no standard error at all there is nothing to silence.
                with contextlib.suppress(OSError):
                    self._original = os.dup(_STDERR)
                    nowhere = os.open(os.devnull, os.O_WRONLY)
                    os.dup2(nowhere, _STDERR)
                    os.close(nowhere)

    def leave(self) -> None:
        with self._lock:
            self._users -= 1
            if self._users == 0 and self._original is not None:
                os.dup2(self._original, _STDERR)
                os.close(self._original)
                self._original = None


_muffler = _Muffler()


@contextlib.contextmanager
def quiet_stderr() -> Iterator[None]:
    """Discard whatever is written to file descriptor 2, as ALSA does while a device opens."""
    _muffler.enter()
    try:
        yield
    finally:
        _muffler.leave()
