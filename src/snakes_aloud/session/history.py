"""What a listener has been told, and their place in it."""

from collections import deque
from itertools import islice
from typing import NamedTuple

from snakes_aloud.language import Text
from snakes_aloud.narration.utterance import Utterance

MAX_HISTORY = 500


class _Entry(NamedTuple):
    text: Text
    news: Text  # How `recap` tells it; empty for what is only an answer.
    continues: bool  # It is a further line of the answer before it.
    mover: int | None  # The seat, from 1, whose roll this was.
    practice: object


class History:
    def __init__(self, limit: int) -> None:
        # Stands for the practice that is going on, whose news is kept apart from the real game's.
        self.practice: object = None
        self._entries: deque[_Entry] = deque(maxlen=limit)
        self._steps_back = 0
        self._since_game_began = 0

    def add(self, said: Utterance, *, news: Text, asked: bool, continues: bool = False) -> None:
        mover = said.fields["seat"] if said.kind == "play" else None
        continues = continues and not news and bool(self._entries) and not self._entries[-1].news
        self._entries.append(_Entry(said.message, news, continues, mover, self.practice))
        self._since_game_began += 1
        # A reader keeps their place when news arrives by itself.
        self._steps_back = self._steps_back + 1 if self._steps_back and not asked else 0

    def begin_game(self) -> None:
        self._since_game_began = 0

    def last(self, count: int) -> list[Text]:
        return [entry.text for entry in self._entries][-count:]

    def last_answer(self) -> list[Text]:
        """The last message, with all its lines."""
        lines = []
        for entry in reversed(self._entries):
            lines.append(entry.text)
            if not entry.continues:
                break
        return lines[::-1]

    def since_move(self, seat: int | None) -> list[Text]:
        """The news from that seat's last roll onward; for no seat, from anyone's."""
        news = []
        for entry in islice(reversed(self._entries), self._since_game_began):
            if entry.news and entry.practice is self.practice:
                news.append(entry.news)
                if entry.mover and (seat is None or entry.mover == seat + 1):
                    break
        return news[::-1]

    def step(self, back: int) -> Text | None:
        """The message one step back (1) or forward (-1), or None at either end."""
        steps = min(self._steps_back, len(self._entries)) + back
        if not 1 <= steps <= len(self._entries):
            return None
        self._steps_back = steps
        return self._entries[-steps].text
