"""The rules: pure data and one transition function. Seats and pieces count from 0."""

from snakes_aloud.rules.game import FACES, PIECE_COUNTS, Game, Step
from snakes_aloud.rules.play import (
    SEAT_COUNTS,
    Action,
    Choice,
    Event,
    IllegalAction,
    Move,
    Place,
    Play,
    Roll,
    State,
    apply,
    start,
)

__all__ = [
    "FACES",
    "PIECE_COUNTS",
    "SEAT_COUNTS",
    "Action",
    "Choice",
    "Event",
    "Game",
    "IllegalAction",
    "Move",
    "Place",
    "Play",
    "Roll",
    "State",
    "Step",
    "apply",
    "start",
]
