"""What sets one move apart from another. Each reason is about the piece that makes the move."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from snakes_aloud.rules import Game, State, Step

Kind = Literal[
    "ladder", "home", "lines_up", "escapes", "safe", "snake", "spare", "gives_up", "risks", "moves"
]
# Each is in the order of preference, plainest first.
MERITS: tuple[Kind, ...] = ("ladder", "home", "lines_up", "escapes", "safe")
FLAWS: tuple[Kind, ...] = ("snake", "spare", "gives_up", "risks")
# What the choice itself tells a player.
EVIDENT: tuple[Kind, ...] = ("ladder", "snake", "home")


class Reason(NamedTuple):
    """`square` is the top of a ladder taken, the foot or head of any other jump, or else where
    the move ends."""

    piece: int
    kind: Kind
    square: int


class _Trait(NamedTuple):
    kind: Kind
    square: int
    size: int = 0


def sets_apart(state: State, piece: int, other: int, kinds: Iterable[Kind]) -> Reason | None:
    """The first of these kinds that is true of `piece`, and less so or not at all of `other`."""
    mine, theirs = list(_traits(state, piece)), list(_traits(state, other))
    for kind in kinds:
        rivals = [trait for trait in theirs if trait.kind == kind]
        own = [
            trait
            for trait in mine
            if trait.kind == kind
            and all(trait.size > rival.size and trait.square != rival.square for rival in rivals)
        ]
        if own:
            return Reason(piece, kind, max(own, key=lambda trait: trait.size).square)
    return None


def why_better(state: State, better: int, worse: int) -> Reason | None:
    """A merit of one move or a flaw of the other, if there is any to name."""
    return sets_apart(state, better, worse, MERITS) or sets_apart(state, worse, better, FLAWS)


def _traits(state: State, piece: int) -> Iterator[_Trait]:
    game, step = state.game, state.options[piece]
    if step.climbs:
        yield _Trait("ladder", step.end, _length(step))
    elif step.slides:
        yield _Trait("snake", step.landed, _length(step))
    if step.end == game.squares:
        yield _Trait("home", step.end)
    elif all(game.steps[step.start]) and not all(game.steps[step.end]):
        yield _Trait("spare", step.end)
    others = [square for other, square in enumerate(state.squares[state.seat]) if other != piece]
    covered = _in_reach(game, *others)
    before, after = _in_reach(game, step.start), _in_reach(game, step.end)
    for square, jump in after.items():
        if jump.slides:
            yield _Trait("risks", square, _length(jump))
        elif square not in before and square not in covered:
            yield _Trait("lines_up", square, _length(jump))
    if not any(jump.slides for jump in (step, *after.values())):
        yield _Trait("safe", step.end)
    for square, jump in before.items():
        if square in after or square == step.landed:
            continue
        if jump.climbs and square not in covered:
            yield _Trait("gives_up", square, _length(jump))
        elif jump.slides and square < step.end:
            yield _Trait("escapes", square, _length(jump))


def _in_reach(game: Game, *squares: int) -> dict[int, Step]:
    """The ladders and snakes that one roll can reach, by foot or head."""
    steps = [step for square in squares for step in game.steps[square] if step]
    return {step.landed: step for step in steps if step.end != step.landed}


def _length(jump: Step) -> int:
    return abs(jump.end - jump.landed)
