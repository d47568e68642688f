"""The one kind of error that is meant for a player's ears."""

from snakes_aloud.language import Text


class Refusal(ValueError):
    """Something cannot be done. `message` names the cause, and `str` gives it in English."""

    def __init__(self, message: Text = "") -> None:
        super().__init__(str(message))
        self.message = message
