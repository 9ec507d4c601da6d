import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from engine import catalogue
from tests.model_server import ModelServer
from tests.player import Player

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# No such driver or server exists, so the tests find no audio device wherever they run.
os.environ["SDL_AUDIODRIVER"] = "none"
os.environ["PULSE_SERVER"] = f"unix:{Path(__file__).with_name('no-sound-server')}"
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def built_in_packs_are_read_once():
    """Each new save installs them, and reading their YAML is most of a short test's time."""
    built_in, load = catalogue.BUILT_IN, catalogue.load_pack
    loaded = {}

    def load_once(at, *find):
        if at.parent != built_in:
            return load(at, *find)
        if at not in loaded:
            loaded[at] = load(at, *find)
        return loaded[at]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogue, "load_pack", load_once)
        yield


@pytest.fixture
def model_server():
    server = ModelServer()
    yield server
    server.close()


@pytest.fixture
def player(tmp_path):
    with Player(tmp_path / "data") as player:
        yield player
