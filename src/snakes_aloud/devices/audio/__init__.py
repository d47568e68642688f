"""Everything audible: the cues and the game's own voice. Its libraries load on first use."""

from snakes_aloud.devices.audio.check import check_audio
from snakes_aloud.devices.audio.cues import cue_path
from snakes_aloud.devices.audio.playback import Playback
from snakes_aloud.devices.audio.settings import AudioSettings
from snakes_aloud.devices.audio.voice import voices

__all__ = ["AudioSettings", "Playback", "check_audio", "cue_path", "voices"]
