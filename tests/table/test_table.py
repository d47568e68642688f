"""Undo, placing and a real die, beneath the session."""

import json
from math import isfinite
from random import Random

import pytest
from heard import says
from needs import ROOT
from players import SOLUTIONS

from snakes_aloud import Refusal, load_game, start
from snakes_aloud.ai.hindsight import review
from snakes_aloud.ai.odds import odds
from snakes_aloud.rules import Game, Move, Place, Roll
from snakes_aloud.rules import play as rules
from snakes_aloud.table import saved
from snakes_aloud.table.chance import Chance
from snakes_aloud.table.seats import parse_seat
from snakes_aloud.table.table import NOTHING_TO_UNDO, Table

FIXTURES = ROOT / "tests" / "fixtures"


def table_of(game="classic", players="you,computer", seed=1, dice=(), position=None, **options):
    seats = [parse_seat(name) for name in players.split(",")]
    game = load_game(game) if isinstance(game, str) else game
    table = Table(start(game, len(seats), position=position), seats, Chance(seed, dice), **options)
    table.play_computers()
    return table


def act(table):
    table.move(min(table.state.options)) if table.choice else table.roll()


def resumed(table):
    return saved.parse_table(saved.dump_table(table), Chance())


def refusal(action, *arguments):
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    return caught.value.message


@pytest.mark.parametrize("game", ["classic", "strategy"])
@pytest.mark.parametrize("players", ["you,computer", "computer,Ana,computer:medium,Ben"])
def test_no_run_of_undoing_changes_how_a_game_goes(game, players):
    for seed in range(4):
        straight, wavering = table_of(game, players, seed), table_of(game, players, seed)
        random, states = Random(seed), []
        for _ in range(60):
            if states and random.random() < 0.4:
                wavering.undo()
                assert wavering.state == states.pop()
            elif not wavering.over:
                states.append(wavering.state)
                act(wavering)
        for _ in states:
            act(straight)
        assert (wavering.actions, wavering.plays) == (straight.actions, straight.plays)
        assert (wavering.assisted, straight.assisted) == (True, False)


def test_undone_dice_and_picks_come_again_after_a_save():
    table = table_of("strategy")
    for _ in range(30):
        act(table)
    played = table.actions[:]
    for _ in range(30):
        table.undo()
    table = resumed(table)
    assert table.assisted
    for _ in range(30):
        act(table)
    assert table.actions == played


def test_the_computers_opening_is_not_yours_to_undo():
    table = table_of(players="computer,you")
    assert refusal(table.undo) == NOTHING_TO_UNDO
    assert not table.assisted


def test_a_real_roll_is_forgotten_but_the_computers_reply_is_not():
    table = table_of(dice=[2, 1], real_die=True)
    table.roll(5)
    table.undo()
    table.roll(4)
    assert table.actions == [Roll(4), Roll(2)]


def test_looking_at_the_next_die_does_not_change_the_game():
    table, other = table_of(), table_of()
    for _ in range(10):
        before, die, first = list(table.actions), table.next_die(), len(table.plays)
        assert (table.actions, table.next_die()) == (before, die)
        table.roll()
        other.roll()
        assert table.plays[first].die == die
    assert table.plays == other.plays


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        ((1, 0, 4), rules.ON_A_FOOT),
        ((1, 0, 47), rules.ON_A_HEAD),
        ((1, 0, 101), rules.NO_SUCH_SQUARE),
        ((1, 0, -1), rules.NO_SUCH_SQUARE),
        ((1, 0, 100), rules.ONLY_A_ROLL_WINS),
        ((1, 4, 5), rules.NO_SUCH_PIECE),
        ((-1, 0, 5), rules.NO_SUCH_PIECE),
        ((0, 0, 5), rules.ROLL_WAITS),
    ],
)
def test_an_impossible_place_changes_nothing(place, cause):
    table = table_of("strategy", position=[[1, 2, 3, 5], [7, 100, 100, 100]], real_die=True)
    table.roll(1)
    before = saved.dump_table(table)
    assert says(refusal(table.place, *place), cause)
    assert saved.dump_table(table) == before


def test_a_place_keeps_the_turn_and_can_be_saved_and_undone():
    table = table_of(real_die=True)
    table.roll(6)
    before = table.state
    table.place(1, 0, 50)
    table = resumed(table)
    assert table.state == before._replace(squares=((6,), (50,)))
    table.undo()
    assert table.state == before


@pytest.mark.parametrize(
    ("table", "version"),
    [
        (table_of(), 1),
        (table_of(Game(squares=30)), 1),
        (table_of(Game(squares=64)), 2),
        (table_of(Game(columns=5)), 2),
        (table_of(real_die=True), 2),
    ],
)
def test_a_save_is_of_the_oldest_format_that_holds_it(table, version):
    assert saved.table_record(table)["version"] == version
    assert (resumed(table).game, resumed(table).real_die) == (table.game, table.real_die)


@pytest.mark.parametrize("version", [1, 2])
def test_each_format_opens_whole(version):
    text = (FIXTURES / f"save-v{version}.json").read_text()
    assert json.loads(saved.dump_table(saved.parse_table(text, Chance()))) == json.loads(text)


def test_the_second_format_holds_a_real_board():
    table = saved.parse_table((FIXTURES / "save-v2.json").read_text(), Chance())
    assert (table.real_die, table.assisted) == (True, True)
    assert table.actions[-2:] == [Place(1, 1, 30), Roll(1)]
    assert list(table.coming) == [Roll(5), Move(0)]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"real_die": "no"}, saved.BAD_VALUE(key="real_die")),
        ({"assisted": 1}, saved.BAD_VALUE(key="assisted")),
        ({"coming": [{"die": 7}]}, saved.BAD_VALUE(key="coming")),
        ({"coming": [{"die": 1.0}]}, saved.UNKNOWN_ACTION),
        ({"actions": [{"seat": 1, "piece": 1, "square": 4}]}, rules.ON_A_FOOT),
        ({"actions": [{"die": 4}, {"seat": 1, "piece": 1, "square": "5"}]}, saved.UNKNOWN_ACTION),
    ],
)
def test_a_damaged_second_format_is_refused_with_the_cause(keys, cause):
    record = json.loads((FIXTURES / "save-v2.json").read_text()) | keys
    assert says(refusal(saved.parse_table, json.dumps(record), Chance()), cause)


@pytest.mark.parametrize(("game", "pieces"), [("classic", 1), ("traditional", 1), ("strategy", 2)])
def test_odds_and_review_hold_wherever_a_piece_is_placed(game, pieces):
    game, random = load_game(game, pieces), Random(5)
    solution = SOLUTIONS.ready(game) or SOLUTIONS.solve(game, lambda _: None)
    table = table_of(game, real_die=True)
    resting = sorted(set(range(90)) - set(game.jumps))
    for die in (6, 6, 2, 6, 3):
        table.place(random.randrange(2), random.randrange(pieces), random.choice(resting))
        table.place(0, 0, random.choice(resting[:50]))
        assert sum(odds(solution, table.state).chances) == pytest.approx(1)
        table.roll(die)
        if table.choice:
            act(table)
    assert isfinite(review(solution, table.opening, table.actions, 0).luck)
