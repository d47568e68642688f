"""Keeps a screen reader from giving orders to an open microphone.

A reader pauses at punctuation, and the recogniser takes what lies between two pauses for one
utterance. The game's own sentences are worded around that, but names and chat could be anything.
"""

import re
from dataclasses import replace

from snakes_aloud.narration import phrases
from snakes_aloud.narration.utterance import Utterance
from snakes_aloud.session.spoken import understand

_PAUSE = re.compile(r"(\s*(?:[^\w\s'’]+\s|[.,:;!?…—。、]\W*(?=[^\W\d]))\W*|\n)")


def guarded(utterance: Utterance) -> Utterance:
    """The same words, with no pause around any stretch that is a command."""
    if utterance.kind == "heard":  # Never printed or spoken.
        return utterance
    spoken = utterance.spoken and _run_together(utterance.speech)
    return replace(utterance, message=_run_together(utterance.text), spoken=spoken)


def _run_together(text: str) -> str:
    parts = _PAUSE.split(text)  # Stretches, with the pauses between them.
    place = 0
    while place < len(parts):
        if not understand(parts[place], asking=True):
            place += 2
        elif len(parts) == 1:
            return phrases.ONLY_QUOTING.format(text=text)
        else:
            place = max(place - 2, 0)
            parts[place : place + 3] = [f"{parts[place]} {parts[place + 2]}"]
    return "".join(parts)
