"""A keyboard and a display, with a clock that the test moves."""

from players import local

from snakes_aloud.terminal.display import Display
from snakes_aloud.terminal.keyboard import Ears, Keyboard


class Desk:
    def __init__(self, *arguments, **options):
        self.player = local(*arguments, **{"players": "Ana,Ben", "dice": [1] * 20, **options})
        self.now, self.writes, self.lines, self.echoes, self.hushes = 100.0, [], [], [], 0
        self.display = Display(self.writes.append, interactive=True)
        ears = Ears(self._hush, self.echoes.append)
        self.keyboard = Keyboard(self.player.session, self.display, self._submit, ears)
        self.player.forward = self._show

    @property
    def rolls(self):
        return len(self.player.table.plays)

    def press(self, *chunks, gap=0.2):
        for chunk in chunks:
            self.keyboard.feed(chunk, self.now)
            self.wait(gap)
        return self

    def wait(self, seconds):
        end = self.now + seconds
        while self.keyboard.deadline is not None and self.keyboard.deadline <= end:
            self.now = self.keyboard.deadline
            self.keyboard.tick(self.now)
        self.now = end
        return self

    def _hush(self):
        self.hushes += 1

    def _submit(self, line, dictated):
        self.lines.append(getattr(line, "line", line))
        self.player.session.submit(line, by_voice=dictated)

    def _show(self, reply):
        self.display.show(reply, self.player.session.preferences)
        self.keyboard.hear(reply, self.now)
