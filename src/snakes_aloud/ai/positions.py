"""Numbering one player's positions, so that a flat table can hold a value for each."""

from collections.abc import Iterable
from math import comb, isfinite

from snakes_aloud.ai.length import turns_by_square
from snakes_aloud.rules import Game


class Positions:
    """Every way to stand the pieces on the squares where they can rest, ignoring their numbers.

    A place is an index into `squares`. The finished position has the highest number.
    """

    def __init__(self, game: Game) -> None:
        ends = set(game.jumps.values())
        self.squares = [
            square
            for square, turns in enumerate(turns_by_square(game))
            if isfinite(turns) and (square not in game.jumps or square in ends)
        ]
        self.places = {square: place for place, square in enumerate(self.squares)}
        self.count = comb(len(self.squares) + game.pieces - 1, game.pieces)
        # The combinatorial number system: the nth lowest piece adds `terms[n][place]`.
        self.terms = [
            [comb(place + nth, nth + 1) for place in range(len(self.squares))]
            for nth in range(game.pieces)
        ]

    def number(self, squares: Iterable[int]) -> int | None:
        """The position's number, or None if a piece stands where it may never finish."""
        number = 0
        for terms, square in zip(self.terms, sorted(squares), strict=True):
            if (place := self.places.get(square)) is None:
                return None
            number += terms[place]
        return number
