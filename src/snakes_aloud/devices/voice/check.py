"""What `snakes check` says about playing by voice."""

import math
from array import array

from snakes_aloud.devices.voice import extra, microphone, model
from snakes_aloud.errors import Refusal

_TEST_SECONDS = 1.5


def check_microphone(model_folder: str) -> list[str]:
    """A sentence each on the packages, the model and the microphone. Downloads nothing."""
    sentences = []
    for check in (_packages, lambda: _model(model_folder), _recording):
        try:
            sentences.append(check())
        except Refusal as refusal:
            sentences.append(str(refusal))
    return sentences


def _packages() -> str:
    extra.require()
    return "The packages for playing by voice are installed."


def _model(model_folder: str) -> str:
    if model_folder:
        model.own_folder(model_folder)
        return "The speech model's files are in your model folder."
    if missing := model.missing_parts(model.default_folder()):
        return (
            "The speech model is not here yet; snakes --voice will download "
            f"{model.megabytes(missing)} megabytes."
        )
    return "The speech model is downloaded."


def _recording() -> str:
    with microphone.open_microphone() as source:
        frames = [source.read()[0] for _ in range(round(_TEST_SECONDS / microphone.FRAME_SECONDS))]
    peak = max(map(abs, array("h", b"".join(frames))))
    if not peak:
        return microphone.SILENT
    return (
        f"The microphone works; its loudest sound was {math.ceil(peak / 327.68)} percent of full."
    )
