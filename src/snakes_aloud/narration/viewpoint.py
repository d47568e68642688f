"""Who is listening, and the small grammar that every sentence shares."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from snakes_aloud.rules import Game

VERBOSITIES = ("brief", "normal", "full")


class Viewpoint(NamedTuple):
    game: Game
    names: tuple[str, ...]
    me: int | None = None  # The seat that is called "you".
    mine: frozenset[int] = frozenset()  # Every seat played at this keyboard.
    verbosity: str = "normal"
    braille: bool = False
    # A microphone is open, so no stretch between two pauses may sound like a command.
    guarded: bool = False

    def about(self, seat: int, yours: str, theirs: str, **fields: object) -> str:
        """One of two templates, by whether the seat is the listener's."""
        return (yours if seat == self.me else theirs).format(name=self.names[seat], **fields)

    def listed(self, items: Iterable[object], last: str = "and") -> str:
        """Without commas when guarded, as a number between two pauses is a command."""
        return f" {last} ".join(map(str, items)) if self.guarded else listed(items, last)


def listed(items: Iterable[object], last: str = "and") -> str:
    """`1, 2 and 3`."""
    *most, final = map(str, items)
    return f"{', '.join(most)} {last} {final}" if most else final


def in_groups(items: Sequence[str], size: int) -> list[list[str]]:
    return [list(items[first : first + size]) for first in range(0, len(items), size)]


def counted(number: int, one: str, many: str) -> str:
    return (one if number == 1 else many).format(n=number)
