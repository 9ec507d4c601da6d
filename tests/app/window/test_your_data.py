import json
import threading

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QDesktopServices, QMouseEvent
from PySide6.QtWidgets import QApplication

from app.keys import SERVICE
from app.settings import Connection, load_settings
from app.window import file_dialog, placement
from app.window.checkup.sheet import CheckupSheet
from app.window.keeping.decision import Decision
from app.window.keeping.pages import restore_file
from app.window.keeping.sheet import DataSheet
from app.window.progress import Done, Working
from app.window.sheets.settings import SettingsSheet
from engine.data_folder import DataFolder
from tests.app.test_data_tools import SECRET, files_holding
from tests.app.window.handing_over import DIALOG_NOISE, answer_dialog
from tests.app.window.shelves import install_orchards, shelve
from tests.tiers import by_default

pytestmark = pytest.mark.qt_log_ignore(DIALOG_NOISE, extend=True)
URL = "http://127.0.0.1:8080/v1"


@pytest.fixture(autouse=True)
def documents(tmp_path_factory, monkeypatch):
    install_orchards(tmp_path_factory, monkeypatch)
    folder = tmp_path_factory.mktemp("documents")
    monkeypatch.setattr(file_dialog, "_documents", lambda: str(folder))
    return folder


def begin(player, title, line="Good evening."):
    window, game = player.window, player.window.game
    player.run(window.enter_story(lambda: game.new("orchard")))
    player.run(game.rename(player.view.story, title))
    player.read_on()
    player.say(line)


def your_data(player):
    if player.play.isVisible():
        player.press("F6")
    else:
        player.click(player.window.title.settings_button)
    player.click(player.window.sheet.data_button)
    return player.window.sheet


def offer_erasure(player):
    """Of the story that was played last."""
    shelf = shelve(player)
    player.press("Delete")
    player.click(shelf.views.options[True])
    player.click(shelf.erase_button)
    return player.window.sheet


def sides(player):
    return ["\n".join(row.spoken() for row in rows.rows) for rows in player.window.sheet.lists]


def agree(player, *, wait=True):
    decision = player.window.sheet
    if decision.sure.isVisible():
        player.click(decision.sure)
    player.click(decision.yes_button, wait=wait)


def titles(player):
    return player.run(player.window.game.keeper.holdings()).stories


def good_news(player):
    return [news.words for news in player.window.findChildren(Done) if news.isVisible()]


def test_a_backup_made_in_play_brings_back_the_story_and_its_draft(player):
    player.launch()
    begin(player, "Bees")
    player.type("First thoughts")
    player.run(player.play.drafts.flush())
    node, sheet = player.view.node, your_data(player)
    for news in ("A backup was made.", "There is nothing new to back up."):
        player.click(sheet.back_up_button)
        assert sheet.news == news
    spoken = sheet.list.item(0).text()
    assert all(part in spoken for part in ("Today", "After you played", "Stories: 1", "Bees"))
    player.press("Esc")
    assert isinstance(player.window.sheet, SettingsSheet)
    player.press("Esc")
    player.say(" and more")
    player.type("Second thoughts")

    your_data(player)
    player.press("Return")
    assert ["Turns: 1" in sides(player)[0], "Turns: 2" in sides(player)[1]] == [True, True]
    agree(player)
    assert good_news(player) == ["Your stories are restored."]
    player.click(player.window.title.continue_button)
    assert (player.view.node, player.play.reply.text()) == (node, "First thoughts")
    replaced = your_data(player).list.item(0).text()
    assert all(part in replaced for part in ("Before it was replaced", "Turns: 2"))


def test_an_export_brings_stories_and_settings_to_another_computer(player, documents, tmp_path_factory):
    player.launch(text_size=130)
    begin(player, "Bees")
    answer_dialog(player, your_data(player).export_button, "mine")
    assert good_news(player) == ["Exported as mine.nanabackup"]
    player.quit()

    player.data_dir = tmp_path_factory.mktemp("elsewhere")
    player.launch(language="zh-CN")
    begin(player, "Wasps")
    answer_dialog(player, your_data(player).file_button, documents / "mine.nanabackup")
    assert ["Bees" in sides(player)[0], "Wasps" in sides(player)[1], titles(player)] == [
        True,
        True,
        ("Wasps",),
    ]
    agree(player)
    assert titles(player) == ("Bees",)
    assert player.window.preferences.settings.text_size == 130
    assert player.window.title.settings_button.caption == "Settings"


def test_a_bad_file_or_place_is_told_and_changes_nothing(player, documents):
    player.launch()
    begin(player, "Bees")
    sheet = your_data(player)
    (junk := documents / "junk.nanabackup").write_text("Dear diary")
    answer_dialog(player, sheet.file_button, junk)
    assert "cannot be restored" in player.window.notice.paragraphs[0]
    player.window.notice.dismiss()
    answer_dialog(player, sheet.export_button, player.data_dir / "inside")
    assert "outside the data folder" in player.window.notice.paragraphs[1]
    assert (player.window.sheet, titles(player), good_news(player)) == (sheet, ("Bees",), [])


def test_a_setting_that_cannot_be_taken_is_told(player, documents):
    player.launch()
    begin(player, "Bees")
    player.run(player.window.game.keeper.export(file := documents / "odd.nanabackup", b'{"theme": "plaid"}'))
    player.run(restore_file(player.window, file))
    agree(player)
    assert "theme" in player.window.notice.paragraphs[2]


def test_an_erased_story_is_in_no_file_and_on_no_screen(player):
    player.launch()
    begin(player, "Bees")
    begin(player, f"The {SECRET}", f"I have a {SECRET}.")
    player.type(f"Another {SECRET}")
    player.run(player.play.drafts.flush())
    player.run(player.window.game.keeper.back_up())
    offer_erasure(player)
    goes, stays = sides(player)
    assert all(part in goes for part in (SECRET, "Turns: 1", "copies in backups: 1"))
    assert all(part in stays for part in ("pack", "exported", "Screenshots", "audit log"))
    assert len(files_holding(player.data_dir, SECRET)) >= 2
    agree(player)
    assert (player.window.sheet.shown, titles(player)) == ([], ("Bees",))
    assert files_holding(player.data_dir, SECRET) == []

    player.press("Esc")
    assert player.window.title.latest.title == "Bees"
    player.click(player.window.title.continue_button)
    for _ in range(3):
        player.press("Ctrl+Z")
        assert player.play.reply.text() == ""
    player.quit()
    assert files_holding(player.data_dir, SECRET) == []


@pytest.mark.parametrize("size", by_default(1, [(1280, 720), (480, 900)], one_argument=True))
def test_a_second_enter_or_click_erases_nothing(player, size):
    player.launch()
    player.window.resize(*size)
    begin(player, "Bees")
    decision = offer_erasure(player)
    assert decision.cancel_button.hasFocus()
    for widget in (decision.sure, decision.yes_button):
        at = widget.mapTo(player.window, widget.rect().center()).toPointF()
        left = Qt.MouseButton.LeftButton
        for kind, held in (
            (QEvent.Type.MouseButtonDblClick, left),
            (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
        ):
            centre = widget.rect().center().toPointF()
            QApplication.sendEvent(
                widget, QMouseEvent(kind, centre, at, left, held, Qt.KeyboardModifier.NoModifier)
            )
    player.click(decision.yes_button)
    assert not decision.sure.isChecked()
    player.press("Return")
    assert [story.title for story in player.window.sheet.shown] == ["Bees"]
    player.press("Esc")
    assert player.window.title.latest is None

    your_data(player).wipe_button.setFocus()
    player.press("Return")
    assert isinstance(player.window.sheet, Decision)
    player.press("Return")
    assert isinstance(player.window.sheet, DataSheet)
    assert titles(player) == ("Bees",)


def test_a_wipe_takes_what_is_ours_and_leaves_the_rest(player, store, model_server):
    player.launch()
    begin(player, "Bees", f"I have a {SECRET}.")
    player.type(SECRET)
    player.run(player.window.preferences.use("other", Connection(url=model_server.url, model="m"), "sk-mine"))
    store.passwords["mail", "me"] = "kept"
    for name in ("settings.json.bak", placement.FILE_NAME, "nana-story.log", "notes.txt"):
        (player.data_dir / name).write_text("Some words")
    player.click(your_data(player).back_up_button)
    player.click(player.window.sheet.wipe_button)
    assert all(part in sides(player)[0] for part in ("Bees", "Backups: 1", "login", model_server.url))
    assert (SERVICE, model_server.url) in store.passwords
    agree(player)

    assert store.passwords == {("mail", "me"): "kept"}
    assert (player.window.game.model, load_settings(player.data_dir)[0].connections) == (None, {})
    assert player.window.title.latest is None
    assert files_holding(player.data_dir, "Some words") == ["notes.txt"]
    player.quit()
    assert files_holding(player.data_dir, SECRET) == []
    assert not (player.data_dir / "settings.json").exists()
    assert json.loads((player.data_dir / "audit.log").read_text())["action"] == "wipe"


def test_a_key_that_the_store_will_not_give_up_is_told(player, store, monkeypatch):
    player.launch()
    player.run(player.window.preferences.use("other", Connection(url=URL, model="m"), "sk-mine"))
    monkeypatch.setattr(store, "delete_password", lambda *_: 1 / 0)
    player.click(your_data(player).wipe_button)
    agree(player)
    assert (player.window.notice.paragraphs[2], good_news(player)) == (URL, [])


def test_long_work_holds_the_keys_and_outlasts_the_window(player, monkeypatch):
    player.launch()
    begin(player, "Bees")
    begin(player, SECRET)
    begun, go_on, erase = threading.Event(), threading.Event(), DataFolder.erase

    def slowly(folder, story):
        begun.set()
        go_on.wait(30)
        return erase(folder, story)

    monkeypatch.setattr(DataFolder, "erase", slowly)
    decision = offer_erasure(player)
    agree(player, wait=False)
    player.until(begun.is_set)
    player.press("Tab", "Return", "Esc", wait=False)
    player.click(decision.sure, wait=False)
    assert isinstance(player.window.focusWidget(), Working)
    assert (player.window.sheet, decision.sure.isChecked()) == (decision, True)
    player.window.close()
    go_on.set()
    player.quit()
    player.launch()
    assert (titles(player), files_holding(player.data_dir, SECRET)) == (("Bees",), [])


def test_the_folder_opens_and_the_check_leads_back(player, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toLocalFile()))
    player.launch()
    sheet = your_data(player)
    assert (sheet.back_up_button.hasFocus(), sheet.restore_button.isEnabled()) == (True, False)
    player.click(sheet.folder_button)
    assert opened == [player.data_dir.as_posix()]
    assert "could not be opened" in player.window.notice.paragraphs[0]
    player.window.notice.dismiss()
    monkeypatch.setattr(CheckupSheet, "check", lambda _sheet: None)  # It is slow, and has its own tests.
    player.click(sheet.check_button)
    assert isinstance(player.window.sheet, CheckupSheet)
    player.press("Esc")
    assert isinstance(player.window.sheet, DataSheet)
