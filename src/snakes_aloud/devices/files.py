"""Where the player's files live, and reading and writing them safely."""

import contextlib
import errno
import os
import stat
import sys
from pathlib import Path
from typing import Literal

from snakes_aloud.errors import Refusal
from snakes_aloud.text import clean, decode

APP = "snakes-aloud"
PACKAGE_DATA = Path(__file__).parent.parent / "data"


def folder(kind: Literal["config", "data", "cache"]) -> Path:
    """The folder for this kind of file. It may not exist yet."""
    if home := os.environ.get("SNAKES_HOME"):
        base = user_path(home)
        return base / "cache" if kind == "cache" else base
    import platformdirs

    places = platformdirs.PlatformDirs(APP, appauthor=False)
    return Path(getattr(places, f"user_{kind}_dir"))


def user_path(text: str) -> Path:
    """A path as typed or pasted: perhaps in quotes, perhaps starting with a tilde."""
    # Path.expanduser raises for an unknown user; this leaves the name as it is.
    return Path(os.path.expanduser(text.strip().strip("\"'")))  # noqa: PTH111


def label(path: Path) -> str:
    return clean(str(path))[-200:]


def cause(error: OSError) -> str:
    """Why a file operation failed, in the system's words, to go inside a sentence."""
    return clean(error.strerror or str(error)).lower().rstrip(".")


def disk_trouble(error: OSError) -> Refusal:
    """One sentence for every file that fails, so that it needs saying only once."""
    trouble = (
        "The disk is full"
        if error.errno in (errno.ENOSPC, errno.EFBIG)
        else (f"The folder {label(folder('data'))} cannot be written")
    )
    return Refusal(f"{trouble}, so nothing is being saved. Play goes on.")


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes. Raises `Refusal` with the cause."""
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise Refusal(f"{label(path)} is not an ordinary file. Name a file.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {label(path)}: {cause(error)}.") from None
    if len(data) > limit:
        size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
        raise Refusal(f"{label(path)} is too large. The limit is {size}.")
    return decode(data)


def write_atomically(path: Path, data: bytes) -> None:
    """Leave either the old file or the whole new one, whatever happens. Raises `OSError`."""
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with scratch.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            scratch.unlink()
        raise
    _sync_folder(path.parent)


def _sync_folder(path: Path) -> None:
    # Without this, a power cut can undo the rename.
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            descriptor = os.open(path, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
