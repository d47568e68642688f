"""Each reply as an update for the page, in any venue. The page makes no sentence itself."""

from collections.abc import Callable, Mapping
from typing import Any

from snakes_aloud.devices.audio.score import pan_of, placed, speed_of
from snakes_aloud.language import Joined, Message, Text
from snakes_aloud.narration.board import tell_cursor
from snakes_aloud.narration.names import LEVEL_NAMES, game_name
from snakes_aloud.narration.rolls import distinct_options, option_label, win_label
from snakes_aloud.narration.utterance import Utterance
from snakes_aloud.rules import PIECE_COUNTS, SEAT_COUNTS, Game
from snakes_aloud.session.reply import Reply
from snakes_aloud.session.session import Session
from snakes_aloud.session.sitting import Sitting
from snakes_aloud.terminal import keyboard
from snakes_aloud.text import MAX_LINE
from snakes_aloud.web.controls import Controls
from snakes_aloud.web.rewording import reworded
from snakes_aloud.web.words import PAGE_WORDS, page_words

# They move the focus, scroll, search the page, and open or close windows.
BROWSERS_KEYS = ("tab", "up", "down", "/", "ctrl-n", "ctrl-q", "ctrl-t")
Record = dict[str, Any]


class Updates:
    """Make one before the session says anything. `touch` is for a device with no keys."""

    def __init__(
        self, session: Session, words: Mapping[str, Message] = PAGE_WORDS, *, touch: bool = False
    ) -> None:
        session.equip(door="page", has_keys=not touch, attended=True, reserved_keys=BROWSERS_KEYS)
        self._session, self._words, self._touch = session, words, touch
        self._sent_for: Record = {}
        self._cursor = 0

    def of(self, reply: Reply) -> Record:
        """Ready for JSON. The parts that seldom change are left out until they do."""
        session = self._session
        language, preferences = session.grammar.language, session.preferences
        game = session.sitting.table.game if session.sitting else session.venue.next_game()
        games = session.venue.games()
        seldom: dict[str, tuple[object, Callable[[], Record]]] = {
            "words": (language, lambda: page_words(language, self._words)),
            "board": (game, lambda: _board(game)),
            "settings": (preferences, lambda: _settings(session)),
            "setup": ((language, preferences.game, *games), lambda: _setup(session, games)),
        }
        update: Record = {
            name: make() for name, (of, make) in seldom.items() if self._sent_for.get(name) != of
        }
        self._sent_for = {name: of for name, (of, _) in seldom.items()}
        records = reworded(reply, touch=self._touch).records()
        update["view"] = self._view(
            Controls(session, reply, records[-1].get("can", ())), game, records
        )
        update["tones"] = [_tones(line) for line in (*reply.messages, reply.prompt)]
        return {"messages": records, **_worded(update, language.say)}

    def _view(self, controls: Controls, game: Game, records: list[Record]) -> Record:
        session, sitting = self._session, self._session.sitting
        view = controls.record()
        view["table"] = sitting and _table(session, sitting, may_move=controls.is_at_rest)
        for record in records:
            self._cursor = record.get("cursor") or self._cursor
        if controls.is_exploring and sitting:
            viewpoint, squares = session.view(), sitting.table.state.squares
            labels = [tell_cursor(viewpoint, squares, n) for n in range(1, game.squares + 1)]
            view["explore"] = {"square": self._cursor, "labels": labels}
        return view


def _worded(value: Any, say: Callable[[Text], str]) -> Any:
    if isinstance(value, dict):
        return {name: _worded(part, say) for name, part in value.items()}
    if isinstance(value, list):
        return [_worded(part, say) for part in value]
    return say(value) if isinstance(value, Message | Joined) else value


def _board(game: Game) -> Record:
    names = ("name", "squares", "columns", "rows", "pieces", "ladders", "snakes")
    return {name: getattr(game, name) for name in names}


def _settings(session: Session) -> Record:
    preferences = session.preferences
    names = ("instant_keys", "rate", "volume", "effects", "mono")
    return {name: getattr(preferences, name) for name in names} | {
        "sound": preferences.sound != "off",
        "keys": {key: intent.line for key, intent in session.keymap.items()},
        "longestLine": MAX_LINE,
        "letterWait": keyboard.LETTER_WAIT,
        "afterDigit": keyboard.AFTER_INSTANT_MOVE,
        "afterWin": keyboard.AFTER_WIN,
    }


def _setup(session: Session, games: Mapping[str, Game]) -> Record:
    """Each list holds the values of one choice, with their labels."""
    return {
        "chosen": session.preferences.game,
        "game": [[name, game_name(game)] for name, game in games.items()],
        "pieces": [["", PAGE_WORDS["usual"]], *([n, n] for n in PIECE_COUNTS)],
        "players": [[n, n] for n in SEAT_COUNTS],
        "people": [[n, n] for n in (1, *SEAT_COUNTS)],
        "level": [[level, name] for level, name in LEVEL_NAMES.items()],
    }


def _table(session: Session, sitting: Sitting, *, may_move: bool) -> Record:
    table, viewpoint = sitting.table, session.view()
    state, choice = table.state, table.choice if sitting.my_turn and may_move else None
    # The token to keep in view: the listener's that moved last, or for a watcher anyone's.
    followed = sitting.mine or range(len(table.seats))
    ends = (p.step.end for p in reversed(table.plays) if p.step and p.seat in followed)
    return {
        "id": table.id,
        "practice": sitting is not session.real_sitting,
        "squares": state.squares,
        "followed": next(ends, max(state.squares[sitting.asker])),
        "turn": state.seat + 1,
        "winner": None if state.winner is None else state.winner + 1,
        "result": None if state.winner is None else win_label(viewpoint, state.winner),
        "movable": [piece + 1 for piece in choice.options] if choice else [],
        "options": [
            {"piece": piece + 1, "end": step.end, "label": option_label(viewpoint, piece, step)}
            for piece, step in (distinct_options(choice) if choice else ())
        ],
    }


def _tones(utterance: Utterance) -> list[Record]:
    return [
        {
            "cue": sound.cue,
            "square": sound.square,
            "to": sound.to,
            "speed": round(speed_of(sound), 3),
            "pan": round(pan_of(sound.square, sound.columns), 2),
            "panTo": round(pan_of(sound.to or sound.square, sound.columns), 2),
        }
        for sound in placed(utterance)
    ]
