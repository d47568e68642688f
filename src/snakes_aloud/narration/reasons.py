"""Why a move is good or bad, and by how many turns."""

from typing import TYPE_CHECKING

from snakes_aloud.language import Message, plural

if TYPE_CHECKING:
    from snakes_aloud.ai.reasons import Reason

REASONS = {
    "ladder": Message("Piece {piece} takes the ladder to {square}."),
    "home": Message("Piece {piece} gets home."),
    # Translators: it stops where the next roll can reach that ladder.
    "lines_up": Message("Piece {piece} lines up the ladder at {square}."),
    "escapes": Message("Piece {piece} gets past the snake at {square}."),
    "safe": Message("Piece {piece} lands on {square} with no snake in reach."),
    "snake": Message("Piece {piece} would meet the snake at {square}."),
    # Translators: a spare is a piece far enough from home to take any roll.
    "spare": Message("Piece {piece} would no longer be a spare."),
    "gives_up": Message("Piece {piece} would give up the ladder at {square}."),
    "risks": Message("Piece {piece} would stop within a roll of the snake at {square}."),
    "moves": Message("Piece {piece} goes to {square}."),
}
WHOLE_TURNS = plural("{n} turn", "{n} turns")
# Translators: {figure} always has a fraction, such as 2.5.
PART_TURNS = Message("{figure:.1f} turns")
HARDLY_ANY_TURNS = Message("under 0.1 turns")


def tell_reason(reason: "Reason") -> Message:
    return REASONS[reason.kind](piece=reason.piece + 1, square=reason.square)


def in_turns(turns: float) -> Message:
    figure = round(turns, 1)
    if not figure:
        return HARDLY_ANY_TURNS
    return PART_TURNS(figure=figure) if figure % 1 else WHOLE_TURNS(n=int(figure))
