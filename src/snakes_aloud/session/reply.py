"""What a session hands to its listener."""

from typing import Any, Literal, NamedTuple

from snakes_aloud.narration.lines import line_record
from snakes_aloud.narration.utterance import Utterance

Expects = Literal["start", "roll", "choice", "wait", "over", "answer", "end"]


class Reply(NamedTuple):
    """A round's messages and the prompt that follows, to be delivered together."""

    messages: tuple[Utterance, ...]
    # Its speech is empty when the situation has not changed.
    prompt: Utterance
    expects: Expects
    # False for news that the listener did not cause.
    asked: bool = True

    def records(self) -> list[dict[str, Any]]:
        """The JSON lines. The last one carries the prompt, and so marks the end."""
        records = [line_record(message) for message in self.messages]
        records[-1].update(prompt=line_record(self.prompt), expects=self.expects, asked=self.asked)
        return records
