import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta, timezone
from types import SimpleNamespace

import pytest

from app.doctor.wording import worded
from engine import catalogue, health
from engine.state.reducer import State
from engine.store import paths
from engine.store.backups import Backups
from engine.store.database import Database
from engine.store.files import FORMATS, with_logs
from engine.store.paths import node_hash
from engine.tools import check_health, rebuild_caches
from tests.engine.store.samples import sample_in
from tests.player import ORCHARD, Player
from tests.tiers import by_default
from tests.writing_packs import character, plot, write_pack

BEES = "(SELECT id FROM stories WHERE title = 'Bees')"
LAST_OF_BEES = f"(SELECT max(id) FROM nodes WHERE story = {BEES})"


@pytest.fixture
def save(tmp_path):
    """Two stories, Bees and 黄昏, with a backup."""
    save = sample_in(tmp_path / "我的 data?#%41")
    # The sample's checkpoints go stale whenever the state gains a field.
    with closing(Database(save)) as database, database.writing() as connection:
        for story, root in connection.exec_driver_sql("SELECT story, id FROM nodes WHERE depth = 0").all():
            paths.resume(connection, story, root)
    Backups(save.parent, ()).make_if_changed(datetime.now(UTC) - timedelta(days=3, hours=1))
    return save


def contents(folder):
    return {
        path: path.is_file() and (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*")
    }


def examined(folder):
    """By code. Every use also shows that nothing was written, and that each trouble has its remedy."""
    before = contents(folder.parent)
    findings = list(check_health(folder))
    assert contents(folder.parent) == before
    assert {finding.subject for finding in findings} == set(health._CHECKS)
    assert all(bool(worded(finding).remedy) == (finding.level != "ok") for finding in findings)
    return {f"{finding.subject}.{finding.what}": finding for finding in findings}


def troubles(folder, level="failure"):
    return {code: finding.titles for code, finding in examined(folder).items() if finding.level == level}


def harm(save, script):
    with closing(sqlite3.connect(save)) as connection:
        connection.executescript(f"DROP TRIGGER IF EXISTS nodes_never_change; {script}")


def seal_a_wrong_checkpoint(save, node):
    with closing(Database(save)) as database, database.writing() as connection:
        paths.keep_checkpoint(connection, next(paths.ancestors(connection, int(node))), State())


def test_an_absent_folder_is_healthy_and_stays_absent(tmp_path):
    assert {finding.level for finding in examined(tmp_path / "new").values()} == {"ok"}


def test_a_sound_save_passes_and_its_backup_has_an_age(save):
    found = examined(save.parent)
    assert {finding.level for finding in found.values()} == {"ok"}
    assert found["save.sound"].values == found["checkpoints.sound"].values == {"count": 2}
    assert "3 days ago" in worded(found["backups.good"]).message


@pytest.mark.parametrize("form", by_default(1, FORMATS[:-1]))
def test_an_old_format_is_checked_in_full_and_not_upgraded(tmp_path, form):
    save = sample_in(tmp_path / "data", form)
    assert {"save.older", "checkpoints.sound", "search.sound", "backups.none"} <= examined(save.parent).keys()
    harm(save, "UPDATE nodes SET body = x'7b7d' WHERE id = 3")
    assert troubles(save.parent).keys() == {"save.damaged", "turns.changed"}


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda save: harm(save, "UPDATE alembic_version SET version_num = '9000'"), "save.too_new"),
        (lambda save: harm(save, "ALTER TABLE stories RENAME draft TO draught"), "save.damaged"),
        (lambda save: harm(save, "DROP TABLE bookmarks"), "save.damaged"),
        (lambda save: save.write_text("not a database " * 99), "save.damaged"),
        (lambda save: save.write_bytes(save.read_bytes()[:-100]), "save.damaged"),
        (lambda save: (save.write_bytes(b""), with_logs(save)[1].write_bytes(b"turns")), "save.damaged"),
        (lambda save: save.unlink(), "save.missing"),
    ],
)
def test_a_save_that_will_not_open_is_one_failure_and_its_backup_is_found(save, spoil, code):
    spoil(save)
    found = examined(save.parent)
    assert [each for each, finding in found.items() if not finding.ok] == [code]
    assert "backups.good" in found
    assert ("Update" if code == "save.too_new" else "data restore") in worded(found[code]).remedy


@pytest.mark.parametrize("with_index", [True, False])
def test_turns_in_a_log_that_a_kill_left_are_checked(save, tmp_path, with_index):
    (left := tmp_path / "left").mkdir()
    with closing(sqlite3.connect(save)) as connection:
        connection.executescript(f"UPDATE stories SET title = 'Wasps', current_node = 999 WHERE id = {BEES}")
        for part in with_logs(save)[: 2 + with_index]:
            shutil.copy(part, left)
    assert troubles(left)["turns.lost"] == ("Wasps",)


@pytest.mark.parametrize(
    ("statement", "code"),
    [
        (f"UPDATE nodes SET body = x'7b7d' WHERE id = {LAST_OF_BEES}", "turns.changed"),
        (f"UPDATE nodes SET depth = 77 WHERE id = {LAST_OF_BEES}", "turns.misplaced"),
        (f"UPDATE branches SET fork_depth = 0 WHERE parent NOTNULL AND story = {BEES}", "turns.misplaced"),
        (f"UPDATE stories SET current_node = 999 WHERE id = {BEES}", "turns.lost"),
    ],
)
def test_the_damaged_story_is_named(save, statement, code):
    harm(save, statement)
    found = troubles(save.parent)
    # A memory's id holds its turn's depth, so it may be out of place too.
    assert found.pop("search.memories", ("Bees",)) == ("Bees",)
    assert found == {"save.damaged": (), code: ("Bees",)}


def test_a_turn_from_a_newer_version_is_not_called_damage(save):
    with closing(sqlite3.connect(save)) as connection:
        above = f"SELECT hash FROM nodes WHERE id = (SELECT parent FROM nodes WHERE id = {LAST_OF_BEES})"
        digest = node_hash(connection.execute(above).fetchone()[0], b"{}")
    harm(save, f"UPDATE nodes SET body = x'7b7d', hash = '{digest}' WHERE id = {LAST_OF_BEES}")
    assert troubles(save.parent) == {"checkpoints.too_new": ("Bees",)}


@pytest.mark.parametrize("statement", ["DELETE FROM checkpoints", "UPDATE checkpoints SET state = x'7b7d'"])
def test_a_checkpoint_that_the_game_rebuilds_by_itself_is_no_trouble(save, statement):
    harm(save, statement)
    assert {finding.level for finding in examined(save.parent).values()} == {"ok"}


def test_a_sealed_but_wrong_checkpoint_on_a_side_branch_fails_and_can_be_rebuilt(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "CHECKPOINT_EVERY", 2)
    with Player(tmp_path / "data") as player:
        begun = player.orchard()
        player.rename(begun.story, "Bees")
        fork = player.say("I weed the path").node
        player.play("I enter the shed", "I pocket the key")
        player.rewind(fork)
        side = player.wait().node
        player.wait()
        right = player.inspect().state_hash
    assert examined(player.data_dir)["checkpoints.sound"].values == {"count": 3}
    seal_a_wrong_checkpoint(player.save_file, side)
    assert troubles(player.data_dir) == {"checkpoints.wrong": ("Bees",)}
    rebuild_caches(player.data_dir)
    assert troubles(player.data_dir) == {}
    with Player(player.data_dir) as player:
        player.open(begun.story)
        assert player.inspect().state_hash == right


def test_unreadable_notes_are_a_warning_and_are_written_again_after_a_rebuild(save):
    def journal():
        with Player(save.parent) as player:
            player.open(player.stories()[0].id)
            return player.journal()

    whole = journal()
    of_bees = f"node IN (SELECT id FROM nodes WHERE story = {BEES})"
    harm(save, f"UPDATE annotations SET body = x'7b' WHERE kind = 'notes' AND {of_bees}")
    assert troubles(save.parent, "warning") == {"search.notes": ("Bees",)}
    assert journal() != whole
    rebuild_caches(save.parent)
    assert journal() == whole
    assert troubles(save.parent, "warning") == {}


def test_a_damaged_pack_names_its_stories_and_a_lost_picture_its_pack(save):
    harm(save, "UPDATE packs SET document = x'7b7d' WHERE id = 'orchard'; DELETE FROM media")
    found = examined(save.parent)
    # Each stored version has a finding, and one story has invited a guest into its own.
    damaged = [
        each for each in check_health(save.parent) if (each.subject, each.what) == ("packs", "damaged")
    ]
    assert {title for each in damaged for title in each.titles} == {"Bees", "黄昏"}
    assert "ilse" in found["packs.media"].values["name"]


def test_a_pack_whose_requirement_was_removed_is_a_warning(tmp_path):
    with Player(tmp_path / "data") as player:
        player.install(write_pack(tmp_path, "ilse", character(), version="1"))
        player.install(write_pack(tmp_path, "crossing", plot(lead="ilse"), requires={"ilse": "1"}))
        player.remove_pack("ilse")
    needs = examined(player.data_dir)["packs.needs"]
    assert (needs.level, needs.values) == ("warning", {"name": "crossing"})


def test_a_built_in_pack_that_does_not_load_fails(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogue, "BUILT_IN", tmp_path / "content")
    (shutil.copytree(ORCHARD, tmp_path / "content/orchard") / "story.yaml").write_text("[")
    assert troubles(tmp_path / "data") == {"packs.built_in": ()}


def test_a_damaged_backup_is_named_and_the_good_one_before_it_is_given(save):
    backups = Backups(save.parent, ())
    harm(save, "UPDATE stories SET draft = 'more'")
    backups.make_if_changed(datetime.now(UTC))
    (newest := backups.listed()[0].path).write_bytes(bytes(8192))
    found = examined(save.parent)
    assert (found["backups.damaged"].detail, found["backups.damaged"].level) == (newest.name, "warning")
    assert "3 days ago" in worded(found["backups.good"]).message


@pytest.mark.parametrize(("free", "code"), [(1 << 20, "folder.full"), ((16 << 20) + 9, "folder.cramped")])
def test_a_disk_with_little_room(save, monkeypatch, free, code):
    monkeypatch.setattr(shutil, "disk_usage", lambda _path: SimpleNamespace(free=free))
    assert {code, "save.sound"} <= examined(save.parent).keys()


def test_a_folder_that_cannot_be_used(save, tmp_path, monkeypatch):
    (file := tmp_path / "file").touch()
    assert troubles(file) == {"folder.not_a_folder": ()}
    (save.parent / "in-use.lock").write_text("stray words")
    assert troubles(save.parent) == {"folder.bad_lock": ()}
    monkeypatch.setattr(os, "access", lambda path, _mode: path != save)
    assert examined(save.parent)["folder.read_only"].values == {"path": str(save)}


def test_a_check_that_crashes_stops_no_other_and_quotes_nothing(save, monkeypatch):
    def crash(_patient):
        raise KeyError("a line of the story")

    monkeypatch.setitem(health._CHECKS, "turns", crash)
    assert troubles(save.parent) == {"turns.unchecked": ()}
    assert examined(save.parent)["turns.unchecked"].detail == "KeyError"


def test_a_game_that_starts_in_mid_check_is_not_taken_for_damage(save):
    findings = check_health(save.parent)
    assert [next(findings).subject, next(findings).subject] == ["folder", "save"]
    harm(save, f"UPDATE nodes SET body = zeroblob(99999) WHERE id = {LAST_OF_BEES}; VACUUM")
    assert all(finding.ok for finding in findings)


def test_a_backups_age_and_hour_go_by_the_clock_that_is_given(save):
    (backup,) = Backups(save.parent, ()).listed()
    made = backup.made_at.astimezone(timezone(timedelta(hours=8)))
    findings = check_health(save.parent, lambda: made + timedelta(minutes=5))
    (found,) = (each for each in findings if each.subject == "backups")
    assert found.values == {"count": 1, "made": f"{made:%Y-%m-%d %H:%M}", "age": 300}
