"""Using native audio libraries without their chatter, which a screen reader would read out."""

import builtins
import contextlib
import importlib.util
import os
import sys
import threading
from collections.abc import Iterator
from types import ModuleType
from typing import Any

_STDERR = 2
_loading = threading.Lock()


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


def _import_all_but_numpy(name: str, *args: Any, **kwargs: Any) -> ModuleType:
    if name == "numpy":
        raise ImportError(name)
    return builtins.__import__(name, *args, **kwargs)


def load_miniaudio() -> Any:
    """The miniaudio module, without the numpy that it imports if it can but does not need.

    numpy would cost a quarter of the game's memory. It is hidden from this one module, not
    through `sys.modules`, because another thread may be importing it at the same moment.
    """
    with _loading:
        spec = None if "miniaudio" in sys.modules else importlib.util.find_spec("miniaudio")
        if spec and spec.loader:
            module = importlib.util.module_from_spec(spec)
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": _import_all_but_numpy}
            spec.loader.exec_module(module)
            sys.modules.setdefault("miniaudio", module)
        return importlib.import_module("miniaudio")
