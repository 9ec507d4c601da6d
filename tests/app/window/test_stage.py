import json
from itertools import combinations
from pathlib import Path

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QTextEdit, QWidget

from app.window.stage.frames import media_of, render_frame
from engine.view.types import StageView
from tests.app.window.player import PROMISE

ROOT = Path(__file__).parents[3]
SIZE = (640, 360)


@pytest.fixture
def scene(qapp):
    return StageView(**json.loads((ROOT / "assets/ui/title.json").read_bytes()))


@pytest.fixture
def media(scene):
    return {ref: (ROOT / ref).read_bytes() for ref in media_of(scene)}


def test_the_clock_hands_follow_story_time(scene, media):
    early, late = (
        render_frame(scene.model_copy(update={"time": at}), media, SIZE) for at in ("03:00", "09:30")
    )
    assert early.complete
    assert early.image != late.image
    assert early.image.copy(320, 0, 320, 360) == late.image.copy(320, 0, 320, 360)


def test_a_blink_repaints_little_more_than_the_eyes(scene, media):
    frame = render_frame(scene, media, SIZE)
    eyes = frame.blinking["nana"]
    assert eyes.image != frame.image.copy(eyes.area)
    assert eyes.area.height() < SIZE[1] / 8


def test_a_damaged_picture_is_left_out(scene, media):
    frame = render_frame(scene, media | {scene.background: b"not a picture"}, SIZE)
    assert (frame.complete, list(frame.blinking)) == (False, ["nana"])


def test_the_stage_follows_the_beat_being_read(player):
    player.new_story()
    player.type(PROMISE["en"])
    player.press("Return")
    faces = set()
    while player.play.reader.unread:
        assert player.window.stage.frame.scene == player.play.reader.page.beat.stage
        faces.add(player.window.stage.frame.scene.sprites[0].layers)
        player.press("Space")
    assert len(faces) > 1
    assert player.window.stage.frame.scene == player.view.stage


@pytest.mark.parametrize(
    ("size", "language"), [((1280, 720), "en"), ((1920, 1080), "zh-CN"), ((811, 977), "en")]
)
def test_on_every_screen_controls_fit_keep_apart_and_cannot_render_markup(player, size, language):
    player.new_story(language=language)
    player.say(PROMISE[language])
    window = player.window
    window.resize(*size)
    for keys in ((), ("F2",), ("Esc", "F3"), ("Esc", "F4"), ("Esc", "F5"), ("Esc", "F6"), ("Esc", "F7")):
        player.press(*keys)
        assert window.grab().size().toTuple() == size
        widgets = [widget for widget in window.findChildren(QWidget) if widget.isVisible()]
        assert [w for w in widgets if isinstance(w, QLabel | QTextEdit) or w.toolTip()] == []
        controls = [widget for widget in widgets if isinstance(widget, QAbstractButton | QLineEdit)]
        assert all(window.rect().contains(control.geometry()) for control in controls)
        assert all(control.accessibleName() for control in controls)
        assert not any(a.geometry().contains(b.geometry().center()) for a, b in combinations(controls, 2))
