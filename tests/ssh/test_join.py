"""`snakes join` against a real server, and its care with what a server sends."""

import json
import re
import socket
from functools import partial

import pytest
from players import Listener
from servers import Server
from terminals import Program, records, run_snakes

from snakes_aloud.devices.games import built_in_game
from snakes_aloud.devices.languages import FileLanguages
from snakes_aloud.session.ports import Services
from snakes_aloud.session.preferences import Preferences
from snakes_aloud.session.venues.remote import RemoteVenue


def test_it_follows_a_link_and_reconnects_by_itself(tmp_path):
    with Server(tmp_path / "server") as server, server.ssh("ana") as ana:
        ana.line("host traditional")
        link = re.search(r"ssh://\S+", ana.expect("Waiting"))[0]
        with Program(
            "join", link, "--output", "json", "--verbosity", "full", terminal=False
        ) as ben:
            ben.expect("What is your name?")
            ben.line("Ben")
            ana.expect("Ben joined.")
            ana.line("start\nroll")
            ben.expect("ana rolls")
            assert '"sounds": [["die", 0, 0], ["hop", 1, 0]' in ben.expect("\n")
            with server.restarted():
                ben.expect("Connection lost.")
                ben.expect("Back at your table.")
                ben.reply()
                ben.line("roll")
                assert "Counting" in ben.reply()[0]["text"]
                ben.line("faster")
                assert ben.reply()[0]["text"] == "Rate is 240."
                ben.line("quit")
                assert ben.process.wait(10) == 0


def test_a_changed_host_key_is_refused(tmp_path):
    with Server(tmp_path / "server") as server:
        link = f"127.0.0.1:{server.port}"
        done = run_snakes("join", link, "--output", "json", lines=["", "", "odds"])
        assert (done.returncode, done.stderr, records(done)[-1]["kind"]) == (0, "", "odds")
        (server.home / "server" / "host_key").unlink()
        with server.restarted():
            done = run_snakes("join", link)
    assert (done.returncode, done.stdout) == (2, "")
    assert "has changed" in done.stderr
    assert "known_hosts" in done.stderr


def test_no_server_is_one_sentence():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        done = run_snakes("join", f"127.0.0.1:{unused.getsockname()[1]}")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "Cannot reach 127.0.0.1" in done.stderr


@pytest.fixture
def client():
    return Listener(
        Preferences(),
        Services(None, None, None, FileLanguages()),
        partial(RemoteVenue, built_in_game),
    )


@pytest.mark.parametrize(
    "line", ["", "hello", "[1]", '{"text": 1}', "[" * 16000, '{"text": "a", "prompt": 3}'], ids=len
)
def test_a_line_that_is_no_message_is_dropped(client, line):
    client.session.venue.receive(line)
    assert not client.replies


def test_what_a_server_sends_stays_text(client):
    record = {
        "kind": "heard",
        "text": "\x1b]0;x\x07 {a}  b\rc",
        "spoken": "\x1b[2J",
        "sounds": [["../x", 0, 0], ["hop", 10**9, 0], ["hop", 5, 0], "die"],
        "prompt": {"text": "\x9b2J\nGo"},
        "expects": ["end"],
    }
    client.session.venue.receive(json.dumps(record))
    (reply,) = client.replies
    (message,) = reply.messages
    assert (message.text, message.speech, message.kind) == ("]0;x {a}  b c", "[2J", "info")
    assert (message.sounds, reply.prompt.text, reply.expects) == ((("hop", 5, 0),), "2J Go", "wait")
