"""The one kind of error that is meant for a player's ears."""


class Refusal(ValueError):
    """Something cannot be done. The message is a sentence that names the cause."""
