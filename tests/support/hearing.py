"""Reading recordings: when there is sound, how loud, how high and on which side."""

import wave
from dataclasses import dataclass

import numpy as np

AUDIBLE = 0.003


@dataclass
class Audio:
    """Stereo frames, with full scale at 1."""

    frames: np.ndarray
    rate: int

    @classmethod
    def read(cls, path):
        with wave.open(str(path)) as file:
            samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
            return cls(samples.reshape(-1, file.getnchannels()), file.getframerate())

    @property
    def seconds(self):
        return len(self.frames) / self.rate

    @property
    def level(self):
        return float(np.sqrt(np.mean(self.frames**2)))

    @property
    def pan(self):
        """From -1 (all left) to 1 (all right)."""
        left, right = np.sqrt(np.mean(self.frames**2, axis=0))
        return float(np.arctan2(right, left) * 4 / np.pi - 1)

    @property
    def pitch(self):
        """The strongest frequency, in hertz."""
        spectrum = np.abs(np.fft.rfft(self.frames.sum(axis=1), self.rate * 4))
        return float(np.argmax(spectrum) / 4)

    def between(self, start, end):
        return Audio(self.frames[round(start * self.rate) : round(end * self.rate)], self.rate)

    def halves(self):
        return self.between(0, self.seconds / 2), self.between(self.seconds / 2, self.seconds)

    def spans(self, gap):
        """The start and end, in seconds, of each sound that `gap` seconds of silence set apart."""
        loud = np.flatnonzero(np.abs(self.frames).max(axis=1) > AUDIBLE) / self.rate
        runs = np.split(loud, np.flatnonzero(np.diff(loud) > gap) + 1) if len(loud) else []
        return [(float(run[0]), float(run[-1])) for run in runs]

    def bursts(self, gap):
        return [self.between(start, end) for start, end in self.spans(gap)]

    def without_silence(self):
        """Only the sounding frames, so that a stall on a busy machine changes nothing."""
        return Audio(self.frames[np.abs(self.frames).max(axis=1) > AUDIBLE], self.rate)
