import pytest
from opencc import OpenCC
from PySide6.QtCore import QLocale, QPoint, Qt
from PySide6.QtGui import QAccessible, QFontDatabase, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from app import autostart
from app.settings import load_settings, save_settings
from app.window import preferences
from app.window.kit.lettering import BODY
from app.window.kit.look import look
from app.window.sheets.font_picker import FontPicker
from engine.language.writing import to_traditional
from engine.view.wishes import Wishes
from tests.app.window.test_every_screen import faults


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


@pytest.fixture
def config_home(monkeypatch, tmp_path_factory):
    monkeypatch.setattr(autostart, "SYSTEM", "linux")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(folder := tmp_path_factory.mktemp("config")))
    return folder


def open_daily_settings(player, **settings):
    player.click(open_settings(player, **settings).daily_button)
    return player.window.sheet


def test_the_settings_of_daily_life_reach_the_game(player, config_home):
    sheet = open_daily_settings(player)
    her, reach = sheet.her, sheet.reach
    for control in (her.availability, her.most_a_day.options[5], her.free_time, reach.follow_ups.options[0]):
        player.click(control)
    for field, typed in zip(
        (*her.quiet_hours, *her.free_hours), ("2330", "25:00", "9", "21：15"), strict=True
    ):
        player.paste(field, typed)
    player.press("Up", "Esc")
    assert (
        player.window.game.wishes
        == saved(player).wishes
        == Wishes(
            availability=False,
            most_a_day=5,
            free_time=True,
            follow_ups=0,
            quiet_from="23:30",
            free_from="09:00",
            free_until="21:45",
        )
    )
    assert player.window.sheet.accessibleName() == "Settings"


@pytest.mark.parametrize(("size", "language"), [((1280, 720), "zh-CN"), ((480, 900), "en")])
def test_the_daily_settings_fit_and_take_the_keyboard(player, config_home, size, language):
    open_daily_settings(player, language=language)
    player.window.resize(*size)
    player.settle()
    assert list(faults(player, floating=False)) == []


def test_start_at_login_shows_what_the_system_has(player, config_home):
    switch = open_daily_settings(player).reach.at_login
    (config_home / "autostart").touch()
    player.click(switch)
    assert (switch.isChecked(), player.window.notice.isVisible()) == (False, True)
    (config_home / "autostart").unlink()
    player.click(switch)
    player.quit()
    assert open_daily_settings(player).reach.at_login.isChecked()


def test_bad_daily_settings_are_named_with_what_is_allowed(player):
    stored = '{"language": "en", "quiet_from": "late", "most_a_day": 0, "keep_in_tray": 3, "follow_ups": 1}'
    (player.data_dir / "settings.json").write_text(stored)
    player.launch()
    assert player.window.preferences.problems[1:] == [
        'quiet_from must be one of: "00:00" … "23:59". "22:00" is used instead.',
        "most_a_day must be a whole number from 1 to 10. 2 is used instead.",
        "keep_in_tray must be one of: true, false. false is used instead.",
    ]
    assert player.window.game.wishes == Wishes(follow_ups=1)
