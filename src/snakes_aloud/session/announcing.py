"""What is said as a player arrives, and as a game begins or resumes."""

from typing import TYPE_CHECKING

from snakes_aloud.narration import phrases
from snakes_aloud.narration.games import contest_title
from snakes_aloud.narration.position import tell_positions
from snakes_aloud.narration.rolls import retell_play, tell_choice
from snakes_aloud.narration.utterance import Utterance
from snakes_aloud.table.seats import Seat, Setup, seat_names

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
    me = setup.seats.index(Seat()) if Seat() in setup.seats else None
    title = contest_title(setup.game, setup.seats, seat_names(setup.seats), me)
    session.say(phrases.OFFER_START_ALOUD if session.voice_on else template, game=title)


def offer_resume(session: "Session", title: str) -> None:
    session.say(
        phrases.OFFER_RESUME_ALOUD if session.voice_on else phrases.OFFER_RESUME, game=title
    )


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
    preferences = session.preferences
    if session.voice_on:
        return phrases.VOICE_ROLLS
    has_space = preferences.instant_keys and preferences.keymap.get("space") == "roll"
    return phrases.KEYS_ROLL if session.has_keys and has_space else phrases.ENTER_ROLLS
