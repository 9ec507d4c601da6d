import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from engine.store.files import FORMATS, format_of
from engine.store.soundness import verify
from tests.engine.store import children
from tests.engine.store.children import attempt, elsewhere
from tests.engine.store.folders import BEES, WHOLE, contents, folder_at, leftovers, query, stories_in
from tests.engine.store.samples import expected, sample_in
from tests.player import Player, fails_with

posix = pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX limits and permissions.")


@posix
@pytest.mark.parametrize("room", [100, 6000, 150_000])
def test_a_disk_that_fills_in_mid_commit_loses_nothing_and_play_goes_on(save, room):
    code, played, state_hash = elsewhere(children.play_until_full, save.parent, room)
    assert code == "save_disk_full"
    verify(save)
    with Player(save.parent) as player:
        assert (player.open(BEES).node, player.inspect().state_hash) == (played[-1], state_hash)
        assert [node.id for node in player.timeline()][-len(played) :] == played


@posix
@pytest.mark.parametrize("action", ["back_up", "export", "restore", "erase"])
def test_a_disk_that_fills_while_copying_changes_nothing(save, folder, tmp_path, action):
    folder.back_up()
    folder.export(tmp_path / "export.zip", b"")
    query(save, "UPDATE stories SET title = 'Later'")
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "new.zip").write_bytes(b"last week's")
    before = contents(tmp_path)
    code = elsewhere(children.attempt_without_room, action, save.parent, 60_000)
    assert code == ("bad_request" if action == "export" else "save_disk_full")
    assert contents(tmp_path) == before
    assert attempt(action, save.parent) == "done"


@posix
@pytest.mark.parametrize("backup_fits", [False, True])
def test_a_disk_that_fills_during_a_migration_loses_nothing(tmp_path, backup_fits):
    save = sample_in(tmp_path, FORMATS[0])
    query(save, "PRAGMA journal_mode=WAL")
    room = save.stat().st_size - (0 if backup_fits else 50_000)
    with closing(sqlite3.connect(save, isolation_level=None)) as reader:
        # A reader keeps the log from starting over, so the migration has to write past the limit.
        reader.executescript("BEGIN; SELECT * FROM stories;")
        for number in range(room // 4096):
            query(save, f"PRAGMA user_version = {number + 1}")
        assert elsewhere(children.attempt_without_room, "start", tmp_path, room) == "save_disk_full"
    assert (format_of(save), leftovers(tmp_path)) == (FORMATS[0], [])
    assert len(folder_at(tmp_path).backups.listed()) == backup_fits
    assert stories_in(tmp_path) == expected(FORMATS[0])["stories"]


def test_a_backup_never_takes_the_last_of_the_room(folder, monkeypatch):
    usage = shutil.disk_usage(folder.path)._replace(free=1 << 20)
    monkeypatch.setattr(shutil, "disk_usage", lambda _path: usage)
    with fails_with("save_disk_full"):
        folder.back_up()
    assert stories_in(folder.path) == WHOLE
    assert folder.backups.listed() == []


@posix
@pytest.mark.parametrize("closed", ["folder", "file"])
def test_a_read_only_save_is_named_as_such_can_be_exported_and_opens_once_mended(closed):
    # Not under tmp_path, which only its owner may enter.
    with tempfile.TemporaryDirectory() as top:
        save = sample_in(Path(top, "data"))
        children.start(save.parent)
        Path(top, "out").mkdir()
        children.give_to_a_player(Path(top))
        (path := save if closed == "file" else save.parent).chmod(0o555)
        before = contents(save.parent)
        for action, code in (("start", "save_read_only"), ("erase", "save_read_only"), ("export", "done")):
            assert elsewhere(children.attempt_as_a_player, action, save.parent) == code, action
        assert contents(save.parent) == before
        path.chmod(0o755)
        assert elsewhere(children.attempt_as_a_player, "start", save.parent) == "done"


@pytest.mark.usefixtures("impatient")
def test_a_turn_that_meets_a_lock_is_not_played_and_the_next_is(save):
    with Player(save.parent) as player, closing(sqlite3.connect(save, isolation_level=None)) as other:
        before = player.open(BEES)
        other.execute("BEGIN IMMEDIATE")
        with fails_with("save_locked"):
            player.wait()
        other.execute("ROLLBACK")
        assert player.wait().parent == before.node


@pytest.mark.usefixtures("impatient")
@pytest.mark.peer_failure("failed_read")
def test_a_locked_save_is_not_taken_for_a_damaged_one(save, folder):
    with closing(sqlite3.connect(save, isolation_level=None)) as other:
        other.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
        for work in (lambda: Player(save.parent), folder.start_afresh):
            with fails_with("save_locked"):
                work()
    assert stories_in(save.parent) == WHOLE


@pytest.mark.usefixtures("impatient")
def test_the_save_is_not_replaced_under_a_program_that_has_it_open(save, folder):
    folder.back_up()
    before = contents(folder.backups.folder)
    with closing(sqlite3.connect(save)) as browser:
        browser.execute("SELECT * FROM stories").fetchall()
        with fails_with("save_locked"):
            folder.erase(BEES)
    assert contents(folder.backups.folder) == before
    assert stories_in(save.parent) == WHOLE
