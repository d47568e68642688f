"""Keys to lines and intents: editing, instant keys, and guards so that habits never play a move.

It reads no clock. Its owner passes the time in, and calls `tick` at `deadline`.
"""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from snakes_aloud.language import Text
from snakes_aloud.narration import phrases
from snakes_aloud.narration.utterance import Sound
from snakes_aloud.session.intent import Intent
from snakes_aloud.session.reply import Reply
from snakes_aloud.session.session import Session
from snakes_aloud.terminal.dictation import BURST_GAP, Dictation, wait_for_more
from snakes_aloud.terminal.display import Display
from snakes_aloud.terminal.keys import ESCAPE_WAIT, KeyDecoder
from snakes_aloud.text import shown

HELD = 0.1
LETTER_WAIT = 0.5
AFTER_INSTANT_MOVE = 1.0
AFTER_WIN = AFTER_DICTATION = 2.0
SLOW_WORD = 30.0
# Dictation can send its first character, often a space, a moment before the rest.
_GATHER = 0.001
_ENDINGS = ((Sound("win"),), (Sound("lose"),))


class Ears(NamedTuple):
    """What the keys do to the game's own voice."""

    hush: Callable[[], None] = lambda: None
    echo: Callable[[str], None] = lambda text: None


class Keyboard:
    def __init__(
        self,
        session: Session,
        display: Display,
        submit: Callable[[str | Intent, bool], None],
        ears: Ears,
    ) -> None:
        """`submit` takes each line or intent, and whether it was dictated."""
        session.equip(has_keys=True)
        self.deadline: float | None = None
        self._session, self._display, self._submit, self._ears = session, display, submit, ears
        self._decoder = KeyDecoder()
        self._last_key, self._last_time = "", -inf
        self._enter_ignored_until = self._win_is_fresh_until = -inf
        # A letter key's intent, while it waits to see whether a word is being typed.
        self._waiting_letter: Intent | None = None
        # A letter key that has acted, but may yet prove to be the start of a slow word.
        self._acted_letter, self._acted_time = "", -inf
        self._dictation = Dictation()
        self._has_dictated = False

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
        elif intent := self._waiting_letter:
            letter = self._display.line
            self._send(intent)
            self._acted_letter, self._acted_time = letter, now
            self._enter_ignored_until = max(self._enter_ignored_until, now + AFTER_INSTANT_MOVE)
        elif line := self._dictated():
            self._send(line, dictated=True)
            self._has_dictated = True
            self._enter_ignored_until = now + AFTER_DICTATION

    def hear(self, reply: Reply, now: float) -> None:
        if any(m.kind == "play" and m.sounds[-1:] in _ENDINGS for m in reply.messages):
            self._win_is_fresh_until = now + AFTER_WIN
        if reply.expects in ("roll", "die", "choice", "answer"):
            self._win_is_fresh_until = -inf

    def gathering_time(self, key: str) -> float:
        """How long to hold a lone key back, in case it is the start of a burst."""
        is_text = self._display.line or key.isalpha() or not key.isprintable()
        if is_text or not self._binding(key):
            return 0
        return BURST_GAP if self._has_dictated else _GATHER

    def _set_deadline(self, now: float) -> None:
        self.deadline = None
        if self._decoder.waiting:
            self.deadline = now + ESCAPE_WAIT
        elif self._waiting_letter:
            self.deadline = now + LETTER_WAIT
        elif self._dictated():
            self.deadline = now + wait_for_more(self._display.line)

    def _press(self, key: str, now: float) -> None:
        is_held = key == self._last_key and now - self._last_time < HELD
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
            can_cancel = session.stance().expects == "answer" or session.work.busy
            self._send(Intent("cancel" if key == "ctrl-c" and can_cancel else "quit"))
        elif not line and (bound := self._binding(key)):
            if not is_held:
                self._instant(key, bound, now)
        elif self._is_stranded(key):
            if not is_held:
                self._remark(phrases.LINE_HOLDS(line=shown(line)))
        elif len(key) == 1 and (line or key != " "):
            self._type(key, now)
        else:
            self._ears.hush()

    def _binding(self, key: str) -> Intent | None:
        preferences = self._session.preferences
        if key == "escape" or (preferences.instant_keys and not self._is_asking()):
            return self._session.keymap.get("space" if key == " " else key.lower())
        return None

    def _instant(self, key: str, intent: Intent, now: float) -> None:
        if intent.command == "roll" and key == " " and now < self._win_is_fresh_until:
            return
        if len(key) == 1 and key.isalpha():
            self._type(key, now)
            self._waiting_letter = intent
            return
        if key.isdigit() or key == "?":
            self._enter_ignored_until = now + AFTER_INSTANT_MOVE
        self._send(intent)

    def _enter(self, now: float, *, is_held: bool) -> None:
        line = self._display.line
        if not line and (is_held or now < max(self._enter_ignored_until, self._win_is_fresh_until)):
            return
        letter = self._acted_letter if now - self._acted_time < SLOW_WORD else ""
        grammar = self._session.grammar
        if letter and line and not grammar.is_command(line) and grammar.is_command(letter + line):
            line = letter + line
            command, argument = grammar.split(line)
            if (
                bound := self._binding(letter)
            ) and f"{command.name} {argument}".strip() == bound.line:
                self._clear()
                self._remark(phrases.KEY_HAS_ACTED(key=letter.upper()))
                return
        self._send(self._waiting_letter or line)

    def _type(self, key: str, now: float) -> None:
        self._dictation.note(self._display.line, key, now)
        self._waiting_letter = None
        self._ears.hush()
        self._ears.echo(key)
        self._display.type(key)

    def _type_burst(self, text: str, now: float) -> None:
        if text and self._dictation.starts_afresh(
            self._session.grammar, self._display.line, text, now
        ):
            self._display.erase(len(self._display.line))
        text = text if self._display.line else text.lstrip()
        if text and not self._session.ended:
            self._dictation.note(self._display.line, text, now)
            self._waiting_letter = None
            self._last_key, self._last_time = text[-1], now
            self._ears.hush()
            self._display.type(text)

    def _erase(self, count: int) -> None:
        self._waiting_letter = None
        self._dictation.note_editing()
        self._ears.hush()
        self._ears.echo(self._display.erase(count))

    def _dictated(self) -> str | None:
        line = self._display.line
        return (
            self._dictation.command(self._session.grammar, line, asking=self._is_asking())
            if line
            else None
        )

    def _is_stranded(self, key: str) -> bool:
        """Whether an instant key is being pressed in vain, behind a letter that cannot be seen."""
        line = self._display.line
        in_vain = key == "tab" or (
            key == " " and line.endswith(" ") and not self._session.grammar.is_command(line.strip())
        )
        return bool(line and in_vain and self._binding(key))

    def _remark(self, sentence: Text) -> None:
        self._ears.hush()
        with self._session.out.replying(asked=True):
            self._session.out.say_in_passing(sentence)

    def _is_asking(self) -> bool:
        return self._session.stance().expects == "answer"

    def _clear(self) -> None:
        self._ears.hush()
        self._display.take_line()
        self._waiting_letter, self._acted_letter = None, ""

    def _send(self, given: str | Intent, *, dictated: bool = False) -> None:
        self._clear()
        self._submit(given, dictated)
