"""The title screen's keys, and the wait for a story to open."""

import threading

import pytest

from app.window.connection.sheet import ConnectionSheet
from app.window.sheets.settings import SettingsSheet
from engine.errors import GameError
from engine.library import Library


@pytest.mark.parametrize(("key", "page"), [("F6", SettingsSheet), ("F8", ConnectionSheet)])
def test_a_page_opens_by_its_key(player, key, page):
    player.launch()
    player.press(key)
    assert isinstance(player.window.sheet, page)


@pytest.mark.parametrize(
    ("button", "slow"), [("new_button", "packs"), ("new_button", "new"), ("continue_button", "open")]
)
def test_a_heartbeat_moves_while_a_story_opens(player, monkeypatch, button, slow):
    player.new_story()
    player.press("F7")
    reached, released, work = threading.Event(), threading.Event(), getattr(Library, slow)

    def held(*arguments):
        reached.set()
        released.wait(60)
        return work(*arguments)

    monkeypatch.setattr(Library, slow, held)
    opening = player.window.opening
    player.click(getattr(player.window.title, button), wait=False)
    try:
        player.until(reached.is_set)
        assert opening.isVisible()
        first = opening.grab().toImage()
        player.until(lambda: opening.grab().toImage() != first)
    finally:
        released.set()
    player.settle()
    assert (opening.isVisible(), player.play.isVisible()) == (False, True)


def test_the_heartbeat_stops_if_the_story_cannot_be_opened(player, monkeypatch):
    def refuse(*_arguments):
        raise GameError("bad_pack", "It is damaged.")

    monkeypatch.setattr(Library, "new", refuse)
    player.launch()
    player.click(player.window.title.new_button)
    assert (player.window.opening.isVisible(), player.window.notice.isVisible()) == (False, True)
