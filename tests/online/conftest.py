import pytest
from players import World


@pytest.fixture
def world(tmp_path):
    return World(tmp_path / "games.sqlite", dice=[1, 2, 1, 2, 1, 2])
