import pytest
from opencc import OpenCC
from PySide6.QtCore import QLocale, QPoint, Qt
from PySide6.QtGui import QAccessible, QFontDatabase, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from app.settings import load_settings, save_settings
from app.window import preferences
from app.window.kit.lettering import BODY
from app.window.kit.look import look
from app.window.sheets.font_picker import FontPicker
from engine.language.writing import to_traditional


def open_settings(player, model=None, **settings):
    player.launch(model, **settings)
    player.click(player.window.title.settings_button)
    return player.window.sheet


def saved(player):
    return load_settings(player.data_dir)[0]


def tab_to(player, widget):
    for _press in range(40):
        if widget.hasFocus():
            return
        player.press("Tab")
    raise AssertionError(f"Tab never reaches {widget.accessibleName()}")


def brightness(player):
    picture = player.window.grab().toImage()
    return picture.pixelColor(picture.width() // 2, picture.height() // 2).lightnessF()


def test_the_language_switches_at_once_and_is_remembered(player):
    sheet = open_settings(player)
    player.click(sheet.general.language.options["zh-CN"])
    assert (player.window.windowTitle(), sheet.accessibleName()) == ("听娜娜讲故事", "设置")
    player.click(sheet.general.language.options["zh-TW"])
    assert (player.window.windowTitle(), sheet.accessibleName()) == ("聽娜娜講故事", "設定")
    assert BODY.suited_to("設定").font().families()[0] == "Noto Sans CJK TC"
    player.quit()
    player.launch()
    assert (player.window.title.settings_button.caption, player.window.preferences.language) == (
        "設定",
        "zh-TW",
    )


def test_one_can_return_to_the_systems_language(player, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("zh_HK"))
    sheet = open_settings(player)
    player.click(sheet.general.language.options[None])
    assert (sheet.accessibleName(), saved(player).language) == ("設定", None)


def test_every_setting_is_within_reach_of_the_keyboard(player):
    sheet = open_settings(player)
    general, story = sheet.general, sheet.story
    for control, key in (
        (general.theme.options["light"], "Space"),
        (general.high_contrast, "Space"),
        (general.reduced_motion, "Return"),
        (general.music, "Left"),
        (general.effects, "Home"),
        (story.text_size, "End"),
        (story.speed.options["slow"], "Space"),
        (story.auto_pause, "Right"),
        (story.spoilers, "Space"),
    ):
        tab_to(player, control)
        player.press(key)
    expected = {
        "theme": "light",
        "high_contrast": True,
        "reduced_motion": True,
        "music_volume": 70,
        "effects_volume": 0,
        "text_size": 160,
        "text_speed": "slow",
        "auto_pause": 60,
        "spoilers": True,
    }
    assert saved(player).model_dump(include=set(expected)) == expected
    assert (look.light, look.high_contrast, look.reduced_motion, look.text_scale) == (True, True, True, 1.6)
    player.press("Shift+Tab", "Shift+Tab", "Space")
    assert player.window.sheet.accessibleName() == "Connection"


def test_a_screen_reader_is_told_each_options_setting_and_state(player):
    sheet = open_settings(player)

    def heard(widget):
        interface = QAccessible.queryAccessibleInterface(widget)
        return interface.text(QAccessible.Text.Name), bool(interface.state().checked)

    player.click(sheet.general.high_contrast)
    assert heard(sheet.general.high_contrast) == ("High contrast", True)
    assert heard(sheet.general.theme.options["dark"]) == ("Theme: Dark", True)
    assert heard(sheet.general.language.options[None]) == ("Language: System", False)
    focusable = [each for each in sheet.findChildren(QWidget) if each.focusPolicy() != Qt.FocusPolicy.NoFocus]
    assert all(each.accessibleName() for each in focusable)


def test_the_theme_follows_the_system_while_the_game_runs(player, monkeypatch):
    hints = QGuiApplication.styleHints()

    def turn_system(scheme):
        monkeypatch.setattr(type(hints), "colorScheme", lambda _hints: scheme)
        hints.colorSchemeChanged.emit(scheme)

    sheet = open_settings(player)
    turn_system(Qt.ColorScheme.Light)
    assert brightness(player) < 0.3
    player.click(sheet.general.theme.options["system"])
    assert brightness(player) > 0.8
    turn_system(Qt.ColorScheme.Dark)
    assert brightness(player) < 0.3


@pytest.mark.parametrize("closed_midway", [False, True])
def test_a_drag_shows_at_once_and_is_written_once(player, monkeypatch, closed_midway):
    slider, writes = open_settings(player).story.text_size, []
    monkeypatch.setattr(preferences, "save_settings", lambda *args: writes.append(save_settings(*args)))
    handle = player.window.windowHandle()
    points = [slider.mapTo(player.window, QPoint(x, 10)) for x in range(2, slider.width(), 12)]
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=points[0])
    for point in points:
        QTest.mouseMove(handle, point)
        player.settle()
    assert (look.text_scale, len(writes)) == (1.6, 0)
    if closed_midway:
        player.press("Esc")
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=points[-1])
    player.settle()
    assert (saved(player).text_size, len(writes)) == (160, 1)


def test_a_font_is_searched_for_chosen_and_given_up(player, monkeypatch):
    installed = ["Garamond [one]", "Garamond [two]", "Gentium", "Verdana"]
    monkeypatch.setattr(QFontDatabase, "families", lambda: installed)
    sheet = open_settings(player)
    player.click(sheet.story.font_button)
    picker = sheet.findChild(FontPicker)
    assert picker.shown == ["", "Garamond", "Gentium", "Verdana"]
    player.type("<b>nothing")
    player.press("Return")
    assert (picker.isVisible(), picker.shown) == (True, [])
    player.paste(picker.field, "N")
    player.press("Down", "Down", "Return")
    assert (saved(player).font, BODY.for_story().font().families()[0]) == ("Gentium", "Gentium")
    assert sheet.story.font_button.accessibleName() == "Font: Gentium"
    player.click(sheet.story.font_button)
    player.press("Down", "Esc")
    assert (player.window.sheet, saved(player).font) == (sheet, "Gentium")
    player.click(sheet.story.font_button)
    player.press("Up", "Up", "Return")
    assert saved(player).font == ""


def test_the_full_screen_switch_and_its_key_agree(player):
    switch = open_settings(player).general.full_screen
    player.click(switch)
    assert (player.window.isFullScreen(), switch.isChecked()) == (True, True)
    player.press("F11")
    assert (player.window.isFullScreen(), switch.isChecked()) == (False, False)


def test_a_narrow_window_shows_one_page_and_keeps_the_one_in_use(player):
    sheet = open_settings(player)
    tab_to(player, sheet.story.spoilers)
    player.window.resize(480, 900)
    player.settle()
    assert (sheet.general.isVisible(), QApplication.focusWidget()) == (False, sheet.story.spoilers)
    player.click(sheet.tabs.options["general"])
    player.click(sheet.general.reduced_motion)
    assert (sheet.story.isVisible(), saved(player).reduced_motion) == (False, True)
    player.window.resize(1280, 720)
    player.settle()
    assert (sheet.story.isVisible(), sheet.tabs.options["story"].isVisible()) == (True, False)


def test_a_model_given_by_flag_is_used_but_not_saved(player, model_server):
    sheet = open_settings(player, model_server.endpoint())
    player.click(sheet.story.speed.options["fast"])
    kept = saved(player)
    assert (kept.text_speed, kept.storyteller, kept.connections) == ("fast", "offline", {})
    assert player.window.game.model.url == model_server.url


def test_an_unrelated_setting_leaves_the_storyteller_what_it_has_learned(player, model_server, monkeypatch):
    sheet = open_settings(player, model_server.endpoint())
    rebuilt = []
    monkeypatch.setattr(player.window.game, "use_model", rebuilt.append)
    assert sheet.story.teller == "mock · command line"
    player.click(sheet.story.speed.options["fast"])
    player.click(sheet.general.language.options["zh-CN"])
    assert rebuilt == []


def test_a_new_story_begins_in_traditional_chinese(player):
    player.new_story(language="zh-TW")
    text = player.play.panel.text
    assert text == to_traditional(text) != OpenCC("t2s").convert(text)
