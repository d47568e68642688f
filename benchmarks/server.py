"""A crowd on loopback, at tables of four, pressing one key a second each.

python benchmarks/server.py ssh 500
python benchmarks/server.py web 500
python benchmarks/server.py games    (memory over repeated games)
"""

import argparse
import asyncio
import gc
import json
import resource
import statistics
import sys
import tempfile
import time
import warnings
from pathlib import Path
from random import Random

import psutil
from websockets.asyncio.client import connect

sys.path.insert(0, str(Path(__file__).parent.parent / "tests" / "support"))
from servers import QUICK, Server

warnings.simplefilter("ignore")
import asyncssh  # noqa: E402

PATIENCE = 20


def ssh_connection(port, name, **options):
    anyone = {"known_hosts": None, "client_keys": None, "password": "", "config": None}
    return asyncssh.connect("127.0.0.1", port, username=name, **anyone, **options)


class Player:
    def __init__(self):
        self.expects, self.code, self.pieces, self.answer = "", "", (), None

    def hear(self, records):
        self.code = records[0].get("code", self.code)
        self.expects = records[-1]["expects"]
        self.pieces = records[-1].get("pieces", self.pieces)
        if records[-1]["asked"] and self.answer and not self.answer.done():
            self.answer.set_result(time.perf_counter())

    async def answered(self, action):
        self.answer = asyncio.get_running_loop().create_future()
        began = time.perf_counter()
        await action
        return await asyncio.wait_for(self.answer, PATIENCE) - began

    def ask(self, line):
        return self.answered(self.send(line))


class SshPlayer(Player):
    """On a terminal, so that the server handles real keys."""

    async def arrive(self, server, name):
        player, records = self, []

        class Session(asyncssh.SSHClientSession):
            partial = b""

            def data_received(self, data, datatype):
                *lines, self.partial = (self.partial + data).split(b"\n")
                for line in lines:
                    records.append(json.loads(line))
                    if "expects" in records[-1]:
                        player.hear(records)
                        records.clear()

        self.connection = await ssh_connection(server.port, name)
        self.channel, _ = await self.connection.create_session(
            Session, "json", term_type="xterm", encoding=None
        )

    async def send(self, line):
        self.channel.write({"roll": " ", "positions": "\t"}.get(line, f"{line}\r").encode())


class WebPlayer(Player):
    async def arrive(self, server, name):
        url = f"ws://127.0.0.1:{server.web_port}/play"
        self.connection = await connect(url, proxy=None, ping_interval=None)
        self.reading = asyncio.create_task(self.read())
        await self.answered(self.connection.send(json.dumps({"token": name.ljust(32, ".")})))
        await self.ask(f"set name {name}")

    async def read(self):
        async for message in self.connection:
            self.hear(json.loads(message)["messages"])

    async def send(self, line):
        await self.connection.send(json.dumps({"line": line}))


async def seat_table(server, kind, number, door):
    async with door:
        host, *guests = players = [kind() for _ in range(4)]
        for seat, player in enumerate(players):
            arrival = player.arrive(server, f"p{number}x{seat}")
            await (player.answered(arrival) if kind is SshPlayer else arrival)
        await host.ask("host")
        for guest in guests:
            await guest.ask(f"join {host.code}")
        await host.ask("start")
    return players


async def crowd(server, kind, count, seconds):
    door = asyncio.Semaphore(8)
    tables = await asyncio.gather(*(seat_table(server, kind, n, door) for n in range(count // 4)))
    gc.disable()  # The generator's own pauses would be counted against the server.
    random, times, lost = Random(1), [], 0

    async def press_keys(player, is_host):
        nonlocal lost
        due = time.perf_counter() + random.random()
        for _ in range(seconds):
            await asyncio.sleep(due - time.perf_counter())
            is_over = is_host and player.expects == "over"
            line = "start" if is_over else "roll" if player.expects == "roll" else "positions"
            try:
                times.append(await player.ask(line))
            except TimeoutError:
                lost += 1
            due = max(due + 1, time.perf_counter() + 0.2)  # Any sooner could be a held key.

    process = psutil.Process(server.process.pid)
    process.cpu_percent()
    began = sum(process.cpu_times()[:2])
    await asyncio.gather(*(press_keys(p, p is table[0]) for table in tables for p in table))
    median, p99 = statistics.median(times) * 1000, statistics.quantiles(times, n=100)[98] * 1000
    print(
        f"{count} players, {len(times):,} keys: median {median:.1f} ms, p99 {p99:.1f} ms, "
        f"{lost} replies lost, server {resident(server):.0f} MB "
        f"and {process.cpu_percent():.0f}% of one core."
    )
    cost = (sum(process.cpu_times()[:2]) - began) / len(times)
    print(
        f"A key took {cost * 1000:.2f} ms of it, so half a core serves {0.5 / cost:,.0f} players."
    )


async def repeated_games(server):
    async def one_game(number):
        player = SshPlayer()
        await player.answered(player.arrive(server, f"p{number}"))
        await player.ask("start")
        while player.expects != "over":
            await player.ask("rol")  # As a line: Space this fast would be a held key.
        await player.ask("quit")
        player.connection.close()

    for batch in range(1, 6):
        for _ in range(40):
            await asyncio.gather(*map(one_game, range(10)))
        print(f"After {batch * 400:,} games, each on a new connection: {resident(server):.1f} MB.")


def resident(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("door", choices=("ssh", "web", "games"))
    parser.add_argument("players", type=int, nargs="?", default=500)
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(10240, hard), hard))
    limits = ("--max-per-address", 2500, *(QUICK if options.door == "games" else ()))
    with tempfile.TemporaryDirectory() as home, Server(Path(home), *limits, web_port=0) as server:
        if options.door == "games":
            asyncio.run(repeated_games(server))
        else:
            kind = SshPlayer if options.door == "ssh" else WebPlayer
            asyncio.run(crowd(server, kind, options.players, options.seconds))


if __name__ == "__main__":
    main()
