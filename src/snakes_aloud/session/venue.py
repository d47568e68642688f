"""Where a session's games take place."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import phrases
from snakes_aloud.rules import Game
from snakes_aloud.session.parsing import full_game_name
from snakes_aloud.session.reply import Expects
from snakes_aloud.table.seats import Setup

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session


class Venue(ABC):
    """What differs between a game on this computer, on a server, and through a link."""

    has_devices = True
    # Said of a command that has no handler here.
    elsewhere = phrases.NOT_LOCAL

    def __init__(self, session: "Session") -> None:
        self.session = session
        session.venue = self

    @abstractmethod
    def handlers(self) -> Mapping[str, Callable[[str], None]]:
        """The commands that this venue adds, or answers in its own way."""

    @abstractmethod
    def game(self, name: str) -> Game:
        """The game of that name. Raises `Refusal`."""

    @abstractmethod
    def begin(self, setup: Setup) -> None:
        """Start a game in place of the present one."""

    @abstractmethod
    def close(self) -> None:
        """The listener has gone. `session.ended` tells whether they meant to."""

    def next_game(self) -> Game:
        """The game that would start now."""
        return self.game(self.session.preferences.game)

    def loss(self) -> str | None:
        """The question to ask before going to another game, if that would lose anything."""
        seated = self.session.seated
        return phrases.DROP_GAME if seated and seated.mine and seated.table.in_progress else None

    def help_now(self) -> str | None:
        return None

    def check_alone(self) -> None:  # noqa: B027
        """Refuse if others would be kept waiting."""

    def setting_changed(self, name: str) -> None:  # noqa: B027
        pass

    def stance(self) -> tuple[Expects, str] | None:
        """What is awaited and the prompt for it, if the table does not decide that."""
        return None

    def no_game(self) -> Refusal:
        return Refusal(phrases.NO_GAME)

    def takes_over(self, line: str) -> bool:
        """Deal with a line before the session does."""
        return False

    def hints_refusal(self) -> Refusal | None:
        return None

    def checked_setting(self, name: str, value: object) -> object:
        """The value to keep. Raises `Refusal` if it cannot work here."""
        if name == "game":
            value = full_game_name(str(value))
            self.game(value)
        return value

    @property
    def keeps_game(self) -> bool:
        """Whether the present game would be there to come back to."""
        seated = self.session.seated
        return bool(seated and seated.mine and seated.table.in_progress)
