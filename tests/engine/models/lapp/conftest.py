import keyring
import pytest

from engine.models.lapp import snapshot
from tests.engine.models.lapp.homes import Home, Store


@pytest.fixture(autouse=True)
def store(monkeypatch):
    store = Store()
    monkeypatch.setattr(keyring, "get_keyring", lambda: store)
    return store


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("LAPP_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.delenv("INN_KEY", raising=False)
    monkeypatch.setattr(snapshot, "SECONDS_BETWEEN_TRIES", 0)
    return Home(tmp_path / "lapp")
