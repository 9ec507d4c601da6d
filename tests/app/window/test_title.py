"""The title screen's keys, and the wait for a story to open."""

import threading
from itertools import pairwise

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from app.window.connection.sheet import ConnectionSheet
from app.window.sheets.settings import SettingsSheet
from engine.catalogue import Catalogue
from engine.errors import GameError
from engine.library import Library
from tests.app.window.shelves import install_orchards


@pytest.fixture(autouse=True)
def packs(tmp_path_factory, monkeypatch):
    install_orchards(tmp_path_factory, monkeypatch)


@pytest.mark.parametrize("size", [(1280, 720), (480, 900), (700, 700)])
def test_every_entry_fits_and_the_arrows_reach_it(player, size):
    player.launch()
    player.window.resize(*size)
    title = player.window.title
    player.until(lambda: title.width() == size[0])
    entries = title.findChildren(QAbstractButton)
    assert all(title.rect().contains(entry.geometry()) for entry in entries)
    assert all(upper.geometry().bottom() < lower.y() for upper, lower in pairwise(entries))
    for entry in entries[1:]:
        assert entry.hasFocus()
        player.press("Down")


@pytest.mark.parametrize(("key", "page"), [("F6", SettingsSheet), ("F8", ConnectionSheet)])
def test_a_page_opens_by_its_key(player, key, page):
    player.launch()
    player.press(key)
    assert isinstance(player.window.sheet, page)


@pytest.mark.parametrize(
    ("button", "slow"),
    [
        ("new_button", "cards"),
        ("begin_button", "new"),
        ("continue_button", "open"),
        ("endings_button", "endings"),
    ],
)
def test_a_heartbeat_moves_while_a_story_opens(player, monkeypatch, button, slow):
    player.new_story()
    player.press("F7")
    if button == "begin_button":
        player.click(player.window.title.new_button)
    owner = Catalogue if slow == "cards" else Library
    reached, released, work = threading.Event(), threading.Event(), getattr(owner, slow)

    def held(*arguments):
        reached.set()
        released.wait(60)
        return work(*arguments)

    monkeypatch.setattr(owner, slow, held)
    opening = player.window.opening
    player.click(getattr(player.window.sheet or player.window.title, button), wait=False)
    try:
        player.until(reached.is_set)
        assert opening.isVisible()
        first = opening.grab().toImage()
        player.until(lambda: opening.grab().toImage() != first)
    finally:
        released.set()
    player.settle()
    assert (opening.isVisible(), player.window.title.isVisible()) == (False, False)
    assert player.play.isVisible() == (slow in ("new", "open"))


def test_the_heartbeat_stops_if_the_story_cannot_be_opened(player, monkeypatch):
    def refuse(*_arguments):
        raise GameError("bad_pack", "It is damaged.")

    monkeypatch.setattr(Library, "new", refuse)
    player.launch()
    player.click(player.window.title.new_button)
    player.click(player.window.sheet.begin_button)
    assert (player.window.opening.isVisible(), player.window.notice.isVisible()) == (False, True)


def test_the_focus_returns_to_the_entry_that_opened_a_sheet_and_follows_the_pointer(player):
    player.launch()
    title = player.window.title
    for entry in (title.stories_button, title.packs_button, title.settings_button):
        player.click(entry)
        player.press("Esc")
        assert entry.hasFocus()
    QTest.mouseMove(player.window.windowHandle(), title.quit_button.geometry().center())
    assert title.quit_button.hasFocus()
    lit = title.quit_button.grab().toImage()
    player.press("Up")
    unlit = title.quit_button.grab().toImage()
    QTest.mouseMove(player.window.windowHandle(), title.rect().topRight())
    assert lit != unlit == title.quit_button.grab().toImage()


def test_the_connection_key_works_from_a_sheet_in_play(player):
    player.new_story()
    player.press("F2", "F8")
    assert isinstance(player.window.sheet, ConnectionSheet)
