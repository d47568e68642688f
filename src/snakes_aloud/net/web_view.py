"""A session as data for the page to draw. Every game sentence in it is made here."""

from typing import Any

from snakes_aloud.narration.rolls import distinct_options, option_label
from snakes_aloud.rules import Game
from snakes_aloud.session.commands import COMMANDS
from snakes_aloud.session.company import Company
from snakes_aloud.session.session import Session

BUTTONS = [
    {"label": command.button, "line": command.name}
    for command in COMMANDS.values()
    if command.button and command.name != "roll"
]


def board_record(game: Game) -> dict[str, Any]:
    return {
        "name": game.name,
        "squares": game.squares,
        "pieces": game.pieces,
        "ladders": game.ladders,
        "snakes": game.snakes,
    }


def view_record(session: Session, company: Company) -> dict[str, Any]:
    room, sitting = company.room, session.sitting
    view: dict[str, Any] = {
        "answers": session.question.answers if session.question else None,
        "room": None,
        "table": None,
    }
    if room:
        view["room"] = {
            "kind": room.kind,
            "code": room.code,
            "host": room.host is company.member,
            "player": company.is_player,
            "full": room.is_full,
            "away": any(not (member.guest or member.covered) for member in room.members),
        }
    if sitting:
        table, viewpoint = sitting.table, session.view()
        choice = table.choice if sitting.my_turn else None
        view["table"] = {
            "id": table.id,
            "names": ["You" if seat == sitting.me else n for seat, n in enumerate(table.names)],
            "squares": table.state.squares,
            "turn": table.state.seat + 1,
            "winner": None if table.state.winner is None else table.state.winner + 1,
            "movable": [piece + 1 for piece in choice.options] if choice else [],
            "options": [
                {"piece": piece + 1, "end": step.end, "label": option_label(viewpoint, piece, step)}
                for piece, step in (distinct_options(choice) if choice else ())
            ],
        }
    return view
