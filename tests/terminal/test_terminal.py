"""Real keys on a real pseudo-terminal."""

import signal
import sys
import time

import pytest
from terminals import Program

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
QUIET = ("--output", "text", "--no-sound")


def modes(program):
    import termios

    return termios.tcgetattr(program.terminal)[3] & (termios.ECHO | termios.ICANON | termios.ISIG)


def test_a_game_by_keys_is_append_only_text():
    with Program(*QUIET, "--pieces", 2, "--position", "24,99/0,0", "--dice", "1,2,1,1") as game:
        game.expect("Ready?")
        game.send("\r")
        game.expect("Your turn.")
        game.send(" ")
        game.expect("Which?")
        game.send("2")
        game.expect("Home.")
        game.send("r")
        game.expect("You roll 1. Piece 1 to 25.")
        game.type(["\x1b[25~", "\x1bOP", *"wherx\x7fe\r"])
        game.expect("You have piece 1 on 25, piece 2 home.")
        game.send("Repeat.")
        game.expect("You have piece 1 on 25")
        game.send(b"\xff\xfe\r")
        game.expect("not valid text")
        game.send("\x04")
        game.expect("Game kept. Goodbye.\n")
        assert game.process.wait(10) == 0
        assert "\x1b" not in game.text


@pytest.mark.parametrize("ending", ["quit\r", "\x03", "\x04", "SIGTERM", "SIGHUP", "SIGINT"])
def test_the_terminal_is_always_restored(ending):
    with Program("play", *QUIET) as game:
        game.expect("Your turn.")
        assert not modes(game)
        if ending.startswith("SIG"):
            game.process.send_signal(getattr(signal, ending))
        else:
            game.send(ending)
        assert game.process.wait(10) == 0
        assert modes(game).bit_count() == 3
        assert "Traceback" not in game.text


def test_json_on_a_terminal_is_only_json():
    with Program("play", "--output", "json", "--dice", "4,1") as game:
        game.reply()
        game.type("where\r ")
        assert game.reply()[0]["text"] == "You are at the start."
        assert game.reply()[0]["kind"] == "play"
        assert all(line.startswith("{") for line in game.text.splitlines())


def test_an_ordinary_ssh_login_is_text_with_no_sound():
    import psutil

    with Program("play", env={"SSH_CONNECTION": "192.0.2.1 1 192.0.2.2 22"}) as game:
        game.expect("Your turn.")
        game.send(" ")
        game.expect("You roll")
        time.sleep(0.3)
        process = psutil.Process(game.process.pid)
        assert (process.children(), process.num_threads()) == ([], 1)


def test_a_missing_reader_is_one_sentence_and_play_goes_on():
    with Program("play", "--output", "reader", "--no-sound", "--dice", "4,1") as game:
        game.expect("in text")
        game.send(" ")
        game.expect("Computer rolls 1, to 1.")
        assert len([line for line in game.text.splitlines() if "text" in line]) == 1
