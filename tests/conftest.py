import os

import pytest
from hypothesis import HealthCheck, settings

from tests.model_server import ModelServer
from tests.player import Player

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# No such driver exists, so the tests find no audio device wherever they run.
os.environ["SDL_AUDIODRIVER"] = "none"
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def model_server():
    server = ModelServer()
    yield server
    server.close()


@pytest.fixture
def player(tmp_path):
    with Player(tmp_path / "data") as player:
        yield player
