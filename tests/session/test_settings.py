import shutil
from pathlib import Path

import pytest
from needs import ROOT
from players import local
from terminals import run_snakes

from snakes_aloud.devices.profile import FileProfile
from snakes_aloud.session.preferences import SETTINGS, Preferences

CLEAN = """\
# Mine.
name = "Zoë"
verbosity = "brief"  # Quick.
rate = 450
instant_keys = false

[keys]
w = "where"
"""
WANTED = Preferences(
    name="Zoë", verbosity="brief", rate=450, instant_keys=False, keys={"w": "where"}
)
SAVED_AS = {
    "clean": CLEAN.encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "capitals": CLEAN.upper().replace("ZOË", "Zoë").encode(),
    "quoted": CLEAN.replace("450", '"450"').replace("false", '"Off"').encode(),
}


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.toml"


@pytest.mark.parametrize("form", SAVED_AS)
def test_the_file_reads_the_same_however_it_was_saved(path, form):
    path.write_bytes(SAVED_AS[form])
    assert FileProfile().preferences() == (WANTED, [])
    local().do("set rate 300", "set mono on", "set key w ahead")
    changed = WANTED.with_values(rate=300, mono=True, keys={"w": "ahead"})
    assert FileProfile().preferences() == (changed, [])
    assert "# quick." in path.read_text(encoding="utf-8").lower()


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("rate = 9000", "Rate cannot be 9000. Use 80 to 600."),
        ("rate = [1]", "Rate cannot be"),
        ("rtae = 300", "Did you mean rate?"),
        ("rate = fast", "It reads rate = fast"),
        ("keys.x = 'dance'", "Unknown command dance"),
        ("verbosity = 'full'", "given twice"),
    ],
)
def test_a_bad_line_is_named_and_the_file_left_alone(path, line, named):
    text = CLEAN.replace("rate = 450", line)
    path.write_text(text, encoding="utf-8")
    done = run_snakes("play", "--dice", "4", lines=["roll"])
    assert done.stdout.startswith("Line 4 of settings.toml is ignored.")
    assert named in done.stdout
    assert "\n4, to 4." in done.stdout
    assert FileProfile().preferences()[0] == WANTED.with_values(rate=200)
    assert path.read_text(encoding="utf-8") == text


def test_set_never_overwrites_a_file_it_cannot_parse(path):
    path.write_text("rate = = 3\n")
    assert "line to mend" in local().do("set mono on")
    assert path.read_text() == "rate = = 3\n"


def test_a_new_file_explains_every_setting_and_keeps_no_option(path):
    run_snakes("--verbosity", "full", lines=["set name Ana Lee", "set instant keys off"])
    assert FileProfile().preferences() == (Preferences(name="Ana Lee", instant_keys=False), [])
    assert all(f"# {setting.help}" in path.read_text() for setting in SETTINGS.values())


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("set rate 5", "80 to 600"),
        ("set pace warp", "none, quick, normal or leisurely"),
        ("set colour red", "no setting colour"),
        ("set game chess", "no game or file"),
        ("set key enter roll", "no key enter"),
        ("set key x", "Give a key and a command"),
        ("set", "Type set"),
    ],
)
def test_a_bad_set_is_refused(path, line, said):
    assert said in local().refused(line)
    assert not path.exists()


def test_the_default_game_is_what_enter_starts():
    assert "Traditional against" in local(start=False).do("set game traditional", "")
    assert "Enter starts Traditional" in run_snakes().stdout


def test_the_first_format_of_settings_still_reads(path):
    shutil.copy(ROOT / "tests" / "fixtures" / "settings-v1.toml", path)
    wanted = Preferences(name="Ana", rate=320, braille=True, sound="off", keys={"f2": "ahead"})
    assert FileProfile().preferences() == (wanted, [])


def test_a_game_file_is_found_from_any_folder_and_json_is_not_kept(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("own.toml").write_text("squares = 20")
    local().do("set game own.toml", "set output json", "set verbosity b")
    wanted = Preferences(game=str(tmp_path.resolve() / "own.toml"), verbosity="brief")
    assert FileProfile().preferences() == (wanted, [])


def test_a_setting_added_at_the_end_of_the_file_is_changed_in_place(path):
    path.write_text("[keys]\nrate = 300\n")
    local().do("set rate 250")
    assert FileProfile().preferences() == (Preferences(rate=250), [])
