from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from terminals import records, run_snakes

from snakes_aloud import Roll, apply, choose_piece, load_game, start

GAME = load_game("strategy")


def end_of(square, die):
    return None if square + die > 100 else GAME.jumps.get(square + die, square + die)


def score(squares):
    gains = [[end_of(s, die) - s for s in squares if end_of(s, die)] for die in range(1, 7)]
    return sum(squares) + Fraction(sum(max(gain, default=0) for gain in gains), 6)


def choices(count):
    random = Random(5)
    resting = [square for square in range(101) if square not in GAME.jumps]
    while count:
        mine = [random.choice(resting[-12:] if count % 2 else resting) for _ in range(4)]
        state, _ = apply(start(GAME, position=[mine, [0] * 4]), Roll(random.randint(1, 6)))
        if state.die:
            count -= 1
            yield state


def test_hard_takes_the_top_score_and_the_lowest_piece_on_a_tie():
    for state in choices(300):
        mine = state.squares[0]
        scores = {
            piece: score([*mine[:piece], end_of(mine[piece], state.die), *mine[piece + 1 :]])
            for piece in state.options
        }
        best = [piece for piece, value in scores.items() if value == max(scores.values())]
        assert choose_piece(state, "hard") == best[0]


@pytest.mark.parametrize(("level", "share"), [("easy", 0.2), ("medium", 0.7)])
def test_lower_levels_mix_hard_with_a_uniform_pick(level, share):
    state, _ = apply(start(GAME, position=[[0, 0, 0, 24], [0] * 4]), Roll(4))
    whims = Random(2)
    picks = Counter(choose_piece(state, level, whims) for _ in range(4000))
    assert picks[3] / 4000 == pytest.approx(share + (1 - share) / 4, abs=0.03)
    assert picks[2] / 4000 == pytest.approx((1 - share) / 4, abs=0.03)


@pytest.mark.parametrize(
    ("pieces", "rival", "rate"),
    [(2, "easy", 74.6), (4, "easy", 93.9), (2, "medium", 59.2), (4, "medium", 69.8)],
)
@pytest.mark.slow
def test_simulate_reproduces_the_win_rates_of_hard(pieces, rival, rate):
    done = run_snakes(
        *("simulate", "--pieces", pieces, "--players", f"computer:hard,computer:{rival}"),
        *("--games", 2000, "--seed", 1, "--output", "json"),
    )
    (summary,) = records(done, "summary")
    assert summary["games"] == sum(summary["wins"]) == 2000
    assert summary["wins"][0] / 20 == pytest.approx(rate, abs=2.5)


def test_the_level_does_not_change_the_dice():
    def dice(level):
        players = f"computer:{level},computer:{level}"
        done = run_snakes(
            "play", "--pieces", 4, "--players", players, "--seed", 4, "--output", "json"
        )
        return [play["die"] for play in records(done, "play")][:60]

    assert dice("easy") == dice("hard")
