"""Output for the commands that only report, through the same voices as the game."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from snakes_aloud.devices.output import Output
from snakes_aloud.language import Language, Text
from snakes_aloud.narration.utterance import Utterance
from snakes_aloud.session.preferences import Preferences
from snakes_aloud.session.reply import Reply


class Report:
    def __init__(self, preferences: Preferences, language: Language) -> None:
        self._preferences = preferences.with_values(sound="off")
        self._language = language
        self._notices: list[Text] = []
        self.output = Output(self._notices.append, interactive=False)

    def say(self, text: Text, kind: str = "info", **fields: Any) -> None:
        self.tell(Utterance(text, kind, fields=fields))

    def tell(self, message: Utterance) -> None:
        reply = Reply((message.worded_by(self._language.say),), Utterance(""), "end")
        self.output.deliver(reply, self._preferences, self._language)
        self._tell_notices()

    def finish(self) -> None:
        self.output.wait(None)
        self._tell_notices()

    def _tell_notices(self) -> None:
        while self._notices:
            self.say(self._notices.pop(0))


@contextmanager
def reporting(preferences: Preferences, language: Language) -> Iterator[Report]:
    report = Report(preferences, language)
    try:
        yield report
        report.finish()
    finally:
        report.output.close()
