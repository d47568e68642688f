"""A `Message` is a whole template and its fields. Only a `Language` turns one into words."""

import textwrap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from gettext import NullTranslations
from typing import Any


@dataclass(frozen=True, slots=True)
class Message:
    """Written once with a literal template, then called with its fields: `SAVED(path=path)`."""

    template: str
    # The English for any count but 1. The count is the field `n`.
    many: str = ""
    context: str = ""
    fields: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def __call__(self, **fields: object) -> "Message":
        return Message(self.template, self.many, self.context, fields)

    def __str__(self) -> str:
        return ENGLISH.say(self)


@dataclass(frozen=True, slots=True)
class Joined:
    """Whole sentences, lines or the items of a list, one after another."""

    parts: tuple[object, ...]
    between: "str | Message"
    # If not 0, the words are broken into lines of at most this many characters.
    width: int = 0

    def __str__(self) -> str:
        return ENGLISH.say(self)


# A plain string is never translated: it is a name, a path, chat, or what a server has worded.
Text = Message | Joined | str


def plural(one: str, many: str) -> Message:
    return Message(one, many)


def term(context: str, text: str) -> Message:
    """Words too short to translate without knowing what they are for."""
    return Message(text, context=context)


def keyword(word: str) -> Message:
    """A word to be typed, such as a command's name. The catalogue gets these from the rows."""
    return Message(word.replace("{", "{{").replace("}", "}}"), context="typed")


_COMMA = term("between the items of a list", ", ")
_AND = term("end of a list", "{most} and {last}")
_OR = term("end of a list", "{most} or {last}")


def sentences(*parts: Text) -> Joined:
    return Joined(parts, " ")


def lines(*parts: Text) -> Joined:
    return Joined(parts, "\n")


def wrapped(text: Text, width: int) -> Joined:
    return Joined((text,), "", width)


def series(items: Iterable[object]) -> Joined:
    """`1, 2, 3`."""
    return Joined(tuple(items), _COMMA)


def all_of(items: Iterable[object], *, commas: bool = True) -> Text:
    """`1, 2 and 3`, or without commas `1 and 2 and 3`."""
    return _listed(tuple(items), _AND, commas)


def any_of(items: Iterable[object], *, commas: bool = True) -> Text:
    """`1, 2 or 3`, or without commas `1 or 2 or 3`."""
    return _listed(tuple(items), _OR, commas)


def _listed(items: tuple[object, ...], ending: Message, commas: bool) -> Text:
    if len(items) < 2:
        return series(items)
    most = series(items[:-1]) if commas else _listed(items[:-1], ending, commas)
    return ending(most=most, last=items[-1])


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    catalogue: NullTranslations

    def say(self, text: object) -> str:
        if isinstance(text, Message):
            fields = {
                name: self.say(value) if isinstance(value, Message | Joined) else value
                for name, value in text.fields.items()
            }
            return self._template(text).format_map(fields)
        if isinstance(text, Joined):
            said = self.say(text.between).join(filter(None, map(self.say, text.parts)))
            return textwrap.fill(said, text.width) if text.width else said
        return str(text)

    def _template(self, message: Message) -> str:
        if message.many:
            return self.catalogue.ngettext(message.template, message.many, message.fields["n"])
        if message.context:
            return self.catalogue.pgettext(message.context, message.template)
        return self.catalogue.gettext(message.template)


ENGLISH = Language("en", NullTranslations())
