import os
import subprocess
import sys
import zipfile

from needs import ROOT

from snakes_aloud.narration.utterance import CUES

PROGRAM = """
import snakes_aloud
from snakes_aloud.cli import main
from snakes_aloud.devices.audio.cues import cue_path
print(snakes_aloud.__file__, cue_path("die"), sep="\\n", flush=True)
main(["play", "--pieces", "4", "--players", "you,computer:expert", "--dice", "4"])
"""


def test_the_wheel_holds_everything_and_plays_from_any_folder(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    package = site / "snakes_aloud"
    assert {path.stem for path in package.glob("data/sounds/*.wav")} == set(CUES)
    assert (package / "web" / "page" / "index.html").exists()
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM],
        input="roll\n",
        capture_output=True,
        text=True,
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(site)},
    )
    module, cue, *played = done.stdout.splitlines()
    assert module.startswith(str(package))
    assert cue.startswith(str(package))
    assert "You roll 4. Piece 1, ladder to 25." in played
    assert "Solving" not in done.stdout
