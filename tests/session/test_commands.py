import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from players import local

from snakes_aloud.narration.lessons import LESSONS, NOT_YET
from snakes_aloud.narration.utterance import CUES
from snakes_aloud.session.commands import COMMANDS
from snakes_aloud.table.seats import Seat

FOUR = [[22, 50, 99, 0], [0] * 4]


def choosing(**options):
    player = local("strategy", position=FOUR, dice=[6], **options)
    player.do("roll")
    return player


@pytest.mark.parametrize("line", ["2", "two", "Piece two.", "  PIECE 2 ", "move piece 2", "pie 2"])
def test_ways_to_name_a_piece(line):
    player = choosing()
    assert player.do(line).startswith("Snake, 56 to 38.")


@pytest.mark.parametrize("line", ["", "r", "Roll.", "rol", "roll the die", "\ufeffroll"])
def test_ways_to_roll(line):
    assert local(dice=[4]).do(line).startswith("You roll 4, to 4.")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("quti", "Did you mean quit?"),
        ("re", "could be repeat, recap or review"),
        ("turn 6", "takes nothing after it"),
        ("2", "No piece to pick"),
        ("hint", "one piece"),
        ("square 101", "from 1 to 100"),
        ("row", "from 1 to 10"),
        ("history 0", "from 1 to 500"),
        ("host", "snakes serve"),
        ("say hello", "snakes join"),
        ("start", "under way"),
        ("yes", "no question"),
        ("new classic 2 pieces", "play strategy"),
        ("new 5 players", "2 to 4 players"),
        ("new strategy 2", "2 pieces or 2 players"),
        ("new chess", "no game or file named chess"),
        ("roll" + " " * 497, "500 characters"),
        ("roll\ufffd", "not valid text"),
        ("\x00\x1b", "not valid text"),
        ("...", "Unknown command"),
        ("{name} {0}", "Unknown command {name}"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_line_that_does_not_apply_says_why_and_changes_nothing(line, said):
    assert said in local().refused(line)


@pytest.mark.parametrize("line", ["", "roll", "3", "5", "0", "piece", "piece x"])
def test_a_choice_stands_until_a_movable_piece_is_named(line):
    assert "1, 2 or 4" in choosing().refused(line)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("where", "You are on 14."),
        ("positions", "Token 2, Computer, on 31. Token 1, you, on 14."),
        ("turn", "Your turn to roll."),
        (
            "a",
            "Snake with a 3, 17 to 6. Ladder with a 6, 20 to 41. "
            "Next ladder, 33 to 52. Next snake, 29 to 11.",
        ),
        ("square forty-seven", "Square 47 is in row 5. Nothing there."),
        (
            "square 31",
            "Square 31 is in row 4. Top of the ladder from 9. Token 2, Computer, on 31.",
        ),
        (
            "row two",
            "Row 2 runs 11 to 20, right to left. Token 1, you, on 14. "
            "Snake, 17 to 6. Ladder, 20 to 41.",
        ),
        (
            "ladders",
            "7 ladders. 3 to 21, 9 to 31, 20 to 41, 33 to 52, 49 to 68, 63 to 81, 76 to 94.",
        ),
    ],
)
def test_questions(line, answer):
    assert local(position=[[14], [31]]).do(line) == answer


def test_ahead_counts_a_bounce():
    told = local(position=[[99], [0]]).do("ahead")
    assert told == "Home with a 1. Snake with a 6, 95 to 67."


def test_going_back_over_messages():
    player = local(dice=[1, 2, 4, 3])
    player.do("roll", "roll")
    assert player.do("repeat") == player.do("repeat") == "Computer rolls 3, to 5."
    assert player.messages[-1].kind == "info"
    assert (
        player.do("recap") == player.do("history 2") == "You roll 4, to 5.\nComputer rolls 3, to 5."
    )
    assert player.do(",", ",", ",", ".").split("\n")[2:] == [
        "Computer rolls 2, to 2.",
        "You roll 4, to 5.",
    ]
    assert player.do(".", ".").endswith("No later message.")


def test_a_recap_tells_a_chosen_move_with_its_roll():
    assert choosing().do("4", "recap").endswith("\nYou roll 6. Piece 4 to 6. Go again.")


def test_the_enter_that_starts_a_game_does_not_roll_and_a_rematch_rotates():
    player = local(position=[[99], [0]], dice=[1, 2], start=False)
    assert len(player.messages) == 2
    player.do("")
    assert not player.table.plays
    player.do("")
    assert player.table.over
    assert "over" in player.refused("roll")
    assert player.do("") == "New race. Computer goes first.\nComputer rolls 2, to 2."
    assert player.table.state.squares == ((0,), (2,))


def test_new_asks_one_short_question_at_a_time():
    player = local(start=False)
    asked = [player.do(line) for line in ["new", "Strat", "two", "4", "Ana.", "花子", "", "hard"]]
    assert all(len(question.split()) <= 12 and "?" in question for question in asked)
    player.do("medium")
    assert player.table.game.pieces == 2
    assert player.table.seats == (
        Seat("Ana"),
        Seat("花子"),
        Seat(level="medium"),
        Seat(level="hard"),
    )


def test_new_takes_defaults_and_asks_no_level_with_one_piece():
    player = local(start=False)
    assert "level" not in player.do("new", "", "", "", "")
    assert (player.table.game.name, player.table.seats) == ("Classic", (Seat(), Seat(level="easy")))


@pytest.mark.parametrize("name", ["ana", "x" * 25, "Computer 2", "7", "\u200d"])
def test_a_bad_name_is_asked_again(name):
    player = local(start=False)
    player.do("new", "", "", "A\x07n\u202ea")
    player.refused(name)
    player.do("Rolly")
    assert player.table.names == ("Ana", "Rolly")


def test_new_asks_before_dropping_a_game():
    player = local(dice=[1, 1])
    player.do("roll")
    table = player.table
    for answer in ("", "no", "cancel", "roll"):
        assert player.do("new traditional") == "Drop the game in progress?"
        player.do(answer)
        assert (player.table, player.expects) == (table, "roll")
    player.do("new 2 pieces three players Hard.", "y")
    assert (player.table.game.name, player.table.seats[2]) == ("Strategy", Seat(level="hard"))


def test_by_voice_quitting_asks_first_and_moves_can_be_confirmed():
    player = choosing(confirm=True)
    assert player.do("piece 1", by_voice=True) == "Piece 1, ladder to 84. Is that right?"
    assert player.do("yes", by_voice=True).startswith("Ladder, 28 to 84.")
    player.do("quit", "no", by_voice=True)
    assert not player.session.ended
    player.do("quit", "yes", by_voice=True)
    assert player.session.ended


def test_help_is_short_and_starts_with_the_present():
    assert local().do("help").startswith("Enter rolls.")
    told = choosing().do("?")
    assert told.startswith("Give the number of a piece")
    assert len(told.split()) < 50
    assert "chance of winning" in local().do("help odds")


def test_help_knows_keys_and_settings_and_keeps_a_question_in_mind():
    player = local()
    assert "40 cells" in player.do("help braille")
    assert "leader first" in player.do("help tab")
    player.do("new", "help")
    assert "Which game?" in player.do("repeat")


def test_repeat_gives_every_line_of_an_answer():
    player = local()
    assert player.do("rules") == player.do("repeat")


def test_sounds_plays_each_cue_with_its_name():
    player = local()
    player.do("sounds")
    assert {m.sounds[0].cue: m.message for m in player.replies[-1].messages} == CUES


def test_the_tutorial_lets_every_rule_happen_and_leaves_the_game_alone():
    player = choosing(coach=True)
    table, state = player.table, player.table.state
    player.do("learn")
    first = len(player.messages) - 1
    for lesson in LESSONS:
        if lesson.command not in ("roll", "piece"):
            assert NOT_YET in player.refused("start")
        player.do("1" if lesson.command == "piece" else lesson.command)
    said = player.messages[first:]
    events = {event for message in said for event in message.fields.get("events", ())}
    assert events == {
        "move",
        "ladder",
        "snake",
        "bounce",
        "again",
        "forfeit",
        "blocked",
        "home",
        "win",
    }
    assert 300 < sum(len(message.text.split()) for message in said) < 450  # At 200 a minute.
    assert (player.table, player.table.state, player.expects) == (table, state, "choice")
    assert player.do("stats") == "No finished games yet."


WORDS = [*COMMANDS, "", "1", "2", "4", "strategy", "2 pieces", "on", "key", "{x}", "\x1b[2J", "é"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.lists(st.sampled_from(WORDS) | st.text(max_size=6), max_size=3), max_size=25))
def test_every_line_is_answered_and_none_crashes(tmp_path, monkeypatch, lines):
    monkeypatch.chdir(tmp_path)
    player = local("strategy", pieces=2, start=False)
    for words in lines:
        if not player.session.ended and "/" not in "".join(words) and "~" not in "".join(words):
            answer = player.do(" ".join(words))
            assert answer
            assert answer.replace("\n", "").isprintable() or not answer.isascii()
