"""What a crash leaves behind, and what must not be left to chance. `tests.soak.kills` looks for more."""

import json
import os

import pytest

from engine.files import DRAFTS, write_whole
from engine.store.files import with_logs
from engine.tools import check_health
from tests.engine.store.children import was_killed
from tests.engine.store.folders import BEES, WHOLE, flip_in, folder_at, leave_in_log, stories_in
from tests.engine.store.samples import sample_in
from tests.engine.store.test_processes import after_each_kill
from tests.player import Player


def grow_old(path):
    os.utime(path, (0, path.stat().st_mtime - 2 * 3600))


def test_the_drafts_of_a_killed_export_go_when_it_is_tried_again(save, folder, tmp_path):
    (out := tmp_path / "out").mkdir()
    assert was_killed("export", save.parent, 0)
    assert len(list(out.glob(DRAFTS))) == 2
    folder.export(out / "new.zip", b"")
    assert list(out.iterdir()) == [out / "new.zip"]


def test_the_draft_of_another_file_goes_only_once_it_is_old(tmp_path):
    old, recent = (tmp_path / f".nana-story-0123abcd-{digit * 8}.tmp" for digit in "12")
    strangers = tmp_path / ".nana-story-my-notes.tmp"
    for path in (old, recent, strangers):
        path.touch()
    for path in (old, strangers):
        grow_old(path)
    write_whole(tmp_path / "new", b"words")
    assert set(tmp_path.iterdir()) == {recent, strangers, tmp_path / "new"}


def test_a_log_that_is_only_its_header_is_no_fault(save):
    leave_in_log(save.parent, "UPDATE stories SET title = 'Never committed'")
    _, log, index, _ = with_logs(save)
    os.truncate(log, 32)
    index.write_bytes(bytes(1 << 15))
    assert [each.subject for each in check_health(save.parent) if not each.ok] == []


def test_an_erasure_that_is_killed_is_in_the_audit_log(save, folder):
    assert was_killed("erase", save.parent, 1)
    folder.erase(BEES)
    entries = map(json.loads, (save.parent / "audit.log").read_text().splitlines())
    assert [(entry["action"], entry["done"]) for entry in entries] == [("erase", False), ("erase", True)]


@pytest.mark.peer_failure("damaged_save")
def test_a_kill_in_a_mending_leaves_it_to_be_done_again_with_nothing_lost(tmp_path):
    def damaged(data_dir):
        save = sample_in(data_dir)
        folder_at(data_dir).back_up()
        leave_in_log(data_dir, "UPDATE stories SET draft = 'Since the backup'")
        flip_in(save, b'"I pocket the key')

    for data_dir in after_each_kill(tmp_path, "mend", damaged):
        folder_at(data_dir).mend()
        assert stories_in(data_dir) == {
            key: told | {"draft": "Since the backup"} for key, told in WHOLE.items()
        }


@pytest.mark.parametrize("has_stories", [True, False])
def test_errands_alone_call_for_a_backup_and_outlast_a_restore(folder, tmp_path, has_stories):
    folder.export(tmp_path / "export.zip", b"")
    with Player(folder.path if has_stories else tmp_path / "empty") as player:
        keeper = player.game.keeper
        player.run(keeper.restore(tmp_path / "export.zip") if has_stories else keeper.start_afresh())
        player.add_errand("Collect the prescription", "tomorrow at 9")
        player.run(keeper.restore(tmp_path / "export.zip"))
        replaced = next(card for card in player.run(keeper.backups()) if card.reason == "replaced")
        player.run(keeper.restore(replaced.path))
        assert "Collect the prescription" in [errand.text for errand in player.errands()]
