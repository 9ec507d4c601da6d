import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from app.window import hotkeys, placement, screenshots
from app.window.advice import SCREENSHOT_UNSAVED


@pytest.fixture
def pictures(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("pictures") / "娜娜"
    monkeypatch.setattr(screenshots, "screenshot_folder", lambda: folder)
    return folder


def test_screenshots_show_the_window_and_never_replace_each_other(player, pictures):
    player.launch()
    player.press("F12", "F12", "F12")
    taken = sorted(pictures.iterdir())
    assert len(taken) == 3
    assert player.window.camera.isVisible()
    assert player.window.camera.saved in taken
    player.window.camera.hide()
    shown = player.window.grab().toImage()
    with Image.open(player.window.camera.saved) as picture:
        assert picture.size == shown.size().toTuple()
        spot = (shown.width() // 2, 40)  # Where the card of the screenshot before would be.
        assert picture.getpixel(spot) == pytest.approx(shown.pixelColor(*spot).toTuple()[:3], abs=3)


def test_a_screenshot_that_cannot_be_saved_says_so(player, pictures):
    pictures.write_text("a file in the folder's way")
    player.launch()
    player.press("F12")
    assert player.window.notice.advice.happened == SCREENSHOT_UNSAVED.happened
    assert not player.window.camera.isVisible()


def test_full_screen_goes_back_to_what_the_window_was(player):
    player.launch()
    player.window.showMaximized()
    player.press("F11")
    assert player.window.isFullScreen()
    player.press("Alt+Return")
    assert player.window.windowState() == Qt.WindowState.WindowMaximized


def test_the_window_opens_where_it_was_closed_and_the_settings_are_left_alone(player):
    settings = player.data_dir / "settings.json"
    settings.write_text('{"language": "en", "text_speed": "brisk"}')
    player.launch()
    player.window.setGeometry(60, 70, 520, 610)
    player.settle()
    player.quit()
    player.launch()
    assert player.window.geometry().getRect() == (60, 70, 520, 610)
    assert "brisk" in settings.read_text()


@pytest.mark.parametrize("record", [b"", bytes(66), b"not a window"])
def test_a_damaged_record_of_the_window_is_passed_over(player, record):
    player.launch()
    usual = player.window.size()
    player.quit()
    (player.data_dir / placement.FILE_NAME).write_bytes(record)
    player.launch()
    assert player.window.size() == usual


def shortcuts():
    for name, value in vars(hotkeys).items():
        if name.isupper():
            keys = value.values() if isinstance(value, dict) else value
            yield [value] if isinstance(value, str) else list(keys)


def test_no_shortcut_is_a_key_that_types():
    for key in (QKeySequence(key)[0] for keys in shortcuts() for key in keys):
        modified = key.keyboardModifiers() & ~Qt.KeyboardModifier.ShiftModifier
        assert modified or key.key() >= Qt.Key.Key_Escape


def test_the_help_page_names_every_shortcut_in_play_and_on_the_title(player):
    player.launch()
    text = player.sheet_text("F1")
    for keys in (*shortcuts(), *([key] for key in hotkeys.PAGE_KEYS.values())):
        assert any(QKeySequence(key).toString() in text for key in keys), keys
    player.quit()
    player.new_story()
    assert player.sheet_text("F1") == text
