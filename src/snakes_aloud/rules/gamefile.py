"""A game as the keys of a game file, and back."""

import json
import tomllib
from collections.abc import Mapping
from dataclasses import asdict, fields
from difflib import get_close_matches
from typing import Any

from snakes_aloud.errors import Refusal
from snakes_aloud.rules.game import Game, Jumps, usual_columns
from snakes_aloud.text import clean, mend_toml, shown, with_plain_keys

BUILT_IN = ("classic", "strategy", "traditional")
MAX_GAME_FILE = 64 * 1024
MAX_GAME_NAME = 60
_KEYS = [field.name for field in fields(Game)]

_TEMPLATE = """\
# A game for Snakes Aloud. Play it with: snakes --game FILE
name = {name}

# 10 to 150.
squares = {squares}

# Squares to a row: 2 to 15.
columns = {columns}

# Pieces for each player: 1, 2 or 4.
pieces = {pieces}

# A roll past the last square: "bounce" back, "stay" put, or "win".
overshoot = {overshoot}

# Whether a six earns another roll: true or false.
six_rolls_again = {six_rolls_again}

# The third six in a row: "undo" the turn (one piece only), "skip" that six, or "allow" it.
three_sixes = {three_sixes}

# Each ladder is [foot, top].
ladders = {ladders}

# Each snake is [head, tail].
snakes = {snakes}
"""


def parse_game(text: str) -> Game:
    """The game that a game file's text defines. Raises `Refusal` naming the key or square."""
    try:
        return game_from_keys(tomllib.loads(mend_toml(text)))
    except Refusal:
        raise
    except tomllib.TOMLDecodeError as error:
        raise Refusal(f"It is not valid TOML: {clean(str(error))[:200]}.") from None
    except (RecursionError, ValueError):
        raise Refusal("It holds a list nested too deeply, or a number too long.") from None


def game_from_keys(mapping: Mapping[str, Any]) -> Game:
    keys = with_plain_keys(mapping)
    for key, value in keys.items():
        if key not in _KEYS:
            known = ", ".join(get_close_matches(key[:50], _KEYS, n=1) or _KEYS)
            raise Refusal(f"The key {shown(key)} is unknown. Try: {known}.")
        if key in ("ladders", "snakes"):
            keys[key] = _jumps(key, value)
        elif key == "name":
            keys[key] = _name(value)
        elif isinstance(value, str):
            keys[key] = value.strip().casefold()
    if not keys:
        raise Refusal("It defines no game. Start from: snakes board --export")
    return Game(**keys)


def game_keys(game: Game) -> dict[str, Any]:
    """Without `columns` where it is the usual number, so that earlier releases can read them."""
    keys = asdict(game)
    if game.columns == usual_columns(game.squares):
        del keys["columns"]
    return keys


def export_game(game: Game) -> str:
    """A commented game file to start from."""
    values = {key: json.dumps(value, ensure_ascii=False) for key, value in asdict(game).items()}
    return _TEMPLATE.format(**values)


def _name(value: object) -> str:
    name = clean(value) if isinstance(value, str) else ""
    if not 1 <= len(name) <= MAX_GAME_NAME:
        raise Refusal(f"The value of name must be 1 to {MAX_GAME_NAME} characters, in quotes.")
    return name


def _jumps(key: str, value: object) -> Jumps:
    for pair in value if isinstance(value, list) else [value]:
        if not (isinstance(pair, list) and [type(square) for square in pair] == [int, int]):
            raise Refusal(
                f"The value of {key} must be pairs of squares, like [[3, 22], [11, 26]], "
                f"not {shown(pair)}."
            )
    assert isinstance(value, list)
    return tuple((start, end) for start, end in value)
