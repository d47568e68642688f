"""Putting a finished game on the record of each person who played it here."""

from snakes_aloud.session.ports import Services
from snakes_aloud.session.sitting import Sitting
from snakes_aloud.table.stats import Stats


def names_on_record(stats: Stats, sitting: Sitting, own_name: str) -> dict[int, str]:
    """By seat. The owner's is empty: the seat called "you", or else one with the name setting."""
    names = {seat: sitting.table.seats[seat].name for seat in sitting.mine}
    if sitting.me is not None:
        return names | {sitting.me: ""}
    return {seat: name_on_record(stats, name, own_name) for seat, name in names.items()}


def name_on_record(stats: Stats, name: str, own_name: str) -> str:
    """A record begun under a name keeps it, even if that later becomes the name setting."""
    return "" if name.casefold() == own_name.casefold() and not stats.find(name) else name


def put_on_record(services: Services, sitting: Sitting, own_name: str) -> None:
    """Raises `Refusal`. Nobody waits for a solve: without one at hand, `stats` judges later."""
    table, game = sitting.table, sitting.table.game
    solution = services.solver.ready(game, may_download=False) if game.pieces > 1 else None

    def count(stats: Stats) -> None:
        stats.count(table, names_on_record(stats, sitting, own_name), sitting.me)
        if solution:
            stats.judge(table, solution)

    services.profile.change_stats(count)
