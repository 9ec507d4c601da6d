"""The shelf of stories, the way into a new one, and the gallery of endings."""

import threading
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from app.window.kit.buttons import Button
from app.window.kit.canvas import unit
from app.window.library.new_story import NewStorySheet
from app.window.library.stories import StoriesSheet
from engine.game import Game
from engine.library import Library
from engine.limits import MAX_DESCRIPTION_LENGTH, MAX_NAME_LENGTH
from tests.app.window.shelves import click_tile, install_orchards, shelve
from tests.tiers import by_default

AWKWARD = "<b>{0}</b>&x 😀"


@pytest.fixture(autouse=True)
def packs(tmp_path_factory, monkeypatch):
    install_orchards(tmp_path_factory, monkeypatch)


def titles(player, *, binned=False):
    return [story.title for story in player.run(player.window.game.stories(binned=binned))]


def spoken(grid):
    return [grid.item(index).text() for index in range(grid.count())]


def reach_dusk(player, pack="orchard"):
    game = player.window.game
    view = player.run(game.new(pack))
    while not view.ending:
        view = player.run(game.say("I nap under a tree"))
    return view


def test_a_card_tells_where_its_story_stands_and_a_double_click_continues_it(player):
    player.launch()
    ended = reach_dusk(player)
    sheet = shelve(player, "Fresh")
    fresh, old = spoken(sheet.grid)
    assert all(part in fresh for part in ("Fresh", "Yard", "09:00", "Just begun", "English", "Today"))
    assert all(part in old for part in ("Ending: Dusk", "Turn 4"))
    click_tile(player, sheet.grid, 1, double=True)
    assert player.view.node == ended.node


def test_a_story_is_renamed_and_keys_in_the_box_do_not_reach_the_shelf(player):
    player.launch()
    sheet = shelve(player, "One", "Two")
    player.press("Right", "F2", "Del", "Return")
    assert titles(player) == ["Two", "One"]
    player.type(AWKWARD)
    player.press("Return")
    assert titles(player) == ["Two", AWKWARD]
    assert (sheet.current.title, sheet.grid.hasFocus()) == (AWKWARD, True)
    player.press("Del")
    assert AWKWARD in sheet.news
    assert not sheet.grab().isNull()


def test_deleting_is_undone_one_story_at_a_time(player):
    player.launch()
    sheet = shelve(player, "One", "Two", "Three")
    player.press("Del")
    player.click(sheet.delete_button)
    assert titles(player) == ["One"]
    player.press("Ctrl+Z")
    assert (titles(player), sheet.current.title) == (["Two", "One"], "Two")
    player.click(sheet.undo_button)
    assert (titles(player), sheet.undo_button.isVisible()) == (["Three", "Two", "One"], False)


def test_the_title_follows_the_shelf_and_the_bin_stays_within_reach(player):
    player.launch()
    title = player.window.title
    sheet = shelve(player, "Only")
    player.press("Del")
    assert sheet.new_button.hasFocus()
    player.press("Del", "Esc")
    assert (title.continue_button.isEnabled(), title.last_played) == (False, "")
    player.click(title.stories_button)
    player.click(player.window.sheet.views.options[True])
    player.press("Del", "F2")
    assert titles(player, binned=True) == ["Only"]
    player.press("Return")
    assert (titles(player), titles(player, binned=True)) == (["Only"], [])
    player.press("Esc")
    assert title.last_played == "Last played: Only (09:00 in the story)"
    player.click(title.continue_button)
    assert player.play.isVisible()


def test_an_emptied_shelf_leads_to_a_new_story(player):
    player.launch()
    shelve(player, "Only")
    player.press("Del", "Return")
    assert isinstance(player.window.sheet, NewStorySheet)
    player.press("Esc")
    assert not player.window.title.continue_button.isEnabled()


def test_closing_the_shelf_while_a_story_is_being_deleted(player, monkeypatch):
    player.launch()
    shelve(player, "Only")
    reached, released, change = threading.Event(), threading.Event(), Library.change

    def held(*arguments, **values):
        reached.set()
        released.wait(60)
        change(*arguments, **values)

    monkeypatch.setattr(Library, "change", held)
    player.press("Del", wait=False)
    player.until(reached.is_set)
    player.press("Esc", wait=False)
    released.set()
    player.settle()
    assert (player.window.title.latest, player.window.notice.isVisible()) == (None, False)


def test_three_hundred_stories_scroll_by_wheel_and_key(player):
    player.launch()
    (story,) = shelve(player, "Seed").shown
    many = [story.model_copy(update={"id": str(number)}) for number in range(300)]
    sheet = StoriesSheet(player.window, many, [])
    player.window.show_sheet(sheet)
    player.settle()
    grid = sheet.grid
    middle = grid.mapTo(player.window, grid.rect().center())
    QTest.wheelEvent(player.window.windowHandle(), middle, QPoint(0, -120))
    assert grid.verticalScrollBar().value() > 0
    player.press("Down", "Left")
    assert sheet.current.id == "3"
    player.press("End")
    assert sheet.current.id == "299"
    assert grid.viewport().rect().contains(grid.visualItemRect(grid.currentItem()))


def test_enter_begins_with_the_defaults(player, monkeypatch):
    player.launch(language="zh-CN")
    castings, new = [], Library.new
    monkeypatch.setattr(Library, "new", lambda *given: castings.append(given[4]) or new(*given))
    player.press("Return", "Return")
    assert (player.view.title, player.view.lang, castings) == ("The Orchard", "zh-CN", [None])


def test_pack_persona_and_language_are_chosen_and_survive_each_other(player):
    player.launch()
    player.click(player.window.title.new_button)
    sheet = player.window.sheet
    player.click(sheet.languages.options["zh-TW"])
    assert "no translations" in sheet.language_note
    click_tile(player, sheet.pack_grid, 1)
    assert (sheet.pack.title, "only" in sheet.language_note) == ("梨園", False)
    player.click(sheet.languages.options["en"])
    assert "only in 简体中文 / 繁體中文" in sheet.language_note
    click_tile(player, sheet.persona_grid, 1)
    player.click(sheet.languages.options["zh-CN"])
    assert sheet.pack.title == "梨园"
    player.click(sheet.begin_button)
    assert (player.view.title, player.view.player, player.view.lang) == ("Pears", "Bram", "zh-CN")


def test_a_name_and_a_description_are_given_by_keyboard_within_their_limits(player, monkeypatch):
    player.launch()
    given, new = {}, Game.new
    monkeypatch.setattr(Game, "new", lambda *at, **casting: given.update(casting) or new(*at, **casting))
    player.press("Return")
    sheet = player.window.sheet
    for _ in range(3):
        if not sheet.pack_grid.hasFocus():
            player.press("Tab")
    player.press("Right", "Return", "Return")
    player.type("n" * 40)
    player.press("Return")
    player.type("d" * 250)
    player.press("Return")
    assert sheet.begin_button.hasFocus()
    player.press("Return")
    assert player.view.player == "n" * MAX_NAME_LENGTH
    assert given["description"] == "d" * MAX_DESCRIPTION_LENGTH


def test_the_gallery_counts_by_pack_and_gives_nothing_away(player):
    player.launch()
    reach_dusk(player)
    player.click(player.window.title.endings_button)
    sheet = player.window.sheet
    assert spoken(sheet.grid)[:4] == [
        "The Orchard, 1 of 2",
        "Ending 1, Not reached yet",
        "Ending 2, Dusk, Today",
        "Pears, 0 of 2",
    ]
    player.press("Left", "Return")
    assert (sheet.grid.currentRow(), sheet.viewer.isVisible()) == (1, False)
    player.press("Down")
    assert sheet.grid.currentRow() == 4


def test_endings_are_leafed_through_and_returned_to(player):
    player.launch()
    first, second = reach_dusk(player), reach_dusk(player, "pears")
    player.run(player.window.game.open(first.story, first.parent))
    player.click(player.window.title.endings_button)
    sheet = player.window.sheet
    player.press("Right", "Return")
    assert sheet.viewer.reached.last_words == "The light goes."
    player.press("Right")
    assert sheet.viewer.reached.story == second.story
    player.press("Esc")
    assert sheet.grid.hasFocus()
    click_tile(player, sheet.grid, 5)
    QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.RightButton)
    assert (player.window.sheet, sheet.viewer.isVisible()) == (sheet, False)
    player.press("Return")
    player.click(sheet.viewer.previous_button)
    player.click(sheet.viewer.return_button)
    assert (player.view.story, player.view.node) == (first.story, first.node)


def test_an_ending_outlives_its_story_but_cannot_be_returned_to(player):
    player.launch()
    player.run(player.window.game.bin(reach_dusk(player).story))
    player.click(player.window.title.endings_button)
    player.press("Right", "Return")
    viewer = player.window.sheet.viewer
    assert (viewer.isVisible(), viewer.return_button.isEnabled()) == (True, False)
    assert "bin" in viewer.note


def face(widget):
    halo = round(widget.HALO * unit(widget)) if isinstance(widget, Button) else 0
    return widget.geometry().adjusted(halo, halo, -halo, -halo)


@pytest.mark.parametrize("language", by_default(["zh-CN"], ["en", "zh-CN"]))
def test_controls_are_named_apart_and_within_tab_reach_at_any_size(player, language):
    player.launch(language=language)
    reach_dusk(player)
    shelve(player, "One", "Two")
    player.press("Esc")
    window = player.window
    for page, keys in (("stories", ["Del"]), ("new", []), ("endings", []), ("endings", ["Right", "Return"])):
        window.show_sheet(None)
        player.click(getattr(window.title, f"{page}_button"))
        player.press(*keys)
        sheet = window.sheet
        controls = {
            each
            for each in sheet.findChildren(QWidget)
            if each.isVisible() and each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()
        }
        reached = set()
        for _ in controls:
            player.press("Tab")
            reached.add(QApplication.focusWidget())
        assert reached == controls, page
        assert all(each.accessibleName() for each in controls)
        for size in ((480, 900), (720, 1280), (700, 700), (1120, 720), (1920, 1080)):
            window.resize(*size)
            player.until(lambda sheet=sheet, size=size: sheet.width() == size[0])
            assert all(sheet.rect().contains(face(each)) for each in controls)
            assert not any(face(one).intersects(face(other)) for one, other in combinations(controls, 2))
