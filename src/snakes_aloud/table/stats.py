"""One player's record over all their games."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field

from snakes_aloud.ai.levels import LEVELS
from snakes_aloud.errors import Refusal
from snakes_aloud.language import Message
from snakes_aloud.rules import Play
from snakes_aloud.table.saved import NEWER_VERSION, NewerFormat
from snakes_aloud.table.table import Table
from snakes_aloud.text import clean, shown

VERSION = 1
MAX_STATS = 1024 * 1024
_REMEMBERED_GAMES = 100

DAMAGED = Message("It is damaged.")


@dataclass
class Tally:
    game: str
    against: str  # "people", "computers" where the level makes no difference, or a level.
    games: int = 0
    wins: int = 0


@dataclass
class Stats:
    tallies: list[Tally] = field(default_factory=list)
    longest_climb: tuple[int, int] = (0, 0)
    longest_slide: tuple[int, int] = (0, 0)
    # A game that is resumed or loaded after its end must not count twice.
    counted: list[str] = field(default_factory=list)

    def count(self, table: Table, seat: int) -> None:
        """Add a finished game, as played from `seat`."""
        if table.id in self.counted:
            return
        self.counted = [*self.counted, table.id][-_REMEMBERED_GAMES:]
        key = (table.game.name, _opposition(table, seat))
        tally = next((t for t in self.tallies if (t.game, t.against) == key), None)
        if tally is None:
            self.tallies.append(tally := Tally(*key))
        tally.games += 1
        tally.wins += table.state.winner == seat
        self.note_jumps(table.plays, seat)

    def note_jumps(self, plays: Iterable[Play], seat: int) -> None:
        jumps = [(p.step.landed, p.step.end) for p in plays if p.step and p.seat == seat]
        self.longest_climb = max([self.longest_climb, *jumps], key=lambda j: j[1] - j[0])
        self.longest_slide = max([self.longest_slide, *jumps], key=lambda j: j[0] - j[1])


def _opposition(table: Table, seat: int) -> str:
    levels = [other.level for place, other in enumerate(table.seats) if place != seat]
    computers = [level for level in levels if level]
    if len(computers) < len(levels):
        return "people"
    return max(computers, key=LEVELS.index) if table.game.pieces > 1 else "computers"


def dump_stats(stats: Stats) -> str:
    return json.dumps({"version": VERSION, **asdict(stats)}) + "\n"


def parse_stats(text: str) -> Stats:
    try:
        record = json.loads(text)
        version = int(record["version"])
        if version <= VERSION:
            (foot, top), (head, tail) = record["longest_climb"], record["longest_slide"]
            tallies = [
                Tally(clean(t["game"]), clean(t["against"]), int(t["games"]), int(t["wins"]))
                for t in record["tallies"]
            ]
            counted = [str(game_id) for game_id in record["counted"]]
            return Stats(tallies, (int(foot), int(top)), (int(head), int(tail)), counted)
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
        raise Refusal(DAMAGED) from None
    raise NewerFormat(NEWER_VERSION(version=shown(version)))
