from random import Random
from typing import get_args

import pytest
from test_solver_reference import HOUSE_RULES, random_game, rule_names

from snakes_aloud.ai.coach import CLOSE, Reason, advise, review
from snakes_aloud.ai.solver import solve
from snakes_aloud.devices.games import load_game
from snakes_aloud.devices.solutions import Solutions
from snakes_aloud.rules import FACES, Move, Roll, apply, start


@pytest.fixture(scope="module")
def strategy():
    return Solutions().ready(load_game("strategy"))


def play(first, choose, seed):
    """Each state of a game before its end, with the action taken there."""
    dice, state, log = Random(seed), first, []
    while state.winner is None:
        action = Roll(dice.choice(FACES)) if state.die is None else Move(choose(state))
        log.append((state, action))
        state, _ = apply(state, action)
    return log


def at_random(seed):
    whims = Random(seed)
    return lambda state: whims.choice(list(state.options))


def checked_reason(solution, state):
    game, options, costs = state.game, state.options, solution.costs(state)
    piece, reason, saving, square = advise(solution, state)
    step = options[piece]
    others = sorted((costs[p] - costs[piece], s) for p, s in options.items() if s != step)
    assert saving == pytest.approx(others[0][0], abs=1e-6)
    assert saving >= 0
    worse = [other for loss, other in others if loss >= CLOSE]
    assert (reason == "close") == (not worse)
    if not worse:
        return reason
    rival = worse[0]

    def reach(*squares):
        return {move.landed for at in squares for move in game.steps[at] if move}

    def rolls_taken(at):
        return sum(move is not None for move in game.steps[at])

    if reason == "ladder":
        assert (step.landed, square) in game.ladders
        assert (rival.landed, rival.end) not in game.ladders
    elif reason == "avoids_snake":
        assert (square, rival.end) in game.snakes
        assert rival.landed == square
        assert step.landed not in dict(game.snakes)
    elif reason == "home":
        assert step.end == game.squares != rival.end
    elif reason == "lines_up":
        assert square in dict(game.ladders)
        assert square in reach(step.end) - reach(rival.end, *state.squares[state.seat])
    elif reason == "escapes":
        assert square in dict(game.snakes)
        assert square in reach(step.start) - reach(step.end)
        assert step.end > square
    elif reason == "spare":
        assert square == rival.start
        assert rolls_taken(square) == 6 > rolls_taken(rival.end)
    else:
        assert not step.climbs or rival.climbs
        assert not rival.slides or step.slides
    return reason


def reasons_in_games(solution, games):
    return {
        checked_reason(solution, state)
        for seed in range(games)
        for state, _ in play(start(solution.game), at_random(seed), seed)
        if state.die is not None
    }


def test_every_reason_occurs_and_is_true_in_strategy(strategy):
    assert reasons_in_games(strategy, 100) == set(get_args(Reason))


@pytest.mark.parametrize("rules", [r for r in HOUSE_RULES if r["pieces"] == 2], ids=rule_names)
def test_reasons_are_true_under_every_house_rule(rules):
    assert len(reasons_in_games(solve(random_game(rules)), 60)) >= 3


def test_the_big_ladder_is_advised(strategy):
    state, _ = apply(start(strategy.game, position=[(50, 22, 0, 0), (0,) * 4]), Roll(6))
    piece, reason, saving, square = advise(strategy, state)
    assert (piece, reason, square) == (1, "ladder", 84)
    assert saving > CLOSE


def test_a_roll_with_one_distinct_move_is_close(strategy):
    assert advise(strategy, start(strategy.game)._replace(die=4)) == (0, "close", 0, 25)


def test_best_play_has_no_mistakes(strategy):
    first = start(strategy.game)
    log = play(first, strategy.best_piece, 1)
    result = review(strategy, first, [action for _, action in log], 1)
    assert result.choices == sum(state.seat == 1 and bool(state.die) for state, _ in log) > 0
    assert (result.best, result.mistakes, result.lost) == (result.choices, (), 0)


def test_a_mistake_names_its_turn_and_the_better_move(strategy):
    first = start(strategy.game, position=[(0,) * 4, (50, 16, 0, 0)])
    actions = [Roll(1), Roll(2), Move(2), Roll(1), Move(0), Roll(6), Move(1), Roll(6), Move(0)]
    worst = review(strategy, first, actions, 1).mistakes[0]
    assert (worst.turn, worst.die, worst.piece, worst.better_piece) == (2, 6, 0, 1)
    assert (worst.step.end, worst.better_step.end) == (38, 84)


@pytest.mark.parametrize(("name", "pieces"), [("classic", 1), ("strategy", 2), ("strategy", 4)])
@pytest.mark.parametrize("share", [0, 0.4, 1])
@pytest.mark.parametrize("seat", range(3))
def test_review_accounts_for_every_turn(name, pieces, share, seat):
    game = load_game(name, pieces)
    solution, first = Solutions().solve(game), start(game, 3, starter=1)
    log = play(first, at_random(3), 3)
    log = log[: round(share * len(log))]
    luck, losses = 0, []
    for state, action in log:
        if state.seat == seat:
            after, _ = apply(state, action)
            spent = after.seat != seat or after.winner is not None
            gain = solution.turns_left(state, seat) - spent - solution.turns_left(after, seat)
            if isinstance(action, Move) and -gain > 2 * solution.precision:
                losses.append(-gain)
            else:
                luck += gain
    result = review(solution, first, [action for _, action in log], seat)
    assert result.luck == pytest.approx(luck, abs=1e-9)
    assert result.lost == pytest.approx(sum(losses))
    assert result.choices - result.best == len(losses)
    assert [m.cost for m in result.mistakes] == pytest.approx(sorted(losses, reverse=True)[:3])


def test_a_quick_win_is_all_luck():
    game = load_game("traditional")
    solution, first = solve(game), start(game, position=[(77,), (0,)])
    expected = solution.turns_left(first, 0)
    assert review(solution, first, [Roll(3)], 0) == (0, 0, (), 0, expected - 1)
