"""Putting a finished game on the record of each person who played it here."""

from contextlib import suppress

from snakes_aloud.errors import Refusal
from snakes_aloud.session.ports import Services
from snakes_aloud.session.sitting import Sitting
from snakes_aloud.table.stats import Stats
from snakes_aloud.table.table import Table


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
    """Raises `Refusal`."""
    services.profile.change_stats(
        lambda stats: stats.count(
            sitting.table, names_on_record(stats, sitting, own_name), sitting.me
        )
    )


def judge_for_record(services: Services, table: Table) -> None:
    """Nobody waits for a solve. Without one at hand, or after any trouble, `stats` judges later."""
    with suppress(Refusal):
        if table.game.pieces > 1 and (
            known := services.solver.ready(table.game, may_download=False)
        ):
            services.profile.change_stats(lambda stats: stats.judge(table, known))
