"""Games on the player's own computer: starting, resuming, saving and rematches."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Protocol

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import phrases
from snakes_aloud.rules import Game
from snakes_aloud.rules.gamefile import BUILT_IN
from snakes_aloud.session import announcing
from snakes_aloud.session.coaching import too_long, with_solution
from snakes_aloud.session.questions import confirm, unless_in_progress
from snakes_aloud.session.venue import Venue
from snakes_aloud.table.chance import Chance
from snakes_aloud.table.seats import Setup, needs_solution, you_seat
from snakes_aloud.table.table import Table

if TYPE_CHECKING:
    from snakes_aloud.ai.solution import Solution
    from snakes_aloud.session.session import Session


class Shelf(Protocol):
    """The player's game files and saved games. Each method may raise `Refusal`."""

    def game(self, name: str) -> Game: ...
    def autosave(self, table: Table) -> None: ...
    def forget(self, table: Table) -> None: ...
    def load(self, name: str) -> Table: ...

    def locate(self, name: str) -> str:
        """The full path of a file or folder that exists, so that it is found from anywhere."""

    def save(self, table: Table, name: str) -> str:
        """Write the file, and give its path."""

    def would_replace(self, table: Table, name: str) -> str | None:
        """The file's path, if it holds anything but this same game."""


class LocalVenue(Venue):
    def __init__(self, session: "Session", shelf: Shelf, chance: Chance, offer: Setup | Table):
        super().__init__(session)
        self._shelf = shelf
        self._chance = chance
        # What the first Enter starts or resumes.
        self._offer = offer
        self._saving_works = True

    def greet(self, *, first_time: bool) -> None:
        offer = self._offer
        announcing.welcome(self.session, first_time=first_time)
        if isinstance(offer, Table):
            announcing.offer_resume(self.session, Setup(offer.game, offer.seats))
        else:
            announcing.offer_start(self.session, offer)

    def handlers(self) -> Mapping[str, Callable[[str], None]]:
        return {"start": self.start, "save": self._save, "load": self._load}

    def game(self, name: str) -> Game:
        return self._shelf.game(name)

    def next_game(self) -> Game:
        return self._offer.game

    def no_game(self) -> Refusal:
        return Refusal(phrases.NOT_RESUMED if isinstance(self._offer, Table) else phrases.NO_GAME)

    def checked_setting(self, name: str, value: object) -> object:
        value = super().checked_setting(name, value)
        is_path = name.endswith("_folder") or (name == "game" and value not in BUILT_IN)
        return self._shelf.locate(str(value)) if value and is_path else value

    def setting_changed(self, name: str) -> None:
        if name == "game" and isinstance(self._offer, Setup):
            self._offer = Setup(self.game(self.session.preferences.game), self._offer.seats)

    def begin(self, setup: Setup) -> None:
        self._take(Table(setup.opening(), setup.seats, self._chance), announcing.beginning)

    def start(self, _: str = "") -> None:
        seated = self.session.seated
        if seated is None:
            if isinstance(self._offer, Table):
                self._take(self._offer, announcing.resuming)
            else:
                self.begin(self._offer)
        elif seated.table.over:
            old = seated.table
            opening = Setup(old.game, old.seats).opening(old.next_starter % len(old.seats))
            self._take(Table(opening, old.seats, self._chance), announcing.rematch)
        else:
            raise Refusal(phrases.UNDER_WAY)

    def close(self) -> None:
        """Nothing to do: the game was saved after its last action."""

    @property
    def keeps_game(self) -> bool:
        return super().keeps_game and self._saving_works

    def _take(self, table: Table, announce: Callable[["Session"], None]) -> None:
        people = [place for place, seat in enumerate(table.seats) if seat.level is None]
        warning = too_long(table.opening)
        if warning and not people:
            raise Refusal(warning)

        session = self.session
        session.stop_work()
        if not needs_solution(table.game, table.seats):
            self._sit(table, people, warning, announce)
            return
        before = session.seated and session.seated.table.state

        def solved(solution: "Solution") -> None:
            table.solution = solution
            sit = partial(self._sit, table, people, warning, announce)
            # Moves made during a long solve must not be dropped unasked.
            if session.seated and session.seated.table.state is not before:
                session.say(phrases.SOLVED)
                unless_in_progress(session, sit)
            else:
                sit()

        with_solution(session, table.game, solved)

    def _sit(
        self,
        table: Table,
        people: list[int],
        warning: str | None,
        announce: Callable[["Session"], None],
    ) -> None:
        session, dropped = self.session, self.session.seated
        table.store = lambda _: self._autosave(table)
        session.sit(table, people, you_seat(table.seats))
        if warning:
            session.tell_all([warning])
        announce(session)
        if table.in_progress:
            self._autosave(table)
        if dropped:
            self._shelf.forget(dropped.table)
        if table.over:
            self._shelf.forget(table)
        table.listeners.append(lambda _: self._shelf.forget(table) if table.over else None)
        table.play_computers()

    def _autosave(self, table: Table) -> None:
        try:
            self._shelf.autosave(table)
        except Refusal as refusal:
            self._saving_works = False
            self.session.say_once(str(refusal))
        else:
            self._saving_works = True

    def _save(self, name: str) -> None:
        session = self.session
        if session.seated is None:
            raise Refusal(phrases.NOTHING_TO_SAVE)
        table = session.seated.table

        def write() -> None:
            session.say(phrases.SAVED, path=self._shelf.save(table, name))

        if path := self._shelf.would_replace(table, name):
            confirm(session, phrases.REPLACE_FILE.format(path=path), write)
        else:
            write()

    def _load(self, name: str) -> None:
        table = self._shelf.load(name)
        unless_in_progress(self.session, lambda: self._take(table, announcing.resuming))
