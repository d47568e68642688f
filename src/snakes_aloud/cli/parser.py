"""argparse with none of its own English: the help and every error are Messages."""

import argparse
from collections.abc import Callable, Sequence
from typing import Any

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Language, Message, Text, any_of, term
from snakes_aloud.text import shown

# Translators: {command} is typed as it stands, such as "snakes play".
USAGE = Message("usage: {command} [options]")
OPTIONS = term("heading in --help", "options:")
HELP = Message("show this help message and exit")
WORD = term("what follows an option in --help", "WORD")
# Translators: {help} is what an option does, and {words} are the words that may follow it.
_CHOICES = Message("{help}: {words}")
# Translators: {problem} is one of the next four messages.
BAD_OPTION = Message("The option {option}: {problem}; see {command} --help.")
NOT_IN_RANGE = Message("{value} is not a number from {least} to {most}")
NOT_A_CHOICE = Message("{value} is not {words}")
NEEDS_VALUE = Message("a value must follow it")
TAKES_NO_VALUE = Message("it takes no value")
UNRECOGNIZED = Message("Unrecognized arguments: {arguments}; see {command} --help.")

# Turns what was typed into a value, or raises `Refusal` with the problem.
Reader = Callable[[str], object]


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, language: Language, about: Text, footer: Text = "") -> None:
        super().__init__(command, add_help=False, allow_abbrev=False, exit_on_error=False)
        self._language, self._about, self._footer = language, about, footer
        self._synopsis = command
        self._rows: list[tuple[str, Text]] = []
        self._readers: dict[str, tuple[str, Reader]] = {}
        self.add_argument("-h", "--help", action="help")
        self._rows.append(("-h, --help", HELP))

    def switch(self, flag: str, help_: Text, **more: Any) -> None:
        self.add_argument(flag, **{"action": "store_true", **more})
        self._rows.append((flag, help_))

    def option(self, flag: str, value: Text, help_: Text, read: Reader = str, **more: Any) -> None:
        """`value` stands for what follows the flag, in the help."""
        self._readers[flag] = self.add_argument(flag, **more).dest, read
        value = self._language.say(value)
        self._rows.append((f"{flag} [{value}]" if "const" in more else f"{flag} {value}", help_))

    def choice(self, flag: str, words: Sequence[str], help_: Text) -> None:
        def read(text: str) -> str:
            if text.casefold() not in words:
                raise Refusal(NOT_A_CHOICE(value=shown(text), words=any_of(words)))
            return text.casefold()

        self.option(flag, WORD, _CHOICES(help=help_, words=any_of(words)), read)

    def operand(self, name: str, value: Text, help_: Text) -> None:
        """What follows the command with no flag. It is None if left out."""
        self.add_argument(name, nargs="?")
        self._synopsis += f" {self._language.say(value)}"
        self._rows.insert(0, (self._language.say(value), help_))

    def format_help(self) -> str:
        # One line for each option, which a screen reader reads whole.
        say, width = self._language.say, max(len(flags) for flags, _ in self._rows)
        rows = [f"  {flags:{width}}  {say(help_)}" for flags, help_ in self._rows]
        parts = USAGE(command=self._synopsis), self._about, "\n".join([say(OPTIONS), *rows])
        return "\n\n".join(filter(None, map(say, (*parts, self._footer)))) + "\n"

    def read(self, arguments: Sequence[str]) -> argparse.Namespace:
        try:
            options, unknown = self.parse_known_args(arguments)
        except argparse.ArgumentError as error:
            flag = str(error.argument_name)
            problem = NEEDS_VALUE if flag in self._readers else TAKES_NO_VALUE
            raise self._bad(flag, problem) from None
        for flag, (name, read) in self._readers.items():
            if isinstance(typed := getattr(options, name), str):
                try:
                    setattr(options, name, read(typed))
                except Refusal as refusal:
                    raise self._bad(flag, refusal.message) from None
        if unknown:
            raise Refusal(UNRECOGNIZED(arguments=shown(" ".join(unknown)), command=self.prog))
        return options

    def _bad(self, flag: str, problem: Text) -> Refusal:
        return Refusal(BAD_OPTION(option=flag, problem=problem, command=self.prog))


def whole(least: int, most: int) -> Reader:
    def read(text: str) -> int:
        digits = text.strip().removeprefix("-")
        if not (digits.isdecimal() and len(digits) < 30 and least <= int(text) <= most):
            raise Refusal(NOT_IN_RANGE(value=shown(text), least=least, most=most))
        return int(text)

    return read
