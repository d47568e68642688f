"""Nobody can hold up a table: cover, remove, leave and the turn timer."""

import pytest
from players import World, code_of, play_together

from snakes_aloud.narration import online as words
from snakes_aloud.narration.online import NOTICES
from snakes_aloud.online import covering, lobby


def test_a_player_who_has_stopped_is_warned_and_covered_until_their_next_key(world):
    ana, ben = world.table_of("Ana", "Ben")
    assert covering.NOT_AWAITED(name="Ben") in ana.refused("cover Ben")
    assert words.COVER_YOURSELF in ana.refused("cover Ana")
    assert words.HOW_TO_HURRY(name="Ana") in ben.refused("cover")
    assert NOTICES["hurried"](name="Ana", n=30) in ben.do("cover na")
    assert NOTICES["you are hurried"](n=30) in ana.news()
    world.wait(29)
    assert covering.ALREADY_HURRIED in ben.refused("cover Ana")
    assert not ana.table.plays
    world.wait(1)
    assert NOTICES["you are covered"] in ana.news()
    ben.do("roll")
    assert [play.seat for play in ana.table.plays] == [0, 1, 0]
    assert NOTICES["you are uncovered"] in ana.do("where")
    ben.do("roll")
    assert (len(ana.table.plays), ana.expects) == (4, "roll")


def test_a_move_answers_the_warning_and_talk_does_not(world):
    ana, ben = world.table_of("Ana", "Ben")
    ben.do("cover Ana")
    ana.do("roll")
    ben.do("roll")
    world.wait(100)
    assert len(ana.table.plays) == 2
    ben.do("cover Ana")
    ana.do("say one moment", "positions")
    world.wait(30)
    assert len(ana.table.plays) == 3


def test_a_host_who_never_starts_is_passed_over(world):
    ana, ben = world.table_of("Ana", "Ben", start=False)
    ben.do("cover Ana")
    world.wait(30)
    assert words.NOW_HOST in ben.news()
    assert words.ONLY_HOST(name="Ana") in ben.refused("remove Ana")
    ben.do("start")
    assert (len(ana.table.plays), ben.expects) == (1, "roll")


def test_a_stranger_who_ignores_a_rematch_holds_nobody(world):
    ana, ben = world.connect("Ana"), world.connect("Ben")
    ana.do("match")
    ben.do("match")
    play_together(ana, ben)
    assert words.WAITING_FOR_REMATCH(names="Ben") in ana.do("")
    assert words.SEEKING in ana.do("match")


@pytest.mark.parametrize("key", ["Ben", ""])
@pytest.mark.parametrize("is_away", [False, True])
def test_whoever_is_removed_has_no_way_back(world, key, is_away):
    (ana,) = world.table_of("Ana", start=False)
    old_code = code_of(ana)
    ben = world.connect("Ben", key=key, code=old_code)
    ticket = code_of(ben, "resume")
    ana.do("start", "roll")
    if is_away:
        ben.session.close()
    assert NOTICES["removed in play"](name="Ben") in ana.do("remove ben")
    assert (len(ana.table.plays), ana.expects) == (2, "roll")
    told = world.connect("Ben").do(f"resume {ticket}") if is_away else ben.news()
    assert NOTICES["you were removed"] in told
    for server in (world, World(world.path)):
        again = server.connect("Ben", key=key, code=old_code)
        assert words.WRONG_CODE in again.news()
        assert words.WRONG_RESUME_CODE in again.refused(f"resume {ticket}")
        assert lobby.BARRED in again.refused(f"watch {code_of(ana)}")


def test_a_removal_frees_the_seat_and_keeps_the_others(world):
    ana, _, cy = world.table_of("Ana", "Ben", "Cy", game="3 players", start=False)
    link = code_of(cy)
    ana.do("remove Ben")
    assert code_of(cy) == code_of(ana) != link
    assert words.JOINED in world.connect("Di").do(f"join {code_of(ana)}")
    assert words.BACK_TO_WAIT in world.connect("Cy", key="Cy", code=link).news()


def test_a_computer_finishes_for_a_program_that_leaves(world):
    ana, ben = world.table_of("Ana", "Ben")
    assert words.YOU_LEFT in ben.do("leave")
    assert NOTICES["left in play"](name="Ben") in ana.news()
    ana.play_out()
    ana.do("leave")
    assert not world.lobby.rooms


def test_a_person_is_asked_before_leaving_a_game_in_progress(world):
    ana, ben = world.table_of("Ana", "Ben")
    for player in (ana, ben):
        player.session.equip(attended=True)
    assert words.GIVE_UP_SEAT in ben.do("leave")
    ben.do("")
    assert not ana.news()
    assert words.YOU_LEFT in ben.do("leave", "yes")
    ana.play_out()
    assert words.YOU_LEFT in ana.do("leave")


def test_only_a_quick_match_has_a_timer_and_it_warns_first(world):
    friends = world.table_of("Cy", "Di")
    ana, ben = world.connect("Ana"), world.connect("Ben")
    ana.do("match")
    ben.do("match")
    world.wait(90)
    assert NOTICES["hurry"](n=30) in ana.news()
    world.wait(30)
    assert NOTICES["timed out"](name="Ana") in ben.news()
    assert (len(ana.table.plays), len(friends[0].table.plays)) == (1, 0)
    ben.session.close()
    world.wait(90)
    world.wait(30)
    assert NOTICES["covered"](name="Ben") in ana.news()
    world.wait(1000)
    assert len(ana.table.plays) == 2


def test_reconnecting_does_not_restart_the_turn_timer(world):
    ben = world.connect("Ben")
    world.connect("Ana", key="Ana").do("match")
    ben.do("match")
    for _ in range(4):
        world.connect("Ana", key="Ana")
        world.wait(30)
    assert NOTICES["timed out"] in ben.news()
