import pytest

from tests.player import Player


@pytest.fixture(scope="package")
def player(tmp_path_factory):
    with Player(tmp_path_factory.mktemp("projecting")) as player:
        yield player
