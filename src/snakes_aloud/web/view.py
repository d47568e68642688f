"""A session as data for the page to draw. Every game sentence in it is made here."""

from typing import Any

from snakes_aloud.narration.rolls import distinct_options, option_label, win_label
from snakes_aloud.rules import Game
from snakes_aloud.session.commands import COMMANDS
from snakes_aloud.session.session import Session
from snakes_aloud.session.venues.presence import Presence
from snakes_aloud.table.seats import seat_names

BUTTONS = [
    {"label": command.label, "line": command.name}
    for command in COMMANDS.values()
    if command.name
    in ("options", "where", "positions", "ahead", "repeat", "help", "rules", "hint", "odds", "who")
]


def board_record(game: Game) -> dict[str, Any]:
    return {
        "name": game.name,
        "squares": game.squares,
        "pieces": game.pieces,
        "ladders": game.ladders,
        "snakes": game.snakes,
    }


def view_record(session: Session, presence: Presence) -> dict[str, Any]:
    room, sitting = presence.room, session.sitting
    stance = session.stance()
    is_asking = stance.expects == "answer"
    view: dict[str, Any] = {
        "answers": [o.intent.line for o in stance.choices] if is_asking else None,
        "default": stance.enter.line if is_asking else None,
        "offers": _offers(session, presence),
        "room": None,
        "table": None,
    }
    if room:
        view["room"] = {
            "kind": room.kind,
            "code": room.code,
            "player": presence.is_player,
            "names": [] if sitting else seat_names([place.seat for place in room.places]),
        }
    if sitting:
        table, viewpoint = sitting.table, session.view()
        choice = table.choice if sitting.my_turn else None
        winner = table.state.winner
        view["table"] = {
            "id": table.id,
            "names": ["You" if seat == sitting.me else n for seat, n in enumerate(table.names)],
            "squares": table.state.squares,
            "turn": table.state.seat + 1,
            "winner": None if winner is None else winner + 1,
            "result": None if winner is None else win_label(viewpoint, winner),
            "movable": [piece + 1 for piece in choice.options] if choice else [],
            "options": [
                {"piece": piece + 1, "end": step.end, "label": option_label(viewpoint, piece, step)}
                for piece, step in (distinct_options(choice) if choice else ())
            ],
        }
    return view


def _offers(session: Session, presence: Presence) -> list[str]:
    """The controls that apply now, as the page's `data-offer` attributes name them."""
    if session.stance().expects == "answer":
        # Any other button's command would be taken for the answer.
        return ["question"] if not session.stance().typed else ["question", "typed-answer"]
    room, sitting, expects = presence.room, session.sitting, session.stance().expects
    is_seeking = room is None and session.venue.stance() is not None
    has_space = room and room.kind == "hosted" and not (room.is_playing or room.is_full)
    is_playing = room and room.is_playing and presence.is_player
    applies = {
        "menu": True,
        "roll": sitting.mine if sitting else presence.is_player or is_seeking,
        "start": expects == "start" and room and not sitting,
        "computer": expects == "start" and is_seeking,
        "rematch": expects == "over",
        "invite": has_space,
        "add": has_space and room and room.host is presence.member,
        "cover": is_playing and room and room.uncovered,
        # In a game, leaving cannot be undone, so its button is out of a stray finger's way.
        "resign": is_playing,
        "leave": is_seeking or (room and not is_playing),
        "chat": room and room.kind != "private",
        "ask": sitting,
    }
    return [offer for offer, holds in applies.items() if holds]
