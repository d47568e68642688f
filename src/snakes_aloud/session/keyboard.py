"""Keys to lines: editing, instant keys, and guards so that habits never play a move.

It reads no clock. Its owner passes the time in, and calls `tick` at `deadline`.
"""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from snakes_aloud.narration import phrases
from snakes_aloud.narration.utterance import Utterance
from snakes_aloud.session.display import Display
from snakes_aloud.session.keys import ESCAPE_WAIT, KeyDecoder
from snakes_aloud.session.parsing import is_command, parse_command
from snakes_aloud.session.reply import Reply
from snakes_aloud.session.session import Session
from snakes_aloud.session.spoken import understand

HELD = 0.1
LETTER_WAIT = 0.5
AFTER_INSTANT_MOVE = 1.0
AFTER_WIN = AFTER_DICTATION = 2.0
SLOW_WORD = 30.0
# No one types a whole word with every gap this short.
BURST_GAP = 0.03
DICTATION_WAIT = 0.3
# Without a capital or a full stop it may be a paste that Enter is about to follow.
PLAIN_DICTATION_WAIT = 1.2


class Ears(NamedTuple):
    """What the keys do to the game's own voice."""

    hush: Callable[[], None] = lambda: None
    echo: Callable[[str], None] = lambda text: None


class Keyboard:
    def __init__(
        self,
        session: Session,
        display: Display,
        submit: Callable[[str, bool], None],
        ears: Ears,
    ) -> None:
        """`submit` takes each line, and whether it was dictated."""
        session.has_keys = True
        self.deadline: float | None = None
        self._session, self._display, self._submit, self._ears = session, display, submit, ears
        self._decoder = KeyDecoder()
        self._last_key, self._last_time = "", -inf
        self._enter_ignored_until = self._win_is_fresh_until = -inf
        # A letter key's line, while it waits to see whether a word is being typed.
        self._waiting_letter: str | None = None
        # A letter key that has acted, but may yet prove to be the start of a slow word.
        self._acted_letter, self._acted_time = "", -inf
        self._all_in_a_burst = False

    def feed(self, text: str, now: float) -> None:
        """Characters that arrived together."""
        self.tick(now)
        keys = list(self._decoder.feed(text))
        typed = [key for key in keys if len(key) == 1 or key == "enter"]
        is_burst = len(typed) > 1 and set(typed) != {" "}
        run = ""
        for key in keys:
            if is_burst and (len(key) == 1 or key == "tab"):
                run += key if len(key) == 1 else " "
                continue
            self._type_burst(run, now)
            run = ""
            if not self._session.ended:
                self._press(key, now)
        self._type_burst(run, now)
        self._set_deadline(now)

    def tick(self, now: float) -> None:
        if self.deadline is None or now < self.deadline:
            return
        self.deadline = None
        if self._decoder.waiting:
            for key in self._decoder.give_up():
                self._press(key, now)
        elif line := self._waiting_letter:
            letter = self._display.line
            self._send(line)
            self._acted_letter, self._acted_time = letter, now
            self._enter_ignored_until = max(self._enter_ignored_until, now + AFTER_INSTANT_MOVE)
        elif line := self._dictated():
            self._send(line, dictated=True)
            self._enter_ignored_until = now + AFTER_DICTATION

    def hear(self, reply: Reply, now: float) -> None:
        if reply.expects != "over":
            self._win_is_fresh_until = -inf
        elif any(message.kind == "play" for message in reply.messages):
            self._win_is_fresh_until = now + AFTER_WIN

    def would_act_at_once(self, key: str) -> bool:
        is_text = key.isalpha() or not key.isprintable()
        return not (self._display.line or is_text) and self._binding(key) is not None

    def _set_deadline(self, now: float) -> None:
        self.deadline = None
        if self._decoder.waiting:
            self.deadline = now + ESCAPE_WAIT
        elif self._waiting_letter:
            self.deadline = now + LETTER_WAIT
        elif self._dictated():
            is_prose = _is_prose(self._display.line)
            self.deadline = now + (DICTATION_WAIT if is_prose else PLAIN_DICTATION_WAIT)

    def _press(self, key: str, now: float) -> None:
        gap = now - self._last_time
        is_held = key == self._last_key and gap < HELD
        self._last_key, self._last_time = key, now
        line = self._display.line
        if key == "enter":
            self._enter(now, is_held=is_held)
        elif self._waiting_letter and key == line:
            # No word starts with a doubled letter, so this key is being held.
            if is_held and self._acted_letter == key:
                self._erase(1)
        elif line and key in ("backspace", "ctrl-u", "ctrl-w", "ctrl-c", "escape"):
            last_word = len(line) - line.rstrip().rfind(" ") - 1
            self._erase({"backspace": 1, "ctrl-w": last_word}.get(key, len(line)))
        elif not line and key in ("ctrl-c", "ctrl-d"):
            session = self._session
            can_cancel = session.stance()[0] == "answer" or session.cancel_work
            self._send("cancel" if key == "ctrl-c" and can_cancel else "quit")
        elif not line and (bound := self._binding(key)):
            if not is_held:
                self._instant(key, bound, now)
        elif len(key) == 1 and (line or key != " "):
            self._all_in_a_burst = not line or (self._all_in_a_burst and gap < BURST_GAP)
            self._type(key)
        else:
            self._ears.hush()

    def _binding(self, key: str) -> str | None:
        preferences = self._session.preferences
        if key == "escape" or (preferences.instant_keys and not self._is_asking()):
            return preferences.keymap.get("space" if key == " " else key.lower())
        return None

    def _instant(self, key: str, line: str, now: float) -> None:
        if line == "roll" and key == " " and now < self._win_is_fresh_until:
            return
        if len(key) == 1 and key.isalpha():
            self._all_in_a_burst = True
            self._type(key)
            self._waiting_letter = line
            return
        if key.isdigit():
            self._enter_ignored_until = now + AFTER_INSTANT_MOVE
        self._send(line)

    def _enter(self, now: float, *, is_held: bool) -> None:
        line = self._display.line
        if not line and (is_held or now < max(self._enter_ignored_until, self._win_is_fresh_until)):
            return
        letter = self._acted_letter if now - self._acted_time < SLOW_WORD else ""
        if letter and line and not is_command(line) and is_command(letter + line):
            line = letter + line
            command, argument = parse_command(line)
            if f"{command.name} {argument}".strip() == self._binding(letter):
                self._clear()
                with self._session.replying(asked=True):
                    self._session.mention(
                        Utterance(phrases.KEY_HAS_ACTED.format(key=letter.upper()))
                    )
                return
        self._send(self._waiting_letter or line)

    def _type(self, key: str) -> None:
        self._waiting_letter = None
        self._ears.hush()
        self._ears.echo(key)
        self._display.type(key)

    def _type_burst(self, text: str, now: float) -> None:
        line = self._display.line
        text = text if line else text.lstrip()
        if text and not self._session.ended:
            follows_closely = self._all_in_a_burst and now - self._last_time < BURST_GAP
            self._all_in_a_burst = not line or follows_closely
            self._waiting_letter = None
            self._last_key, self._last_time = text[-1], now
            self._ears.hush()
            self._display.type(text)

    def _erase(self, count: int) -> None:
        self._waiting_letter, self._all_in_a_burst = None, False
        self._ears.hush()
        self._ears.echo(self._display.erase(count))

    def _dictated(self) -> str | None:
        """The command in a line that came all at once, as dictation sends it: with no Enter."""
        line = self._display.line.strip()
        if not self._all_in_a_burst or len(line) < 2:
            return None
        asking = self._is_asking()
        is_whole = _is_prose(line) and (line.endswith(".") or not asking)
        return understand(line, asking=asking) or (line if is_whole else None)

    def _is_asking(self) -> bool:
        return self._session.stance()[0] == "answer"

    def _clear(self) -> None:
        self._ears.hush()
        self._display.take_line()
        self._waiting_letter, self._acted_letter, self._all_in_a_burst = None, "", False

    def _send(self, line: str, *, dictated: bool = False) -> None:
        self._clear()
        self._submit(line, dictated)


def _is_prose(line: str) -> bool:
    return line[0].isupper() or (line[0].isalnum() and line.rstrip().endswith((".", "!")))
