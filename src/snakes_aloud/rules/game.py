"""A game's board and house rules, checked once, and where each roll leads."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from snakes_aloud.errors import Refusal
from snakes_aloud.text import shown

FACES = (1, 2, 3, 4, 5, 6)
PIECE_COUNTS = (1, 2, 4)
ROW = 10

Jumps = tuple[tuple[int, int], ...]
_Moment = tuple[int, int]  # A square, and the sixes rolled so far this turn.


class Step(NamedTuple):
    """One piece's move: `landed` is before any ladder or snake, and `end` after it."""

    start: int
    landed: int
    end: int
    bounced: bool

    @property
    def climbs(self) -> bool:
        return self.end > self.landed

    @property
    def slides(self) -> bool:
        return self.end < self.landed


@dataclass(frozen=True)
class Game:
    """A playable game. Building one that is not raises `Refusal`."""

    name: str = "Custom game"
    squares: int = 100
    pieces: int = 1
    overshoot: Literal["bounce", "stay", "win"] = "stay"
    six_rolls_again: bool = False
    three_sixes: Literal["undo", "skip", "allow"] = "allow"
    ladders: Jumps = ()
    snakes: Jumps = ()

    def __post_init__(self) -> None:
        for key in ("ladders", "snakes"):
            object.__setattr__(self, key, tuple(sorted(map(tuple, getattr(self, key)))))
        self._check_house_rules()
        self._check_jumps()
        self._check_finish()

    def with_pieces(self, pieces: int) -> "Game":
        """The same game with another number of pieces each."""
        if pieces == self.pieces:
            return self
        if self.three_sixes == "undo" and pieces in PIECE_COUNTS:
            raise Refusal(
                f"{self.name} has one piece each, as three sixes undo a turn. "
                f"For {pieces} pieces, play strategy."
            )
        return replace(self, pieces=pieces)

    @cached_property
    def jumps(self) -> Mapping[int, int]:
        """Where each ladder's foot and snake's head leads."""
        return dict(sorted(self.ladders + self.snakes))

    @cached_property
    def steps(self) -> tuple[tuple[Step | None, ...], ...]:
        """The move table: `steps[square][die - 1]`, or None where a piece cannot move."""
        squares = range(self.squares + 1)
        return tuple(tuple(self._step(square, die) for die in FACES) for square in squares)

    @cached_property
    def forfeits(self) -> bool:
        """Whether a third six in a row is ever forfeited."""
        return self.six_rolls_again and self.three_sixes != "allow"

    @cached_property
    def winnable_squares(self) -> frozenset[int]:
        """The squares from which a piece, at the start of a turn, can still finish."""
        sources = defaultdict(list)
        for moment, targets in self._moments.items():
            for target in targets:
                sources[target].append(moment)
        finished = [(self.squares, sixes) for sixes in range(3)]
        return frozenset(square for square, sixes in _reach(finished, sources) if not sixes)

    def _step(self, square: int, die: int) -> Step | None:
        excess = square + die - self.squares
        if square == self.squares or (excess > 0 and self.overshoot == "stay"):
            return None
        bounced = excess > 0 and self.overshoot == "bounce"
        landed = self.squares - excess if bounced else min(square + die, self.squares)
        return Step(square, landed, self.jumps.get(landed, landed), bounced)

    @cached_property
    def _moments(self) -> dict[_Moment, list[_Moment]]:
        # Sixes count only where they undo a turn: a way on that needs three in a row is no way.
        undoes = self.forfeits and self.three_sixes == "undo"
        return {
            (square, sixes): [
                (step.end if step else square, sixes + 1 if undoes and die == 6 else 0)
                for die, step in zip(FACES, self.steps[square], strict=True)
                if (sixes, die) != (2, 6)
            ]
            for square in range(self.squares)
            for sixes in range(3 if undoes else 1)
        }

    def _check_house_rules(self) -> None:
        for key, allowed, remedy in (
            ("squares", range(20, 101, ROW), "20 to 100, in tens"),
            ("pieces", PIECE_COUNTS, "1, 2 or 4"),
            ("overshoot", ("bounce", "stay", "win"), '"bounce", "stay" or "win"'),
            ("six_rolls_again", (True, False), "true or false"),
            ("three_sixes", ("undo", "skip", "allow"), '"undo", "skip" or "allow"'),
        ):
            value = getattr(self, key)
            if type(value) is not type(allowed[0]) or value not in allowed:
                given = f'"{shown(value)}"' if isinstance(value, str) else shown(value)
                quotes = ", without quotes" * (isinstance(value, str) and '"' not in remedy)
                raise Refusal(f"The value of {key} cannot be {given}. Use {remedy}{quotes}.")
        if self.three_sixes == "undo" and self.pieces != 1:
            raise Refusal('The three_sixes rule "undo" needs pieces = 1. Use "skip" or "allow".')

    def _check_jumps(self) -> None:
        taken = set()
        for kind, jumps in (("ladder", self.ladders), ("snake", self.snakes)):
            for start, end in jumps:
                jump = f"The {kind} from {shown(start)} to {shown(end)}"
                if not (1 <= start <= self.squares and 1 <= end <= self.squares):
                    raise Refusal(f"{jump} is off the board. Use squares 1 to {self.squares}.")
                if start == self.squares:
                    raise Refusal(f"{jump} starts on the last square. Move it.")
                if kind == "ladder" and end <= start:
                    raise Refusal(f"{jump} does not go up. Give its foot first.")
                if kind == "snake" and end >= start:
                    raise Refusal(f"{jump} does not go down. Give its head first.")
                if start in taken:
                    raise Refusal(f"Two ladders or snakes start on square {start}. Keep one.")
                taken.add(start)

    def _check_finish(self) -> None:
        reached = {square for square, sixes in _reach([(0, 0)], self._moments) if not sixes}
        if traps := reached - self.winnable_squares:
            raise Refusal(
                f"The last square, {self.squares}, cannot be reached from square {max(traps)}. "
                "Move a snake."
            )


def _reach(starts: Iterable[_Moment], edges: Mapping[_Moment, list[_Moment]]) -> set[_Moment]:
    waiting = list(starts)
    seen = set(waiting)
    while waiting:
        fresh = set(edges.get(waiting.pop(), ())) - seen
        seen |= fresh
        waiting.extend(fresh)
    return seen


def row_and_column(square: int) -> tuple[int, int]:
    """Where a square lies on the winding track, counted from 0 at the bottom left."""
    row, along = divmod(square - 1, ROW)
    return row, ROW - 1 - along if row % 2 else along
