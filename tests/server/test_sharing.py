"""One player's slow work, or rudeness at the door, costs the others nothing."""

import asyncio
import queue
import socket
import threading
import time

import pytest
from players import SOLUTIONS

from snakes_aloud import load_game, start
from snakes_aloud.ai.odds import odds
from snakes_aloud.devices.workers import ThreadWorker
from snakes_aloud.server.accepting import accept_past_resets


def burn(seconds):
    until = time.thread_time() + seconds
    while time.thread_time() < until:
        pass


def workers(count):
    first = ThreadWorker(lambda callback: callback())
    return [first.share() for _ in range(count)]


def test_whoever_has_used_the_worker_least_goes_first():
    blocker, hog, bystander = workers(3)
    done, began, go = queue.Queue(), threading.Event(), threading.Event()
    hog.run(lambda _: burn(0.01), print, done.put)
    blocker.run(lambda _: (began.set(), go.wait(30)) and "blocker", print, done.put)
    assert began.wait(30)
    hog.run(lambda _: "hog", print, done.put)
    bystander.run(lambda _: "bystander", print, done.put)
    go.set()
    assert [done.get(timeout=30) for _ in range(4)] == [None, "blocker", "bystander", "hog"]


def test_a_heavy_users_job_gives_way_in_the_middle():
    hog, bystander = workers(2)
    done = queue.Queue()

    def long_job(progress):
        bystander.run(lambda _: "bystander", print, done.put)
        progress(0)
        return "hog"

    hog.run(lambda _: burn(0.2), print, done.put)
    hog.run(long_job, print, done.put)
    assert [done.get(timeout=30) for _ in range(3)] == [None, "bystander", "hog"]


def test_odds_pause_for_others_and_are_worked_out_once():
    game, pauses = load_game("strategy"), []
    state = start(game, position=[[2, 3, 5, 97], [3, 5, 7, 96]])
    first = odds(SOLUTIONS.ready(game), state, lambda: pauses.append("first"))
    assert odds(SOLUTIONS.ready(game), state, lambda: pauses.append("again")) == first
    assert set(pauses) == {"first"}


def test_a_reset_during_accept_is_passed_over_until_the_listener_closes():
    outcomes = [ConnectionResetError(), OSError(22, "network name deleted"), "player", OSError()]

    async def accept(_):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert asyncio.run(accept_past_resets(accept, listener)) == "player"
    with pytest.raises(OSError):
        asyncio.run(accept_past_resets(accept, listener))
