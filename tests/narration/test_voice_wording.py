"""With voice on, nothing that the game says may be taken for a command."""

import re

import pytest
from players import World, code_of, local

from snakes_aloud.narration.lessons import LESSONS
from snakes_aloud.narration.viewpoint import VERBOSITIES
from snakes_aloud.session.commands import COMMANDS, GRAMMAR
from snakes_aloud.table.seats import Seat, friend

QUESTIONS = [name for name in COMMANDS if name not in ("quit", "learn", "new", "save", "board")]
QUESTIONS += ["square 4", "row 1", "help play", "help settings", "more", "wehre", "re", "s", "5"]


def commands_in(*players):
    """Each stretch between pauses that an open microphone would obey."""
    return {
        clause.strip()
        for player in players
        for reply in player.replies
        for utterance in (*reply.messages, reply.prompt)
        if utterance.kind != "heard"
        for clause in re.split(r"[.?!,:](?: |$)|\n", utterance.text)
        if GRAMMAR.spoken.understand(clause, asking=reply.expects == "answer")
    }


def test_the_check_finds_a_command_where_there_is_one():
    player = local("strategy", position=[[1, 2, 3, 100], [0] * 4], dice=[4], verbosity="brief")
    player.do("roll")
    assert "Piece 1" in commands_in(player)


@pytest.mark.parametrize("verbosity", VERBOSITIES)
@pytest.mark.parametrize("game", ["classic", "strategy"])
@pytest.mark.parametrize("players", ["you,computer", "Ana,Ben,computer,computer"])
def test_whole_games_and_every_question(game, verbosity, players):
    player = local(game, players, voice=True, verbosity=verbosity, start=False)
    player.do("help", "start")
    for _ in range(6):
        player.take_turn()
        player.do(*(name for name in QUESTIONS if name not in ("odds", "sounds")))
    player.play_out()
    player.do(*QUESTIONS)
    assert not commands_in(player)


def test_the_tutorial_and_the_questions():
    player = local(voice=True, start=False, confirm=True)
    player.do("learn")
    for lesson in LESSONS:
        player.do(
            *(["piece 1", "yes"] if lesson.command == "piece" else [lesson.command]), by_voice=True
        )
    player.do("new")
    player.do("help", "cancel", "new")
    for answer in ("strategy", "2", "3", "me", "friend", "computer", "hard"):
        player.do("phrases", "9", answer, by_voice=True)
    player.do("roll", "quit", "phrases", "maybe", "no", "new", "no", by_voice=True)
    assert player.table.seats == (Seat(), friend(2), Seat(level="hard"))
    assert not commands_in(player)


def test_online_play_and_chat(tmp_path):
    world = World(tmp_path / "db")
    ana, ben = world.connect("Ana"), world.connect("Ben")
    ana.session.equip(voice_on=True)
    ana.replies.clear()
    ana.do("host", "help", "who")
    ben.do(f"join {code_of(ana)}", "say roll", "say Well. Piece two. Quit! Yes")
    ana.do("start", "who", "code", "roll", "roll", "recap")
    ben.session.close()
    ana.do("cover", "leave", "help")
    assert not commands_in(ana)
    assert "Chat from Ben: Well Piece two Quit! Yes End of chat." in [
        message.text for message in ana.messages
    ]
