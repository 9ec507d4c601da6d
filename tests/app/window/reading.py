"""What the tests of the play screen share: a small story, long answers, and the wheel."""

import shutil

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from engine import catalogue
from tests.model_server import turn_json
from tests.player import ORCHARD

VOW, ASK = "I promise to fetch the swarm by noon.", "Where do swarms go?"


@pytest.fixture
def orchard(tmp_path_factory, monkeypatch):
    """The orchard as the only story."""
    folder = shutil.copytree(ORCHARD, tmp_path_factory.mktemp("content") / "orchard")
    monkeypatch.setattr(catalogue, "BUILT_IN", folder.parent)


def hear(player, server, *beats, line="I hum."):
    """Play a turn with these beats, and stay on its first page."""
    server.reply(turn_json(list(beats)))
    player.type(line)
    player.press("Return")


def spin(player, angle, times=1, phase=Qt.ScrollPhase.NoScrollPhase, over=None):
    """Positive is up, and a mouse's notch is 120."""
    window = player.window
    at = over.mapTo(window, over.rect().center()) if over else window.rect().center() - QPoint(0, 100)
    for _ in range(times):
        QTest.wheelEvent(
            window.windowHandle(),
            QPointF(at),
            QPoint(0, angle),
            QPoint(),
            Qt.KeyboardModifier.NoModifier,
            phase,
        )


def change(player, **settings):
    player.run(player.window.preferences.change(**settings))
