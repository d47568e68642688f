"""Finding a screen reader, and sending it speech and braille through accessible-output2."""

import atexit
import contextlib
import importlib
import io
import os
import queue
import sys
import threading
import time
from typing import Any, NamedTuple

from snakes_aloud.devices.audio.speakable import without_markup
from snakes_aloud.errors import Refusal
from snakes_aloud.text import clean

_PROCESSES = {
    "nvda": "NVDA",
    "nvda_uiaccess": "NVDA",
    "nvda_nouiaccess": "NVDA",
    "jfw": "JAWS",
    "narrator": "Narrator",
    "voiceover": "VoiceOver",
    "orca": "Orca",
}
# A reader that takes longer than this over one call is taken to have gone.
PATIENCE = 8.0


class _Backend(NamedTuple):
    name: str
    platform: str
    module: str
    advice: str


_BACKENDS = (
    _Backend(
        "NVDA",
        "win32",
        "nvda",
        "To hear each line only once, press NVDA+5 to stop NVDA reading new text.",
    ),
    _Backend(
        "JAWS",
        "win32",
        "jaws",
        "To hear each line only once, press Insert+S until JAWS's screen echo is none.",
    ),
    _Backend(
        "VoiceOver",
        "darwin",
        "voiceover",
        "If VoiceOver says each line twice, start the game with --output text instead.",
    ),
)
_NONE_FOUND = {
    "win32": "Neither NVDA nor JAWS is answering, so the game goes on in text.",
    "darwin": "VoiceOver is not running, so the game goes on in text.",
}
_NO_BACKEND = "Orca reads the terminal itself, so the game goes on in text."
_NOT_ALLOWED = (
    "VoiceOver did not take the game's speech, so the game goes on in text: in VoiceOver Utility, "
    "under General, allow VoiceOver to be controlled with AppleScript."
)


def running_reader() -> str | None:
    """The name of the screen reader that this user is running, if any."""
    with contextlib.suppress(Exception):
        import psutil

        for process in psutil.process_iter():
            with contextlib.suppress(psutil.Error):
                reader = _PROCESSES.get(process.name().lower().removesuffix(".exe"))
                if reader and _is_ours(process):
                    return reader
    return None


def _is_ours(process: Any) -> bool:
    if sys.platform == "win32":
        # Readers run with raised rights there, so asking who owns them can be refused.
        return True
    else:  # noqa: RET505 (mypy needs the else to skip getuid on Windows)
        return bool(process.uids().real == os.getuid() and process.status() != "zombie")


class Reader:
    """A running screen reader. Make one with `open_reader`.

    Every call to it is made on one thread of its own: a COM object belongs to the thread that
    made it, and a reader that hangs must not hang the game.
    """

    def __init__(self) -> None:
        self.name = self.advice = ""
        self._output: Any = None
        self._refusal = _NONE_FOUND.get(sys.platform, _NO_BACKEND)
        self._answering = True
        self._call_began: float | None = None
        # Speech and braille, or None for silence.
        self._messages: queue.Queue[tuple[str, str] | None] = queue.Queue()
        connected = threading.Event()
        # pywin32 prints while it rebuilds its cache of COM classes.
        with contextlib.redirect_stdout(io.StringIO()):
            threading.Thread(target=self._serve, args=(connected,), daemon=True).start()
            connected.wait(PATIENCE)
        if not self.name:
            raise Refusal(self._refusal)
        atexit.register(self._finish)

    def say(self, text: str, braille: str) -> bool:
        """Queue speech and show braille. False once the reader is known to have gone."""
        began = self._call_began
        if began is not None and time.monotonic() - began > PATIENCE:
            return False
        answering = self._answering
        self._messages.put((text, braille))
        return answering

    def silence(self) -> None:
        with contextlib.suppress(queue.Empty):
            while True:
                self._messages.get_nowait()
                self._messages.task_done()
        self._messages.put(None)

    def _finish(self) -> None:
        """Give the last words a second to reach the reader before the program ends."""
        deadline = time.monotonic() + 1
        while self._messages.unfinished_tasks and time.monotonic() < deadline:
            time.sleep(0.005)

    def _serve(self, connected: threading.Event) -> None:
        self._connect()
        connected.set()
        while self.name:
            message = self._messages.get()
            self._call_began = time.monotonic()
            try:
                # Asked each time: a reader can restart, and AppleScript would start VoiceOver.
                self._answering = bool(self._output.is_active())
                if self._answering:
                    self._send(message)
            except Exception:  # COM, ctypes and AppleScript each have errors of their own.
                self._answering = False
            self._call_began = None
            self._messages.task_done()

    def _connect(self) -> None:
        if sys.platform == "win32":
            with contextlib.suppress(Exception):
                importlib.import_module("pythoncom").CoInitialize()
        for backend in _BACKENDS:
            if backend.platform != sys.platform:
                continue
            # A backend's constructor raises when its reader is not installed.
            with contextlib.suppress(Exception):
                module = importlib.import_module(f"accessible_output2.outputs.{backend.module}")
                output = module.output_class()
                if output.is_active():
                    if backend.name == "VoiceOver":
                        self._refusal = _NOT_ALLOWED
                        output.silence()  # This raises without the user's permission.
                    self._output, self.advice, self.name = output, backend.advice, backend.name
                    return

    def _send(self, message: tuple[str, str] | None) -> None:
        if message is None:
            if self.name == "JAWS":
                self._output.speak("", interrupt=True)  # It has no silence of its own.
            else:
                self._output.silence()
            return
        speech, braille = without_markup(message[0]), clean(message[1])
        if self.name == "JAWS":
            # Its braille is pasted into a script's string, where a backslash is an escape.
            braille = braille.replace("\\", "/")
        # Never `output`, which raises for NVDA even when it has worked.
        if speech:
            self._output.speak(speech, interrupt=False)
        if braille:
            self._output.braille(braille)


def open_reader() -> Reader:
    """The running NVDA, JAWS or VoiceOver. Raises `Refusal` if none can be spoken to."""
    return Reader()
