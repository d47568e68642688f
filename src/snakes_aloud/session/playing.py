"""Commands that play: rolling, moving, and leaving."""

from typing import TYPE_CHECKING

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import phrases
from snakes_aloud.narration.rolls import distinct_options, option_label, tell_choice
from snakes_aloud.narration.utterance import Utterance
from snakes_aloud.rules import Choice
from snakes_aloud.session.coaching import check_move
from snakes_aloud.session.questions import confirm
from snakes_aloud.session.sitting import Sitting
from snakes_aloud.text import number, plain

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session


def meaning_of_enter(session: "Session") -> str:
    return "start" if session.stance()[0] in ("start", "over") else "roll"


def roll(session: "Session", _: str) -> None:
    if session.stance()[0] == "start" and not session.sitting:
        session.venue.handlers()["start"]("")
        return
    table = _on_my_turn(session).table
    if table.choice:
        raise Refusal(phrases.PICK_FIRST.format(pieces=_pickable(session, table.choice)))
    table.roll()


def piece(session: "Session", argument: str) -> None:
    sitting, choice = _my_choice(session)
    table, place = sitting.table, len(sitting.table.actions)
    picked = number(plain(argument).removeprefix("piece "))
    if picked is None or picked - 1 not in choice.options:
        exists = picked in range(1, table.game.pieces + 1)
        template = phrases.CANNOT_MOVE if exists else phrases.NO_SUCH_PIECE
        raise Refusal(template.format(piece=picked, pieces=_pickable(session, choice)))

    def move() -> None:
        # While a question stood, a timer or another command may have moved the game on.
        if sitting is not session.sitting or len(table.actions) != place:
            raise Refusal(phrases.CANCELLED)
        table.move(picked - 1)

    def coached_move() -> None:
        check_move(session, sitting, picked - 1, move)

    if session.by_voice and session.preferences.confirm:
        option = option_label(session.view(), picked - 1, choice.options[picked - 1])
        confirm(session, phrases.CONFIRM_MOVE.format(option=option), coached_move)
    else:
        coached_move()


def options(session: "Session", _: str) -> None:
    choice = _my_choice(session)[1]
    view = session.view()
    view = view._replace(verbosity="normal") if view.verbosity == "brief" else view
    session.tell(tell_choice(view, choice))


def no_question(session: "Session", _: str) -> None:
    raise Refusal(phrases.NO_QUESTION)


def yes(session: "Session", _: str) -> None:
    # The prompts "Ready?" and "Another race?" invite it.
    if meaning_of_enter(session) != "start":
        raise Refusal(phrases.NO_QUESTION)
    session.venue.handlers()["start"]("")


def cancel(session: "Session", _: str) -> None:
    if session.question:
        session.question = None
        session.say(phrases.CANCELLED)
    elif session.cancel_work:
        session.stop_work()
        session.say(phrases.WORK_CANCELLED)
    elif session.tutorial:
        session.tutorial.finish(early=True)
    else:
        raise Refusal(phrases.NOTHING_TO_CANCEL)
    session.move_on()


def quit_(session: "Session", _: str) -> None:
    def leave() -> None:
        kept = session.venue.keeps_game
        session.mention(Utterance(phrases.GOODBYE_KEPT if kept else phrases.GOODBYE))
        session.ended = True

    if session.by_voice:
        confirm(session, phrases.REALLY_QUIT, leave)
    else:
        leave()


def _on_my_turn(session: "Session") -> Sitting:
    sitting = session.playing()
    if not sitting.mine:
        raise Refusal(phrases.ONLY_WATCHING)
    if sitting.table.over:
        raise Refusal(phrases.GAME_OVER)
    if not sitting.my_turn:
        name = sitting.table.names[sitting.table.state.seat]
        raise Refusal(phrases.NOT_YOUR_TURN.format(name=name))
    return sitting


def _my_choice(session: "Session") -> tuple[Sitting, Choice]:
    sitting = _on_my_turn(session)
    if sitting.table.choice is None:
        raise Refusal(phrases.NO_CHOICE)
    return sitting, sitting.table.choice


def _pickable(session: "Session", choice: Choice) -> str:
    pieces = [piece + 1 for piece, _ in sorted(distinct_options(choice))]
    return session.view().listed(pieces, "or")


HANDLERS = {
    "roll": roll,
    "piece": piece,
    "options": options,
    "yes": yes,
    "no": no_question,
    "cancel": cancel,
    "quit": quit_,
}
