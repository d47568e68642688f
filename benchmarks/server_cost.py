"""The server's processor time for each key, against a bare asyncssh server in the same run.

python benchmarks/server_cost.py
python benchmarks/server_cost.py --ciphers    (the bare server under each cipher)
"""

import argparse
import asyncio
import statistics
import sys
import tempfile
from pathlib import Path

import psutil
from server import PATIENCE, Server, ssh_connection
from terminals import Program

import asyncssh  # isort: skip

PLAYERS = 300
KEYS = 6  # For each player in a batch: too few to win with.
GAP = 0.6  # A steady beat any quicker could be a held key.
GCM, CTR, CHACHA = "aes128-gcm@openssh.com", "aes128-ctr", "chacha20-poly1305@openssh.com"


class Terminal(asyncssh.SSHClientSession):
    """Plain text on a terminal, as most people play."""

    def __init__(self):
        self.answered = asyncio.Event()

    def connection_made(self, channel):
        self.channel = channel

    def data_received(self, data, datatype):
        self.answered.set()

    async def press(self, keys):
        self.answered.clear()
        self.channel.write(keys)
        await asyncio.wait_for(self.answered.wait(), PATIENCE)


class Crowd:
    def __init__(self, program, port):
        self.process, self.port = psutil.Process(program.process.pid), port

    async def arrive(self, cipher=GCM):
        self.terminals = []
        for number in range(PLAYERS):
            connection = await ssh_connection(self.port, f"p{number}", encryption_algs=[cipher])
            _, terminal = await connection.create_session(
                Terminal, term_type="xterm", encoding=None
            )
            await terminal.answered.wait()
            self.terminals.append(terminal)
        return self

    async def type(self, keys):
        """The server's microseconds for each of these keys, pressed by everyone."""

        async def one(place, terminal):
            await asyncio.sleep(GAP * place / PLAYERS)
            for key in keys:
                await terminal.press(key)
                await asyncio.sleep(GAP)

        before = sum(self.process.cpu_times()[:2])
        await asyncio.gather(*(one(*each) for each in enumerate(self.terminals)))
        return (sum(self.process.cpu_times()[:2]) - before) / len(keys) / PLAYERS * 1e6


async def compare(batches, *cases):
    """Each case is a name, a crowd, the keys that prepare it, and the key that is measured."""
    times = {name: [] for name, *_ in cases}
    for _ in range(batches):
        for name, crowd, before, key in cases:
            if before:
                await crowd.type(before)
            times[name].append(await crowd.type([key] * KEYS))
    yardstick = next(iter(times.values()))
    for name, costs in times.items():
        ratios = [cost / bare for cost, bare in zip(costs, yardstick, strict=True)]
        print(
            f"{name}: {statistics.median(costs):.0f} microseconds a key, "
            f"{statistics.median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})."
        )


async def measure(options, bare, home):
    port = int(bare.expect("\n"))
    if options.ciphers:
        cases = [(c, await Crowd(bare, port).arrive(c), [], b" ") for c in (GCM, CTR, CHACHA)]
        await compare(options.batches, *cases)
        return
    with Server(home, "--max-per-address", PLAYERS) as server:
        game = await Crowd(server, server.port).arrive(options.cipher)
        await compare(
            options.batches,
            ("Bare asyncssh", await Crowd(bare, port).arrive(options.cipher), [], b" "),
            ("A round against the computer", game, [b"new classic\r", b"yes\r"], b" "),
            ("positions", game, [], b"\t"),
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ciphers", action="store_true")
    parser.add_argument("--cipher", choices=(GCM, CTR), default=GCM)
    parser.add_argument("--batches", type=int, default=5)
    bare = Program(
        Path(__file__).with_name("bare_ssh.py"), command=[sys.executable], terminal=False
    )
    with bare, tempfile.TemporaryDirectory() as home:
        asyncio.run(measure(parser.parse_args(), bare, Path(home)))


if __name__ == "__main__":
    main()
