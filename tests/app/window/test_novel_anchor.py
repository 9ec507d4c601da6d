"""The anchor in the wizard, and the reading up to it."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from app.window.kit.lettering import Lettering
from app.window.kit.rows import RowList
from app.window.kit.tiles import TileGrid
from app.window.novels.lines import LinesStep
from app.window.novels.waiting import Waiting
from engine.errors import GameError
from engine.novels.desk import Desk
from tests.app.window.books import BOOKS, held, illustrated, open_step, rows, set_anchor, step_in

pytestmark = pytest.mark.usefixtures("window")

# All of these first come in chapter 4 or 5.
LATER = {
    "en": ("Silas", "Varga", "halcyon", "Mrs. Reed", "green eyes", "Death of Doctor"),
    "zh-CN": ("严世铎", "严专员", "翠鸟", "陆太太", "绿色", "顾大夫之死"),
}


@pytest.fixture
def seen(window, monkeypatch):
    """Gives all that is painted now, and all that any widget holds, hidden ones included."""
    drawn, draw = [], Lettering.draw

    def note(style, painter, x, middle, text, *rest, **more):
        drawn.append(text)
        return draw(style, painter, x, middle, text, *rest, **more)

    def seen(*, painted=True):
        drawn.clear()
        if painted:
            window.grab()
        for widget in window.findChildren(QWidget):
            drawn.extend((widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()))
            drawn.extend(rows(widget) if isinstance(widget, QListWidget) else ())
            drawn.extend([widget.text()] if isinstance(widget, QLineEdit) else ())
        return "\n".join(drawn)

    monkeypatch.setattr(Lettering, "draw", note)
    return seen


def everywhere(player, seen):
    """Every row of every step, and every chapter's scenes."""
    wizard, texts = player.window.sheet.wizard, []

    def walk(step):
        for listed in step.findChildren(TileGrid):
            for row in range(listed.count()):
                listed.setCurrentRow(row)
                player.settle()
                texts.extend(text for each in step.findChildren(RowList) for text in rows(each))
        texts.append(seen())

    for name in wizard.tabs:
        walk(step := open_step(player, name))
        while name == "scenes" and step.chapter > 1:
            player.press("Ctrl+PgUp")
            walk(step)
    return "\n".join(texts)


@pytest.mark.thorough
@pytest.mark.parametrize("language", LATER)
def test_nothing_after_the_anchor_is_in_any_widget(player, seen, tmp_path, language):
    step_in(player, illustrated(tmp_path, language), 5)
    whole = everywhere(player, seen)
    assert [word for word in LATER[language] if word not in whole] == []
    set_anchor(player, 3)
    cut = everywhere(player, seen)
    assert [word for word in LATER[language] if word in cut] == []
    assert open_step(player, "pictures").list.count() == 1


def test_what_lies_after_goes_at_once_though_the_move_is_slow(player, seen, monkeypatch):
    step_in(player, anchor=5)
    open_step(player, "people")
    with held(monkeypatch, Desk, "dismiss"), held(monkeypatch, Desk, "set_anchor"):
        player.press("Del", wait=False)
        set_anchor(player, 3, wait=False)
        assert "Silas" not in seen()
    player.settle()
    assert "Silas" not in seen() and "Edith" in seen()


def test_dragging_reveals_nothing_until_it_is_set(player, window, seen):
    wizard = step_in(player)
    slider, handle = wizard.anchor.slider, window.windowHandle()
    start, end = (slider.mapTo(window, QPoint(x, slider.height() // 2)) for x in (20, slider.width() - 4))
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(handle, end)
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=end)
    player.settle()
    assert wizard.anchor.number.text() == "5" and "Silas" not in seen()
    assert rows(wizard.step.list)[1:] == ["2, Hidden", "3, Hidden", "4, Hidden", "5, Hidden"]
    player.press("Esc")
    assert slider.value() == 1 and window.sheet.wizard is wizard
    player.press("End", "Left")
    player.click(wizard.anchor.set_button)
    assert rows(wizard.step.list)[3:] == [
        "4, Chapter 4: Silas Varga Puts Out the Light, The anchor",
        "5, Hidden",
    ]


def test_a_number_that_is_no_chapter_sets_nothing(player, window):
    wizard = step_in(player)
    player.press("4", "4", "Return")
    assert wizard.anchor.remark == "Type a number from 1 to 5." and window.sheet.desk.novel.anchor == 1


def test_going_on_sets_the_chapter_that_was_proposed(player):
    wizard = step_in(player)
    player.press("4")
    player.click(wizard.next_button)
    assert any(row.startswith("Silas") for row in rows(wizard.step.list))


@pytest.mark.parametrize(("chapters", "anchor"), [(1, 1), (3000, 12)])
def test_it_serves_a_book_of_any_length(player, tmp_path, chapters, anchor):
    body = 'Chapter {0}\n\nAda came to the mill.\n\n"It is day {0}," said Ada.\n\n'
    (path := tmp_path / "days.txt").write_text("".join(map(body.format, range(1, chapters + 1))))
    wizard = step_in(player, path)
    player.press(*str(anchor), "Return")
    listed = open_step(player, "chapters").list
    assert (listed.count(), listed.currentRow()) == (chapters, anchor - 1)
    assert wizard.anchor.slider.reading == f"Chapter {anchor} of {chapters}"


def test_the_reading_can_be_stopped_and_goes_on(player, monkeypatch):
    wizard = step_in(player)
    open_step(player, "lines")
    with held(monkeypatch, Desk, "review") as reached:
        set_anchor(player, 4, wait=False)
        player.until(reached.is_set)
        assert wizard.status.startswith("Reading the book…")
        player.click(wizard.step.button, wait=False)
    player.settle()
    assert wizard.step.words[0] == "The reading was stopped"
    player.click(wizard.step.button)
    assert isinstance(wizard.step, LinesStep) and wizard.step.tiles


@pytest.mark.peer_failure("stuck_input")
def test_a_reading_that_fails_says_why_and_can_be_tried_again(player, monkeypatch):
    def refuse(*_arguments):
        raise GameError("save_locked", "It is in use.")

    wizard = step_in(player)
    open_step(player, "people")
    with monkeypatch.context() as patch:
        patch.setattr(Desk, "set_anchor", refuse)
        set_anchor(player, 4)
    assert isinstance(wizard.step, Waiting) and wizard.step.words[0] == "Another program is using the save"
    player.click(wizard.step.button)
    assert any(row.startswith("Silas") for row in rows(wizard.step.list))


def test_quitting_in_the_middle_of_a_reading_loses_nothing(player, monkeypatch):
    step_in(player, BOOKS / "lantern_zh.txt")
    with held(monkeypatch, Desk, "review") as reached:
        set_anchor(player, 4, wait=False)
        player.until(reached.is_set)
        player.press("Esc", wait=False)
    player.quit()
    player.launch()
    player.click(player.window.title.novels_button)
    player.press("Return")
    assert any(row.startswith("严世铎") for row in rows(open_step(player, "people").list))
