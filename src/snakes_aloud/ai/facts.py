"""What is worth knowing about a board, for the tips."""

from typing import NamedTuple

from snakes_aloud.ai.length import turns_by_square
from snakes_aloud.ai.turns import turn_ends
from snakes_aloud.rules import FACES, Game


class BoardFacts(NamedTuple):
    """The ladder that gains most squares, the snake that loses most, and the best first roll."""

    best_ladder: tuple[int, int] | None
    worst_snake: tuple[int, int] | None
    best_opening: int


def board_facts(game: Game) -> BoardFacts:
    turns = turns_by_square(game)

    def turns_after(die: int) -> float:
        return sum(chance * turns[end] for end, chance in turn_ends(game, 0, die=die).items())

    return BoardFacts(
        max(game.ladders, key=lambda jump: jump[1] - jump[0], default=None),
        max(game.snakes, key=lambda jump: jump[0] - jump[1], default=None),
        min(FACES, key=turns_after),
    )
