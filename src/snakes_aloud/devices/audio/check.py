"""Finding out what can speak and sound here, by trying it."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from snakes_aloud.devices.audio import engines
from snakes_aloud.devices.audio.mixer import Mixer
from snakes_aloud.devices.audio.playback import Playback
from snakes_aloud.devices.audio.settings import AudioSettings
from snakes_aloud.devices.audio.speakers import NoSpeakers, Speakers, speakers_remedy
from snakes_aloud.devices.audio.voice import Voice
from snakes_aloud.narration.utterance import Sound, Utterance
from snakes_aloud.rules.game import ROW

_SAMPLE = "This is the voice of Snakes Aloud."
_BOTTOM_ROW = tuple(Sound("hop", square) for square in range(1, ROW + 1))


def check_audio(settings: AudioSettings) -> Iterator[str]:
    """Sentences to print as they come. Each trial is heard just after its sentence."""
    try:
        with contextlib.closing(Speakers(Mixer(settings))) as speakers:
            speakers.start()
    except NoSpeakers:
        audible = False
        yield f"There is no audio device: {speakers_remedy()}."
    else:
        audible = True
        way = "in mono" if settings.mono else "from left to right"
        yield f"Sound works, through {speakers.backend}. Listen for ten hops, {way}."
        yield from _play(replace(settings, speak=False, effects=True), "", _BOTTOM_ROW)
        if not settings.effects_volume:
            yield "The effects volume is 0. In the game, type: set effects 70."
    yield from _check_voice(replace(settings, speak=True, effects=False), audible)


def _check_voice(settings: AudioSettings, audible: bool) -> Iterator[str]:
    problems: list[str] = []
    with contextlib.closing(Voice(problems.append)) as voice:
        sound = voice.speak(_SAMPLE, settings, may_play=False)
        engine = voice.engine
    if not engine or (sound is not None and not sound):
        yield f"The game has no voice of its own: {engines.voice_remedy()}."
        return
    found = f"The game's own voice works, through {engine.name}, with {len(engine.voices)} voices"
    if not audible:
        yield f"{found}, but it needs an audio device."
        yield from problems
        return
    yield f"{found}. Listen for one sentence."
    yield from _play(settings, _SAMPLE, ())
    if not settings.volume:
        yield "The voice's volume is 0. In the game, type: set volume 100."


def _play(settings: AudioSettings, words: str, sounds: tuple[Sound, ...]) -> list[str]:
    problems: list[str] = []
    with contextlib.closing(Playback(settings, problems.append)) as playback:
        playback.play([Utterance(words, sounds=sounds)])
        playback.wait(None)
    return problems
