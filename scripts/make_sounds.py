"""Make the cues in sounds/ from sine waves. Usage: python scripts/make_sounds.py [FOLDER]"""

import math
import struct
import sys
import wave
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path

RATE = 22050
# Every cue's loudest 50 ms has this RMS level, so that none jumps out or gets lost.
LOUDNESS = 10 ** (-17 / 20)
WINDOW = RATE // 20
ATTACK = 0.004
RELEASE = 0.012

Samples = list[float]
# A timbre is its partials: (multiple of the pitch, strength).
Timbre = tuple[tuple[float, float], ...]
WOOD = ((1, 1), (2.76, 0.25))
BONE = ((1, 1), (1.47, 0.7), (2.09, 0.5), (2.83, 0.3))
BELL = ((1, 1), (2, 0.3), (3, 0.12))
FLUTE = ((1, 1), (2, 0.15))
REED = ((1, 1), (2, 0.3), (3, 0.45), (5, 0.2))


def hertz(note: float) -> float:
    """The frequency of a MIDI note number: 60 is middle C."""
    return 440 * 2 ** ((note - 69) / 12)


def glide(
    pitch: Callable[[float], float], seconds: float, timbre: Timbre, decay: float = 0
) -> Samples:
    """A tone whose note is `pitch(0 to 1)`. It starts and ends at zero, so it cannot click."""
    count = round(seconds * RATE)
    phases = accumulate(math.tau * hertz(pitch(i / count)) / RATE for i in range(count))
    samples = []
    for i, phase in enumerate(phases):
        edge = min(1, i / (ATTACK * RATE), (count - 1 - i) / (RELEASE * RATE))
        envelope = math.sin(edge * math.pi / 2) ** 2 * math.exp(-decay * i / count)
        samples.append(envelope * sum(level * math.sin(n * phase) for n, level in timbre))
    return samples


def tone(note: float, seconds: float, timbre: Timbre, decay: float = 3) -> Samples:
    return glide(lambda _: note, seconds, timbre, decay)


def layer(*parts: tuple[float, Samples]) -> Samples:
    """Sounds added together, each starting at its own time in seconds."""
    mixed = [0.0] * max(round(start * RATE) + len(part) for start, part in parts)
    for start, part in parts:
        for i, sample in enumerate(part, round(start * RATE)):
            mixed[i] += sample
    return mixed


def tune(notes: list[float], step: float, ring: float, timbre: Timbre) -> Samples:
    return layer(*((i * step, tone(note, ring, timbre)) for i, note in enumerate(notes)))


def cues() -> dict[str, Samples]:
    rattle = ((0, 83), (0.035, 79), (0.08, 85), (0.115, 80), (0.14, 82))
    chord = [(0.36, tone(note, 0.6, BELL, 4)) for note in (72, 76, 79, 84)]
    return {
        "die": layer(*((start, tone(note, 0.04, BONE, 3.5)) for start, note in rattle)),
        "hop": tone(72, 0.06, WOOD),
        # Rungs going up, against one smooth wavering fall.
        "climb": tune([67, 71, 74, 79, 83, 86], 0.065, 0.13, BELL),
        "slide": glide(lambda t: 86 - 24 * t + 0.6 * math.sin(t * 9 * math.pi), 0.46, FLUTE, 0.7),
        "bounce": glide(lambda t: 57 + 14 * math.sin(t * math.pi), 0.17, FLUTE, 1),
        "forfeit": tune([67, 63, 60], 0.11, 0.16, REED),
        "blocked": tune([52, 52], 0.11, 0.09, WOOD),
        "again": tune([79, 79, 86], 0.06, 0.09, FLUTE),
        "turn": tune([76, 81], 0.09, 0.22, BELL),
        "home": layer(*((0.03 * i, tone(n, 0.42, BELL)) for i, n in enumerate((65, 69, 72, 77)))),
        "win": layer((0, tune([67, 72, 76], 0.12, 0.16, BELL)), *chord),
        "lose": layer((0, tune([69, 65, 62], 0.19, 0.26, FLUTE)), (0.57, tone(57, 0.4, BELL))),
        "error": layer((0, tone(55, 0.17, REED, 1)), (0, tone(56, 0.17, REED, 1))),
        "heard": glide(lambda t: 81 + 7 * t, 0.07, FLUTE, 1),
        "chat": tune([91, 88], 0.07, 0.11, FLUTE),
    }


def loudness(samples: Samples) -> float:
    energy = [0.0, *accumulate(sample * sample for sample in samples)]
    windows = zip(energy, energy[WINDOW:], strict=False)
    return math.sqrt(max(after - before for before, after in windows) / WINDOW)


def write(path: Path, samples: Samples) -> None:
    gain = 32767 * LOUDNESS / loudness(samples)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * gain) for s in samples)))


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in cues().items():
        write(folder / f"{name}.wav", samples)


if __name__ == "__main__":
    main()
