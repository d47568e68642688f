"""A damaged record costs only itself, and the log names it."""

import contextlib
import shutil
import sqlite3
from random import Random

import pytest

from snakes_aloud import load_game
from snakes_aloud.errors import Refusal
from snakes_aloud.online.lobby import Lobby, LobbyLimits
from snakes_aloud.online.member import Member
from snakes_aloud.online.room import Place
from snakes_aloud.server.database import NEWER
from snakes_aloud.server.ledger import SqliteLedger
from snakes_aloud.table.chance import Chance
from snakes_aloud.table.seats import Seat

PAGE = 4096
TABLES = 30


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A database, and the position at each of its tables."""
    path = tmp_path_factory.mktemp("sound") / "games.sqlite"
    with contextlib.closing(SqliteLedger(path)) as ledger:
        lobby = Lobby(ledger, LobbyLimits(100, 2, 9, 9, 9), float, Chance(1), lambda _: None)
        lobby.free_code = iter(f"table-{n * 7 % TABLES}-of-many" for n in range(TABLES)).__next__
        for n in range(TABLES):
            places = [Place(Seat(), Member(f"P{n}", f"ticket {n}")), Place(Seat(level="easy"))]
            table = lobby.open("private", load_game("classic"), places).table
            for _ in range(5):
                table.roll()
            ledger.keep_player(f"key {n}", {"settings": {"name": "x" * 300}})
    return path, {code: room.table.state for code, room in lobby.rooms.items()}


@pytest.fixture
def path(original, tmp_path):
    return tmp_path / shutil.copy(original[0], tmp_path)


def restored(path):
    with contextlib.closing(SqliteLedger(path)) as ledger:
        states = {}
        for room in ledger.rooms():
            with contextlib.suppress(Refusal):
                states[room.code] = ledger.table_of(room, Chance()).state
        return states


def run(path, statement, *values):
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def test_restored_tables_share_one_game(original, path):
    states = restored(path)
    assert states == original[1]
    assert len({id(state.game) for state in states.values()}) == 1


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE rooms SET record = substr(record, 1, 50) || x'ff' || substr(record, 52)",
        "UPDATE rooms SET record = substr(record, 1, 200)",
        "UPDATE rooms SET record = '[]'",
        "UPDATE rooms SET record = json_set(record, '$.owners', json('[]'))",
        "UPDATE rooms SET record = json_set(record, '$.members[0].ticket', json('[]'))",
        "UPDATE rounds SET actions = CAST(x'ff' AS TEXT)",
        """UPDATE rounds SET actions = '[{"die": 7}]'""",
        "UPDATE rounds SET place = place + 100",
    ],
)
def test_a_bad_record_is_named_once_and_set_aside(original, path, caplog, harm):
    (code, _), *others = original[1].items()
    run(path, f"{harm} WHERE code = ?", code)
    assert restored(path) == restored(path) == dict(others)
    (warning,) = caplog.messages
    assert code in warning
    assert str(path) in warning
    assert run(path, "SELECT kind, name FROM damaged") == [("rooms", code)]


def test_any_zeroed_page_costs_only_what_was_on_it(original, path, caplog):
    whole, states = path.read_bytes(), original[1]
    for start in range(0, len(whole), PAGE):
        caplog.clear()
        path.write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
        found = restored(path)
        harmed = [code for code in states if found.get(code) != states[code]]
        assert all(code in caplog.text for code in harmed)
        assert all(code.encode() in whole[start : start + PAGE] for code in harmed)
        assert run(path, "PRAGMA integrity_check") == [("ok",)]
    assert list(path.parent.glob("games.sqlite.damaged-*"))


def test_a_zeroed_first_page_costs_nothing(original, path, caplog):
    path.write_bytes(bytes(PAGE) + path.read_bytes()[PAGE:])
    assert restored(path) == original[1]
    assert str(path) in caplog.text
    assert run(path, "SELECT count(*) FROM players") == [(TABLES,)]


def test_no_bad_byte_or_cut_stops_the_server(path):
    whole, random = path.read_bytes(), Random(1)
    for _ in range(60):
        at = random.randrange(random.choice([100, PAGE, len(whole), len(whole)]))
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0x80]) + whole[at + 1 :])
        if at in range(60, 64):  # The version's own bytes.
            continue
        assert restored(path), at
    path.write_bytes(whole[: len(whole) - 3 * PAGE - 7])
    assert restored(path)


def test_a_newer_format_is_refused_untouched(path):
    run(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(Refusal) as refused:
        SqliteLedger(path)
    assert (refused.value.message(), path.read_bytes()) == (NEWER, before)
