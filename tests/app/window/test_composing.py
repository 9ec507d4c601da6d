"""While an input method is composing, Enter and Esc are its own in every box."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import app
from app.window.packs.form import TextBox
from tests.app.window.desktop import OFF_SCREEN, Desktop
from tests.app.window.test_companion import accompany
from tests.app.window.test_tending import enter_orchard


@pytest.mark.peer_failure("input_method")
def test_every_box_that_is_typed_in_is_one_of_the_three_that_know_of_composing():
    editor = r"Q(?:LineEdit|\w*TextEdit|\w*SpinBox|ComboBox|\w*(?:Date|Time)Edit)"
    source = "\n".join(path.read_text("utf-8") for path in Path(app.__file__).parent.rglob("*.py"))
    assert sorted(re.findall(rf"class (\w+)\(.*{editor}", source)) == ["Field", "ReplyBox", "TextBox"]
    assert re.findall(rf"{editor}\((?!.*readOnly=True).*|QInputDialog", source) == []


@pytest.mark.peer_failure("input_method")
def test_a_form_is_neither_left_nor_given_a_new_line(player):
    player.launch()
    player.click(player.window.title.packs_button)
    player.click(player.window.sheet.persona_button)
    form = player.window.sheet
    (box := form.findChild(TextBox)).setFocus()
    for key in ("Return", "Ctrl+Return", "Esc"):
        player.compose("hu shi")
        player.press(key)
        assert (player.window.sheet, box.hasFocus(), box.text()) == (form, True, "")
    player.compose("", commit="护士")
    player.press("Return")
    assert box.text() == "护士\n"


@pytest.mark.peer_failure("input_method")
def test_ctrl_enter_sends_once_the_composing_is_over(player):
    player.launch()
    enter_orchard(player)
    player.compose("ni hao")
    player.compose("", commit="你好")
    player.press("Ctrl+Return")
    assert player.view.line == "你好"


@OFF_SCREEN
@pytest.mark.peer_failure("input_method")
def test_the_companions_box_does_not_send_either(player, monkeypatch):
    desktop = Desktop(player, monkeypatch)
    desktop.launch()
    desktop.begin_daily_life()
    box, game = accompany(desktop).line, player.window.game
    sent = []
    for preedit, commit in (("hao", "你"), ("", "好")):
        player.compose(preedit, commit)
        QTest.keyClick(box, Qt.Key.Key_Return)
        player.settle()
        sent.append(game.view().line)
    assert sent == [None, "你好"]
