"""What the levels and the built-in games are called."""

from snakes_aloud.language import Message, Text, term
from snakes_aloud.rules import Game

LEVEL_NAMES: dict[str, Message] = {
    "easy": term("computer level", "easy"),
    "medium": term("computer level", "medium"),
    "hard": term("computer level", "hard"),
    "expert": term("computer level", "expert"),
}
# By the `name` in each built-in game's file, which saves and statistics hold too.
GAME_NAMES: dict[str, Message] = {
    "Classic": term("the name of a game", "Classic"),
    "Strategy": term("the name of a game", "Strategy"),
    "Traditional": term("the name of a game", "Traditional"),
    "Short": term("the name of a game", "Short"),
}


def game_name(game: Game) -> Text:
    return GAME_NAMES.get(game.name, game.name)
