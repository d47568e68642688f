"""Where lines come from: single keys on a terminal, or whole lines from anything else."""

import asyncio
import contextlib
import os
import sys
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from snakes_aloud.devices.workers import poster
from snakes_aloud.terminal.keyboard import Keyboard
from snakes_aloud.terminal.lines import LineSplitter

if TYPE_CHECKING:
    from prompt_toolkit.input import Input
    from prompt_toolkit.key_binding import KeyPress

_FLUSH_ESCAPE = 0.05


def has_keyboard() -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    if sys.platform == "win32":
        # There NUL counts as a terminal too, but it has no console mode.
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    else:  # noqa: RET505 (mypy needs the else to skip windll elsewhere)
        return True


def key_input() -> "Input | None":
    """The terminal's keys, or None where only lines can be read."""
    if not has_keyboard():
        return None
    from prompt_toolkit.input import create_input

    try:
        keys = create_input()
    except Exception:  # Each platform fails in its own way, and lines still work.
        return None
    if sys.platform == "win32":
        from prompt_toolkit.input.win32 import ConsoleInputReader

        # Key codes come from every console. Some agree to send escape sequences for the arrows
        # and F1 instead, and then send nothing.
        vars(keys).update(
            _use_virtual_terminal_input=False,
            console_input_reader=ConsoleInputReader(recognize_paste=False),
        )
    return keys


@contextlib.contextmanager
def reading_keys(keys: "Input", keyboard: Keyboard, at_end: Callable[[], None]) -> Iterator[None]:
    """Feed the keyboard from the running loop. The terminal is restored on the way out."""
    loop = asyncio.get_running_loop()
    gathered = ""
    timer: asyncio.TimerHandle | None = None

    def later(delay: float, callback: Callable[[], None]) -> None:
        nonlocal timer
        if timer:
            timer.cancel()
        timer = loop.call_later(delay, callback)

    def feed() -> None:
        nonlocal gathered
        text, gathered = _whole_characters(gathered)
        keyboard.feed(text, loop.time())
        later(_FLUSH_ESCAPE, flush)

    def flush() -> None:
        if text := _characters(keys.flush_keys()):
            keyboard.feed(text, loop.time())
        tick()

    def tick() -> None:
        keyboard.tick(loop.time())
        if keyboard.deadline is not None:
            later(keyboard.deadline - loop.time(), tick)

    def ready() -> None:
        nonlocal gathered
        gathered += _characters(keys.read_keys())
        if len(gathered) == 1 and (delay := keyboard.gathering_time(gathered)):
            later(delay, feed)
        elif gathered:
            feed()
        else:
            later(_FLUSH_ESCAPE, flush)
        if keys.closed:
            at_end()

    with keys.raw_mode(), keys.attach(ready):
        try:
            yield
        finally:
            if timer:
                timer.cancel()


def _characters(presses: "list[KeyPress]") -> str:
    # prompt_toolkit spells a sequence that it does not know as separate keys, which would be
    # junk on the line. So the keyboard gets the characters, and drops whole sequences.
    return "".join(press.data for press in presses if "mouse" not in press.key)


def _whole_characters(text: str) -> tuple[str, str]:
    """Windows sends an emoji in two halves. Gives the text with them joined, and any half over."""
    waiting = text[-1:] if "\ud800" <= text[-1:] <= "\udbff" else ""
    units = text.removesuffix(waiting).encode("utf-16-le", "surrogatepass")
    return units.decode("utf-16-le", "surrogatepass"), waiting


async def piped_lines() -> AsyncIterator[str]:
    post = poster(asyncio.get_running_loop())
    splitter = LineSplitter()
    chunks: asyncio.Queue[bytes] = asyncio.Queue()
    wanted = threading.Semaphore(0)

    def read() -> None:
        # A daemon thread, as neither a file nor a Windows pipe can be waited for on the loop.
        data = b"."
        while data and wanted.acquire():
            try:
                data = os.read(0, 65536)
            except OSError:
                data = b""
            post(partial(chunks.put_nowait, data))

    threading.Thread(target=read, daemon=True).start()
    while True:
        wanted.release()
        data = await chunks.get()
        for line in splitter.feed(data) if data else splitter.finish():
            yield line
        if not data:
            return
