import pytest
from players import local
from terminals import records, run_snakes

from snakes_aloud import Game, Refusal, load_game

SHORT = """\
name = "Short race"
squares = 30
overshoot = "bounce"    # a comment
six_rolls_again = true
three_sixes = "undo"
ladders = [[3, 22], [11, 26]]
snakes = [[27, 1], [17, 4]]
"""
SHORT_GAME = Game(
    "Short race", 30, 1, "bounce", True, "undo", ((3, 22), (11, 26)), ((17, 4), (27, 1))
)


def written(tmp_path, data):
    path = tmp_path / "my easy game.toml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return str(path)


@pytest.mark.parametrize(
    "data",
    [
        SHORT,
        SHORT.encode("utf-8-sig"),
        SHORT.encode("utf-16"),
        SHORT.encode("utf-16-le"),
        SHORT.encode("utf-16-be"),
        SHORT.replace("\n", "\r\n"),
        SHORT.replace("\n", "\r"),
        SHORT.upper().replace("SHORT RACE", "Short race"),
        SHORT.replace('"bounce"', "“bounce”"),
        SHORT.replace("comment", "café").encode("cp1252"),
        SHORT.replace("six_rolls_again", "Six-Rolls-Again"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, data):
    assert load_game(written(tmp_path, data)) == SHORT_GAME


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("laders = []", "laders is unknown. Try: ladders"),
        ("ladders = [[22, 3]]", "22 to 3 does not go up"),
        ("snakes = [[3, 22]]", "3 to 22 does not go down"),
        ("squares = 30\nladders = [[3, 31]]", "3 to 31 is off the board"),
        ("snakes = [[5, 0]]", "5 to 0 is off the board"),
        ("ladders = [[5, 9]]\nsnakes = [[5, 2]]", "start on square 5"),
        ("snakes = [[100, 2]]", "last square"),
        (f"snakes = {[[head, 1] for head in range(50, 56)]}", "from square 49"),
        ("squares = 151", "squares cannot be 151"),
        ("pieces = true", "pieces cannot be True"),
        ("squares = 30.0", "squares cannot be 30.0"),
        ('overshoot = "wrap"', 'overshoot cannot be "wrap"'),
        ('pieces = 2\nthree_sixes = "undo"', "needs pieces = 1"),
        ("ladders = [3, 22]", "ladders must be pairs"),
        ('name = ""', "name"),
        ("pieces = 1\nPieces = 2", "Pieces is given twice"),
        ("name = ", "not valid TOML"),
        ("", "defines no game"),
        ("ladders = " + "[" * 5000, "my easy game.toml"),
        ("squares = " + "9" * 5000, "my easy game.toml"),
        ("#" * 65537, "64 KB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_is_refused_by_key_or_square(tmp_path, text, named):
    with pytest.raises(Refusal, match=named):
        load_game(written(tmp_path, text))


def test_a_way_on_that_needs_three_sixes_in_a_row_is_no_way():
    only_sixes = tuple((head, 1) for head in range(11, 28) if head not in (16, 22))
    assert Game(snakes=only_sixes, six_rolls_again=True, three_sixes="skip").winnable_squares
    with pytest.raises(Refusal, match="cannot be reached"):
        Game(snakes=only_sixes, six_rolls_again=True, three_sixes="undo")


@pytest.mark.parametrize("name", ["classic", "strategy", "traditional"])
def test_an_export_is_commented_and_reads_back(tmp_path, name):
    exported = run_snakes("board", "--game", name, "--export").stdout
    assert exported.count("#") > 5
    assert load_game(written(tmp_path, exported)) == load_game(name)


def test_an_export_never_replaces_a_file(tmp_path):
    path = written(tmp_path, SHORT)
    assert run_snakes("board", "--export", path).returncode == 2
    assert load_game(path) == SHORT_GAME


def test_everything_works_on_your_own_board(tmp_path):
    path = written(tmp_path, SHORT.replace('"undo"', '"skip"\npieces = 2'))
    player = local(dice=[3, 1])
    assert "Short race with 2 pieces against the computer on expert" in player.do(
        f"new {path} expert"
    )
    assert "ladder to 22" in player.do("roll")
    assert player.do("board").splitlines()[0].split()[:2] == ["21", "22"]
    assert "1 to 30" in player.refused("square 31")
    assert "11 to 26" in player.do("ladders")
    assert "percent" in player.do("odds")
    player.play_out()
    assert player.table.plays[-1].step.end == 30


def test_a_game_too_long_to_finish_hangs_nothing(tmp_path):
    path = written(tmp_path, f"snakes = {[[head, 1] for head in range(7, 100) if head % 6]}")
    for arguments in (["simulate"], ["play", "--players", "computer,computer"]):
        done = run_snakes(*arguments, "--game", path)
        assert (done.returncode, "too long" in done.stderr) == (2, True)
    assert "too long" in run_snakes("board", "--game", path).stdout
    done = run_snakes("play", "--game", path, "--pieces", 2, "--output", "json", lines=["", "odds"])
    assert "too long" in records(done)[0]["text"]
    assert "too long" in records(done, "error")[0]["text"]
