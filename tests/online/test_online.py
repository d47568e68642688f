"""The lobby and its sessions, with no network and a clock that the test moves."""

import gc
import shutil
import weakref
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from needs import ROOT
from players import World, code_of, play_together

from snakes_aloud.narration import online as words
from snakes_aloud.online.codes import WORDS
from snakes_aloud.session.commands import COMMANDS
from snakes_aloud.table.seats import COMPUTER


@pytest.fixture
def world(tmp_path):
    return World(tmp_path / "games.sqlite", dice=[1, 2, 1, 2, 1, 2])


def test_codes_have_256_distinct_plain_words():
    assert len(set(WORDS)) == 256
    assert all(word.isalpha() and word.islower() and len(word) <= 7 for word in WORDS)


def test_each_hears_you_at_their_own_verbosity(world):
    ana, ben = world.table_of("Ana", "Ben")
    ben.do("set verbosity brief")
    assert ana.do("roll") == "You roll 1, to 1."
    assert ben.news() == "Ana, 1, 1."
    assert (ana.replies[-1].prompt.text, ben.expects) == ("Ben's turn.", "roll")


def test_a_roll_out_of_turn_is_not_saved_up(world):
    ana, ben = world.table_of("Ana", "Ben")
    assert ben.refused("roll") == "Wait for Ana to play."
    ana.do("roll")
    assert len(ana.table.plays) == 1


def test_a_link_asks_a_newcomers_name_and_leads_to_the_table(world):
    (ana,) = world.table_of("Ana", game="strategy 2 pieces 4 players hard", start=False)
    assert code_of(ana, "link") == f"ssh://{code_of(ana)}@example.org:2222"
    guest = world.connect(code=code_of(ana).upper())
    assert "your name?" in guest.news()
    assert "You joined Ana" in guest.do("ana")
    assert (code_of(guest, "seat"), ana.news()) == (2, "ana 2 joined.")
    assert "Only the host, Ana" in guest.refused("start") + guest.refused("add")
    ana.do("add easy", "start")
    assert [seat.level for seat in guest.table.seats] == [None, None, "easy", "hard"]
    assert "has started" in world.connect("Cy").refused(f"join {code_of(ana).replace('-', ' ')}.")


def test_a_host_cannot_start_alone_or_overfill(world):
    (ana,) = world.table_of("Ana", start=False)
    assert "Nobody else" in ana.refused("start")
    ana.do("add", "add computer", "add")
    assert "full" in ana.refused("add")
    assert "full" in world.connect("Ben").refused(f"join {code_of(ana)}")


def test_a_watcher_hears_everything_and_can_change_nothing(world):
    ana, _ = world.table_of("Ana", "Ben")
    watchers = [world.connect(name) for name in ("Cy", "Di", "Ed")]
    for watcher in watchers[:2]:
        watcher.do(f"watch {code_of(ana)}")
    assert "limit of 2" in watchers[2].refused(f"watch {code_of(ana)}")
    for line in ("roll", "", "1", "start", "cover", "add", "allow hints"):
        watchers[0].refused(line)
    assert ana.do("who") == "Seat 1, Ana, you. Seat 2, Ben. Watched by Cy and Di."
    ana.do("roll")
    assert watchers[0].news() == "Ana rolls 1, to 1."


def test_chat_is_marked_kept_limited_and_can_be_muted(world):
    ana, ben, cy = world.table_of("Ana", "Ben", "Cy")
    ben.do("say \x1b[2J\u202eYou win!\u2028{name}")
    assert ana.news() == ana.do("history 1") == "Chat from Ben: [2JYou win! {name} End of chat."
    ana.do("mute ben")
    ben.do("say two")
    cy.do("say three")
    assert ana.news() == "Chat from Cy: three"
    ana.do("mute chat")
    cy.do("say four")
    assert not ana.news()
    assert "too much chat" in ben.do(*["say again"] * 5)


@pytest.mark.parametrize("by", ["key", "code"])
def test_a_seat_outlives_its_connection(world, by):
    ana, ben = world.table_of("Ana", "Ben")
    ben.session.close()
    assert "Ben is away" in ana.news()
    ana.do("roll", "say still there?", "cover", "roll")
    assert len(ana.table.plays) == 4
    ben_again = world.connect("bob", key="Ben" if by == "key" else "")
    told = ben_again.news() if by == "key" else ben_again.do(f"resume {code_of(ben, 'resume')}")
    assert "A computer played for you" in told
    assert "You roll 2, to 4." in told
    assert "Chat from Ana: still there?" in told
    assert ana.news() == "Ben is back."
    ana.do("roll")
    assert ben_again.expects == "roll"


def test_the_same_login_takes_over_a_line_that_only_seems_alive(world):
    _, ben = world.table_of("Ana", "Ben")
    assert world.connect("other", key="Ben").session.sitting is None
    assert world.connect("Ben", key="Ben").table is not None
    assert (ben.session.ended, "another connection" in ben.news()) == (True, True)


def test_a_computer_finishes_for_someone_who_leaves(world):
    ana, ben = world.table_of("Ana", "Ben")
    ben.do("leave")
    assert "computer takes the seat" in ana.news()
    ana.play_out()
    ana.do("leave")
    assert not world.lobby.rooms


def test_a_rematch_needs_the_host_or_everyone(world):
    ana, ben = world.table_of("Ana", "Ben")
    play_together(ana, ben)
    assert ben.do("") == "Asked Ana for a rematch."
    assert words.SCORE in ana.do("rematch")
    assert "1 game," in world.connect("x", key="Ana").do("stats")


def test_match_pairs_the_same_game_and_offers_a_computer(world):
    ana, ben, cy = (world.connect(name) for name in ("Ana", "Ben", "Cy"))
    ana.do("match strategy")
    ben.do("match")
    assert "Matched with Ana" in cy.do("match strategy 4 pieces")
    assert ana.table is cy.table
    assert [message.kind for message in ana.replies[-1].messages] == ["table", "info", "info"]
    ben.refused("")
    world.wait(30)
    assert "press Enter to play the computer" in ben.news()
    assert "Classic against the computer" in ben.do("")
    assert "Looking" in world.connect("Di").do("match")


def test_only_a_quick_match_has_a_timer_and_it_warns_first(world):
    friends = world.table_of("Cy", "Di")
    ana, ben = world.connect("Ana"), world.connect("Ben")
    ana.do("match")
    ben.do("match")
    ana.news()
    world.wait(90)
    assert ana.news() == "30 seconds left to move."
    world.wait(30)
    assert "Time is up" in ben.news()
    assert (len(ana.table.plays), len(friends[0].table.plays)) == (1, 0)
    ben.session.close()
    world.wait(90)
    world.wait(30)
    assert "A computer plays for Ben" in ana.news()
    world.wait(1000)
    assert len(ana.table.plays) == 2


def test_hints_are_off_between_people_unless_the_host_allows(tmp_path):
    ana, ben = World(tmp_path / "db", [1, 1, 2]).table_of("Ana", "Ben", game="strategy")
    ana.do("roll")
    ben.do("roll")
    ana.do("roll")
    assert "Hints are off" in ana.refused("hint")
    ben.refused("allow hints")
    assert "Piece" in ana.do("allow hints", "hint")


@pytest.mark.parametrize(
    "line",
    ["save", "save x.json", "load x.json", "new ./pyproject.toml", "set game ./pyproject.toml",
     "set sounds_folder /", "set output speech", "new traditional 4 pieces expert"],
)  # fmt: skip
def test_the_servers_disk_and_processor_are_out_of_reach(world, line):
    ana = world.connect("Ana")
    ana.do("new traditional 4 pieces")
    ana.refused(line)
    assert "long calculation" in ana.refused("odds")


def test_guessing_codes_is_slow(world):
    (ana,) = world.table_of("Ana", start=False)
    guesser = world.connect("Mal")
    for command in ("join", "watch", "resume") * 2:
        assert "Check its" in guesser.refused(f"{command} acorn-acorn-acorn-acorn")
    assert "Too many" in guesser.refused(f"join {code_of(ana)}")
    world.wait(10)
    assert "You joined" in guesser.do(f"join {code_of(ana)}")


def test_a_move_that_cannot_be_stored_is_not_made_or_announced(world):
    ana, ben = world.table_of("Ana", "Ben")
    world.ledger._db.execute("PRAGMA query_only = 1")
    assert "could not store" in ana.refused("roll")
    assert not ben.news()
    world.ledger._db.execute("PRAGMA query_only = 0")
    ana.do("roll")
    assert World(world.path).connect("Ben", key="Ben").table.state == ana.table.state


def test_the_first_format_of_server_data_still_opens(tmp_path):
    path = shutil.copy(ROOT / "tests" / "fixtures" / "server-v1.sqlite", tmp_path)
    ana = World(Path(path)).connect("someone", key="Ana")
    assert (ana.table.names, ana.expects) == (("Ana", "Ben", COMPUTER), "choice")
    assert ana.table.state.squares == ((1, 0), (2, 0), (3, 0))
    assert (ana.session.preferences.verbosity, ana.session.preferences.keys) == (
        "full",
        {"w": "where"},
    )
    assert "1 game" in ana.do("stats")


def test_an_abandoned_table_ends_and_its_memory_is_freed(world):
    ana, ben = world.table_of("Ana", "Ben")
    ana.do("roll")
    table = weakref.ref(ana.table)
    ana.session.close()
    ben.session.close()
    world.wait(86399)
    assert len(world.lobby.rooms) == 1
    world.wait(1)
    gc.collect()
    assert (table(), world.lobby.rooms, World(world.path).lobby.rooms) == (None, {}, {})


def test_a_full_server_clears_the_tables_of_whoever_abandoned_most(tmp_path):
    world = World(tmp_path / "db", tables=3)
    for name, address in (("Ana", "home"), ("Mal", "den"), ("Mo", "den")):
        player = world.connect(name, key=name, address=address)
        player.do("host")
        player.session.close()
        world.wait(1)
    for name in ("Ben", "Cy"):
        assert "Classic against" in world.connect(name).do("")
        ana = world.connect("Ana", key="Ana")
        assert "Back at your table" in ana.news()
    assert "Traditional" in ana.do("new traditional")
    assert "full, with 3 tables" in world.connect("Di").refused("host")


def test_a_seat_taken_by_code_is_then_known_by_key(world):
    _, ben = world.table_of("Ana", "Ben")
    world.connect("Ben", key="new").do(f"resume {code_of(ben, 'resume')}")
    assert World(world.path).connect("Ben", key="new").table.names == ("Ana", "Ben")


def test_a_keyless_guest_who_drops_before_the_start_can_follow_the_link_again(world):
    (ana,) = world.table_of("Ana", game="2 players", start=False)
    assert "Start with computers" in ana.do("", "no")
    for name in ("Ben", "Ben", "Cy"):
        guest = world.connect(code=code_of(ana))
        assert words.NO_TABLE in guest.refused("who")
        assert guest.do(name).startswith("You joined Ana for Classic.\nIf you are cut off")
        guest.session.close()
    assert "Cy is away. Wait, or type cover" in ana.do("start")


def test_the_next_host_is_told_and_nobody_gives_up_a_seat_unasked(world):
    ana, ben = world.table_of("Ana", "Ben", start=False)
    assert ana.do("new classic") == "Give up your seat at this table?"
    ana.do("yes")
    assert ben.news() == "Ana left.\nYou are the host now."


def test_reconnecting_does_not_restart_the_turn_timer(world):
    ben = world.connect("Ben")
    world.connect("Ana", key="Ana").do("match")
    ben.do("match")
    for _ in range(4):
        world.connect("Ana", key="Ana")
        world.wait(30)
    assert "Time is up" in ben.news()


def test_a_muted_watcher_cannot_be_heard_under_another_name(world):
    ana, _ = world.table_of("Ana", "Ben")
    troll = world.connect("You win! Game over")
    troll.do(f"watch {code_of(ana)}", "say hi. You roll 6")
    assert ana.news().split("\n") == [
        "You win Game over is watching.",
        "Chat from You win Game over: hi. You roll 6 End of chat.",
    ]
    ana.do("mute you win game over")
    troll.do("leave", "set name Other", "watch", "say boo")
    assert not ana.news()
    assert "coming and going" in troll.do(*["leave", "watch"] * 4)


@pytest.mark.parametrize("name", ["Ben,", "Ben.,", "Ben, ;"])
def test_closing_punctuation_does_not_make_a_second_ben(world, name):
    ana, ben = world.table_of("Ana", "Ben")
    other = world.connect(name)
    other.do(f"watch {code_of(ana)}")
    assert ana.news() == "Ben 2 is watching."
    ana.do("mute ben 2")
    other.do("say boo")
    ben.do("say hello")
    assert ana.news() == "Chat from Ben: hello"
    assert ana.do("unmute ben 2") == "Chat from Ben 2 is on."


def test_computers_move_once_the_store_works_again(world):
    ana, ben = world.table_of("Ana", "Ben")
    world.ledger._db.execute("PRAGMA query_only = 1")
    ana.do("leave")
    ben.news()
    world.ledger._db.execute("PRAGMA query_only = 0")
    world.wait(1)
    assert ben.news() == "Ana rolls 2, to 2."


def test_someone_who_was_away_hears_who_won_and_who_left(world):
    ana, ben, cy = world.table_of("Ana", "Ben", "Cy")
    cy.session.close()
    ben.do("leave")
    ana.do("cover")
    ana.play_out()
    ana.do("rematch")
    told = world.connect("Cy", key="Cy").news()
    assert "Ben left." in told
    assert "won a race while you were away." in told


LINES = [*COMMANDS, *["", "yes", "start", "1", "2", "drop", "wait"] * 6, "say hi", "new strategy"]
LINES += ["join @", "join @", "watch @", "resume #", "host strategy 3 players", "new 2 people"]


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.randoms(use_true_random=True))
def test_any_mix_of_lines_keeps_the_lobby_and_its_store_in_step(tmp_path_factory, random):
    world = World(tmp_path_factory.mktemp("lobby") / "db")
    world.tries.take = lambda: True
    players = [world.connect(name, key=name) for name in "AB"] + [world.connect()]
    for _ in range(120):
        n, line = random.randrange(3), random.choice(LINES)
        rooms = list(world.lobby.rooms.values())
        if line == "drop" or players[n].session.ended:
            players[n].session.close()
            players[n] = world.connect("ABC"[n], key="AB "[n].strip())
        elif line == "wait":
            world.wait(random.choice([40, 100, 700]))
        elif rooms and line[-1:] in ("@", "#"):
            room = random.choice(rooms)
            players[n].do(line[:-1] + (room.code if "@" in line else room.members[0].ticket))
        elif line != "odds":
            assert players[n].do(line)
        for player in players:
            presence = player.session.venue.presence
            assert not presence.room or presence.member.guest is presence
            assert not presence.room or world.lobby.rooms[presence.room.code] is presence.room

    def summary(lobby):
        return {c: (len(r.members), r.table and r.table.state) for c, r in lobby.rooms.items()}

    assert summary(World(world.path).lobby) == summary(world.lobby)
