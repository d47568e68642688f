"""Whole games in a sentence: who is playing what, and how a player has fared."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from snakes_aloud.narration import phrases
from snakes_aloud.narration.viewpoint import counted, listed
from snakes_aloud.rules import Game

if TYPE_CHECKING:
    from snakes_aloud.table.seats import Seat
    from snakes_aloud.table.stats import Stats


def game_title(game: Game) -> str:
    if game.pieces == 1:
        return game.name
    return phrases.WITH_PIECES.format(game=game.name, pieces=game.pieces)


def contest_title(game: Game, seats: Sequence["Seat"], names: Sequence[str], me: int | None) -> str:
    """`Classic against the computer`, `Classic for Ana and Ben`."""
    levels = {seat.level for place, seat in enumerate(seats) if place != me}
    if me is not None and None not in levels and len(levels) == 1:
        template = phrases.AGAINST_ONE if len(seats) == 2 else phrases.AGAINST_SEVERAL
        title = template.format(game=game_title(game), n=len(seats) - 1)
        return _on_level(game, title, levels.pop())
    players = [
        "you" if place == me else _on_level(game, names[place], seat.level)
        for place, seat in enumerate(seats)
    ]
    return phrases.BETWEEN.format(game=game_title(game), names=listed(players))


def tell_stats(stats: "Stats") -> list[str]:
    games = counted(sum(tally.games for tally in stats.tallies), "1 game", "{n} games")
    wins = counted(sum(tally.wins for tally in stats.tallies), "1 win", "{n} wins")
    lines = [
        phrases.STATS_TOTAL.format(games=games, wins=wins) if stats.tallies else phrases.NO_STATS
    ]
    for template, (start, end) in (
        (phrases.LONGEST_CLIMB, stats.longest_climb),
        (phrases.LONGEST_SLIDE, stats.longest_slide),
    ):
        if start != end:
            lines.append(template.format(n=abs(end - start), start=start, end=end))
    return lines + [phrases.STATS_TALLY.format_map(vars(tally)) for tally in stats.tallies]


def _on_level(game: Game, who: str, level: str | None) -> str:
    return phrases.ON_LEVEL.format(who=who, level=level) if level and game.pieces > 1 else who


def tell_summary(
    game: Game, seats: Sequence["Seat"], names: Sequence[str], wins: Sequence[int], rolls: int
) -> str:
    games = sum(wins)
    results = [
        phrases.WON.format(who=_on_level(game, name, seat.level), wins=won, share=100 * won / games)
        for seat, name, won in zip(seats, names, wins, strict=True)
    ]
    played = counted(games, "1 game", "{n:,} games")
    return " ".join(
        [*results, phrases.TOTAL.format(games=played, game=game_title(game), rolls=rolls)]
    )
