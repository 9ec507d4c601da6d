"""The timeline, over one short story with three branches."""

import asyncio
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from app.window.kit.canvas import unit
from app.window.kit.look import look
from app.window.kit.palette import ACCENT
from app.window.timeline import map_view
from app.window.timeline.cards import CARD, SLIP
from engine.errors import GameError
from engine.files import SAVE_FILE
from tests.player import Player

TRANSCRIPT = Path(__file__).parents[2] / "content" / "transcripts" / "before_dawn.yaml"
ODD = "<b>{0}</b>&x 🙂"
LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """`main` runs from the opening to an ending. `aside` and `now` both fork from its third turn."""
    transcript = yaml.safe_load(TRANSCRIPT.read_bytes())
    with Player(tmp_path_factory.mktemp("played")) as author:
        main = [author.new("nana", "en", transcript["seed"])]
        main += [author.say(turn["en"]) for turn in transcript["turns"]]
        author.rewind(main[2].node)
        aside = [author.say(f"{ODD} {'zxqv ' * 60}"), author.wait()]
        author.rewind(main[2].node)
        now = [author.say("What are you writing there?"), author.wait()]
    return SimpleNamespace(save=author.save_file, main=main, aside=aside, now=now)


@pytest.fixture
def sheet(played, player):
    shutil.copy(played.save, player.data_dir / SAVE_FILE)
    player.launch(reduced_motion=True)
    player.click(player.window.title.continue_button)
    player.press("F5")
    return player.window.sheet


def point_of(sheet, view):
    chart = sheet.chart
    turn = chart.index[view.node]
    return (sheet.map.camera.to_view(chart.lanes[turn], chart.depths[turn]) * unit(sheet)).toPoint()


def in_view(sheet, view):
    return sheet.map.rect().contains(point_of(sheet, view))


def text_of(rows):
    return "\n".join(row.spoken() for row in rows.rows)


def wheel(sheet, at, notches, modifiers=NO_KEY):
    at, turned, phase = QPointF(at), QPoint(0, 120 * notches), Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(at, at, QPoint(), turned, Qt.MouseButton.NoButton, modifiers, phase, False)
    QApplication.sendEvent(sheet.map, event)


def test_keys_walk_along_and_across_branches_and_say_where_they_are(player, played, sheet, monkeypatch):
    said = []
    monkeypatch.setattr(map_view, "announce", lambda _widget, text: said.append(text))
    assert sheet.map.hasFocus()
    assert sheet.selected.id == played.now[1].node
    assert "You are here" in sheet.map.accessibleDescription()
    for key, view in (
        ("Up", played.now[0]),
        ("Up", played.main[2]),
        ("Down", played.now[0]),
        ("Left", played.aside[0]),
        ("End", played.aside[1]),
        ("Left", played.main[4]),
        ("Right", played.aside[1]),
        ("Home", played.main[0]),
        ("End", played.main[-1]),
    ):
        player.press(key)
        assert sheet.selected.id == view.node
        assert in_view(sheet, view)
        assert sheet.selected.summary in said[-1]
    assert "3 ways on" in said[1]
    assert played.main[-1].ending.title in said[-1]
    player.press("PgUp")
    assert 0 < sheet.selected.depth < len(played.main) - 2
    player.press("PgDown", "Return")
    assert (player.window.sheet, player.view) == (None, played.main[-1])


def test_a_click_only_previews_and_a_double_click_goes_there(player, played, sheet):
    wanted = played.aside[0]
    player.click(sheet.map, point_of(sheet, wanted))
    assert player.window.game.view() == played.now[1]
    shown = text_of(sheet.explorer.preview.list)
    assert ODD in shown
    assert all(beat.text in shown for beat in wanted.beats)
    at = sheet.map.mapTo(player.window, point_of(sheet, wanted))
    QTest.mouseDClick(player.window.windowHandle(), LEFT, pos=at)
    player.settle()
    assert (player.window.sheet, player.view) == (None, wanted)


def test_the_preview_shows_neither_a_stale_answer_nor_a_failed_one(player, played, sheet, monkeypatch):
    game, preview, slow = player.window.game, sheet.explorer.preview, asyncio.Event()
    peek = game.peek

    async def uneven(node):
        if node == played.now[0].node:
            await slow.wait()
        if node == played.main[0].node:
            raise GameError("unknown_node", "Gone")
        return await peek(node)

    monkeypatch.setattr(game, "peek", uneven)
    player.press("Up", wait=False)
    QApplication.processEvents()
    assert text_of(preview.list) == ""
    player.press("Up", wait=False)
    player.until(lambda: preview.shown)
    slow.set()
    player.settle()
    assert preview.shown == played.main[2]
    player.press("Home")
    assert text_of(preview.list) == "This turn could not be read."


def test_dragging_the_wheel_and_the_minimap_pan_without_selecting(player, played, sheet):
    here, window = played.now[1], player.window.windowHandle()
    start = point_of(sheet, here)
    grip = sheet.map.mapTo(player.window, point_of(sheet, played.now[0]))
    QTest.mousePress(window, LEFT, pos=grip)
    QTest.mouseMove(window, grip + QPoint(-60, 40))
    QTest.mouseRelease(window, LEFT, pos=grip + QPoint(-60, 40))
    assert point_of(sheet, here) == start + QPoint(-60, 40)
    wheel(sheet, start, -1)
    assert point_of(sheet, here).y() < start.y()
    minimap = sheet.explorer.minimap
    player.click(minimap, QPoint(5, minimap.height() - 5))
    assert (in_view(sheet, played.main[-1]), in_view(sheet, here)) == (True, False)
    assert sheet.selected.id == here.node
    player.press("Home")
    player.click(sheet.explorer.here_button)
    assert (sheet.selected.id, point_of(sheet, here)) == (here.node, start)
    player.press("Home", "Backspace")
    assert sheet.selected.id == here.node


def test_zooming_holds_the_pointer_and_goes_from_cards_to_the_whole_story(player, played, sheet):
    camera, at = sheet.map.camera, point_of(sheet, played.aside[0])
    wheel(sheet, at, -1, Qt.KeyboardModifier.ControlModifier)
    assert (camera.form, point_of(sheet, played.aside[0])) == (SLIP, at)
    player.press("+")
    assert camera.form is CARD
    player.press("-")
    player.click(sheet.explorer.out_button)
    assert camera.form is None
    player.click(sheet.explorer.in_button)
    assert camera.form is SLIP
    player.click(sheet.explorer.whole_button)
    assert all(in_view(sheet, view) for view in (*played.main, *played.aside, *played.now))
    picture = sheet.map.grab().toImage()
    lit, unlit = (
        picture.pixelColor((point_of(sheet, above) + point_of(sheet, below)) / 2 * picture.devicePixelRatio())
        for above, below in (played.main[:2], played.main[8:10])
    )
    assert lit == ACCENT != unlit
    player.click(sheet.map, point_of(sheet, played.main[9]))
    player.press("0")
    assert (camera.form, sheet.selected.id) == (CARD, played.main[9].node)
    assert in_view(sheet, played.main[9])


def test_with_motion_the_map_glides_to_the_same_place(player, played, sheet, monkeypatch):
    monkeypatch.setattr(look, "reduced_motion", False)
    player.press("Home", "End", "-", "-", wait=False)
    player.until(lambda: sheet.map.camera.zoom == -2)
    assert in_view(sheet, played.main[-1])
    player.press("Home")
    player.until(lambda: in_view(sheet, played.main[0]))


def test_search_finds_what_is_listed_and_what_was_said_and_steps_through(player, played, sheet, monkeypatch):
    game, search, asked = player.window.game, sheet.search, []
    real = game.search
    monkeypatch.setattr(game, "search", lambda query, *a, **k: asked.append(query) or real(query, *a, **k))
    player.press("Ctrl+F")
    player.type("TUNNEL")
    player.settle()
    assert asked == ["TUNNEL"]
    assert sheet.chart.index[played.main[6].node] in search.matches
    visited = []
    for _ in search.matches:
        player.press("Return")
        visited.append(sheet.map.selected)
        assert search.count == f"{search.matches.index(visited[-1]) + 1} of {len(search.matches)}"
    assert sorted(visited) == sorted(search.matches)
    player.press("Shift+Return")
    assert sheet.map.selected == visited[-2]
    player.click(search.next_button)
    assert sheet.map.selected == visited[-1]

    words = played.main[-1].beats[-1].text[:60]
    player.paste(search.field, words)
    player.settle()
    assert sheet.selected.id == played.main[-1].node
    assert any(row.matches for row in sheet.explorer.preview.list.rows)
    player.paste(search.field, "0-+ %nowhere")
    player.settle()
    assert (search.count, sheet.map.camera.zoom) == ("No matches", 0)
    player.press("Esc")
    assert (search.field.text(), sheet.map.hasFocus()) == ("", True)
    player.press("Ctrl+F", "x", "Down", "Esc", wait=False)
    player.settle()
    assert (player.window.sheet, player.window.notice.advice) == (None, None)


def test_names_and_bookmarks_are_saved_listed_found_and_removed(player, played, sheet):
    explorer, game = sheet.explorer, player.window.game
    player.click(explorer.name_button)
    player.type(ODD)
    player.press("Return", "Home", "Ctrl+M", "Return", "Down", "Ctrl+M")
    player.type("kettle talk")
    player.press("Return", "Down", "Ctrl+M", "Esc")
    story = player.run(game.map())
    assert list(story.branch_names.values()) == [ODD]
    assert story.bookmarks == {played.main[0].node: "", played.main[1].node: "kettle talk"}

    player.press("Ctrl+L")
    for key, view in (("Down", played.main[1]), ("Down", played.now[1]), ("Down", played.main[-1])):
        player.press(key)
        assert sheet.selected.id == view.node
    player.press("Up", "Return")
    assert sheet.map.hasFocus()
    assert f"Branch: {ODD}" in sheet.map.accessibleDescription()
    player.press("Ctrl+N", "Backspace", "Return", "Ctrl+F")
    player.type("kettle talk")
    player.settle()
    assert sheet.selected.id == played.main[1].node
    player.click(explorer.bookmark_button)
    story = player.run(game.map())
    assert (story.branch_names, story.bookmarks) == ({}, {played.main[0].node: ""})
    assert "kettle talk" not in text_of(explorer.landmarks)


def test_comparing_sets_apart_what_only_one_side_knows(player, played, sheet):
    ended, comparison, rows = played.main[-1], sheet.comparison, sheet.comparison.list
    player.press("Home", "End", "Ctrl+D")
    assert comparison.parting == f"They parted at {played.main[2].stage.time}, {played.main[2].stage.place}"
    shown = text_of(rows)
    assert f"Left: {ended.ending.title}" in shown
    assert f"Left: {ended.promises[0].text} (Promise kept)" in shown
    for clue in ended.clues:
        assert (f"Left: {clue.text}" in shown) == (clue not in played.now[1].clues)
    folded = next(index for index, row in enumerate(rows.rows) if row.spoken().startswith("The same on both"))
    player.press(*["Down"] * (folded - rows.currentRow()), "Return")
    assert rows.rows[folded].spoken().startswith("The same on both\n")

    player.click(comparison.change_buttons[1])
    player.press("Home", *["Down"] * 2, "Down", "Left", "Left", "Down", "Return")
    assert comparison.turns == (sheet.chart.index[ended.node], sheet.chart.index[played.main[4].node])
    assert comparison.parting.startswith("One leads on to the other")
    assert f"(Promise kept)\nRight: {ended.promises[0].text} (Promise made)" in text_of(rows)
    player.press("Esc")
    assert (sheet.map.hasFocus(), comparison.isVisible()) == (True, False)

    player.press("Backspace", "Ctrl+D", "Return")
    assert (sheet.explorer.picking, comparison.isVisible()) == (True, False)
    player.press("Esc", "Esc")
    assert (player.window.sheet, player.view) == (None, played.now[1])


@pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints")
def test_exporting_writes_the_path_to_the_selection_and_says_where(player, played, sheet, tmp_path):
    player.press("Left")
    player.click(sheet.explorer.export_button, wait=False)
    player.until(QApplication.activeModalWidget)
    name = QApplication.activeModalWidget().findChild(QLineEdit, "fileNameEdit")
    name.setText(str(tmp_path / "aside.md"))
    QTest.keyClick(name, Qt.Key.Key_Return)
    player.settle()
    text = (tmp_path / "aside.md").read_text(encoding="utf-8")
    assert "zxqv" in text
    assert "What are you writing" not in text
    assert sheet.explorer.news == f"Saved as aside.md in {tmp_path}"


def test_everything_is_named_reachable_and_apart_in_both_layouts(player, played, sheet):
    explorer = sheet.explorer
    for size in ((480, 900), (1120, 720)):
        player.window.resize(*size)
        player.settle()
        assert in_view(sheet, played.now[1])
        reached = []
        while (focus := QApplication.focusWidget()) not in reached:
            reached.append(focus)
            player.press("Tab")
        usable = [
            widget
            for widget in sheet.findChildren(QWidget)
            if widget.isVisible() and widget.isEnabled() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        ]
        assert set(reached) == set(usable) >= {explorer.export_button, sheet.search.field}
        assert all(widget.accessibleName() for widget in reached)
        areas = [QRect(each.mapTo(sheet, QPoint()), each.size()).adjusted(2, 2, -2, -2) for each in reached]
        assert all(sheet.rect().contains(area) for area in areas)
        assert all(sum(area.intersects(other) for other in areas) == 1 for area in areas)
    player.press("Up")
    player.click(explorer.go_button)
    assert player.view == played.now[0]
