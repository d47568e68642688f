"""Utterances as JSON lines."""

from typing import Any

from snakes_aloud.narration.utterance import Utterance

VERSION = 1


def line_record(utterance: Utterance) -> dict[str, Any]:
    record = {"v": VERSION, "kind": utterance.kind, "text": utterance.text, **utterance.fields}
    if utterance.sounds:
        record["sounds"] = utterance.sounds
    if utterance.spoken is not None:
        record["spoken"] = utterance.speech
    return record
