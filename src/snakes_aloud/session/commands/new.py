"""The `new` command: a game from a few words, or from a few questions."""

from collections.abc import Iterable

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Message, any_of, keyword, term
from snakes_aloud.narration import phrases
from snakes_aloud.narration.names import LEVEL_NAMES, game_name
from snakes_aloud.narration.touch import NO_REAL_DIE_ONLINE
from snakes_aloud.rules import PIECE_COUNTS, SEAT_COUNTS, Game
from snakes_aloud.session.command import Effect, Rank, command
from snakes_aloud.session.input.wish import WISH, Wish, full_game_name
from snakes_aloud.session.intent import Offer, answer
from snakes_aloud.session.session import Session
from snakes_aloud.table.seats import Seat, Setup, check_distinct, friend, parse_seat

# A computer whose level is still to be asked.
_COMPUTER = Seat(level="")
WITH_REAL_DIE = Message("You will throw a real die.")
_REAL_DIE = answer("real die", term("an answer to: which game?", "With a real die"))


def _is_local(session: Session) -> bool:
    return session.venue.kind == "local"


@command("new", "games", term("menu", "New game"),
         Message("Starts another game. Alone, it asks what you want."), takes=WISH,
         spoken=("new game",), rank=Rank.EVERYDAY, effect=Effect.ACTS, menu=50,
         cues="""
             ~ new game [start|play|set_up|make|have|brand|whole|try]; restart|reset [game];
             start over|afresh|again [game|all|from|beginning|scratch];
             change game|players|level|difficulty|opponent;
             another game [start|play|have] @roll|choice|start; set_up game;
             play something else|different;
             {wish} play|game|new|start|try|against|want|with|players
               [play|game|new|start|set_up|make|have|little|to|version|board|nice|please|another]
         """)  # fmt: skip
def new(session: Session, wish: Wish | None) -> None:
    if wish and wish.real_die and not _is_local(session):
        raise Refusal(NO_REAL_DIE_ONLINE)
    if wish:
        setup = wish.setup(session.venue.game, session.preferences.game)
        session.unless_in_progress(lambda: session.venue.begin(setup))
    else:
        session.unless_in_progress(_Interview(session).ask_game)


@command("real", "games", term("menu", "New game with a real die"),
         Message("Sets up a game for a real board, where you give each roll."),
         spoken=("real die", "real dice"), effect=Effect.ACTS, applies=_is_local,
         cues="real|own|physical|actual|tactile|braille die|board [play|use|with|my|our|new|game]",
         )  # fmt: skip
def real(session: Session) -> None:
    if not _is_local(session):
        raise Refusal(NO_REAL_DIE_ONLINE)
    session.unless_in_progress(_Interview(session, real_die=True).ask_game)


class _Interview:
    game: Game

    def __init__(self, session: Session, *, real_die: bool = False) -> None:
        self.session, self.ask, self.real_die = session, session.dialogues.ask, real_die
        self.players = 2
        self.seats: list[Seat] = []

    def ask_game(self) -> None:
        session = self.session
        venue, usual, aloud = session.venue, session.preferences.game, session.equipment.voice_on
        games = [answer(name, game_name(game)) for name, game in venue.games().items()]
        games += [_REAL_DIE] if _is_local(session) and not self.real_die else []
        names = [keyword(name) for name in venue.games()]
        names += [phrases.A_FILE] if _is_local(session) and not aloud else []
        text = phrases.WHICH_GAME(games=any_of(names, commas=not aloud))
        default = answer(usual, game_name(venue.game(usual)))
        self.ask(text, self._take_game, games, default, reads=full_game_name)

    def _take_game(self, name: str) -> None:
        if name == _REAL_DIE.intent.argument:
            self.real_die = True
            self.session.out.say(WITH_REAL_DIE)
            self.ask_game()
            return
        self.game = self.session.venue.game(name)
        if self.game.pieces > 1:
            usual = _counts([self.game.pieces])[0]
            self.ask(phrases.HOW_MANY_PIECES, self._take_pieces, _counts(PIECE_COUNTS), usual)
        else:
            self._take_pieces(1)

    def _take_pieces(self, pieces: int) -> None:
        self.game = self.game.with_pieces(pieces)
        self.ask(phrases.HOW_MANY_PLAYERS, self._take_players, _counts(SEAT_COUNTS))

    def _take_players(self, players: int) -> None:
        self.players = players
        self._ask_seat()

    def _ask_seat(self) -> None:
        place = len(self.seats) + 1
        me = answer("me", phrases.SEAT_YOU, Seat())
        other = answer("friend", phrases.SEAT_FRIEND, friend(place))
        computer = answer("computer", phrases.SEAT_COMPUTER, _COMPUTER)
        answers = [computer, other, me] if self.seats else [me, other, computer]
        text = phrases.WHO_SITS_ALOUD if self.session.equipment.voice_on else phrases.WHO_SITS
        self.ask(text(n=place), self._take_seat, answers, reads=_seat, typed=True)

    def _take_seat(self, seat: Seat) -> None:
        seats = [*self.seats, seat]
        check_distinct(seats)
        if len(seats) < self.players:
            self.seats = seats
            self._ask_seat()
        elif self.game.pieces > 1 and _COMPUTER in seats:
            levels = [answer(level, name) for level, name in LEVEL_NAMES.items()]
            self.ask(phrases.WHICH_LEVEL, lambda level: self._begin(seats, level), levels)
        else:
            self._begin(seats, "easy")

    def _begin(self, seats: list[Seat], level: str) -> None:
        filled = tuple(Seat(level=level) if seat == _COMPUTER else seat for seat in seats)
        self.session.venue.begin(Setup(self.game, filled, real_die=self.real_die))


def _counts(counts: Iterable[int]) -> list[Offer]:
    return [answer(str(count), str(count), count) for count in counts]


def _seat(words: str) -> Seat:
    return parse_seat(words.removesuffix("."))
