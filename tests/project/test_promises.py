"""What worked with release 1.0.0 still works. scripts/record_release.py made the fixture."""

import json

import pytest
from needs import ROOT
from players import local
from record_release import SESSIONS, parameters, piped

import snakes_aloud
from snakes_aloud.cli.arguments import parse_arguments
from snakes_aloud.session.preferences import SETTINGS

RELEASE = json.loads((ROOT / "tests" / "fixtures" / "release-1.0.0.json").read_bytes())


def reader(player):
    session = player.session
    return lambda line: session.grammar.read(line, session.stance(), session.keymap)


@pytest.mark.parametrize("lines", [[], ["start"], ["start", "roll"]], ids=len)
def test_every_word_and_prefix_still_names_its_command(lines):
    player = local("strategy", position=[[1, 2, 5, 6], [0] * 4], dice=[1], start=False)
    player.do(*lines)
    read = reader(player)
    assert {typed: read(typed).command for typed in RELEASE["commands"]} == RELEASE["commands"]


def test_every_prefix_still_names_its_setting():
    read = reader(local())
    named = {typed: read(f"set {typed}").argument for typed in RELEASE["settings"]}
    assert {typed: change.setting.name for typed, change in named.items()} == RELEASE["settings"]


def test_every_prefix_still_gives_its_value():
    for name, values in RELEASE["values"].items():
        assert {typed: SETTINGS[name].parse(typed) for typed in values} == values, name


@pytest.mark.parametrize(
    "way", [["new {}"], ["set game {}", ""], ["new", "{}", *[""] * 3]], ids=len
)
def test_every_prefix_still_names_its_game(way):
    for typed, game in RELEASE["games"].items():
        player = local(start=False)
        player.do(*[line.format(typed) for line in way])
        while player.expects == "answer":
            player.do("")
        assert player.table.game == snakes_aloud.load_game(game), typed


def test_every_key_still_runs_its_command():
    keymap = local().session.keymap
    assert {key: keymap[key].line for key in RELEASE["keys"]} == RELEASE["keys"]


@pytest.mark.parametrize("name", RELEASE["parameters"])
def test_every_call_of_the_python_api_still_fits(name):
    then, now = RELEASE["parameters"][name], parameters(name)
    in_order = [parameter for parameter in then if parameter[1] != "KEYWORD_ONLY"]
    assert now[: len(in_order)] == in_order
    assert all(parameter in now for parameter in then)
    assert all(parameter[2] for parameter in now if parameter not in then), "needs a default"


def test_the_python_api_keeps_its_fields_and_its_refusal():
    game = snakes_aloud.load_game("strategy", pieces=2)
    state = snakes_aloud.start(game, position=[[43, 24], [0, 0]])
    state, (choice,) = snakes_aloud.apply(state, snakes_aloud.Roll(4))
    _, (play,) = snakes_aloud.apply(state, snakes_aloud.Move(1))
    for value in (game, state, choice, play, play.step):
        name = type(value).__name__
        assert type(value) is getattr(snakes_aloud, name)
        assert all(hasattr(value, field) for field in RELEASE["fields"][name]), name
    with pytest.raises(ValueError, match=r"^\S.* .*\.$") as refused:
        snakes_aloud.apply(state, snakes_aloud.Roll(4))
    assert isinstance(refused.value, snakes_aloud.Refusal)
    assert refused.value.args == (str(refused.value),)


@pytest.mark.parametrize("line", RELEASE["options"], ids=lambda line: line[:24])
def test_every_flag_keeps_its_meaning_and_its_default(line):
    assert vars(parse_arguments(line.split())).items() >= RELEASE["options"][line].items()


@pytest.mark.parametrize("name", SESSIONS)
def test_a_piped_session_plays_the_same_game_and_meets_no_new_question(name):
    recorded = RELEASE["sessions"][name]
    for place, (then, now) in enumerate(zip(recorded, piped(*SESSIONS[name]), strict=True)):
        for field in {"chances", "turns"} & set(then):
            then = then | {field: pytest.approx(then[field], abs=1e-3)}
        assert {field: now.get(field) for field in then} == then, place
