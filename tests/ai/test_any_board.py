from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from heard import says

from snakes_aloud import Game, Refusal, Roll, apply, choose_piece, load_game, start
from snakes_aloud.ai.layout import MINUTES, random_board
from snakes_aloud.ai.length import race_minutes, race_turns
from snakes_aloud.ai.solver import TOO_LARGE, solve, too_large


def turns_of_a_race(game, dice):
    state, turns = start(game), 1
    while state.winner is None:
        seat = state.seat
        state, _ = apply(state, Roll(dice.randint(1, 6)))
        turns += state.seat != seat and state.winner is None
    return turns


def test_short_lasts_five_minutes_and_played_games_agree():
    game, dice = load_game("short"), Random(1)
    assert race_minutes(game) == pytest.approx(5, abs=0.1)
    played = mean(turns_of_a_race(game, dice) for _ in range(2000))
    assert played == pytest.approx(race_turns(game), abs=0.7)


@pytest.mark.parametrize("minutes", [*MINUTES[:3], 10, MINUTES[-1]])
def test_a_random_board_is_fair_and_as_long_as_was_asked(minutes):
    games = [random_board(minutes, Random(seed)) for seed in range(3)]
    assert len(set(games)) == 3
    for game in games:
        assert race_minutes(game) == pytest.approx(minutes, rel=0.05)
        assert len(game.ladders) == len(game.snakes) > 1
        ends = [square for jump in game.jumps.items() for square in jump]
        assert len(set(ends)) == len(ends)
        assert game.squares not in ends
        assert all(high[0] - low[0] > 1 for low, high in pairwise(game.snakes))


@pytest.mark.parametrize(
    "game",
    [
        Game(squares=10, pieces=4, overshoot="bounce", snakes=[(9, 2)]),
        Game(squares=150, pieces=2, six_rolls_again=True, ladders=[(3, 140)], snakes=[(149, 2)]),
    ],
)
def test_the_smallest_and_largest_boards_are_solved(game):
    solution, dice = solve(game), Random(1)
    for _ in range(50):
        mine = dice.choices(solution.positions.squares[:-1], k=game.pieces)
        state = start(game, position=[mine, [0] * game.pieces])
        rolls = [solution._after_roll(tuple(mine), die, 0, tuple(mine)) for die in range(1, 7)]
        assert solution.turns_left(state, 0) == pytest.approx(mean(rolls), abs=1e-6)


def test_a_board_too_large_to_solve_is_refused_and_expert_plays_as_hard():
    assert not too_large(Game(pieces=4, six_rolls_again=True, three_sixes="skip"))
    game = Game(squares=132, pieces=4, ladders=[(9, 90)])
    with pytest.raises(Refusal) as refused:
        solve(game, pytest.fail)
    assert says(refused.value.message, TOO_LARGE)
    state, _ = apply(start(game, position=[[0, 6, 1, 2], [0] * 4]), Roll(3))
    assert choose_piece(state, "expert") == choose_piece(state, "hard") == 1
