"""What the real Orca says while the game is played in a real terminal."""

import re
import shlex
import subprocess

from needs import SNAKES, listening_tool
from servers import Server


def heard(command, *steps):
    """What Orca said after each step, the start first."""
    tool = listening_tool("orca-listen")
    done = subprocess.run(
        [tool, "--no-echo", command, *steps], capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr
    return [part.splitlines() for part in re.split(r"(?m)^# .*\n", done.stdout)[1:]]


def test_each_message_of_a_whole_game_is_heard_once_even_when_the_window_scrolls():
    options = [
        "--pieces",
        "2",
        "--position",
        "94,99/0,0",
        "--dice",
        "1,4,3,3,3,1,2,1,1",
        "--no-sound",
    ]
    said = heard(
        f"seq 30 | tr 0-9 ' '; {shlex.join([*SNAKES, *options])}",
        *("until:Ready", "key:Return", "key:space", "key:2", "key:minus", "key:space"),
        *("key:Tab", "key:Tab", "key:space"),
    )
    start, choice, move, recap, roll, positions, again, win = said[2:]
    assert start[0] == "Strategy with 2 pieces against the computer on easy. Space rolls."
    assert start[2:] == ["Your turn."]
    assert choice == ["You roll 1. Piece 2 home. Piece 1, snake to 75.", "Which?"]
    assert move == ["Home.", "Computer rolls 4. Piece 1, ladder to 25.", "Your turn."]
    assert recap == ["You roll 1. Piece 2 home.", *move[1:]]
    assert (roll[0], len(roll)) == ("You roll 3. Piece 1 to 97.", 3)
    assert positions == again
    assert positions[0].startswith("Seat 1, you, piece 1 on 97, piece 2 home.")
    won, ending, prompt = win
    assert (won, prompt) == ("You roll 3. Piece 1 home. You win!", "Enter for a new race.")
    assert ending.startswith("Computer came second")


def test_a_whole_game_over_openssh(tmp_path):
    with Server(tmp_path) as server:
        ssh = [*server.ssh_command("ana"), "-tt", "127.0.0.1", "--", "--prompt-break=on", "start"]
        # The server rolls real dice. A game needs about 30 presses, and almost never this many.
        said = heard(shlex.join(ssh), "until:Your turn", "key:space", "type:" + " " * 170)
    assert said[2][0].startswith("You roll")
    lines = [line for step in said[2:] for line in step]
    assert sum(line.endswith(("win!", "wins!")) for line in lines) == 1
    turns = [
        line[0]
        for line in lines
        if re.match("You roll|Computer rolls", line) and "again" not in line
    ]
    assert "".join(turns) in "YC" * 170
