"""Run inside audio-listen: a player who only speaks, and a game that hears itself."""

import json
import os
import subprocess
import sys
import time

from terminals import Program

POSITION = ("--pieces", 2, "--position", "94,99/0,0")


def play_into_microphone(path):
    subprocess.run(["paplay", f"--device={os.environ['AUDIO_LISTEN_MIC']}", path], check=True)


def listening_game(*options):
    game = Program(*options, "--voice", "--output", "json", terminal=False)
    game.expect('"text": "Listening."', 90)
    game.expect("\n")
    return game


def by_voice(*clips):
    """Prints the JSON lines of a game that is given nothing but these recordings."""
    with listening_game(*POSITION, "--dice", "1,4,6") as game:
        for clip in clips:
            play_into_microphone(clip)
            print(*map(json.dumps, game.reply()), sep="\n", flush=True)
        assert game.process.wait(10) == 0


def on_a_real_board(*clips):
    """Prints the JSON lines of a real-die game whose rolls are these recordings."""
    with listening_game("play", "--real-die", "--game", "short", "--players", "Ana,Ben") as game:
        for clip in clips:
            play_into_microphone(clip)
            print(*map(json.dumps, game.reply()), sep="\n", flush=True)


def online(link, start, roll):
    with listening_game("join", link) as game:
        for clip, answer in ((start, "against the computer. Tell me"), (roll, "You roll")):
            play_into_microphone(clip)
            print(game.expect(answer))


def hearing(recording, clip):
    """Prints the commands heard in a recording, and then in a clip that does hold one."""
    with listening_game() as game:
        play_into_microphone(recording)
        time.sleep(1)
        play_into_microphone(clip)
        game.expect('"command": "phrases"', 60)
        game.expect("\n")
        lines = [json.loads(line) for line in game.text.split("\n")[:-1]]
        print(*(line["command"] for line in lines if line["kind"] == "heard"), sep="\n")


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
