import gc
import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.model_server import ModelServer
from tests.player import Player
from tests.warm_caches import (  # noqa: F401
    empty_save,
    more_is_kept,
    saves_are_quick,
    survivors_are_not_walked_again,
    without_the_last_backup,
)

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# No such driver or server exists, so the tests find no audio device wherever they run.
os.environ["SDL_AUDIODRIVER"] = "none"
os.environ["PULSE_SERVER"] = f"unix:{Path(__file__).with_name('no-sound-server')}"
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
gc.set_threshold(100_000, 20, 100)


def pytest_addoption(parser):
    parser.addoption(
        "--as-played",
        action="store_true",
        help="take no short cuts: treat every test as marked whole_saves and every_frame",
    )


def pytest_itemcollected(item):
    if item.config.getoption("as_played"):
        item.add_marker("whole_saves")
        item.add_marker("every_frame")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Tests that are asked for by path run in this process, unless `-n` gives a number."""
    return 0 if config.args_source is pytest.Config.ArgsSource.ARGS else None


@pytest.fixture
def model_server():
    server = ModelServer()
    yield server
    server.close()


@pytest.fixture
def player(tmp_path):
    with ExitStack() as at_the_end, Player(tmp_path / "data") as player:
        yield player
        at_the_end.enter_context(without_the_last_backup())
