"""Erasing, wiping, exporting and restoring."""

import json
import os
import random
from zipfile import ZipFile

import pytest

from engine.errors import GameError
from engine.files import SAVE_FILE
from engine.store.files import FORMATS
from engine.store.soundness import verify
from tests.engine.importers.foreign import log, said
from tests.engine.store.folders import (
    BEES,
    BINNED,
    PAGE,
    WHOLE,
    contents,
    flip,
    flip_in,
    folder_at,
    leave_in_log,
    page_of,
    query,
    stories_in,
)
from tests.engine.store.samples import expected, sample_in
from tests.player import NOW, Player, fails_with
from tests.tiers import by_default


def holding(data_dir, *words):
    return [name for name, held in contents(data_dir).items() if any(word.encode() in held for word in words)]


def audit(data_dir):
    return [json.loads(line) for line in (data_dir / "audit.log").read_text().splitlines()]


def test_an_erased_story_leaves_no_trace_and_the_others_are_whole_everywhere(save, folder, tmp_path):
    chat = log(
        {"user_name": "Ann", "character_name": "Quillon"},
        said("Quillon", "Marmalade. " * 900),
        said("Ann", "Gooseberry"),
    )
    (tmp_path / "chat.jsonl").write_bytes(chat)
    with Player(save.parent) as player:
        keeper = player.game.keeper
        (story,) = player.install(tmp_path / "chat.jsonl").stories
        player.open(story)
        for draft in ("Rhubarb " * 200, "Damson"):
            player.keep_draft(story, draft)
            player.bookmark(player.say(f"Quince {len(draft)}").node, "Medlar")
            player.run(keeper.back_up())
        folder.backups.copy_aside(NOW)
        os.truncate(folder.backups.set_aside()[0], save.stat().st_size - 1)
        (save.parent / ".0badcafe.partial").write_text("Gooseberry")
        going = player.run(keeper.erasure(story))
        assert (going.holdings.stories, going.files) == (("Quillon",), tuple(folder.backups.set_aside()))
        assert player.run(keeper.erase(story)).backups == going.backups >= 2
        with fails_with("no_story"):
            player.view()
    secrets = ("Quillon", "Marmalade", "Gooseberry", "Rhubarb", "Damson", "Quince", "Medlar")
    assert holding(save.parent, story, *secrets) == []
    facts = {"time": NOW.isoformat(), "action": "erase", "story": story, "turns": going.holdings.turns}
    assert audit(save.parent) == [facts | {"done": True}]
    for number, path in enumerate([save, *(backup.path for backup in folder.backups.listed())]):
        folder_at(tmp_path / str(number)).restore(path)
        assert stories_in(tmp_path / str(number)) == WHOLE


@pytest.mark.parametrize("form", by_default([FORMATS[0], FORMATS[-1]], FORMATS))
def test_a_story_is_erased_from_backups_of_every_format(tmp_path, form):
    sample_in(tmp_path, form)
    stories = stories_in(tmp_path)
    for story in expected(form)["stories"]:
        assert folder_at(tmp_path).erase(story).backups
        assert holding(tmp_path, story) == []
    assert stories and holding(tmp_path, '"witnesses"') == []
    for backup in folder_at(tmp_path).backups.listed():
        verify(backup.path)


def test_damaged_backups_and_stray_logs_that_hold_the_story_go_whole(save, folder):
    folder.back_up()
    flip_in(folder.backups.listed()[0].path, b"IHDR")
    folder.backups.aside.mkdir()
    for number, content in enumerate((BEES, BINNED)):
        (folder.backups.aside / f"stories-20310309T133000Z-{number}.sqlite3-wal").write_text(content)
    leave_in_log(save.parent, "UPDATE stories SET draft = 'Rhubarb' WHERE binned_at IS NULL")
    assert len(folder.erase(BEES).files) == 2
    assert holding(save.parent, BEES, "Rhubarb") == []
    assert len(folder.backups.set_aside()) == 1


def test_the_open_story_goes_on_when_another_is_erased(save):
    with Player(save.parent) as player:
        view = player.open(BEES)
        player.run(player.game.keeper.erase(BINNED))
        with fails_with("unknown_story"):
            player.run(player.game.keeper.erase(BINNED))
        assert (player.wait().parent, player.stories(binned=True)) == (view.node, [])


def test_nothing_is_erased_by_way_of_a_broken_index(save, folder):
    folder.back_up()
    flip(save, page_of(save, "nodes_by_story") + PAGE - 6)
    before = contents(save.parent)
    with fails_with("save_damaged"):
        folder.erase(BEES)
    assert contents(save.parent) == before
    assert [line["done"] for line in audit(save.parent)] == [False]


def test_a_wipe_takes_only_the_games_files(save, folder):
    folder.back_up()
    folder.backups.copy_aside(NOW)
    theirs = ["notes.txt", ".my-notes.partial", "backups/taxes.sqlite3", "damaged/stories-of-mine.sqlite3"]
    for name in (*theirs, "settings.json"):
        (save.parent / name).write_text("mine")
    with Player(save.parent) as player:
        player.open(BEES)
        player.run(player.game.keeper.wipe([save.parent / "settings.json"]))
        assert player.stories() == []
        with fails_with("no_story"):
            player.view()
    assert sorted(contents(save.parent)) == sorted([*theirs, SAVE_FILE])
    assert holding(save.parent, BEES, "Odile") == []
    assert [(line["action"], line["stories"]) for line in audit(save.parent)] == [("wipe", 2)]


@pytest.mark.parametrize("form", by_default([FORMATS[0], FORMATS[-1]], FORMATS))
def test_an_export_restores_elsewhere(tmp_path, form):
    folder_at(sample_in(tmp_path / "here", form).parent).export(tmp_path / "all.zip", b'{"volume": 3}')
    with Player(tmp_path / "there") as player:
        assert player.run(player.game.keeper.restore(tmp_path / "all.zip")).settings == b'{"volume": 3}'
    assert stories_in(tmp_path / "there") == expected(form)["stories"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["all.zip", "here", "there"]


def test_a_restore_closes_the_open_story_only_if_its_turn_is_gone(save, tmp_path):
    with Player(save.parent) as player:
        keeper, view = player.game.keeper, player.open(BEES)
        player.run(keeper.export(tmp_path / "all.zip"))
        player.run(keeper.restore(tmp_path / "all.zip"))
        assert player.wait().parent == view.node
        player.run(keeper.restore(tmp_path / "all.zip"))
        with fails_with("no_story"):
            player.view()
        undone = player.run(keeper.backups())[0]
        assert (undone.reason, undone.holdings.turns) == ("replaced", player.run(keeper.holdings()).turns + 1)


def zipped(path, name, content):
    with ZipFile(path, "w") as archive:
        archive.writestr(name, content)


def encrypted(path):
    flip(path, path.read_bytes().index(b"PK\1\2") + 8)


def repacked(harm):
    def repack(path):
        harm(save := sample_in(path.parent / "other"))
        zipped(path, SAVE_FILE, save.read_bytes())

    return repack


BAD_ARCHIVES = {
    "absent": os.unlink,
    "empty": lambda path: os.truncate(path, 0),
    "cut short": lambda path: os.truncate(path, path.stat().st_size // 2),
    "encrypted": encrypted,
    "another zip": lambda path: zipped(path, "pack.yaml", "id: x"),
    "an empty save": lambda path: zipped(path, SAVE_FILE, ""),
    "another database": lambda path: path.unlink() or query(path, "CREATE TABLE stories (id)"),
    "a damaged save": repacked(lambda save: flip_in(save, b"The path is clear")),
    "too new": repacked(lambda save: query(save, "UPDATE alembic_version SET version_num = '0777'")),
}


@pytest.mark.parametrize("harm", BAD_ARCHIVES)
def test_a_bad_archive_is_refused_by_name_and_changes_nothing(folder, tmp_path, harm):
    folder.export(archive := tmp_path / "all.zip", b"{}")
    BAD_ARCHIVES[harm](archive)
    before = contents(folder.path)
    for work in (folder.examine, folder.restore):
        with fails_with("save_too_new" if harm == "too new" else "bad_backup") as refusal:
            work(archive)
        assert str(archive) in refusal.value.message
    assert contents(folder.path) == before


def test_a_flip_in_an_archives_own_records_is_refused_or_harmless(folder, tmp_path):
    folder.export(archive := tmp_path / "all.zip", b"{}")
    whole, dice, outcomes = archive.read_bytes(), random.Random(1), set()
    for at in dice.sample([*range(45), *range(len(whole) - 190, len(whole))], 60):
        archive.write_bytes(whole)
        flip(archive, at, 1 << dice.randrange(8))
        try:
            outcomes.add(folder.examine(archive).stories)
        except GameError as error:
            outcomes.add(error.code)
    assert outcomes == {("Bees", "黄昏"), "bad_backup"}


def test_the_save_in_use_is_not_read_as_an_import(player):
    player.orchard()
    for path in (player.save_file, player.data_dir / "in-use.lock"):
        for attempt in (player.examine, player.install):
            with fails_with("import_unknown") as refusal:
                attempt(path)
            assert "in use" in refusal.value.message
