import os
import re
import subprocess
import sys

import pytest
from needs import SNAKES
from terminals import Program, records, run_snakes


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("play --dice 3,7", "--dice: A die shows 1 to 6, not 7"),
        ("play --dice 3,,4", "--dice"),
        ("play --dice=-1", "--dice"),
        ("play --position 9/0", "--position: Square 9 is a ladder's foot"),
        ("play --position 17/0", "snake's head"),
        ("play --position 100/0", "already finished"),
        ("play --position 101/0", "no square 101"),
        ("play --position 1,2/3", "--position"),
        ("play --position 1/2/4", "2 players"),
        ("play --players 5", "--players: A game has 2 to 4 players, not 5"),
        ("play --players Ana", "not 1"),
        ("play --players Ana,ANA", "must differ"),
        ("play --players Ana,", "1 to 24"),
        ("play --players Ana,computer:silly", "no level silly"),
        ("--game classic --pieces 2", "play strategy"),
        ("--pieces 3", "--pieces"),
        ("--game chess", "chess"),
        ("--output loud", "--output"),
        ("--seed x", "--seed"),
        ("--load nothing.json", "nothing.json"),
        ("--colour", "--colour"),
        ("dance", "no command dance"),
        ("simulate --games 0", "--games"),
        ("simulate --players Ana,computer", "Ana is not a computer"),
        ("serve --port 70000", "--port"),
        ("serve --web-port 0 --public-url example.org", "--public-url"),
        ("join http://example.org/", "not an SSH link"),
    ],
)
def test_a_bad_option_is_one_line_on_standard_error(arguments, named):
    done = run_snakes(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert named in done.stderr


def test_the_greeting_is_two_lines_and_offers_the_tutorial_once():
    first, second = run_snakes().stdout.splitlines(), run_snakes().stdout.splitlines()
    assert len(first) == len(second) == 2
    assert ("learn" in first[0], "learn" in "".join(second)) == (True, False)


def test_a_json_line_has_the_documented_fields():
    options = ("--players", "Ana,Ben", "--position", "99/12", "--dice", "6", "--output", "json")
    (play,) = records(run_snakes("play", *options, lines=["r", "repeat"]), "play")
    assert (
        play.items()
        >= {
            "v": 1,
            "text": "Ana rolls 6. Bounces back to 95. Snake, down to 67. Rolls again.",
            "seat": 1,
            "die": 6,
            "piece": 1,
            "from": 99,
            "landed": 95,
            "events": ["move", "bounce", "snake", "again"],
            "squares": [[67], [12]],
        }.items()
    )


def test_the_same_seed_and_input_give_the_same_game():
    def game(seed):
        return run_snakes("play", "--pieces", 2, "--seed", seed, lines=["", "1", "2"] * 20).stdout

    assert game(7) == game(7) != game(8)


def test_bad_bytes_and_long_lines_change_nothing():
    data = b"\xff\xfe\nroll\xc3\n" + b"x" * 5_000_000 + b"\nwhere\r\nroll"
    done = run_snakes("play", "--dice", "6", "--output", "json", data=data)
    assert [record["kind"] for record in records(done)[1:]] == ["error"] * 3 + ["info", "play"]
    assert (done.returncode, done.stderr) == (0, "")


def test_a_script_saved_as_utf_16_is_read():
    done = run_snakes("play", "--dice", "4", data="roll\r\nwhere\r\n".encode("utf-16"))
    assert "You are on 4." in done.stdout


def test_a_closed_pipe_ends_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*SNAKES, "play"], **pipes) as game:
        game.stdout.readline()
        game.stdout.close()
        game.stdin.write(b"\n" * 50)
        game.stdin.close()
        assert (game.wait(20), game.stderr.read()) == (0, b"")


def test_each_answer_comes_before_the_next_line_is_needed():
    with Program("play", "--pieces", 2, "--output", "json", terminal=False) as game:
        game.reply()
        game.line("odds")
        assert game.reply()[-1]["kind"] == "odds"


def test_a_name_the_terminal_cannot_show_does_not_crash():
    done = run_snakes(
        "play", "--players", "花子,Ben", lines=[""], env={"PYTHONIOENCODING": "ascii"}
    )
    assert "?? rolls" in done.stdout


def test_board_gives_the_expected_length():
    assert "38.2 turns" in run_snakes("board").stdout
    narrow = run_snakes("board", "--game", "strategy", "--narrow").stdout
    assert "43.1 turns" in narrow
    assert max(map(len, narrow.splitlines())) <= 40


def test_check_covers_the_reader_the_voice_the_sound_and_the_microphone():
    done = run_snakes("check")
    assert (done.returncode, done.stderr) == (0, "")
    for subject in ("is running", "own voice|voice of its own", "sound|audio", "microphone"):
        assert re.search(subject, done.stdout.lower()), subject


def test_voice_that_cannot_start_is_one_sentence_and_play_goes_on(home):
    home.mkdir()
    (home / "settings.toml").write_text("model_folder = 'nowhere'")
    said = [
        r["text"] for r in records(run_snakes("play", "--voice", "--output", "json", lines=[""]))
    ]
    assert re.search("nowhere|pip install", said[1])
    assert said[2].startswith("You roll")


@pytest.mark.skipif(sys.platform != "linux", reason="hides the sound devices in Linux's way")
def test_a_script_that_ends_at_once_still_hears_that_nothing_can_speak():
    nowhere = {"PULSE_SERVER": "unix:none", "ALSA_CONFIG_PATH": os.devnull}
    quiet = run_snakes("play", "--seed", 1, lines=["roll"]).stdout.splitlines()
    done = run_snakes("play", "--seed", 1, "--output", "speech", lines=["roll"], env=nowhere)
    assert len([line for line in done.stdout.splitlines() if line not in quiet]) == 1
    assert (done.returncode, done.stderr) == (0, "")
