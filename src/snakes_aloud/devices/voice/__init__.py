"""Speech recognition, from the microphone to a command line. Imports without the voice extra."""

from snakes_aloud.devices.voice.check import check_microphone
from snakes_aloud.devices.voice.listener import VoiceInput

__all__ = ["VoiceInput", "check_microphone"]
