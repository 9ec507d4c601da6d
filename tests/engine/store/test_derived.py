"""Memories are worked out from the turns: gaining them late, losing them to damage, and erasing them."""

import sqlite3
import sys
from contextlib import closing

import pytest

from engine import catalogue
from engine.remembering import catching_up
from engine.store.derived import INDEX, MEMORY_TABLES
from engine.store.files import FORMATS
from engine.store.soundness import verify
from engine.tools import check_health, rebuild_caches
from tests.engine.store import children
from tests.engine.store.folders import (
    BEES,
    BINNED,
    PAGE,
    WHOLE,
    contents,
    flip_in,
    folder_at,
    overwrite,
    page_of,
    query,
    stories_in,
)
from tests.engine.store.samples import expected, sample_in
from tests.player import Player, fails_with
from tests.tiers import by_default
from tests.writing_packs import character, write_pack

FORGET_ALL = "UPDATE stories SET remembered = 0"
OF_BEES = f"node IN (SELECT id FROM nodes WHERE story = '{BEES}')"
HARMS = {
    "a word": f"UPDATE memories SET text = 'I shave a wasp' WHERE speaker = 'player' AND {OF_BEES}",
    "a witness": f"UPDATE memories SET witnesses = ' odile player ' WHERE {OF_BEES}",
    "lost rows": f"DELETE FROM memories WHERE speaker = 'player' AND {OF_BEES}",
    "a term": f"UPDATE memories SET terms = 'wasp' WHERE {OF_BEES}",
    "a type": "UPDATE memories SET felt = 'much'",
    "a time": f"UPDATE memories SET time = 1 << 50 WHERE {OF_BEES}",
    "broken text": "UPDATE memories SET terms = CAST(x'ff' AS TEXT)",
    "a node": "UPDATE stretches SET node = 999",
    "a stray entry": f"INSERT INTO {INDEX} (rowid, terms) VALUES (7, 'wasp')",
    "an emptied index": f"INSERT INTO {INDEX} ({INDEX}) VALUES ('delete-all')",
    "the index's pages": f"UPDATE {INDEX}_data SET block = x'0000ffff01' WHERE id > 10",
    "the index's structure": f"UPDATE {INDEX}_data SET block = x'00000001ffffffffff' WHERE id = 10",
    "the index's version": f"UPDATE {INDEX}_config SET v = 77",
}


def memory_of(save):
    return {
        table: sorted(query(save, f"SELECT * FROM {table}")) for table in MEMORY_TABLES if table != "jobs"
    }


def failures(save):
    return {f"{each.subject}.{each.what}" for each in check_health(save.parent) if each.level == "failure"}


def recalled(data_dir, words="ladder"):
    with Player(data_dir) as player:
        player.open(BEES)
        return [memory.text for memory in player.recall(words)]


@pytest.fixture(autouse=True)
def small_built_in_pack(tmp_path_factory, monkeypatch):
    """Quick to check, and without the sounds, in which any three bytes can be found."""
    built_in = tmp_path_factory.mktemp("content")
    write_pack(built_in, "ilse", character()).rename(built_in / "ilse")
    monkeypatch.setattr(catalogue, "BUILT_IN", built_in)


@pytest.fixture
def whole(save):
    """The sample's memories, as today's rules make them."""
    query(save, FORGET_ALL)
    stories_in(save.parent)
    return memory_of(save)


@pytest.mark.parametrize("form", by_default(1, FORMATS[:-1]))
def test_an_old_save_gains_its_memories_on_every_branch(tmp_path, form):
    save = sample_in(tmp_path, form)
    with Player(tmp_path) as player:
        for story in (story for story, told in expected(form)["stories"].items() if not told["binned"]):
            player.open(story)
            views = [player.peek(node.id) for node in player.timeline()]
            for view in (view for view in views if view.line):
                player.rewind(view.node)
                heard = query(save, "SELECT text FROM memories WHERE node = ? AND form = 'line'", view.node)
                assert heard == [(view.line,)]
            (weeding,) = (view for view in views if view.line == "I weed the path")
            for node, is_known in ((weeding.node, True), (weeding.parent, False)):
                player.rewind(node)
                assert any(weeding.line in each.text for each in player.recall("weed path")) == is_known
    assert failures(save) == set()


def test_memories_gained_in_steps_are_those_of_play_and_are_gained_once(tmp_path, monkeypatch):
    monkeypatch.setattr(catching_up, "TURNS_AT_ONCE", 3)
    with Player(tmp_path) as player:
        player.orchard()
        fork = player.play("My cat is called Miso.", "I promise to fetch the swarm by noon.").node
        player.play("I enter the shed", "I pocket the key")
        player.rewind(fork)
        player.play("我养了一只狗，叫旺财。", "I climb the ladder.")
        story = player.pin("1.0").story
        player.stories()
        played, shares = memory_of(player.save_file), []
        query(player.save_file, FORGET_ALL)
        player.game.on_catching_up = shares.append
        player.open(story)
        assert (memory_of(player.save_file), shares) == (played, [3 / 8, 6 / 8])
        monkeypatch.setattr("engine.remembering.writing.remember", None)
        player.restart()


def test_stopping_keeps_what_was_gained(save, whole, monkeypatch):
    monkeypatch.setattr(catching_up, "TURNS_AT_ONCE", 1)
    query(save, FORGET_ALL)
    with Player(save.parent) as player:
        shares = []
        player.game.on_catching_up = lambda share: (shares.append(share), player.game.cancel())
        for _ in range(2):
            with fails_with("cancelled"):
                player.open(BEES)
        assert shares[0] < shares[1] and failures(save) == set()
        player.game.on_catching_up = shares.append
        player.open(BEES)
    assert memory_of(save) == whole


def test_a_kill_at_any_step_loses_and_doubles_nothing(save, whole):
    for step in range(0, 100, 3):
        query(save, FORGET_ALL)
        killed = children.was_killed("open_slowly", save.parent, step)
        verify(save)
        assert recalled(save.parent) and memory_of(save) == whole
        if not killed:
            break
    assert 3 < step < 99


@pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX limits.")
def test_a_full_disk_is_named_and_the_story_opens_once_there_is_room(save, whole):
    query(save, FORGET_ALL)
    assert children.elsewhere(children.open_without_room, save.parent) == ("save_disk_full", "done")
    verify(save)
    assert memory_of(save) == whole


def test_gaining_memories_calls_for_no_backup(save, folder):
    query(save, FORGET_ALL)
    folder.back_up()
    assert recalled(save.parent)
    assert len(folder.backups.listed()) == 1


@pytest.mark.parametrize("harm", by_default(3, HARMS))
def test_damaged_memories_are_found_and_rebuilt(save, whole, harm):
    right = recalled(save.parent)
    query(save, HARMS[harm])
    # Some versions of SQLite give up their own check of the file at an index that they cannot open.
    assert failures(save) - {"save.unreadable"} == {"search.memories"}
    rebuild_caches(save.parent)
    assert failures(save) == set()
    assert (memory_of(save), recalled(save.parent)) == (whole, right)


def test_a_rebuild_leaves_alone_the_memories_of_a_sound_story(save, whole):
    retold = f"UPDATE stretches SET title = 'By a model' WHERE NOT {OF_BEES}"
    query(save, retold)
    query(save, HARMS["a word"])
    (finding,) = (each for each in check_health(save.parent) if each.level == "failure")
    assert finding.titles == ("Bees",)
    rebuild_caches(save.parent)
    assert ("By a model",) in query(save, "SELECT title FROM stretches")


@pytest.mark.parametrize(
    "harm",
    by_default(
        ["a type", "memories"],
        ["a type", "the index's version", "memories", f"{INDEX}_data", "marks_by_kind"],
    ),
)
def test_mending_needs_no_backup_for_damage_to_the_memories(save, folder, harm):
    if harm in HARMS:
        query(save, HARMS[harm])
    else:
        overwrite(save, page_of(save, harm), bytes(PAGE))
    with fails_with("save_damaged"):
        folder.back_up()
    assert folder.mend().lost == ()
    assert stories_in(save.parent) == WHOLE
    assert recalled(save.parent) and failures(save) == set()


def test_a_turn_that_is_mended_gains_the_memories_that_it_missed(save, folder, whole):
    query(save, FORGET_ALL)
    folder.back_up()
    flip_in(save, b'"text":"I pocket the key')
    recalled(save.parent)
    assert memory_of(save) != whole
    assert folder.mend().lost == ()
    recalled(save.parent)
    assert memory_of(save) == whole


def test_a_story_that_mending_leaves_out_goes_from_the_index_too(save, folder):
    flip_in(save, b'"text":"I nap under a tree')
    assert folder.mend().lost == (WHOLE[BINNED]["title"],)
    assert query(save, f"SELECT rowid FROM {INDEX} WHERE {INDEX} MATCH 'nap'") == []
    assert recalled(save.parent) and failures(save) == set()


def test_erasing_leaves_none_of_a_storys_words_in_any_file(tmp_path):
    said = ("My cat is called Zyxqwub.", "我养了一只狗，叫麒麟。", "I enter the shed")
    # The index keeps only what a term does not share with the one before it, so look for their ends.
    words = [word.encode() for word in ("yxqwub", "麒", "麟")]
    with Player(tmp_path) as player:
        kept = player.orchard().story
        player.say("My cat is called Miso.")
        story = player.orchard().story
        player.play(*said)
        player.correct("1.0", "My cat is called Zyxqwub the Second.")
        player.run(player.game.keeper.back_up())
        query(player.save_file, FORGET_ALL)  # The index then also holds notes of what was deleted.
        player.open(story)
    backup = folder_at(tmp_path).backups.listed()[0]
    for save in (player.save_file, backup.path):
        with closing(sqlite3.connect(save)) as connection:
            index = b"".join(block for (block,) in connection.execute(f"SELECT block FROM {INDEX}_data"))
        assert words[0] in index and words[2][1:] in index
    folder_at(tmp_path).erase(story)
    left = b"".join(contents(tmp_path).values())
    assert [word for word in words if word in left] == []
    verify(backup.path)
    with Player(tmp_path) as player:
        player.open(kept)
        assert "Miso" in player.recall("cat")[0].text
