"""Real kills, and real neighbours. Set NANA_STORY_KILLS to be killed at every step rather than at some."""

import os
from itertools import count

import pytest

from engine.store.files import FORMATS, format_of
from engine.store.soundness import verify
from tests.engine.store import children
from tests.engine.store.children import PROCESSES, attempt, was_killed
from tests.engine.store.folders import (
    BEES,
    BINNED,
    WHOLE,
    folder_at,
    leave_in_log,
    leftovers,
    query,
    stories_in,
)
from tests.engine.store.samples import expected, sample_in
from tests.player import Player, fails_with


def after_each_kill(tmp_path, action, prepare, every=1):
    for step in count(0, 1 if "NANA_STORY_KILLS" in os.environ else every):
        prepare(data_dir := tmp_path / str(step))
        if not was_killed(action, data_dir, step):
            assert step
            return
        yield data_dir
        assert leftovers(data_dir) == []
        for backup in folder_at(data_dir).backups.listed():
            verify(backup.path)


def with_a_backup_and_a_log(data_dir):
    sample_in(data_dir)
    folder_at(data_dir).back_up()
    leave_in_log(data_dir, "UPDATE stories SET title = 'In the log' WHERE binned_at IS NOT NULL")


def titles_in(data_dir):
    with Player(data_dir) as player:
        return [card.title for card in (*player.stories(), *player.stories(binned=True))]


def at_once(*jobs):
    processes = [PROCESSES.Process(target=work, args=arguments) for work, *arguments in jobs]
    for process in processes:
        process.start()
    return processes


def all_succeed(processes):
    for process in processes:
        process.join(120)
    return all(process.exitcode == 0 for process in processes)


@pytest.mark.thorough
def test_a_kill_in_mid_migration_leaves_the_old_save_and_its_backup(tmp_path):
    old, states = FORMATS[0], []
    for data_dir in after_each_kill(tmp_path, "start", lambda at: sample_in(at, old), every=3):
        backups = folder_at(data_dir).backups
        states.append((format_of(backups.save), len(backups.listed())))
        assert stories_in(data_dir) == expected(old)["stories"]
        assert [format_of(each.path) for each in backups.listed() if each.reason == "upgrade"] == [old]
    assert states[0] == (old, 0)
    assert states.count((old, 1)) >= 3


def test_a_kill_in_the_first_start_is_not_damage(tmp_path):
    for data_dir in after_each_kill(tmp_path, "start", lambda at: at.mkdir(), every=11):
        assert titles_in(data_dir) == []


def test_a_kill_in_a_backup_loses_nothing(tmp_path):
    for data_dir in after_each_kill(tmp_path, "back_up", with_a_backup_and_a_log):
        assert titles_in(data_dir) == ["Bees", "In the log"]


def test_a_kill_in_a_restore_leaves_one_library_or_the_other(folder, tmp_path):
    folder.export(tmp_path / "export.zip", b"")
    for data_dir in after_each_kill(tmp_path, "restore", with_a_backup_and_a_log):
        assert titles_in(data_dir) == ["Bees", "In the log"]


def test_a_kill_in_an_erase_leaves_the_story_to_be_erased_again(tmp_path):
    for data_dir in after_each_kill(tmp_path, "erase", with_a_backup_and_a_log):
        assert attempt("erase", data_dir) == "done"
        assert titles_in(data_dir) == ["In the log"]


@pytest.mark.parametrize("form", [None, FORMATS[0]])
def test_games_that_start_at_the_same_instant_all_open(tmp_path, form):
    if form:
        sample_in(tmp_path, form)
    barrier = PROCESSES.Barrier(3)
    assert all_succeed(at_once(*[(children.start_together, tmp_path, barrier)] * 3))
    assert stories_in(tmp_path) == (expected(form)["stories"] if form else {})
    reasons = [backup.reason for backup in folder_at(tmp_path).backups.listed()]
    assert reasons.count("upgrade") == bool(form)


def test_games_play_the_same_and_other_stories_at_once_while_backups_run(save, folder):
    query(save, "UPDATE stories SET binned_at = NULL")
    barrier, played = PROCESSES.Barrier(3), PROCESSES.Queue()
    jobs = [(children.play_together, save.parent, story, barrier, played) for story in (BEES, BEES, BINNED)]
    assert all_succeed(at_once(*jobs))
    turns = {turn for _ in jobs for turn in played.get(timeout=60)}
    assert len(turns) == 45
    assert turns <= set(query(save, "SELECT story, CAST(id AS TEXT), summary FROM nodes"))
    for path in (save, *(backup.path for backup in folder.backups.listed())):
        verify(path)
    assert folder.last_good_backup().holdings.turns == folder.holdings().turns


@pytest.mark.usefixtures("impatient")
def test_files_are_not_replaced_while_another_game_runs(save, folder):
    barrier = PROCESSES.Barrier(2)
    other = at_once((children.hold_open, save.parent, barrier))
    barrier.wait(60)
    with Player(save.parent) as player:
        keeper, backup = player.game.keeper, folder.last_good_backup().path
        view = player.open(BEES)
        for work in (keeper.erase(BEES), keeper.restore(backup), keeper.wipe(), keeper.start_afresh()):
            with fails_with("save_locked") as refusal:
                player.run(work)
            assert "Another Nana Story" in refusal.value.message
        assert player.wait().parent == view.node
    barrier.wait(60)
    assert all_succeed(other)
    assert folder.holdings().turns == sum(len(story["turns"]) for story in WHOLE.values())
