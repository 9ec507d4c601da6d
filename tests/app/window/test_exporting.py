"""Exporting a story through Qt's own file dialog, which is the only one that tests have."""

import errno
import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QFileDialog, QLabel, QLineEdit

from app.window import file_dialog
from app.window.library.exporting import file_stem
from tests.app.window.handing_over import DIALOG_NOISE, drop
from tests.app.window.shelves import install_orchards, shelve

pytestmark = pytest.mark.qt_log_ignore(DIALOG_NOISE)


@pytest.fixture(autouse=True)
def documents(tmp_path_factory, monkeypatch):
    install_orchards(tmp_path_factory, monkeypatch)
    folder = tmp_path_factory.mktemp("documents")
    monkeypatch.setattr(file_dialog, "_documents", lambda: str(folder))
    return folder


def ask(player, title, **settings):
    player.launch(**settings)
    shelve(player, title)
    player.press("Ctrl+E", wait=False)
    player.until(lambda: player.window.findChild(QFileDialog))
    return player.window.findChild(QFileDialog)


def answer(player, dialog, key=Qt.Key.Key_Return):
    QTest.keyClick(dialog.findChild(QLineEdit, "fileNameEdit"), key)
    player.settle()


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("Who? Me: a/b\\c", "Who Me a b c"),
        ("con", "_con"),
        ("LPT1.notes", "_LPT1.notes"),
        ("Console", "Console"),
        ("../..", "Nana Story"),
        (" The end... ", "The end"),
        ("雪" * 80, "雪" * 66),
    ],
)
@pytest.mark.peer_failure("names_as_paths")
def test_a_title_becomes_a_safe_file_name(title, stem):
    assert file_stem(title) == stem


def test_a_web_page_is_offered_first(player, documents):
    answer(player, ask(player, "蜜蜂: why?"))
    page = (documents / "蜜蜂 why.html").read_text(encoding="utf-8")
    assert all(part in page for part in ("<html", "蜜蜂: why?", "My bees have left me."))
    assert player.window.sheet.news == "Exported as 蜜蜂 why.html"


def test_choosing_markdown_changes_the_name_and_the_form(player, documents):
    dialog = ask(player, "Bees")
    QTest.keyClick(dialog.findChild(QComboBox, "fileTypeCombo"), Qt.Key.Key_Down)
    answer(player, dialog)
    assert [file.name for file in documents.iterdir()] == ["Bees.md"]
    assert (documents / "Bees.md").read_text(encoding="utf-8").startswith("# Bees")


def test_the_dialog_speaks_the_interfaces_language_and_can_be_cancelled(player, documents):
    dialog = ask(player, "Bees", language="zh-CN")
    assert not any(label.text().isascii() for label in dialog.findChildren(QLabel))
    answer(player, dialog, Qt.Key.Key_Escape)
    assert (list(documents.iterdir()), player.window.sheet.news) == ([], "")
    assert not player.window.notice.isVisible()


def test_a_failed_write_is_told_and_leaves_the_old_file_whole(player, documents, monkeypatch):
    def full_disk(_file):
        (documents / "Bees.html").write_text("old")
        raise OSError(errno.ENOSPC, "No space left on device")

    dialog, fsync = ask(player, "Bees"), os.fsync
    monkeypatch.setattr(os, "fsync", full_disk)
    answer(player, dialog)
    monkeypatch.setattr(os, "fsync", fsync)
    assert [file.read_text() for file in documents.iterdir()] == ["old"]
    assert "could not be exported" in str(player.window.notice.paragraphs)
    assert player.window.sheet.news == ""


def test_quitting_does_not_wait_for_the_dialog(player, documents):
    ask(player, "Bees")
    player.quit()
    assert list(documents.iterdir()) == []


def test_the_whole_story_opens_on_another_computer(player, documents, tmp_path_factory):
    dialog = ask(player, "Bees")
    for _ in range(2):
        QTest.keyClick(dialog.findChild(QComboBox, "fileTypeCombo"), Qt.Key.Key_Down)
    answer(player, dialog)
    player.quit()
    player.data_dir = tmp_path_factory.mktemp("elsewhere")
    player.launch()
    drop(player, documents / "Bees.nanastory")
    player.press("Return")
    assert player.play.isVisible()
    assert [story.title for story in player.run(player.window.game.stories())] == ["Bees"]
