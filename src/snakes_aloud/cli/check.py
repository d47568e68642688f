"""`snakes check`: what can speak, sound and listen here, and how to mend what cannot."""

from argparse import Namespace
from collections.abc import Iterator

from snakes_aloud.cli.options import preferences_from
from snakes_aloud.cli.report import reporting
from snakes_aloud.devices.audio import check_audio, voices
from snakes_aloud.devices.output import audio_settings, is_remote_login
from snakes_aloud.devices.profile import FileProfile
from snakes_aloud.devices.readers import open_reader, running_reader
from snakes_aloud.devices.voice import check_microphone
from snakes_aloud.errors import Refusal
from snakes_aloud.session.preferences import Preferences


def run(options: Namespace) -> int:
    preferences, problems = preferences_from(options, FileProfile())
    # The check tries the voice itself, so its report must not talk over it.
    output = "json" if preferences.output == "json" else "text"
    with reporting(preferences.with_values(output=output)) as report:
        for sentence in problems:
            report.say(sentence)
        for sentence in _voices() if options.voices else _findings(preferences):
            report.say(sentence)
    return 0


def _voices() -> list[str]:
    return voices() or ["No voice works here. Run snakes check for the remedy."]


def _findings(preferences: Preferences) -> Iterator[str]:
    if is_remote_login():
        yield "This is an SSH login: the game prints text, for your own screen reader to read."
    yield _reader()
    yield from check_audio(audio_settings(preferences, speak=True, effects=True))
    yield from check_microphone(preferences.model_folder)


def _reader() -> str:
    name = running_reader()
    if name is None:
        return "No screen reader is running here, so on a terminal the game uses its own voice."
    found = f"{name} is running, so the game prints text for it to read."
    try:
        reader = open_reader()
    except Refusal as refusal:
        return f"{found} {refusal}"
    test = "Snakes Aloud can speak through your screen reader."
    reader.say(test, test)
    return f"{found} If it also says one test sentence, the reader output works too."
