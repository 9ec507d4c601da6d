from pathlib import Path

import pytest
from alembic.script import ScriptDirectory

from engine.store import migrations
from engine.store.database import Database
from engine.store.files import FORMATS, SAVE_FORMAT, format_of, looking_at
from engine.store.soundness import SHAPES, shape_of, verify
from tests.engine.store.folders import contents, flip, flip_in, folder_at, leave_in_log, page_of, query
from tests.engine.store.samples import FOLDER, described, errands, expected, novels, own_packs, sample_in
from tests.player import Player, fails_with


def test_every_format_has_a_migration_a_sample_and_a_shape(tmp_path):
    revisions = ScriptDirectory(str(Path(migrations.__file__).parent)).walk_revisions()
    assert tuple(revision.revision for revision in revisions)[::-1] == FORMATS
    wanted = [f"{form}.{kind}" for form in FORMATS for kind in ("json", "sqlite3")]
    assert sorted(path.name for path in FOLDER.iterdir()) == wanted, "See samples.py."
    assert tuple(format_of(sample_in(tmp_path, form)) for form in FORMATS) == tuple(SHAPES) == FORMATS


def test_the_shape_of_a_new_save_is_on_record(tmp_path):
    Database(tmp_path / "new").close()
    with looking_at(tmp_path / "new") as connection:
        assert SHAPES.get(SAVE_FORMAT) == shape_of(connection)


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.peer_failure("round_trip")
def test_a_save_of_any_format_opens_whole_and_plays_on(tmp_path, form):
    save = sample_in(tmp_path, form)
    verify(save)
    with Player(tmp_path) as player:
        whole = {"stories": described(player), "packs": own_packs(player), "errands": errands(player)}
        assert whole | {"novels": novels(player)} == {"errands": [], "novels": []} | expected(form)
        player.open(player.stories()[0].id)
        root = player.rewind(player.timeline()[0].id)
        assert player.wait().parent == root.node
    verify(save)
    before = [backup for backup in folder_at(tmp_path).backups.listed() if backup.reason == "upgrade"]
    assert [format_of(backup.path) for backup in before] == [form] * (form != SAVE_FORMAT)


@pytest.mark.parametrize("in_the_log", [False, True])
def test_a_newer_save_is_refused_by_name_and_no_byte_changes(save, folder, tmp_path, in_the_log):
    folder.export(tmp_path / "export.zip", b"")
    newer = "UPDATE alembic_version SET version_num = '0777'"
    leave_in_log(save.parent, newer) if in_the_log else query(save, newer)
    before = contents(save.parent)
    for attempt in (
        lambda: Player(save.parent),
        folder.back_up,
        folder.start_afresh,
        lambda: folder.restore(tmp_path / "export.zip"),
        lambda: folder.erase("any"),
    ):
        with fails_with("save_too_new") as refusal:
            attempt()
        assert str(save) in refusal.value.message and "0777" in refusal.value.message
        assert contents(save.parent) == before


def test_an_old_save_with_one_bad_turn_is_copied_aside_and_upgraded(tmp_path):
    flip_in(save := sample_in(tmp_path, FORMATS[0]), b'"I pocket the key')
    with Player(tmp_path) as player:
        assert len(player.stories()) == 1
    backups = folder_at(tmp_path).backups
    assert (format_of(save), backups.listed()) == (SAVE_FORMAT, [])
    assert [format_of(path) for path in backups.set_aside()] == [FORMATS[0]]


def test_an_old_save_with_a_broken_index_is_not_migrated(tmp_path):
    save = sample_in(tmp_path, FORMATS[0])
    flip(save, page_of(save, "nodes_by_story") + 4090)
    before = contents(tmp_path)
    with fails_with("save_damaged"):
        Player(tmp_path)
    assert contents(tmp_path) == before
