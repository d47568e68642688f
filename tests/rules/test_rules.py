import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from snakes_aloud import Choice, Game, Move, Play, Refusal, Roll, apply, load_game, start


def after(game, squares, dice):
    state = start(game, position=[squares, [0] * game.pieces])
    plays = []
    for die in dice:
        state, events = apply(state, Roll(die))
        plays += events
    return state, plays


@pytest.mark.parametrize(
    ("name", "square", "dice", "ends", "last_events", "seat"),
    [
        ("classic", 99, [6], [67], "move bounce snake again", 0),
        ("classic", 97, [6], [97], "move bounce again", 0),
        ("classic", 0, [6, 3], [6, 31], "move ladder", 1),
        ("classic", 14, [6, 6, 6], [41, 47, 14], "forfeit", 1),
        ("classic", 82, [6, 6, 6], [62, 68, 82], "forfeit", 1),
        ("classic", 94, [6], [100], "move home win", 0),
        ("strategy", 0, [4], [25], "move ladder", 1),
        ("strategy", 94, [1], [75], "move snake", 1),
        ("strategy", 94, [4], [79], "move snake", 1),
        ("strategy", 99, [6, 6, 6], [99] * 3, "blocked again", 0),
        ("strategy", 99, [6, 6, 6, 2], [99] * 4, "blocked", 1),
        ("traditional", 77, [3], [100], "move ladder home win", 0),
        ("traditional", 0, [6], [6], "move", 1),
    ],
)
def test_worked_cases(name, square, dice, ends, last_events, seat):
    state, plays = after(load_game(name, 1), [square], dice)
    assert [play.squares[0][0] for play in plays] == ends
    assert " ".join(plays[-1].events) == last_events
    assert state.seat == seat


def test_skip_loses_only_the_third_six():
    state, plays = after(Game(six_rolls_again=True, three_sixes="skip"), [10], [6, 6, 6])
    assert (state.squares[0], state.seat, plays[-1].events) == ((22,), 1, ("forfeit",))


def test_overshoot_can_win_and_jumps_never_chain():
    assert after(Game(overshoot="win"), [98], [5])[1][0].step.landed == 100
    chained = Game(ladders=((3, 20),), snakes=((20, 1),))
    assert after(chained, [0], [3])[0].squares[0] == (20,)


def test_pieces_on_one_square_are_one_choice():
    game = load_game("strategy")
    (play,) = after(game, [100, 10, 10, 99], [2])[1]
    assert (play.piece, play.chosen) == (1, False)
    (choice,) = after(game, [5, 10, 10, 99], [2])[1]
    assert isinstance(choice, Choice)
    assert list(choice.options) == [0, 1, 2]


@pytest.mark.parametrize("action", [Roll(3), Move(3), Move(4), Move(-1)])
def test_a_waiting_roll_allows_only_a_movable_piece(action):
    state, _ = after(load_game("strategy"), [5, 10, 10, 99], [2])
    with pytest.raises(Refusal):
        apply(state, action)


@pytest.mark.parametrize("action", [Roll(0), Roll(7), Move(0)])
def test_impossible_actions(action):
    with pytest.raises(Refusal):
        apply(start(load_game("classic")), action)


@st.composite
def games(draw):
    squares = draw(st.sampled_from([20, 30, 100]))
    pieces = draw(st.sampled_from([1, 2, 4]))
    jumps = draw(st.dictionaries(st.integers(1, squares - 1), st.integers(1, squares), max_size=8))
    try:
        return Game(
            squares=squares,
            pieces=pieces,
            overshoot=draw(st.sampled_from(["bounce", "stay", "win"])),
            six_rolls_again=draw(st.booleans()),
            three_sixes=draw(st.sampled_from(["skip", "allow", "undo"][: 2 + (pieces == 1)])),
            ladders=tuple((a, b) for a, b in jumps.items() if b > a),
            snakes=tuple((a, b) for a, b in jumps.items() if b < a),
        )
    except Refusal:
        assume(False)


ORDER = ["move", "bounce", "ladder", "snake", "blocked", "forfeit", "home", "win", "again"]


@given(games(), st.integers(2, 4), st.randoms(use_true_random=True))
def test_every_roll_keeps_the_rules(game, players, random):
    state = start(game, players)
    for _ in range(300):
        before, die = state, random.choice([1, 2, 3, 4, 5, 6, 6, 6])
        state, (event,) = apply(state, Roll(die))
        assert apply(before, Roll(die)) == (state, (event,))
        if isinstance(event, Choice):
            assert state.squares == before.squares
            state, (event,) = apply(state, Move(random.choice(list(event.options))))
        assert isinstance(event, Play)
        assert list(event.events) == sorted(event.events, key=ORDER.index)
        assert all(0 <= square <= game.squares for seat in state.squares for square in seat)
        changed = [
            (seat, piece)
            for seat in range(players)
            for piece in range(game.pieces)
            if state.squares[seat][piece] != before.squares[seat][piece]
        ]
        assert changed in ([], [(before.seat, event.piece or 0)])
        assert ("move" in event.events) == (event.step is not None)
        if "blocked" in event.events:
            assert all(square + die > game.squares for square in before.squares[before.seat])
        is_won = set(state.squares[before.seat]) == {game.squares}
        assert is_won == ("win" in event.events) == (state.winner == before.seat)
        if is_won:
            assert event.events[-2:] == ("home", "win")
            return
        stays = die == 6 and game.six_rolls_again and "forfeit" not in event.events
        assert stays == ("again" in event.events)
        assert state.seat == (before.seat + (not stays)) % players
