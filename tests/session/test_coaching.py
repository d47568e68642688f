import queue
import threading

import pytest
from players import SOLUTIONS, local

from snakes_aloud.devices.solutions import Solutions
from snakes_aloud.devices.workers import ThreadWorker
from snakes_aloud.narration import coach
from snakes_aloud.narration.reasons import REASONS, in_turns


def at_the_big_ladder(**options):
    player = local("strategy", position=[[50, 22, 0, 0], [0] * 4], dice=[6, 1], **options)
    player.do("roll")
    return player


def test_a_hint_names_the_piece_and_the_reason():
    player = at_the_big_ladder()
    assert player.do("hint").startswith("Piece 2 takes the ladder to 84. It saves ")
    assert (player.messages[-1].kind, player.messages[-1].fields) == ("hint", {"piece": 2})
    player.do("2")
    assert "Roll first" in player.refused("hint")


def test_odds_are_exact_with_one_piece_and_say_when_they_are_not():
    player = local()
    told = player.do("odds")
    assert (
        told == "Chances, you at 51 percent with 38 turns left, "
        "Computer at 49 percent with 38 turns left."
    )
    assert player.messages[-1].fields["chances"][0] == pytest.approx(0.5090, abs=1e-4)
    assert at_the_big_ladder().do("odds").startswith("Estimated at best play")


def test_the_coach_asks_before_a_costly_move_only():
    player = at_the_big_ladder(coach=True)
    assert player.do("1").endswith("Move piece 1 anyway?")
    assert player.do("2").startswith("Ladder")
    assert at_the_big_ladder(coach=True).do("2").startswith("Ladder")
    assert "Snake" in at_the_big_ladder(coach=True).do("1", "yes")


def test_tips_come_one_at_a_time_from_the_board():
    player = local("strategy")
    tips = [player.do("tips") for _ in range(7)]
    for fact in ("28 to 84", "87", "one roll ahead", "bad roll", "at the end", "roll is 4", "Easy"):
        assert sum(fact in tip for tip in tips) == 1
    assert "28 to 84" in local("traditional").do("tips 2")
    assert "9 to 31" in local("classic").do("tips 2")


def test_play_goes_on_during_a_solve_which_can_be_cancelled(monkeypatch):
    began, stopped = threading.Event(), threading.Event()

    def endless(game, progress):
        began.set()
        try:
            while not stopped.wait(0.01):
                progress(0.1)
        finally:
            stopped.set()

    monkeypatch.setattr(SOLUTIONS, "solve", endless)
    posted = queue.SimpleQueue()
    player = local("traditional", pieces=4, worker=ThreadWorker(posted.put))
    assert "cancel" in player.do("odds")
    assert began.wait(10)
    assert "You roll" in player.do("roll")
    assert "Still calculating" in player.refused("odds")
    assert player.do("cancel") == "Calculation stopped."
    assert stopped.wait(10)
    assert posted.empty()


def test_moves_made_during_a_solve_are_not_dropped_unasked():
    posted = queue.SimpleQueue()
    player = local(worker=ThreadWorker(posted.put))
    player.session.services = player.session.services._replace(solver=Solutions())
    player.do("new traditional 2 pieces expert", "roll")
    posted.get(timeout=30)()
    assert player.news() == "The new game is solved.\nDrop the game in progress?"
    assert "Traditional with 2 pieces" in player.do("yes")


def test_compare_ranks_each_move_and_gives_the_costs_in_piece_order():
    player = local("strategy", position=[[50, 22, 99, 50], [0] * 4], dice=[6])
    heard = player.do("roll", "compare")
    told = player.messages[-1]
    worse, best, stuck, twin = told.fields["costs"]
    assert (told.kind, best, stuck, twin) == ("compare", 0, None, worse)
    assert [str(part) for part in told.message.parts] == [
        f"{REASONS['ladder'](piece=2, square=84)} {coach.THAT_IS_BEST}",
        f"{REASONS['snake'](piece=1, square=56)} {coach.THAT_COSTS(turns=in_turns(worse))}",
    ], heard


def test_a_hint_is_about_the_piece_that_it_names():
    position = [[24, 43, 81, 5], [10, 20, 30, 40]]
    player = local("strategy", "you,computer:expert", position=position, dice=[4, 2, 6])
    assert REASONS["lines_up"](piece=4, square=13) in player.do("roll", "2", "roll", "hint")
