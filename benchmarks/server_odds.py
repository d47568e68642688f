"""How long a bystander waits for `odds`, alone and while eight connections repeat it.

python benchmarks/server_odds.py
"""

import asyncio
import statistics
import tempfile
from itertools import count
from pathlib import Path

from server import Server, SshPlayer

ASKS = 15
THINKING_SECONDS = 0.5
_numbers = count()


class Asker(SshPlayer):
    async def sit(self, server, game):
        await self.answered(self.arrive(server, f"p{next(_numbers)}"))
        await self.ask(f"new {game}")
        for _ in range(12):  # Past the openings that games share, whose odds are remembered.
            await self.move()
        return self

    async def move(self):
        if self.expects == "choice":
            await self.ask(f"piece {self.pieces[0]}")
        else:
            await self.ask("start" if self.expects == "over" else "rol")


async def bystander(server, game):
    """Always in a new position, so that no remembered answer helps."""
    player, times = await Asker().sit(server, game), []
    for _ in range(ASKS):
        await player.move()
        await asyncio.sleep(THINKING_SECONDS)
        times.append(await player.ask("odds"))
    return statistics.median(times) * 1000


async def repeat(player, moves):
    while True:
        if moves:
            await player.move()
        await player.ask("odds")


async def measure(server):
    for game in ("classic", "strategy"):
        alone = await bystander(server, game)
        print(f"A bystander at {game}, alone: {alone:.1f} ms.")
        for moves, what in ((False, "repeat odds"), (True, "move, and ask odds each time")):
            others = await asyncio.gather(*(Asker().sit(server, "strategy") for _ in range(8)))
            tasks = [asyncio.create_task(repeat(other, moves)) for other in others]
            crowded = await bystander(server, game)
            print(f"While eight at strategy {what}: {crowded:.1f} ms, {crowded / alone:.1f} times.")
            for task, other in zip(tasks, others, strict=True):
                assert task.cancel(), task.exception()
                other.connection.close()
            await asyncio.gather(*tasks, return_exceptions=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as running:
        asyncio.run(measure(running))
