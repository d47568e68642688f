"""What is said as a player arrives, and as a game begins or resumes."""

from typing import TYPE_CHECKING

from snakes_aloud.narration import phrases
from snakes_aloud.narration.games import contest_title
from snakes_aloud.narration.position import tell_positions
from snakes_aloud.narration.rolls import retell_play, tell_choice
from snakes_aloud.narration.utterance import Utterance
from snakes_aloud.table.seats import Setup, seat_names, you_seat

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session

MISSED_PLAYS = 6


def welcome(session: "Session", *, first_time: bool = False) -> None:
    name = session.preferences.name
    if first_time:
        session.say(phrases.WELCOME_FIRST_ALOUD if session.voice_on else phrases.WELCOME_FIRST)
    else:
        session.say(phrases.WELCOME_BACK if name else phrases.WELCOME, name=name)


def offer_start(session: "Session", setup: Setup, template: str = phrases.OFFER_START) -> None:
    _offer(session, setup, phrases.OFFER_START_ALOUD if session.voice_on else template)


def offer_resume(session: "Session", setup: Setup) -> None:
    _offer(session, setup, phrases.OFFER_RESUME_ALOUD if session.voice_on else phrases.OFFER_RESUME)


def _offer(session: "Session", setup: Setup, template: str) -> None:
    seats = setup.seats
    session.say(template, game=contest_title(setup.game, seats, seat_names(seats), you_seat(seats)))


def beginning(session: "Session") -> None:
    sitting = session.playing()
    table = sitting.table
    title = contest_title(table.game, table.seats, table.names, sitting.me)
    how = how_to_roll(session) if sitting.mine else ""
    session.tell_all([phrases.BEGIN.format(game=title, how=how).strip()])
    if table.in_progress:
        session.tell_all([tell_positions(session.view(), table.state)])


def rematch(session: "Session") -> None:
    starter = session.playing().table.state.seat
    session.tell_all([session.view().about(starter, phrases.YOU_START, phrases.THEY_START)])


def resuming(session: "Session", template: str = phrases.RESUMED) -> None:
    """The last round in brief, where everyone is, and any choice that waits."""
    sitting = session.playing()
    table, view = sitting.table, session.view()
    session.say(template, game=contest_title(table.game, table.seats, table.names, sitting.me))
    for play in table.last_round(sitting.asker)[-MISSED_PLAYS:]:
        session.tell(Utterance(retell_play(view, play)), is_news=True)
    session.tell_all([tell_positions(view, table.state)])
    if table.choice and sitting.my_turn:
        session.tell(tell_choice(view, table.choice), is_news=True)
    session.count_if_over()


def how_to_roll(session: "Session") -> str:
    if session.voice_on:
        return phrases.VOICE_ROLLS
    return phrases.KEYS_ROLL if session.has_usual_keys else phrases.ENTER_ROLLS
