"""A restart with 3,000 abandoned games, against an empty server's start.

python benchmarks/server_restart.py
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from server import QUICK, Server, resident, ssh_connection

from snakes_aloud.server.hub import TEND_SECONDS, WOKEN_AT_ONCE


async def abandon_games(server, tables, rounds):
    async def one_caller(count):
        async with ssh_connection(server.port, "p") as connection:
            for _ in range(count):
                await connection.run("start", input="roll\n" * rounds)

    await asyncio.gather(*(one_caller(tables // 10) for _ in range(10)))


def start_up(home, then_wait=0):
    began = time.perf_counter()
    with Server(home) as server:
        seconds = time.perf_counter() - began
        time.sleep(then_wait)
        return seconds, resident(server)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=3000)
    parser.add_argument("--rounds", type=int, default=15, help="15 is about half a game")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty"), Path(folder, "full")
        start_up(empty)  # A first start also makes a key.
        with Server(full, *QUICK) as server:
            asyncio.run(abandon_games(server, options.tables, options.rounds))
            before = resident(server)
        runs = [(start_up(empty)[0], start_up(full)[0]) for _ in range(5)]
        # Games are replayed a few at a time once it serves, so memory is read after the last.
        _, after = start_up(full, then_wait=1.5 * TEND_SECONDS * options.tables / WOKEN_AT_ONCE)
    bare, seconds = map(statistics.median, zip(*runs, strict=True))
    print(f"Serving after {seconds:.2f} s, {seconds / bare:.2f} times an empty {bare:.2f} s.")
    print(f"Memory {after:.0f} MB, {after / before:.2f} times the {before:.0f} MB before.")


if __name__ == "__main__":
    main()
