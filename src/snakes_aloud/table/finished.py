"""A finished game, packed small so that it can be reviewed later."""

import base64
import zlib
from collections.abc import Iterable
from dataclasses import dataclass

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Message
from snakes_aloud.table.chance import Chance
from snakes_aloud.table.saved import MAX_SAVE, dump_table, parse_table
from snakes_aloud.table.table import Table

A_COMPUTER = "computer"  # No person may have this name.

# Translators: "It" is a file or a stored game, which the sentence before has named.
DAMAGED = Message("It is damaged.")


@dataclass
class Finished:
    """`mine` holds the seats that were played here, and `me` any that was called "you"."""

    game_id: str
    game: str
    winner: str  # A person's name, empty for "you", or `A_COMPUTER`.
    assisted: bool
    mine: list[int]
    me: list[int]
    packed: str

    @classmethod
    def of(cls, table: Table, mine: Iterable[int], me: int | None) -> "Finished":
        packed = base64.b64encode(zlib.compress(dump_table(table).encode())).decode()
        assert table.state.winner is not None
        won = table.seats[table.state.winner]
        winner = A_COMPUTER if won.level else "" if table.state.winner == me else won.name
        heading = table.id, table.game.name, winner, table.assisted
        return cls(*heading, sorted(mine), [] if me is None else [me], packed)

    def table(self) -> Table:
        """Raises `Refusal` with the cause."""
        try:
            text = zlib.decompressobj().decompress(base64.b64decode(self.packed), MAX_SAVE).decode()
        except (ValueError, zlib.error):
            raise Refusal(DAMAGED) from None
        table = parse_table(text, Chance())
        if not (table.over and self.mine and max(self.mine + self.me) < len(table.seats)):
            raise Refusal(DAMAGED)
        return table
