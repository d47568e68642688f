"""One game in progress."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from snakes_aloud.ai.levels import choose_piece
from snakes_aloud.errors import Refusal
from snakes_aloud.language import plural
from snakes_aloud.rules import Action, Choice, Event, Move, Play, Roll, State, apply
from snakes_aloud.table.chance import Chance
from snakes_aloud.table.seats import Seat, seat_names

if TYPE_CHECKING:
    from snakes_aloud.ai.solution import Solution

MAX_ACTIONS = 100_000
STAND_IN_LEVEL = "hard"

TOO_MANY_ACTIONS = plural(
    "This game is too long: it has reached {n:,} action.",
    "This game is too long: it has reached {n:,} actions.",
)


class Table:
    """Takes a person's action, lets the computers reply, stores the round, then tells it."""

    def __init__(
        self, opening: State, seats: Sequence[Seat], chance: Chance, game_id: str = ""
    ) -> None:
        self.id = game_id or secrets.token_hex(8)
        self.opening = self.state = opening
        self.game = opening.game
        self.seats = tuple(seats)
        self.names = seat_names(seats)
        self.actions: list[Action] = []
        self.plays: list[Play] = []
        self.stand_ins: set[int] = set()
        self.solution: Solution | None = None
        # Given the new actions before anyone hears of them. A Refusal takes them back.
        self.store: Callable[[Sequence[Action]], None] = lambda actions: None
        self.listeners: list[Callable[[Sequence[Event]], None]] = []
        self._chance = chance

    @property
    def over(self) -> bool:
        return self.state.winner is not None

    @property
    def in_progress(self) -> bool:
        """Whether dropping this game would lose anything."""
        return not self.over and bool(self.actions or any(map(any, self.opening.squares)))

    @property
    def choice(self) -> Choice | None:
        state = self.state
        return None if state.die is None else Choice(state.seat, state.die, state.options)

    @property
    def next_starter(self) -> int:
        return self.opening.seat + 1

    def roll(self) -> None:
        self._round(Roll(self._chance.roll()))

    def move(self, piece: int) -> None:
        self._round(Move(piece))

    def play_computers(self) -> None:
        self._round(None)

    def replay(self, actions: Iterable[Action]) -> None:
        """Catch up with stored actions, silently."""
        for action in actions:
            self._act(action)

    def last_round(self, seat: int) -> list[Play]:
        """The plays since that seat last moved, its own included."""
        for index in range(len(self.plays) - 1, -1, -1):
            if self.plays[index].seat == seat:
                return self.plays[index:]
        return self.plays[:]

    def _round(self, first: Action | None) -> None:
        state, actions, plays = self.state, len(self.actions), len(self.plays)
        try:
            if first:
                self._act(first)
            while action := self._computer_action():
                self._act(action)
            if len(self.actions) == actions:
                return
            self.store(self.actions[actions:])
        except Refusal:
            self.state = state
            del self.actions[actions:], self.plays[plays:]
            raise
        choice = self.choice
        news: list[Event] = [*self.plays[plays:], *([choice] if choice else [])]
        for listener in tuple(self.listeners):
            listener(news)

    def _act(self, action: Action) -> None:
        if len(self.actions) >= MAX_ACTIONS:
            raise Refusal(TOO_MANY_ACTIONS(n=MAX_ACTIONS))
        self.state, events = apply(self.state, action)
        self.actions.append(action)
        for event in events:
            if isinstance(event, Play):
                self.plays.append(event)

    def _computer_action(self) -> Action | None:
        state = self.state
        level = STAND_IN_LEVEL if state.seat in self.stand_ins else self.seats[state.seat].level
        if level is None or state.winner is not None:
            return None
        if state.die is None:
            return Roll(self._chance.roll())
        return Move(choose_piece(state, level, self._chance.whims, self.solution))
