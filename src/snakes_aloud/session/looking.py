"""Commands that ask about the position, the board and the player's record."""

from typing import TYPE_CHECKING

from snakes_aloud.narration import board, position
from snakes_aloud.narration.dump import NARROW, dump_board
from snakes_aloud.narration.games import tell_stats
from snakes_aloud.narration.viewpoint import Viewpoint
from snakes_aloud.rules.game import ROW
from snakes_aloud.rules.play import Squares
from snakes_aloud.session.parsing import number_up_to, one_of
from snakes_aloud.session.reading import tell_in_pages

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session


def where(session: "Session", _: str) -> None:
    sitting = session.playing()
    session.tell_all([position.tell_where(session.view(), sitting.table.state, sitting.asker)])


def positions(session: "Session", _: str) -> None:
    session.tell_all([position.tell_positions(session.view(), session.playing().table.state)])


def turn(session: "Session", _: str) -> None:
    session.tell_all([position.tell_turn(session.view(), session.playing().table.state)])


def ahead(session: "Session", _: str) -> None:
    sitting = session.playing()
    session.tell_all(position.tell_ahead(session.view(), sitting.table.state, sitting.asker))


def square(session: "Session", argument: str) -> None:
    view, squares = board_in_view(session)
    wanted = number_up_to(view.game.squares, argument, "square")
    session.tell_all([board.tell_square(view, squares, wanted)])


def row(session: "Session", argument: str) -> None:
    view, squares = board_in_view(session)
    wanted = number_up_to(view.game.squares // ROW, argument, "row")
    session.tell_all([board.tell_row(view, squares, wanted)])


def ladders(session: "Session", _: str) -> None:
    tell_in_pages(session, board.tell_ladders(board_in_view(session)[0].game))


def snakes(session: "Session", _: str) -> None:
    tell_in_pages(session, board.tell_snakes(board_in_view(session)[0].game))


def rules(session: "Session", _: str) -> None:
    session.tell_all(board.tell_rules(board_in_view(session)[0].game))


def dump(session: "Session", argument: str) -> None:
    columns = NARROW if session.preferences.braille else session.columns
    if argument:
        narrow = one_of(argument, ("narrow", "wide", "40")) != "wide"
        columns = NARROW if narrow else 2 * NARROW
    session.mention(dump_board(*board_in_view(session), columns))


def stats(session: "Session", _: str) -> None:
    record = session.services.profile.stats()
    if session.seated and (seat := session.own_seat()) is not None:
        record.note_jumps(session.seated.table.plays, seat)
    tell_in_pages(session, tell_stats(record))


def board_in_view(session: "Session") -> tuple[Viewpoint, Squares]:
    """The game under way, or else the empty board of the one that is about to start."""
    if session.sitting:
        return session.view(), session.sitting.table.state.squares
    return Viewpoint(session.venue.next_game(), ()), ()


HANDLERS = {
    "where": where,
    "positions": positions,
    "turn": turn,
    "ahead": ahead,
    "square": square,
    "row": row,
    "ladders": ladders,
    "snakes": snakes,
    "rules": rules,
    "board": dump,
    "stats": stats,
}
