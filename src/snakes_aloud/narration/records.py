"""How a player has fared over all their games."""

from typing import TYPE_CHECKING

from snakes_aloud.language import Message, Text, plural, term
from snakes_aloud.narration.names import GAME_NAMES, LEVEL_NAMES

if TYPE_CHECKING:
    from snakes_aloud.table.stats import Stats, Tally

NO_GAMES = Message("No finished games yet.")
# Translators: {wins} is the next message, such as "2 wins".
TOTAL = plural("{n} game, {wins}.", "{n} games, {wins}.")
WINS = plural("{n} win", "{n} wins")
LONGEST_CLIMB = plural(
    "Longest climb, {n} square, {start} to {end}.", "Longest climb, {n} squares, {start} to {end}."
)
LONGEST_SLIDE = plural(
    "Longest slide, {n} square, {start} to {end}.", "Longest slide, {n} squares, {start} to {end}."
)
# Translators: {against} is a computer level, "people" or "computers".
TALLY = Message("{game} against {against}, won {wins} of {games}.")
_OPPOSITION = LEVEL_NAMES | {
    "people": term("whom games were against", "people"),
    "computers": term("whom games were against", "computers"),
}


def tell_stats(stats: "Stats") -> list[Text]:
    games = sum(tally.games for tally in stats.tallies)
    wins = WINS(n=sum(tally.wins for tally in stats.tallies))
    lines: list[Text] = [TOTAL(n=games, wins=wins) if games else NO_GAMES]
    for longest, (start, end) in (
        (LONGEST_CLIMB, stats.longest_climb),
        (LONGEST_SLIDE, stats.longest_slide),
    ):
        if start != end:
            lines.append(longest(n=abs(end - start), start=start, end=end))
    return lines + [_tally(tally) for tally in stats.tallies]


def _tally(tally: "Tally") -> Message:
    game = GAME_NAMES.get(tally.game, tally.game)
    against = _OPPOSITION.get(tally.against, tally.against)
    return TALLY(game=game, against=against, wins=tally.wins, games=tally.games)
