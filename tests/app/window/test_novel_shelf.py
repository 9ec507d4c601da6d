"""The ways into a novel: the shelf, a dropped file, its preview, and volumes."""

import json
import shutil

import pytest

from app.window.novels.preview import PreviewSheet
from app.window.novels.shelf import ShelfSheet
from app.window.novels.wizard import WizardSheet
from app.window.packs.import_sheet import ImportSheet
from app.window.packs.manager import PacksSheet
from engine.errors import GameError
from engine.novels.bookcase import Bookcase
from tests.app.window.books import BOOKS, LANTERN, rows, step_in
from tests.app.window.handing_over import DIALOG_NOISE, answer_dialog, card, drop

pytestmark = [pytest.mark.usefixtures("window"), pytest.mark.qt_log_ignore(DIALOG_NOISE, extend=True)]


def test_a_book_is_chosen_from_the_title_and_resumed_from_the_shelf(player, window):
    player.click(window.title.novels_button)
    answer_dialog(player, window.sheet.add_button, LANTERN)
    assert "Chapters: 5" in window.sheet.details.text and "ninety steps" in window.sheet.details.text
    assert player.run(window.game.novels.cards()) == []
    player.press("Return", "3", "Return", "Esc")
    assert rows(window.sheet.grid) == ["The Lantern of Saltmere, At chapter 3 of 5"]
    player.press("Return")
    assert window.sheet.wizard.anchor.slider.value() == 3
    player.press("Esc", "Esc")
    assert window.title.novels_button.hasFocus()


def test_the_pack_manager_leads_to_the_shelf_and_back(player, window):
    player.click(window.title.packs_button)
    player.click(window.sheet.novels_button)
    assert isinstance(window.sheet, ShelfSheet)
    player.press("Esc")
    assert isinstance(window.sheet, PacksSheet)


def test_an_opened_book_is_previewed_but_a_card_saved_as_text_is_imported(player, window, tmp_path):
    window.receive([LANTERN])
    player.settle()
    assert isinstance(window.sheet, PreviewSheet)
    (disguised := tmp_path / "ilse.txt").write_text(json.dumps({"name": "Ilse", "first_mes": "Hello."}))
    assert isinstance(drop(player, disguised), ImportSheet)


def test_a_book_among_cards_can_be_read_as_a_novel(player, window, tmp_path):
    sheet = drop(player, card(tmp_path, "Ilse"), LANTERN)
    assert not sheet.book_button.isVisible()
    sheet.list.setCurrentRow([entry.path for entry in sheet.batch.entries].index(LANTERN))
    player.click(sheet.book_button)
    assert window.sheet.preview.title == "The Lantern of Saltmere"


def test_of_several_books_the_first_is_shown_and_the_rest_are_spoken_of(player):
    sheet = drop(player, BOOKS / "lantern_sequel_en.txt", LANTERN)
    assert sheet.path == LANTERN and "One book at a time" in sheet.details.text


@pytest.mark.parametrize(("name", "content"), [("empty.txt", b""), ("broken.epub", b"PK\x03\x04 cut short")])
def test_a_file_with_no_book_in_it_is_refused_in_the_players_language(
    player, window, tmp_path, name, content
):
    player.run(window.preferences.change(language="zh-CN"))
    (path := tmp_path / name).write_bytes(content)
    sheet = drop(player, path)
    assert "无法" in sheet.details.text and name in sheet.details.text
    assert sheet.other_button.hasFocus() and not sheet.add_button.isEnabled()


def test_a_book_that_could_not_be_stored_can_be_tried_again(player, window, monkeypatch):
    def refuse(*_arguments):
        raise GameError("save_disk_full", "No room.")

    sheet = drop(player, LANTERN)
    with monkeypatch.context() as patch:
        patch.setattr(Bookcase, "add", refuse)
        player.press("Return")
    assert "The disk is full" in sheet.details.text
    player.press("Return")
    assert isinstance(window.sheet, WizardSheet)


def test_a_volume_is_added_unseen_as_its_kind_and_removed_and_then_the_novel_is(player, window, tmp_path):
    step_in(player)
    player.press("Esc")
    answer_dialog(player, window.sheet.volume_button, shutil.copy(BOOKS / "lantern_setting_en.txt", tmp_path))
    sheet = window.sheet
    assert sheet.preview.opening not in sheet.details.text and sheet.preview.title not in sheet.details.text
    player.click(sheet.reveal_button)
    assert sheet.preview.opening in sheet.details.text
    player.click(sheet.kinds.options["setting"])
    player.click(sheet.add_button)
    assert "A later volume · Setting book · chapters 6 to 7" in window.sheet.wizard.step.details.text
    player.press("Esc")
    player.click(window.sheet.last_volume_button)
    player.press("Tab", "Return")
    assert rows(window.sheet.grid) == ["The Lantern of Saltmere, At chapter 1 of 5"]
    player.press("Del", "Return")
    assert window.sheet.grid.count() == 1
    player.press("Del", "Tab", "Return")
    assert player.run(window.game.novels.cards()) == [] and window.sheet.add_button.hasFocus()
