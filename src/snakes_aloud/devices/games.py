"""The built-in games, and game files on disk."""

from functools import cache

from snakes_aloud.devices.files import PACKAGE_DATA, label, read_text, user_path
from snakes_aloud.errors import Refusal
from snakes_aloud.rules import Game
from snakes_aloud.rules.gamefile import BUILT_IN, MAX_GAME_FILE, parse_game
from snakes_aloud.text import shown


@cache
def built_in_game(name: str) -> Game:
    return parse_game(read_text(PACKAGE_DATA / f"{name}.toml", MAX_GAME_FILE))


def load_game(name: str, pieces: int | None = None) -> Game:
    """A built-in game by name, or a game file by path. Raises `Refusal`."""
    game = built_in_game(name.casefold()) if name.casefold() in BUILT_IN else _game_file(name)
    return game if pieces is None else game.with_pieces(pieces)


def _game_file(name: str) -> Game:
    path = user_path(name)
    try:
        missing = not path.exists()
    except OSError:
        missing = False  # Reading it will name the cause.
    if missing:
        raise Refusal(
            f"There is no game or file named {shown(name)}. "
            "Use classic, strategy, traditional or a game file."
        )
    text = read_text(path, MAX_GAME_FILE)
    try:
        return parse_game(text)
    except Refusal as refusal:
        raise Refusal(f"Cannot use {label(path)}. {refusal}") from None
