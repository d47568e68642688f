"""From a typed line to an `Intent`, in one language."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from snakes_aloud.errors import Refusal
from snakes_aloud.language import ENGLISH, Language, any_of
from snakes_aloud.narration import phrases
from snakes_aloud.session.command import Command
from snakes_aloud.session.input.matching import nearest
from snakes_aloud.session.input.spoken import SpokenGrammar
from snakes_aloud.session.intent import ANSWER, UNKNOWN, Intent, Stance
from snakes_aloud.text import MAX_LINE, clean, number, plain, shown

NO_COMMAND = "none"


class Grammar:
    def __init__(self, commands: Iterable[Command], language: Language = ENGLISH) -> None:
        self.commands = {command.name: command for command in commands}
        self.language = language
        rows = self.commands.values()
        self._words = {word: c for c in rows for word in (c.name, *c.aliases)}
        self._phrases = {phrase: c for c in rows for phrase in c.spoken if "{" not in phrase}
        self._keymap = lru_cache(256)(self._bound)

    @cached_property
    def spoken(self) -> SpokenGrammar:
        return SpokenGrammar(self.commands.values())

    def read(self, typed: str, stance: Stance, keymap: Mapping[str, Intent]) -> Intent:
        """Raises `Refusal` only for what is not a line at all."""
        line = _readable(typed)
        if not line:
            return stance.enter
        if len(line) == 1 and not line.isalnum() and line in keymap:
            return keymap[line]
        if stance.expects == "answer" and (intent := self._answer(line, stance)):
            return intent
        return self._command(line, stance.number)

    def split(self, line: str, numbered: str = "piece") -> tuple[Command, str]:
        """The command in a clean line, and the words after it. Raises `Refusal`."""
        if command := self._phrases.get(plain(line).replace("’", "'")):
            return command, ""
        if number(line) is not None:
            return self.commands[numbered], line
        word, _, rest = line.partition(" ")
        command = self._find(plain(word) or word)
        if rest and not command.takes:
            raise Refusal(phrases.NO_ARGUMENT(command=command.name))
        return command, rest

    def is_command(self, line: str) -> bool:
        return self._command(line).command != UNKNOWN

    def keymap(self, changes: Mapping[str, str]) -> Mapping[str, Intent]:
        """What each instant key means, given the lines that the player has bound."""
        return self._keymap(tuple(changes.items()))

    def _bound(self, changes: tuple[tuple[str, str], ...]) -> Mapping[str, Intent]:
        lines = {
            key: f"{command.name} {key}" if key.isdigit() or key in ("up", "down") else command.name
            for command in self.commands.values()
            for key in command.keys
        } | dict(changes)
        return {key: self._command(line) for key, line in lines.items() if line != NO_COMMAND}

    def _command(self, line: str, numbered: str = "piece") -> Intent:
        name = UNKNOWN
        try:
            command, rest = self.split(line, numbered)
            name = command.name
            return Intent(
                name, command.takes.read(rest, self) if rest and command.takes else None, line
            )
        except Refusal as refusal:
            return Intent(name, refusal, line)

    def _find(self, word: str) -> Command:
        if word in self._words:
            return self._words[word]
        fits = [command for name, command in self.commands.items() if name.startswith(word)]
        names = [c.name for c in fits if c.rank == min(other.rank for other in fits)]
        if len(names) == 1:
            return self.commands[names[0]]
        if names:
            raise Refusal(phrases.AMBIGUOUS(word=word, names=any_of(names)))
        suggestion = nearest(word, self.commands, "help")
        raise Refusal(phrases.UNKNOWN(word=shown(word), suggestion=suggestion))

    def _answer(self, line: str, stance: Stance) -> Intent | None:
        """None where the line is a command. Only one given in full breaks into a question."""
        said, first = plain(line), plain(line.partition(" ")[0])
        if said == "default":
            return stance.enter
        answers = {plain(self.language.say(o.label)): o.intent for o in stance.choices}
        answers |= {o.intent.line: o.intent for o in stance.choices}
        if intent := answers.get(said):
            return intent
        as_command = self._command(line)
        is_command = not isinstance(as_command.argument, Refusal)
        if is_command and len(first) > 1 and (first in self._words or said in self._phrases):
            return None
        if not stance.typed:
            word = str(number(first)) if number(first) is not None else first
            fits = [i for a, i in answers.items() if a.startswith(word) and i.command == ANSWER]
            if word and fits and (word in answers or all(fit == fits[0] for fit in fits)):
                return answers.get(word, fits[0])
        if stance.reads:
            try:
                return Intent(ANSWER, stance.reads(line), line)
            except Refusal as refusal:
                return Intent(ANSWER, refusal, line)
        if not stance.choices or (is_command and "yes" in answers):
            return None
        labels = any_of([offer.label for offer in stance.choices], commas=False)
        return Intent(ANSWER, Refusal(phrases.ANSWER_WITH(answers=labels)), line)


def _readable(typed: str) -> str:
    if len(typed) > MAX_LINE:
        raise Refusal(phrases.LINE_TOO_LONG(n=MAX_LINE))
    line = clean(typed)
    # A line of nothing but control characters must not pass for Enter.
    if "\ufffd" in line or (not line and typed.strip(" \t\r\n\ufeff")):
        raise Refusal(phrases.NOT_TEXT)
    return line
