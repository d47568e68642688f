"""Deciding which command an utterance is, if any. The words heard never leave this module.

Whisper's best transcript alone is a poor judge, because its belief is spread over "Two.", "2"
and "too". So the likeliest spellings of commands are searched, and their probabilities added up.
A command must then stand up to every other command, and to the best transcript in any English.
"""

import heapq
import math
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from snakes_aloud.devices import files
from snakes_aloud.devices.voice.spectrogram import Floats
from snakes_aloud.devices.voice.whisper import END, Reading, Tokens, Whisper
from snakes_aloud.errors import Refusal
from snakes_aloud.session.commands import GRAMMAR

# Whisper leans towards words it has just heard. The ones here that are no command give the
# game's own sentences, and talk in the room, somewhere else to go.
_PROMPT = (
    " Piece one. Piece two. Piece three. Piece four. Roll. Roll the die. One. Two. Three. Four."
    " Five. Six. Where am I? What's ahead? Square. Positions. Repeat. Faster. Slower. Hint. Quit."
    " Play again. Say again? Yes. No. Stop. Help. Rolls again. Your go. Which? What? Why? Wow."
    " Okay. Thanks."
)
_MAX_TOKENS = 10
_SEARCH_STEPS = 16
_BRANCHES = 12
_NEGLIGIBLE = 1e-3

# These were tuned on synthetic voices. Check any change with benchmarks/voice_accuracy.py.
_LEAST_CHANCE = 0.2
_LEAST_CHANCE_OF_A_PIECE = 0.25
_LEAST_CHANCE_OF_A_NEAR_MISS = 0.08
_LEAD_OVER_NEXT_COMMAND = 3
# "Piece 3 to 6" gives itself away: having written "Piece three", Whisper wants to go on.
_LEAST_SHARE_ENDING = 0.5


@dataclass(frozen=True)
class Heard:
    command: str | None = None
    near_miss: bool = False


class Recogniser:
    def __init__(self, folder: Path) -> None:
        try:
            self._whisper = Whisper(folder)
            self._prompt = self._whisper.tokens(_PROMPT)
        except Exception:  # The parsers of the three formats share no narrower class.
            raise Refusal(
                f"The speech model in {files.label(folder)} cannot be loaded, so replace its files."
            ) from None

    def hear(self, samples: Floats, *, asking: bool = False) -> Heard:
        reading = self._whisper.read(samples, self._prompt)
        words, chance_of_words = self._free_transcript(reading)
        chances = self._command_chances(reading, asking)
        command = max(chances, key=chances.__getitem__, default="")
        chance = chances.pop(command, 0)
        is_exact = GRAMMAR.spoken.understand(words, asking=asking) is not None
        needed = max(
            _LEAST_CHANCE_OF_A_PIECE if command[-1:].isdigit() else _LEAST_CHANCE,
            _LEAD_OVER_NEXT_COMMAND * max(chances.values(), default=0),
            0 if is_exact else chance_of_words,
        )
        if chance >= needed:
            return Heard(command)
        return Heard(
            near_miss=chance >= _LEAST_CHANCE_OF_A_NEAR_MISS
            or GRAMMAR.spoken.near_miss(words, asking=asking)
        )

    def _free_transcript(self, reading: Reading) -> tuple[str, float]:
        tokens: Tokens = ()
        score = 0.0
        while len(tokens) < _MAX_TOKENS and END not in tokens:
            scores = reading.after(tokens)
            tokens += (int(scores.argmax()),)
            score += scores[tokens[-1]]
        return self._whisper.text(tokens), math.exp(score)

    def _command_chances(self, reading: Reading, asking: bool) -> dict[str, float]:
        """Follow the likeliest transcripts that can still end as a command."""
        reached: dict[str, float] = defaultdict(float)
        ended: dict[str, float] = defaultdict(float)
        # Each entry: its probability, negated for the heap; its tokens; its latest command.
        frontier: list[tuple[float, Tokens, str]] = [(-1.0, (), "")]
        for _ in range(_SEARCH_STEPS):
            if not frontier or -frontier[0][0] < max(ended.values(), default=0) / 100:
                break
            negated, tokens, latest = heapq.heappop(frontier)
            following = -negated * np.exp(reading.after(tokens))
            if command := GRAMMAR.spoken.understand(self._whisper.text(tokens), asking=asking):
                ended[command] += float(following[END])
                if command != latest:
                    reached[command] -= negated
            for token in np.argpartition(following[:END], -_BRANCHES)[-_BRANCHES:].tolist():
                longer, chance = (*tokens, token), float(following[token])
                if chance > _NEGLIGIBLE and GRAMMAR.spoken.opens_command(
                    self._whisper.text(longer), asking=asking
                ):
                    heapq.heappush(frontier, (-chance, longer, command or latest))
        return {
            command: chance
            for command, chance in ended.items()
            if chance >= _LEAST_SHARE_ENDING * reached[command]
        }
