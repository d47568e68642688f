"""Rolls and choices, in words and sounds."""

from collections.abc import Iterator, Mapping
from typing import Any

from snakes_aloud.narration.utterance import Sound, Utterance
from snakes_aloud.narration.viewpoint import Viewpoint
from snakes_aloud.rules import Choice, Game, Play, Step

# A key that starts with "my" is for the listener's own roll; "piece" forms name the piece.
_NORMAL = {
    "my roll": "You roll {die}.",
    "roll": "{name} rolls {die}.",
    "my roll and move": "You roll {die}, to {end}.",
    "roll and move": "{name} rolls {die}, to {end}.",
    "move": "To {end}.",
    "piece move": "Piece {piece} to {end}.",
    "count": "",
    "piece count": "",
    "bounce": "Bounces back to {landed}.",
    "piece bounce": "Piece {piece} bounces back to {landed}.",
    "ladder": "Ladder, {landed} to {end}.",
    "piece ladder": "Piece {piece}, ladder to {end}.",
    "onward ladder": "Ladder, up to {end}.",
    "snake": "Snake, {landed} to {end}.",
    "piece snake": "Piece {piece}, snake to {end}.",
    "onward snake": "Snake, down to {end}.",
    "home": "Home.",
    "piece home": "Piece {piece} home.",
    "blocked": "Blocked.",
    "my third six": "You roll a third 6.",
    "third six": "{name} rolls a third 6.",
    "undo": "Turn forfeited, back to {square}.",
    "undo to start": "Turn forfeited, back to the start.",
    "skip": "That roll is forfeited.",
    "my again": "Go again.",
    "again": "Rolls again.",
    "my win": "You win!",
    "win": "{name} wins!",
    "option move": "Piece {piece} to {end}.",
    "option home": "Piece {piece} home.",
    "option bounce": "Piece {piece} bounces to {end}.",
    "option ladder": "Piece {piece}, ladder to {end}.",
    "option snake": "Piece {piece}, snake to {end}.",
}
_BRIEF = _NORMAL | {
    "my roll": "{die}.",
    "roll": "{name}, {die}.",
    "my roll and move": "{die}, to {end}.",
    "roll and move": "{name}, {die}, {end}.",
    "bounce": "Bounce, {landed}.",
    "ladder": "Ladder, {end}.",
    "onward ladder": "Ladder, {end}.",
    "snake": "Snake, {end}.",
    "onward snake": "Snake, {end}.",
    "my third six": "Third 6.",
    "third six": "{name}, third 6.",
    "undo": "Forfeit, back to {square}.",
    "undo to start": "Forfeit, back to start.",
    "skip": "Forfeit.",
    "my again": "Again.",
    "again": "Again.",
    "plain options": "Piece {pieces}?",
    "option ladder": "Piece {piece}, ladder {end}.",
    "option snake": "Piece {piece}, snake {end}.",
}
_FULL = _NORMAL | {
    "count": "Counting {hops}.",
    "piece count": "Piece {piece} counts {hops}.",
    "blocked": "Blocked, as that would pass the last square.",
    "my again": "A six, so you go again.",
    "again": "A six, so {name} rolls again.",
    "option move": "Piece {piece} from {start} to {end}.",
    "option ladder": "Piece {piece} to {landed}, ladder to {end}.",
    "option snake": "Piece {piece} to {landed}, snake to {end}.",
}
_GUARDED = {
    "my roll": "You roll {die}.",
    "roll": "{name} rolls {die}.",
    "my roll and move": "You roll {die} to reach {end}.",
    "roll and move": "{name} rolls {die} to reach {end}.",
    "move": "Now on {end}.",
    "ladder": "Ladder from {landed} to {end}.",
    "snake": "Snake from {landed} to {end}.",
    "onward ladder": "Ladder up to {end}.",
    "onward snake": "Snake down to {end}.",
    "piece ladder": "Piece {piece} takes a ladder to {end}.",
    "piece snake": "Piece {piece} takes a snake to {end}.",
    "option ladder": "Piece {piece} takes a ladder to {end}.",
    "option snake": "Piece {piece} takes a snake to {end}.",
    "my again": "You get an extra roll.",
    "again": "{name} gets an extra roll.",
}
_STYLES = {
    (verbosity, guarded): style | _GUARDED if guarded else style
    for verbosity, style in (("brief", _BRIEF), ("normal", _NORMAL), ("full", _FULL))
    for guarded in (False, True)
}


def tell_play(view: Viewpoint, play: Play) -> Utterance:
    style, step = _STYLES[view.verbosity, view.guarded], play.step
    fields: dict[str, Any] = {"name": view.names[play.seat], "die": play.die}
    if step and play.piece is not None:
        hops = (" " if view.guarded else ", ").join(map(str, _hops(view.game, step)))
        fields.update(piece=play.piece + 1, landed=step.landed, end=step.end, hops=hops)
    else:
        fields["square"] = play.squares[play.seat][0]
    keys = _play_keys(view, play, style)
    return Utterance(
        " ".join([_template(style, key, play.seat == view.me).format_map(fields) for key in keys]),
        "play",
        tuple(_play_sounds(view, play)),
        {
            "seat": play.seat + 1,
            "die": play.die,
            "piece": fields.get("piece"),
            "from": step.start if step else None,
            "landed": step.landed if step else None,
            "events": play.events,
            "squares": play.squares,
        },
    )


def retell_play(view: Viewpoint, play: Play) -> str:
    """A play for someone who has not just heard its roll."""
    return tell_play(view, play._replace(chosen=False)).text


def tell_choice(view: Viewpoint, choice: Choice) -> Utterance:
    style = _STYLES[view.verbosity, view.guarded]
    roll = _template(style, "roll", choice.seat == view.me)
    sentences = [roll.format(name=view.names[choice.seat], die=choice.die)]
    options = distinct_options(choice)
    if "plain options" in style and not view.braille and all(_is_plain(s) for _, s in options):
        pieces = view.listed([piece + 1 for piece, _ in options], "or")
        sentences.append(style["plain options"].format(pieces=pieces))
    else:
        for piece, step in options:
            template = style[f"option {option_kind(view.game, step)}"]
            sentences.append(template.format(piece=piece + 1, **step._asdict()))
    return Utterance(
        ("\n" if view.braille else " ").join(sentences),
        "choice",
        (Sound("die"),),
        {"seat": choice.seat + 1, "die": choice.die, "pieces": [p + 1 for p in choice.options]},
    )


def option_label(view: Viewpoint, piece: int, step: Step) -> str:
    """One option as a sentence that stands alone."""
    template = _STYLES["normal", view.guarded][f"option {option_kind(view.game, step)}"]
    return template.format(piece=piece + 1, end=step.end)


def win_label(view: Viewpoint, seat: int) -> str:
    return _template(_NORMAL, "win", seat == view.me).format(name=view.names[seat])


def distinct_options(choice: Choice) -> list[tuple[int, Step]]:
    """The lowest piece on each square, ladders first and snakes last."""
    lowest: dict[Step, int] = {}
    for piece, step in choice.options.items():
        lowest.setdefault(step, piece)
    options = [(piece, step) for step, piece in lowest.items()]
    return sorted(options, key=lambda option: option[1].slides - option[1].climbs)


def option_kind(game: Game, step: Step) -> str:
    if step.end != step.landed:
        return "ladder" if step.climbs else "snake"
    if step.bounced:
        return "bounce"
    return "home" if step.end == game.squares else "move"


def _is_plain(step: Step) -> bool:
    return step.end == step.landed


def _template(style: Mapping[str, str], key: str, is_mine: bool) -> str:
    return (is_mine and style.get(f"my {key}")) or style[key]


def _just_chosen(view: Viewpoint, play: Play) -> bool:
    """Whether the listener has already heard this roll, as a choice."""
    return play.chosen and play.seat in view.mine


def _play_keys(view: Viewpoint, play: Play, style: Mapping[str, str]) -> list[str]:
    """The sentences of a play, in order."""
    if "forfeit" in play.events:
        if view.game.three_sixes == "skip":
            return ["third six", "skip"]
        return ["third six", "undo" if play.squares[play.seat][0] else "undo to start"]
    ending = [event for event in play.events if event in ("win", "again")]
    if play.step is None:
        return ["roll", "blocked", *ending]
    several = view.game.pieces > 1
    keys = ["count"] if style["count"] else []
    keys += [event for event in play.events if event in ("bounce", "ladder", "snake")]
    if several and "home" in play.events:
        keys.append("home")
    keys = [
        f"onward {key}" if place and key in ("ladder", "snake") else key
        for place, key in enumerate(keys)
    ] or ["move"]
    if _just_chosen(view, play):
        return [*keys, *ending]
    if several and view.verbosity != "brief":
        keys[0] = f"piece {keys[0]}"
    return [*(["roll and move"] if keys == ["move"] else ["roll", *keys]), *ending]


def _hops(game: Game, step: Step) -> list[int]:
    if not step.bounced:
        return list(range(step.start + 1, step.landed + 1))
    return [*range(step.start + 1, game.squares), *range(game.squares, step.landed - 1, -1)]


def _play_sounds(view: Viewpoint, play: Play) -> Iterator[Sound]:
    if not _just_chosen(view, play):
        yield Sound("die")
    if step := play.step:
        for square in _hops(view.game, step):
            yield Sound("hop", square)
            if step.bounced and square == view.game.squares:
                yield Sound("bounce", square)
        if not _is_plain(step):
            yield Sound("climb" if step.climbs else "slide", step.landed, step.end)
    if "win" in play.events:
        yield Sound("lose" if view.mine and play.seat not in view.mine else "win")
    else:
        yield from (Sound(e) for e in play.events if e in ("blocked", "forfeit", "home", "again"))
