"""The solver against a slow one that knows nothing but `rules.apply`."""

from dataclasses import replace
from itertools import product
from random import Random

import numpy as np
import pytest

from snakes_aloud.ai.length import expected_turns
from snakes_aloud.ai.solver import solve
from snakes_aloud.errors import Refusal
from snakes_aloud.rules import FACES, Game, Move, Roll, State, apply

SIXES = [(False, "allow"), (True, "allow"), (True, "skip"), (True, "undo")]
HOUSE_RULES = [
    {"pieces": pieces, "overshoot": overshoot, "six_rolls_again": again, "three_sixes": sixes}
    for pieces, overshoot, (again, sixes) in product((1, 2, 4), ("bounce", "stay", "win"), SIXES)
    if pieces == 1 or sixes != "undo"
]


def rule_names(rules):
    return "-".join(map(str, rules.values()))


def random_game(rules, jumps=6):
    """A short board, on which the first jump ends where the second starts."""
    random = Random(rule_names(rules))
    while True:
        starts = random.sample(range(1, 20), jumps)
        ends = [starts[1]] + [random.randint(1, 20) for _ in starts[1:]]
        pairs = list(zip(starts, ends, strict=True))
        try:
            game = Game(
                squares=20,
                ladders=[(a, b) for a, b in pairs if a < b],
                snakes=[(a, b) for a, b in pairs if a >= b],
                **rules,
            )
        except Refusal:
            continue
        if game.ladders and game.snakes and expected_turns(game) < 25:
            return game


def solitaire(state):
    """Seat 0's part of a state, about to play, without what cannot matter."""
    game = state.game
    mine = tuple(sorted(state.squares[0]))
    if state.seat != 0 or state.winner is not None:
        return mine, None, 0, ()
    began = state.began if game.three_sixes == "undo" else ()
    return mine, state.die, state.sixes if game.forfeits else 0, began


def as_state(game, moment):
    mine, die, sixes, began = moment
    return State(game, (mine, (0,) * game.pieces), 0, die, sixes, began)


def slow_solution(game):
    """The expected turns of every reachable moment, by plain value iteration."""
    moments = [((0,) * game.pieces, None, 0, ())]
    numbers = {moments[0]: 0}
    targets, costs = [], []
    for number, moment in enumerate(moments):
        state = as_state(game, moment)
        if min(moment[0]) == game.squares:
            targets.append([number] * 6)
            costs.append([0] * 6)
            continue
        actions = map(Roll, FACES) if state.die is None else map(Move, state.options)
        afters = [apply(state, action)[0] for action in actions]
        following = [solitaire(after) for after in afters]
        for fresh in following:
            if numbers.setdefault(fresh, len(moments)) == len(moments):
                moments.append(fresh)
        # Repeating a choice's options to fill six columns leaves their minimum alone.
        targets.append(([numbers[fresh] for fresh in following] * 6)[:6])
        costs.append(([after.seat != 0 or after.winner is not None for after in afters] * 6)[:6])
    targets, costs = np.array(targets).T.copy(), np.array(costs, float).T.copy()
    chooses = np.array([moment[1] is not None for moment in moments])
    values, change = np.zeros(len(moments)), 1
    while change > 1e-9:
        outcomes = values[targets] + costs
        better = np.where(chooses, outcomes.min(axis=0), outcomes.mean(axis=0))
        values, change = better, np.abs(better - values).max()
    return dict(zip(moments, values, strict=True))


@pytest.mark.parametrize("rules", HOUSE_RULES, ids=rule_names)
@pytest.mark.slow
def test_every_house_rule_agrees_with_the_slow_solver(rules):
    # More jumps leave fewer squares to rest on, which keeps four pieces quick.
    game = random_game(rules, jumps=15 if rules["pieces"] == 4 else 6)
    solution = solve(game)
    truth = slow_solution(game)
    for moment in Random(0).sample(list(truth), min(len(truth), 400)):
        state = as_state(game, moment)
        if min(moment[0]) == game.squares:
            state = state._replace(winner=0)
        assert solution.turns_left(state, 0) == pytest.approx(truth[moment], abs=1e-6), moment
        if state.die is not None:
            after, _ = apply(state, Move(solution.best_piece(state)))
            spent = after.seat != 0 or after.winner is not None
            assert spent + truth[solitaire(after)] == pytest.approx(truth[moment], abs=1e-6)


def test_three_sixes_means_nothing_unless_a_six_rolls_again():
    game = random_game({"pieces": 2})
    assert solve(replace(game, three_sixes="skip")).table == solve(game).table
