"""What a session needs from the world outside it."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeVar

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Language
from snakes_aloud.language.choice import best_match
from snakes_aloud.rules import Game
from snakes_aloud.table.stats import Stats
from snakes_aloud.text import MAX_LINE

if TYPE_CHECKING:
    from datetime import date

    from snakes_aloud.ai.solution import Solution

T = TypeVar("T")
Progress = Callable[[float], None]
Cancel = Callable[[], None]
Door = Literal["console", "ssh", "page"]


class Profile(Protocol):
    """Keeps one player's settings and statistics. Each method may raise `Refusal`."""

    def where(self) -> str:
        """The settings file, if there is one."""

    def keep_setting(self, name: str, value: object) -> None: ...
    def keep_key(self, key: str, command: str) -> None: ...
    def stats(self) -> Stats: ...
    def change_stats(self, change: Callable[[Stats], None]) -> None: ...

    def today(self) -> "date":
        """The date where the statistics are kept, which picks the puzzle of the day."""


class Solver(Protocol):
    def ready(self, game: Game, *, may_download: bool = True) -> "Solution | None":
        """If it needs no long solve. Raises `Refusal` if it needs a download that fails."""

    def solve(self, game: Game, progress: Progress | None = None) -> "Solution": ...


class Worker(Protocol):
    def run(
        self,
        job: Callable[[Progress], T],
        progress: Progress,
        done: Callable[[T | Refusal], None],
    ) -> Cancel:
        """Do `job` out of the way, and call back on the session's own thread."""


class Microphone(Protocol):
    awake: bool

    def listen_once(self) -> None: ...


class Languages(Protocol):
    def codes(self) -> Collection[str]: ...
    def names(self) -> Mapping[str, str]:
        """Each language's name for itself, by its code."""

    def load(self, code: str) -> Language:
        """One of `codes`. Raises `Refusal` if it cannot be had just now."""

    def best(self, wishes: Iterable[str]) -> Language:
        return self.load(best_match(wishes, self.codes()) or "en")


class Services(NamedTuple):
    profile: Profile
    solver: Solver
    worker: Worker
    languages: Languages


class Equipment(NamedTuple):
    """What the listener is playing with."""

    door: Door = "console"
    has_keys: bool = False
    # Keys that a browser needs for itself.
    reserved_keys: tuple[str, ...] = ()
    # A person is at the keys, so may be asked what a program would not expect.
    attended: bool = False
    columns: int = 80
    longest_line: int = MAX_LINE
    # What the system, the browser or the SSH client asks for, best first.
    languages: tuple[str, ...] = ()
    # A microphone is open: here, or at the far end of `join`.
    voice_on: bool = False
    microphone: Microphone | None = None
