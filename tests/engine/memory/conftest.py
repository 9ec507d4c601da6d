import pytest

from engine import catalogue
from engine.store import paths, tree
from tests.engine.memory.ferry import RECENT_TURNS, board
from tests.player import Player


@pytest.fixture
def bare(tmp_path, monkeypatch):
    """A player without the built-in packs, which are most of a short test's time. Turns soon grow old."""
    (nothing := tmp_path / "no packs").mkdir()
    monkeypatch.setattr(catalogue, "BUILT_IN", nothing)
    for module in (paths, tree):
        monkeypatch.setattr(module, "RECENT_NODES", RECENT_TURNS)
    with Player(tmp_path / "data") as player:
        yield player


@pytest.fixture
def aboard(bare, tmp_path):
    board(bare, tmp_path)
    return bare
