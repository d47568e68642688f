"""The `new` command: a game from a few words, or from a few questions."""

import re
from typing import TYPE_CHECKING, NamedTuple

from snakes_aloud.ai.levels import LEVELS
from snakes_aloud.errors import Refusal
from snakes_aloud.narration import phrases
from snakes_aloud.rules import PIECE_COUNTS, SEAT_COUNTS, Game
from snakes_aloud.rules.gamefile import BUILT_IN
from snakes_aloud.session.parsing import full_game_name, one_of
from snakes_aloud.session.questions import ask, unless_in_progress
from snakes_aloud.table.seats import Seat, Setup, against_computers, check_distinct, parse_seat
from snakes_aloud.text import number, plain

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session

# Its words are not options, even in "my easy board.toml".
_FILE = re.compile(r"""\s*("[^"]+"|'[^']+'|.*\.toml\b)""", re.IGNORECASE)
_COUNTS = {"piece": "pieces", "player": "players", "person": "people"}
_COUNTS |= {plural: plural for plural in _COUNTS.values()}


class Wish(NamedTuple):
    """What `[GAME] [N pieces] [N players] [N people] [LEVEL]` asked for."""

    game: Game
    players: int | None
    people: int
    level: str

    def setup(self) -> Setup:
        players = max(2, self.people) if self.players is None else self.players
        seats = list(against_computers(players, self.level))
        if not 1 <= self.people <= players:
            raise Refusal(phrases.TOO_MANY_PEOPLE.format(players=players))
        if self.people > 1:
            seats[: self.people] = map(_friend, range(1, self.people + 1))
        return Setup(self.game, tuple(seats))


def parse_wish(session: "Session", argument: str) -> Wish:
    counts: dict[str, int] = {}
    level, rest = None, list[str]()
    file = _FILE.match(argument)
    for word in argument[file.end() if file else 0 :].removesuffix(".").split():
        if plain(word) in LEVELS:
            level = plain(word)
        elif plain(word) in _COUNTS:
            count = number(rest.pop()) if rest else None
            if count is None:
                raise Refusal(phrases.BAD_SETUP.format(word=_COUNTS[plain(word)]))
            counts[_COUNTS[plain(word)]] = count
        else:
            rest.append(word)
    pieces = counts.get("pieces")
    if rest and (stray := number(rest[-1])) is not None:
        raise Refusal(phrases.BARE_NUMBER.format(n=stray))
    if name := " ".join([file[1], *rest] if file else rest):
        game = session.venue.game(full_game_name(name))
    else:
        game = session.venue.game(session.preferences.game)
        # Several pieces or a level, with no game named, must mean the game that has choices.
        if game.pieces == 1 and (pieces in (2, 4) or (level and pieces is None)):
            game = session.venue.game("strategy")
    game = game if pieces is None else game.with_pieces(pieces)
    wish = Wish(game, counts.get("players"), counts.get("people", 1), level or "easy")
    wish.setup()  # Refuses impossible numbers before anything is dropped.
    return wish


def new(session: "Session", argument: str) -> None:
    if argument:
        setup = parse_wish(session, argument).setup()
        unless_in_progress(session, lambda: session.venue.begin(setup))
    else:
        unless_in_progress(session, _Interview(session).ask_game)


class _Interview:
    game: Game

    def __init__(self, session: "Session") -> None:
        self.session = session
        self.players = 2
        self.seats: list[Seat] = []

    def ask_game(self) -> None:
        session = self.session
        takes_files = session.venue.has_devices and not session.voice_on
        text = phrases.WHICH_GAME_OR_FILE if takes_files else phrases.WHICH_GAME
        ask(session, text, session.preferences.game, self._take_game, BUILT_IN)

    def _take_game(self, answer: str) -> None:
        self.game = self.session.venue.game(full_game_name(answer))
        if self.game.pieces > 1:
            counts = tuple(map(str, PIECE_COUNTS))
            default = str(self.game.pieces)
            ask(self.session, phrases.HOW_MANY_PIECES, default, self._take_pieces, counts)
        else:
            self._ask_players()

    def _take_pieces(self, answer: str) -> None:
        self.game = self.game.with_pieces(_count(answer, PIECE_COUNTS))
        self._ask_players()

    def _ask_players(self) -> None:
        counts = tuple(map(str, SEAT_COUNTS))
        ask(self.session, phrases.HOW_MANY_PLAYERS, "2", self._take_players, counts)

    def _take_players(self, answer: str) -> None:
        self.players = _count(answer, SEAT_COUNTS)
        self._ask_seat()

    def _ask_seat(self) -> None:
        template = phrases.WHO_SITS_ALOUD if self.session.voice_on else phrases.WHO_SITS
        default = "computer" if self.seats else "you"
        text = template.format(n=len(self.seats) + 1)
        ask(self.session, text, default, self._take_seat, ("me", "friend", "computer"))

    def _take_seat(self, answer: str) -> None:
        answer = answer.removesuffix(".")
        seat = _friend(len(self.seats) + 1) if plain(answer) == "friend" else parse_seat(answer)
        check_distinct([*self.seats, seat])
        # Level "" marks a computer whose level is still to be asked.
        self.seats.append(Seat(level="") if plain(answer) == "computer" else seat)
        if len(self.seats) < self.players:
            self._ask_seat()
        elif self.game.pieces > 1 and Seat(level="") in self.seats:
            ask(self.session, phrases.WHICH_LEVEL, "easy", self._take_level, LEVELS)
        else:
            self._take_level("easy")

    def _take_level(self, answer: str) -> None:
        computer = Seat(level=one_of(answer, LEVELS))
        seats = tuple(computer if seat.level == "" else seat for seat in self.seats)
        self.session.question = None
        self.session.venue.begin(Setup(self.game, seats))


def _count(answer: str, counts: tuple[int, ...]) -> int:
    return int(one_of(answer.partition(" ")[0], tuple(map(str, counts))))


def _friend(place: int) -> Seat:
    return Seat(phrases.FRIEND.format(n=place))


HANDLERS = {"new": new}
