"""Who is listening, and the small grammar that every sentence shares."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar, overload

from snakes_aloud.language import ENGLISH, Joined, Language, Message, Text, series
from snakes_aloud.rules import Game

VERBOSITIES = ("brief", "normal", "full")

T = TypeVar("T")


class Viewpoint(NamedTuple):
    game: Game
    names: tuple[Text, ...]
    me: int | None = None  # The seat that is called "you".
    mine: frozenset[int] = frozenset()  # Every seat played at this keyboard.
    verbosity: str = "normal"
    braille: bool = False
    # A microphone is open, so no stretch between two pauses may sound like a command.
    guarded: bool = False
    language: Language = ENGLISH  # Only for measuring what must fit a braille display.

    @overload
    def about(self, seat: int, yours: Message, theirs: Message, /, **fields: object) -> Message: ...
    @overload
    def about(self, seat: int, yours: str, theirs: str, /, **fields: object) -> str: ...
    def about(self, seat: int, yours: Any, theirs: Any, /, **fields: object) -> Message | str:
        """One of two messages, by whether the seat is the listener's. `{name}` is filled in."""
        template = yours if seat == self.me else theirs
        fill = template.format if isinstance(template, str) else template
        return fill(name=self.names[seat], **fields)

    def counting(self, squares: Iterable[int]) -> Text:
        """Without commas when guarded, as a number between two pauses is a command."""
        return Joined(tuple(squares), " ") if self.guarded else series(squares)

    def listed(self, items: Iterable[object], last: str = "and") -> str:
        """Without commas when guarded, as a number between two pauses is a command."""
        return f" {last} ".join(map(str, items)) if self.guarded else listed(items, last)


def listed(items: Iterable[object], last: str = "and") -> str:
    """`1, 2 and 3`."""
    *most, final = map(str, items)
    return f"{', '.join(most)} {last} {final}" if most else final


def in_groups(items: Sequence[T], size: int) -> list[list[T]]:
    return [list(items[first : first + size]) for first in range(0, len(items), size)]


def counted(number: int, one: str, many: str) -> str:
    return (one if number == 1 else many).format(n=number)
