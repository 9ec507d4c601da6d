import pytest

from engine import catalogue
from engine.store import paths, tree
from tests.engine.memory.ferry import RECENT_TURNS, board


@pytest.fixture
def bare(request, tmp_path, monkeypatch):
    """A player without the built-in packs. Turns soon grow old."""
    (nothing := tmp_path / "no packs").mkdir()
    monkeypatch.setattr(catalogue, "BUILT_IN", nothing)
    for module in (paths, tree):
        monkeypatch.setattr(module, "RECENT_NODES", RECENT_TURNS)
    return request.getfixturevalue("player")


@pytest.fixture
def aboard(bare, tmp_path):
    board(bare, tmp_path)
    return bare
