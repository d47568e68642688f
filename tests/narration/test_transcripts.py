"""Whole games, word for word. After a change of wording, run with UPDATE_TRANSCRIPTS=1."""

import os

import pytest
from needs import ROOT
from players import local

TRANSCRIPTS = ROOT / "tests" / "transcripts"
GAMES = {
    "classic": {"seed": 11},
    "classic-brief-four": {"players": "you,computer,computer,computer", "verbosity": "brief"},
    "traditional-full-friends": {"game": "traditional", "players": "Ana,Ben", "verbosity": "full"},
    "strategy-two-pieces": {"game": "strategy", "pieces": 2, "players": "you,computer:hard"},
    "strategy-braille": {"game": "strategy", "pieces": 2, "braille": True, "seed": 3},
    "classic-voice": {"voice": True, "seed": 2},
}


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game(name):
    player = local(**GAMES[name], start=False)
    player.do("")
    player.play_out()
    player.do("", "quit")
    lines = [u.text for reply in player.replies for u in (*reply.messages, reply.prompt) if u.text]
    path = TRANSCRIPTS / f"{name}.txt"
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert "\n".join(lines) + "\n" == path.read_text(encoding="utf-8")
