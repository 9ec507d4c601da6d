"""Dropping files on the window, and choosing them in a dialog."""

import shutil
import threading

import pytest
import yaml
from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtGui import QDragLeaveEvent
from PySide6.QtWidgets import QApplication

from app.window.packs.character_picker import CharacterPicker
from app.window.packs.import_list import standing
from app.window.packs.manager import PacksSheet
from engine import importing
from engine.library import Library
from tests.app.window.handing_over import (
    DIALOG_NOISE,
    answer_dialog,
    card,
    chat,
    drag,
    drop,
    installed,
    keep_only_the_open_plot,
)
from tests.app.window.shelves import click_tile
from tests.player import ORCHARD

pytestmark = pytest.mark.qt_log_ignore(DIALOG_NOISE)


@pytest.fixture
def files(player, tmp_path_factory, monkeypatch):
    keep_only_the_open_plot(tmp_path_factory, monkeypatch)
    player.launch()
    return tmp_path_factory.mktemp("files")


def standings(sheet):
    return {entry.name: standing(entry)[0] for entry in sheet.batch.entries}


def hold(monkeypatch, name):
    """The first call waits to be released."""
    reached, released, work = threading.Event(), threading.Event(), getattr(importing, name)

    def held(*arguments):
        reached.set()
        released.wait(60)
        return work(*arguments)

    monkeypatch.setattr(importing, name, held)
    return reached, released


def test_a_dropped_card_is_on_stage_after_one_enter(player, files):
    sheet = drop(player, card(files, "Mira", creator="Ola"))
    assert all(part in sheet.details.text for part in ("Mira", "Character · New", "By Ola", "I am Mira."))
    assert installed(player) == {}
    player.press("Return")
    assert (player.play.isVisible(), player.view.lead) == (True, "Mira")
    assert "I am Mira." in player.read_on()

    drop(player, chat(files, "Mira"), over=player.play.reply)
    player.press("Return")
    assert (player.view.line, player.play.reply.text()) == ("May I see it?", "")


def test_the_veil_shows_for_local_files_only(player, files):
    veil = player.window.veil
    assert (drag(player, "https://example.invalid/card.png"), veil.isVisible()) == (None, False)
    drag(player, card(files, "Mira"), release=False)
    assert veil.isVisible()
    QApplication.sendEvent(player.window.windowHandle(), QDragLeaveEvent())
    assert (veil.isVisible(), player.window.sheet) == (False, None)


def test_a_bad_file_and_an_unticked_one_do_not_stop_the_rest(player, files):
    (bad := files / "notes.json").write_text('{"shopping": ["eggs"]}')
    sheet = drop(player, card(files, "Ada"), bad, *(card(files, name) for name in ("Bo", "Cy", "Di")))
    rows = {entry.name: row for row, entry in enumerate(sheet.batch.entries)}
    box = sheet.list.visualItemRect(sheet.list.item(rows["Bo"]))
    player.click(sheet.list.viewport(), QPoint(20, box.center().y()))
    click_tile(player, sheet.list, rows["Cy"])
    player.press("Space", "Return")
    assert set(installed(player)) == {"Ada", "Di"}
    assert [standings(sheet)[name] for name in ("Bo", "Cy", "notes.json")] == ["Left out"] * 2 + ["Refused"]
    click_tile(player, sheet.list, 0)
    assert "nothing that the game can import" in sheet.details.text

    drop(player, files / "Ada.png")
    assert standings(sheet)["Ada"] == "Already installed"


def test_a_chat_can_be_pointed_at_a_character(player, files):
    sheet = drop(player, card(files, "Ada"), card(files, "Bo"))
    player.press("Return", "Return")
    sheet = drop(player, chat(files, "Stranger"))
    player.click(sheet.into_button)
    assert sheet.findChild(CharacterPicker).isVisible()
    player.type("bo")
    player.press("Return")
    assert "Goes to: Bo" in sheet.details.text
    player.click(sheet.only_button)
    player.press("Esc")
    player.click(player.window.title.continue_button)
    assert player.view.lead == "Bo"


def test_a_card_dropped_with_its_sprites_plays_with_them(player, files):
    (folder := files / "Mira").mkdir()
    for face, colour in (("neutral", "grey"), ("joy", "gold"), ("anger", "red")):
        Image.new("RGB", (40, 60), colour).save(folder / f"{face}.png")
    drop(player, folder, card(files, "Mira"))
    player.press("Return")
    assert player.view.lead == "Mira"
    assert len(installed(player)["Mira"].expressions) >= 3


def test_a_pack_may_come_ahead_of_one_that_it_requires(player, files):
    manifest = yaml.safe_load((ORCHARD / "pack.yaml").read_bytes())
    for name, changes in (("a", {"requires": {"b": manifest["version"]}}), ("b", {})):
        copy = shutil.copytree(ORCHARD, files / name)
        (copy / "pack.yaml").write_text(yaml.safe_dump(manifest | {"id": name, "title": name} | changes))
    sheet = drop(player, files / "a", files / "b")
    assert standings(sheet) == {"a": "Needs another pack", "b": "New"}
    player.click(sheet.only_button)
    assert set(installed(player)) == {"a", "b"}


def test_import_need_not_wait_for_the_previews(player, files, monkeypatch):
    reached, released = hold(monkeypatch, "preview")
    drag(player, *(card(files, name) for name in ("Ada", "Bo", "Cy")))
    try:
        player.until(reached.is_set)
        sheet = player.window.sheet
        assert sheet.status == "Reading: 0 of 3"
        player.press("Return", wait=False)
        assert sheet.status == "Importing: 0 of 3"
    finally:
        released.set()
    player.settle()
    assert set(installed(player)) == {"Ada", "Bo", "Cy"}
    assert sheet.status.startswith("Imported: 3")


@pytest.mark.parametrize("way", ["stop", "close", "quit"])
def test_stopping_keeps_the_file_in_hand_and_no_more(player, files, monkeypatch, way):
    sheet = drop(player, *(card(files, name) for name in ("Ada", "Bo", "Cy")))
    reached, released = hold(monkeypatch, "install")
    player.press("Return", wait=False)
    try:
        player.until(reached.is_set)
        if way == "quit":
            quitting = player.loop.create_task(player.window.shut_down())
            player.until(lambda: sheet._gone)
        else:
            player.click(sheet.stop_button if way == "stop" else sheet.close_button, wait=False)
    finally:
        released.set()
    player.settle()
    if way == "quit":
        player.until(quitting.done)
        player.window.deleteLater()
        player.launch()
    assert set(installed(player)) == {"Ada"}
    assert not player.window.notice.isVisible()


def test_files_and_folders_are_chosen_in_a_dialog(player, files):
    card(files, "Ada"), card(files, "Bo")
    player.click(player.window.title.packs_button)
    answer_dialog(player, player.window.sheet.import_button, files / "Ada.png")
    sheet = player.window.sheet
    assert standings(sheet) == {"Ada": "New"}
    answer_dialog(player, sheet.folder_button, files)
    player.click(sheet.import_button)
    player.click(sheet.done_button)
    assert isinstance(player.window.sheet, PacksSheet)
    assert {"Ada", "Bo"} <= {pack.title for pack in player.window.sheet.shown}


def test_a_drop_leaves_a_running_turn_alone(player, files, monkeypatch):
    drop(player, card(files, "Mira"))
    player.press("Return")
    player.read_on()
    released, save = threading.Event(), Library.save
    monkeypatch.setattr(Library, "save", lambda *arguments: released.wait(60) and save(*arguments))
    player.type("Hello there")
    player.press("Return", wait=False)
    try:
        drag(player, card(files, "Bo"))
        player.until(lambda: player.window.sheet)
    finally:
        released.set()
    player.settle()
    player.press("Esc")
    assert (player.play.isVisible(), player.view.line) == (True, "Hello there")
