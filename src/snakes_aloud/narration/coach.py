"""The coach's sentences: hints, odds, reviews and tips."""

from typing import TYPE_CHECKING

from snakes_aloud.narration.rolls import option_kind
from snakes_aloud.narration.utterance import Utterance
from snakes_aloud.narration.viewpoint import Viewpoint, counted
from snakes_aloud.rules import Game, Step

if TYPE_CHECKING:
    from snakes_aloud.ai.coach import Advice, Review
    from snakes_aloud.ai.facts import BoardFacts
    from snakes_aloud.ai.odds import Odds

_REASONS = {
    "close": "Piece {piece} is best, but it hardly matters.",
    "ladder": "Piece {piece} takes the ladder to {square}.",
    "avoids_snake": "Piece {piece} avoids the snake at {square}.",
    "home": "Piece {piece} gets home.",
    "lines_up": "Piece {piece} lines up the ladder at {square}.",
    "escapes": "Piece {piece} gets past the snake at {square}.",
    "spare": "Piece {piece} is best, as that keeps a spare.",
    "turns": "Piece {piece} is best.",
}
_NOTICEABLE = 0.1
_MOVES = {
    "ladder": "piece {piece} up the ladder to {end}",
    "snake": "piece {piece} down the snake to {end}",
    "home": "piece {piece} home",
}


def tell_hint(advice: "Advice") -> Utterance:
    piece = advice.piece + 1
    text = _REASONS[advice.reason].format(piece=piece, square=advice.square)
    if advice.saving >= _NOTICEABLE:
        text = f"{text} It saves {_turns(advice.saving)}."
    elif advice.reason == "turns":
        text = f"{text} The next best is almost as good."
    return Utterance(text, "hint", fields={"piece": piece})


def tell_warning(piece: int, better: int, cost: float) -> str:
    return f"Piece {better + 1} would save {_turns(cost)}. Move piece {piece + 1} anyway?"


def tell_odds(view: Viewpoint, odds: "Odds") -> Utterance:
    parts = [
        view.about(
            seat,
            "you at {chance} percent with {turns} left",
            "{name} at {chance} percent with {turns} left",
            chance=_percent(odds.chances[seat], odds.exact),
            turns=counted(round(odds.turns[seat]), "1 turn", "{n} turns"),
        )
        for seat in sorted(range(len(view.names)), key=lambda seat: -odds.chances[seat])
    ]
    template = "Chances, {all}." if odds.exact else "Estimated at best play by all, {all}."
    fields = {"chances": odds.chances, "turns": odds.turns}
    return Utterance(template.format(all=", ".join(parts)), "odds", fields=fields)


def tell_review(view: Viewpoint, seat: int, review: "Review") -> list[str]:
    if review.choices:
        yours = "You chose best {best} of {choices} times, and choices cost {lost}."
        theirs = "{name} chose best {best} of {choices} times, and choices cost {lost}."
    else:
        yours, theirs = "You had no choices to make.", "{name} had no choices to make."
    lost = _turns(review.lost) if review.mistakes else "nothing"
    lines = [view.about(seat, yours, theirs, best=review.best, choices=review.choices, lost=lost)]
    for mistake in review.mistakes:
        played = _move(view.game, mistake.piece, mistake.step)
        better = _move(view.game, mistake.better_piece, mistake.better_step)
        lines.append(
            f"Turn {mistake.turn}, with a {mistake.die}, {played} cost {_turns(mistake.cost)}. "
            f"Better was {better}."
        )
    luck = "Good luck saved {turns}." if review.luck >= 0 else "Bad luck cost {turns}."
    return [*lines, luck.format(turns=_turns(abs(review.luck)))]


def tell_tips(game: Game, facts: "BoardFacts") -> list[str]:
    choices = game.pieces > 1
    tips = [] if choices else ["With one piece it is all luck. For choices, play strategy."]
    if facts.best_ladder:
        ladder = (
            "Take ladders, {} to {} above all." if choices else "The longest ladder is {} to {}."
        )
        tips.append(ladder.format(*facts.best_ladder))
    if facts.worst_snake:
        snake = "Avoid snakes' heads, {} above all." if choices else "The longest snake is at {}."
        tips.append(snake.format(facts.worst_snake[0]))
    if choices:
        tips += [
            "Look one roll ahead. Stop within six of a ladder's foot, and not just before a snake.",
            "Soak up a bad roll with a spare piece, one that has nothing to lose.",
            "Keep a spare at the end. A last piece alone must take every roll, snake or not.",
        ]
    tips.append(f"The best opening roll is {facts.best_opening}.")
    tips.append(
        "In strategy, start against Easy. Then try Medium and Hard, and last of all Expert."
    )
    return [f"Tip {n} of {len(tips)}. {tip}" for n, tip in enumerate(tips, start=1)]


def _move(game: Game, piece: int, step: Step) -> str:
    template = _MOVES.get(option_kind(game, step), "piece {piece} to {end}")
    return template.format(piece=piece + 1, end=step.end)


def _turns(turns: float) -> str:
    if turns < 0.05:
        return "under 0.1 turns"
    figure = f"{turns:.1f}".removesuffix(".0")
    return "1 turn" if figure == "1" else f"{figure} turns"


def _percent(chance: float, exact: bool) -> str:
    percent = round(chance * 100)
    if percent in (0, 100) and not (exact and chance in (0, 1)):
        return "over 99" if percent else "under 1"
    return str(percent)
