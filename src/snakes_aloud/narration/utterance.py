"""One message, as every output receives it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

# Each cue is a file in `sounds/`; the words are how `sounds` introduces it.
CUES = {
    "die": "The die.",
    "hop": "A hop, one for each square.",
    "climb": "A climb.",
    "slide": "A slide.",
    "bounce": "A bounce.",
    "forfeit": "A forfeit.",
    "blocked": "A blocked roll.",
    "again": "An extra roll.",
    "turn": "Your turn.",
    "home": "A piece home.",
    "win": "Winning.",
    "lose": "Losing.",
    "error": "An error.",
    "heard": "A spoken command was heard.",
    "chat": "A chat message.",
}


class Sound(NamedTuple):
    """A cue, placed on `square` (0 is nowhere). A climb or slide travels to `to`."""

    cue: str
    square: int = 0
    to: int = 0


@dataclass(frozen=True, slots=True)
class Utterance:
    text: str
    kind: str = "info"
    sounds: tuple[Sound, ...] = ()
    # The further fields of its JSON line.
    fields: Mapping[str, Any] = field(default_factory=dict)
    # What a voice says instead of a text that is meant for eyes.
    spoken: str | None = None

    @property
    def speech(self) -> str:
        return self.text if self.spoken is None else self.spoken


# The cues that need squares to be heard as they are in play.
CUE_EXAMPLES = {
    "hop": tuple(Sound("hop", square) for square in range(8, 14)),
    "climb": (Sound("climb", 28, 84),),
    "slide": (Sound("slide", 87, 54),),
}
