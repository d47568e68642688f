"""The cues' files: the game's own, and a player's replacements."""

from collections.abc import Callable
from pathlib import Path

from snakes_aloud.devices import files
from snakes_aloud.devices.audio import pcm
from snakes_aloud.errors import Refusal
from snakes_aloud.narration.utterance import CUES
from snakes_aloud.text import shown

SUFFIXES = (".wav", ".flac", ".ogg", ".mp3", ".aiff", ".aif")
MAX_MEGABYTES = 2
MAX_SECONDS = 5


def cue_path(cue: str) -> Path:
    """The built-in file for a cue. Raises `Refusal` for a name that is not a cue."""
    if cue not in CUES:
        raise Refusal(f"There is no sound called {shown(cue)}.")
    in_wheel = files.PACKAGE_DATA / "sounds"
    folder = in_wheel if in_wheel.is_dir() else Path(__file__).parents[4] / "sounds"
    return folder / f"{cue}.wav"


def load_cues(folder: str, on_problem: Callable[[str], None]) -> dict[str, pcm.Samples]:
    """Every cue, from the player's `folder` where that has a usable file for it."""
    cues: dict[str, pcm.Samples] = {}
    for cue, path in _replacements(folder, on_problem).items():
        try:
            cues[cue] = _read(path)
        except Refusal as refusal:
            on_problem(f"The sound file {shown(path.name)} {refusal}, so the game's own is used.")
    for cue in CUES.keys() - cues.keys():
        cues[cue] = _read(cue_path(cue))
    return cues


def _replacements(folder: str, on_problem: Callable[[str], None]) -> dict[str, Path]:
    if not folder:
        return {}
    place = files.user_path(folder)
    try:
        paths = sorted(place.iterdir())
    except (OSError, ValueError) as error:
        cause = files.cause(error) if isinstance(error, OSError) else "not a folder's name"
        on_problem(
            f"Cannot read the sounds folder {files.label(place)} ({cause}), "
            "so the game's own sounds are used."
        )
        return {}
    return {
        path.stem.lower(): path
        for suffix in reversed(SUFFIXES)
        for path in paths
        if path.suffix.lower() == suffix and path.stem.lower() in CUES
    }


def _read(path: Path) -> pcm.Samples:
    """Raises `Refusal` with what is wrong with the file, to follow its name."""
    try:
        if not path.is_file():  # Opening a pipe could wait for ever.
            raise Refusal("is not an ordinary file")
        if path.stat().st_size > MAX_MEGABYTES << 20:
            raise Refusal(f"is over the limit of {MAX_MEGABYTES} MB")
        samples = pcm.decode(path.read_bytes(), MAX_SECONDS)
    except OSError as error:
        raise Refusal(f"cannot be read ({files.cause(error)})") from None
    except pcm.UnreadableSound:
        raise Refusal("is not WAV, FLAC, Ogg Vorbis, MP3 or AIFF sound") from None
    if not samples:
        raise Refusal("is empty")
    if len(samples) > pcm.frames(MAX_SECONDS):
        raise Refusal(f"is over the limit of {MAX_SECONDS} seconds")
    return samples
