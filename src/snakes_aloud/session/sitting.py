"""One listener's place at one table."""

from collections.abc import Callable, Iterable, Sequence

from snakes_aloud.rules import Event
from snakes_aloud.table.table import Table


class Sitting:
    def __init__(
        self,
        table: Table,
        mine: Iterable[int],
        me: int | None,
        hear: Callable[["Sitting", Sequence[Event]], None],
    ) -> None:
        self.table = table
        self.mine = frozenset(mine)
        self.me = me
        # The choice, by its place in the log, that the coach has already queried.
        self.coached: int | None = None
        self._hear = hear
        table.listeners.append(self._on_news)

    def stand_up(self) -> None:
        self.table.listeners.remove(self._on_news)

    @property
    def my_turn(self) -> bool:
        return not self.table.over and self.table.state.seat in self.mine

    @property
    def asker(self) -> int:
        """Whom a question such as `where` is about: at a shared keyboard, the one to play."""
        seat = self.table.state.seat
        return seat if seat in self.mine or not self.mine else min(self.mine)

    def _on_news(self, events: Sequence[Event]) -> None:
        self._hear(self, events)
