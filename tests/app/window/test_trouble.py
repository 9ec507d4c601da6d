"""A save that is damaged, full, locked or gone, and a fault of the game's own: at the start and in play."""

import sqlite3
import sys
import threading
from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication

from app.window.advice import ADVICE
from app.window.failed_start import FailedStart
from app.window.main_window import MainWindow
from app.window.trouble.catching import catching
from app.window.trouble.lines import Copy
from engine.errors import GameError
from engine.files import SAVE_FILE
from engine.library import Library
from engine.store import database
from engine.view.keeping import Holdings
from tests.app.window.handing_over import card, drop, installed, keep_only_the_open_plot
from tests.app.window.test_every_screen import faults
from tests.player import ORCHARD

LINE = "Is the kettle on?"


@pytest.fixture(autouse=True)
def small_and_impatient(tmp_path_factory, monkeypatch):
    keep_only_the_open_plot(tmp_path_factory, monkeypatch)
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.02)


@pytest.fixture
def playing(player):
    player.launch()
    window = player.window
    pack = player.run(window.game.install(ORCHARD)).pack
    player.run(window.enter_story(lambda: window.game.new(getattr(pack, "id", pack))))
    player.say("Good evening")
    return player


def page(player):
    player.until(lambda: player.window.tasks.idle)
    return player.window.page if isinstance(player.window, FailedStart) else player.window.troubles.page


def words(player):
    return "\n".join((page(player).leaf.heading, *(row.spoken() for row in page(player).leaf.rows)))


def take(player, label):
    player.click(page(player).buttons[label])
    page(player)
    if successor := getattr(player.window, "successor", None):
        player.quit()
        player.window = successor
        player.until(successor.isActiveWindow)


def stories(player):
    return player.run(player.window.game.stories())


def zero_fill(save):
    save.write_bytes(content := bytes(save.stat().st_size))
    return content


def hold_the_lock(player):
    other = sqlite3.connect(player.data_dir / SAVE_FILE, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    return closing(other)


@pytest.mark.peer_failure("damaged_save")
def test_a_damaged_save_is_replaced_by_its_backup_and_the_game_goes_on(playing):
    title = stories(playing)[0].title
    playing.quit()
    content = zero_fill(playing.data_dir / SAVE_FILE)
    playing.launch()
    assert title in words(playing)
    assert "Turns played after" in words(playing)
    assert list(faults(playing, floating=False)) == []
    take(playing, "Restore this backup")
    assert isinstance(playing.window, MainWindow)
    assert [story.turn for story in stories(playing)] == [1]
    (aside,) = (playing.data_dir / "damaged").glob("*.sqlite3")
    assert aside.read_bytes() == content
    assert str(aside) in playing.window.notice.paragraphs[2]


def test_a_missing_save_can_come_from_an_older_backup(playing):
    playing.run(playing.window.game.keeper.back_up())
    playing.say("And another")
    playing.quit()
    (playing.data_dir / SAVE_FILE).unlink()
    playing.launch()
    take(playing, "Other backups")
    playing.press("Down", "Return")
    take(playing, "Restore")
    assert [story.turn for story in stories(playing)] == [1]


def test_with_no_backup_starting_afresh_is_asked_about_first(player):
    (save := player.data_dir / SAVE_FILE).write_bytes(b"junk" * 999)
    player.launch()
    assert "There is no backup" in words(player)
    take(player, "Start afresh")
    player.press("Return")
    assert "There is no backup" in words(player)
    assert save.read_bytes() == b"junk" * 999
    take(player, "Start afresh")
    take(player, "Start with an empty library")
    assert stories(player) == []


def test_an_export_dropped_on_a_failed_start_is_restored_and_junk_is_not(playing, tmp_path_factory):
    good, junk = (tmp_path_factory.mktemp("exports") / f"{name}.nanabackup" for name in ("good", "junk"))
    playing.run(playing.window.game.keeper.export(good))
    junk.write_text("junk")
    playing.quit()
    zero_fill(playing.data_dir / SAVE_FILE)
    playing.launch()
    page(playing)
    playing.window.receive([junk])
    assert page(playing).leaf.heading == ADVICE["bad_backup"].happened
    playing.window.receive([good])
    assert good.name in words(playing)
    take(playing, "Restore")
    assert len(stories(playing)) == 1


def test_a_newer_save_is_named_and_nothing_is_offered(playing):
    playing.quit()
    with closing(sqlite3.connect(save := playing.data_dir / SAVE_FILE)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    content = save.read_bytes()
    playing.launch()
    assert "9999" in words(playing)
    assert set(page(playing).buttons) == {"Report", "Quit"}
    playing.press("Return")
    assert playing.window.closed.is_set()
    assert save.read_bytes() == content


def test_an_exception_before_the_window_has_a_report_and_can_be_tried_again(player, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(MainWindow, "begin", lambda _self: {}["sk-planted"])
        player.launch()
        take(player, "Try again")
        assert "It failed again." in words(player)
    take(player, "Report")
    take(player, "Copy")
    report = QApplication.clipboard().text()
    assert "KeyError" in report
    assert "app/window/launch.py" in report
    assert "sk-planted" not in report
    take(player, "Back")
    take(player, "Try again")
    assert player.window.title.isVisible()


@pytest.mark.peer_failure("stuck_input")
def test_a_turn_that_cannot_be_saved_keeps_its_line_and_is_tried_again(playing):
    with hold_the_lock(playing):
        playing.type(LINE)
        playing.press("Return")
        assert page(playing).leaf.heading == ADVICE["save_locked"].happened
        assert list(faults(playing, floating=False)) == []
        playing.press("Space", "Return", "F5")
        assert (page(playing).isVisible(), playing.window.sheet) == (True, None)
        assert playing.play.reply.text() == LINE
    take(playing, "Try again")
    assert (page(playing), playing.view.line, len(playing.nodes())) == (None, LINE, 3)
    assert playing.play.reply.hasFocus()


def test_a_draft_that_cannot_be_kept_is_mentioned_once_and_kept_later(playing):
    notice = playing.window.notice
    with hold_the_lock(playing):
        playing.type("Is the")
        playing.until(notice.isVisible)
        assert (playing.play.reply.hasFocus(), page(playing)) == (True, None)
        playing.click(notice.help_button)
        assert page(playing).leaf.heading == ADVICE["save_locked"].happened
        playing.press("Esc")
        playing.type(" kettle on?")
        playing.run(playing.play.drafts.flush())
        assert not notice.isVisible()
    playing.quit()
    playing.launch()
    playing.press("Return")
    assert playing.play.reply.text() == LINE


def test_a_form_waits_beneath_the_page(player):
    player.launch()
    player.click(player.window.title.packs_button)
    player.click(player.window.sheet.persona_button)
    player.paste((form := player.window.sheet).name, "Ilse")
    player.window.game.backup_troubles.put_nowait(GameError("save_disk_full", "Full."))
    player.until(player.window.notice.isVisible)
    player.click(player.window.notice.help_button)
    take(player, "Try again")
    assert (player.window.sheet, form.name.text(), form.name.hasFocus()) == (form, "Ilse", True)


def test_a_form_that_cannot_be_saved_is_tried_again(player):
    player.launch()
    player.click(player.window.title.packs_button)
    player.click(player.window.sheet.persona_button)
    player.paste((form := player.window.sheet).name, "Ilse")
    with hold_the_lock(player):
        player.click(form.save_button)
        assert page(player).leaf.heading == ADVICE["save_locked"].happened
    take(player, "Try again")
    assert "Ilse" in installed(player)


def test_files_that_the_save_could_not_take_stay_ready(player, tmp_path_factory):
    files = tmp_path_factory.mktemp("files")
    player.launch()
    sheet = drop(player, card(files, "Ada"), card(files, "Bo"))
    with hold_the_lock(player):
        player.press("Return")
        player.until(player.window.notice.isVisible)
    assert [entry.name for entry in sheet.batch.wanted] == ["Ada", "Bo"]
    player.press("Return")
    assert set(installed(player)) == {"Ada", "Bo"}


def test_damage_found_in_play_offers_the_backup_and_keeps_the_typed_line(playing, monkeypatch):
    def damaged(*_):
        raise GameError("save_damaged", "Damaged.")

    playing.run(playing.window.game.keeper.back_up())
    playing.say("Not in the backup")
    with monkeypatch.context() as broken:
        broken.setattr(Library, "save", damaged)
        playing.type(LINE)
        playing.press("Return")
    assert "Go on as it is" in page(playing).buttons
    take(playing, "Restore this backup")
    assert playing.window.notice.advice.good
    playing.click(playing.window.title.continue_button)
    assert (playing.view.line, playing.play.reply.text()) == ("Good evening", LINE)


def test_a_bad_file_to_restore_is_not_taken_for_a_damaged_save(player):
    (junk := player.data_dir / "junk.nanabackup").write_text("junk")
    player.launch()
    drop(player, junk)
    assert (page(player), player.window.notice.advice.happened) == (None, ADVICE["bad_backup"].happened)


def test_starting_over_writes_no_draft_and_reloads_the_settings(playing):
    story = playing.view.story
    playing.type(LINE)
    (playing.data_dir / "settings.json").write_text('{"language": "en", "music_volume": 3}')
    playing.run(playing.window.start_over())
    assert (playing.window.title.isVisible(), playing.window.preferences.settings.music_volume) == (True, 3)
    playing.click(playing.window.title.continue_button)
    assert (playing.view.story, playing.play.reply.text()) == (story, "")


def test_stray_exceptions_are_each_reported_once_from_the_loop(player):
    player.launch()
    window, reported = player.window, []

    def fail_as(kind):
        def fail(*_):
            raise kind

        return fail

    def note(error):
        reported.append((type(error.__cause__), threading.current_thread()))

    with catching(player.loop, note):
        window.title.quit_button.pressed.connect(fail_as(KeyError))
        for _ in range(3):
            window.title.quit_button.pressed.emit()
            player.loop.call_soon(fail_as(IndexError))
            (thread := threading.Thread(target=fail_as(OSError))).start()
            thread.join()
        player.until(lambda: len(reported) >= 3)
        player.run(window.game.stories())
    assert len(reported) == 3
    assert set(reported) == {(kind, threading.main_thread()) for kind in (KeyError, IndexError, OSError)}


def test_damage_in_one_turn_is_mended_without_going_back(playing):
    playing.run(playing.window.game.keeper.back_up())
    playing.say("And another")
    with closing(sqlite3.connect(playing.data_dir / SAVE_FILE)) as connection, connection:
        connection.execute("DROP TRIGGER nodes_never_change")
        connection.execute("UPDATE nodes SET body = CAST('{}' AS BLOB) WHERE depth = 1")
    playing.window.go(playing.window.game.keeper.back_up)
    assert "No turn is lost" in words(playing)
    assert list(faults(playing, floating=False)) == []
    take(playing, "Mend")
    assert [story.turn for story in stories(playing)] == [2]


@pytest.mark.skipif(sys.platform == "win32", reason="An open file cannot be deleted")
def test_no_turn_is_taken_into_a_save_that_has_been_deleted(playing):
    (playing.data_dir / SAVE_FILE).unlink()
    playing.paste(playing.play.reply, LINE)
    playing.press("Return")
    assert page(playing).leaf.heading == ADVICE["save_missing"].happened
    assert playing.play.reply.text() == LINE


def test_a_notice_of_a_lock_goes_once_a_turn_is_saved(playing):
    playing.type(LINE)
    playing.press("Return")
    playing.window.report(GameError("save_locked", "Locked."))
    playing.play.turns.committed.emit(playing.window.game.view())
    assert not playing.window.notice.isVisible()


def test_a_copy_that_holds_only_novels_is_not_offered_as_empty():
    assert "Novels: 2" in Copy("Today", Holdings(stories=(), turns=0, packs=0, size=1, novels=2)).spoken()
