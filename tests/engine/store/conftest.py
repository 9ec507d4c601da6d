import pytest

from engine.store import database, files, folder_lock
from tests.engine.store.folders import folder_at
from tests.engine.store.samples import sample_in


@pytest.fixture
def save(tmp_path):
    """The sample of today's format, in a folder whose name needs quoting."""
    return sample_in(tmp_path / "故事 #1 %41")


@pytest.fixture
def folder(save):
    return folder_at(save.parent)


@pytest.fixture
def impatient(monkeypatch):
    for module in (database, files):
        monkeypatch.setattr(module, "LOCK_WAIT_SECONDS", 0.05)
    monkeypatch.setattr(folder_lock, "_ALONE_WAIT_SECONDS", 0.05)
