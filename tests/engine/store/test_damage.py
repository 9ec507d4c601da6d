import asyncio
import os
from contextlib import suppress

import pytest

from engine import keeping
from engine.errors import GameError
from engine.store.soundness import verify
from tests.engine.store import harming
from tests.engine.store.folders import (
    BEES,
    BINNED,
    PAGE,
    WHOLE,
    contents,
    flip,
    flip_in,
    leave_in_log,
    overwrite,
    page_of,
    query,
    stories_in,
)
from tests.player import Player, fails_with
from tests.tiers import by_default

REFUSED_AT_THE_START = {
    "cut to nothing": lambda save: os.truncate(save, 0),
    "cut in the header": lambda save: os.truncate(save, 1),
    "cut in a page": lambda save: os.truncate(save, save.stat().st_size - 100),
    "cut at a page's edge": lambda save: os.truncate(save, save.stat().st_size - PAGE),
    "all zeros": lambda save: overwrite(save, 0, bytes(save.stat().st_size)),
    "zeros for the stories": lambda save: overwrite(save, page_of(save, "stories"), bytes(PAGE)),
    "one story fewer": lambda save: flip(save, page_of(save, "stories") + 4, 2),
    "a title": lambda save: flip_in(save, b"Bees", 0x80),
    "a date": lambda save: query(save, "UPDATE stories SET played_at = '2031-43-09'"),
    "a column's name": lambda save: flip_in(save, b"\tsummary"),
    "the schema's syntax": lambda save: flip_in(save, b"CREATE TABLE", 0x80),
    "the format in its table": lambda save: flip(save, page_of(save, "alembic_version") + PAGE - 2, 0x10),
    "the header": lambda save: flip(save, 3),
    "the page size": lambda save: flip(save, 16, 0x20),
}
MET_LATER = {
    "zeros for the turns": lambda save: overwrite(save, page_of(save, "nodes"), bytes(PAGE)),
    "a turn": lambda save: flip_in(save, b"The path is clear"),
    "a pack": lambda save: flip_in(save, b"Mind the nettles"),
    "a picture": lambda save: flip_in(save, b"IHDR"),
    "an index": lambda save: flip(save, page_of(save, "nodes_by_story") + PAGE - 6),
    "the write version": lambda save: flip(save, 18, 4),
    "a loop of branches": lambda save: query(save, "UPDATE branches SET parent = id, fork_depth = 0"),
    "a story's place": lambda save: query(save, "UPDATE stories SET current_node = 999 WHERE id = ?", BEES),
}


def relaunch(data_dir):
    with suppress(GameError), Player(data_dir) as player:
        assert {card.id for card in (*player.stories(), *player.stories(binned=True))} == set(WHOLE)
        player.rename(BEES, "Changed, so that a backup is due")
        player.open(BEES)
        player.journal()


@pytest.mark.parametrize(
    "harm",
    by_default(
        ["cut in a page", "a title", "a turn", "a picture", "an index"], [*REFUSED_AT_THE_START, *MET_LATER]
    ),
)
@pytest.mark.peer_failure("damaged_save")
def test_a_damaged_save_never_becomes_a_backup_and_the_last_good_one_brings_all_back(save, folder, harm):
    folder.back_up()
    good = contents(folder.backups.folder)
    (REFUSED_AT_THE_START | MET_LATER)[harm](save)
    harmed = save.read_bytes()
    for _ in range(2):
        if harm in REFUSED_AT_THE_START:
            with fails_with("save_damaged"):
                Player(save.parent)
            assert save.read_bytes() == harmed
        else:
            relaunch(save.parent)
    assert contents(folder.backups.folder) == good
    with fails_with("save_damaged"):
        folder.export(save.parent.parent / "all.zip", b"")
    harmed = save.read_bytes()
    assert folder.restore(folder.last_good_backup().path).set_aside.read_bytes() == harmed
    assert stories_in(save.parent) == WHOLE


@pytest.mark.peer_failure("failed_read")
def test_a_missing_save_is_not_an_empty_library(save, folder):
    folder.back_up()
    save.unlink()
    for _ in range(2):
        with fails_with("save_missing"):
            Player(save.parent)
    assert not save.exists()
    assert folder.restore(folder.last_good_backup().path).set_aside is None
    assert stories_in(save.parent) == WHOLE


@pytest.mark.parametrize("harm", [lambda save: os.truncate(save, 0), os.unlink])
def test_the_log_of_a_lost_save_is_kept(save, folder, harm):
    leave_in_log(save.parent, "UPDATE stories SET title = 'Only in the log'")
    harm(save)
    with pytest.raises(GameError, check=lambda error: error.code in ("save_damaged", "save_missing")):
        Player(save.parent)
    folder.start_afresh()
    assert b"Only in the log" in b"".join(contents(folder.backups.aside).values())
    assert stories_in(save.parent) == {}


def test_a_damaged_backup_is_passed_over_and_the_good_one_outlasts_a_fresh_start(save, folder):
    folder.back_up()
    query(save, "UPDATE stories SET title = 'Later'")
    folder.back_up()
    newer, older = folder.backups.listed()
    flip_in(newer.path, b"The path is clear")
    os.truncate(save, 0)
    assert folder.last_good_backup().path == older.path
    folder.start_afresh()
    held = folder.last_good_backup()
    assert (held.reason, held.holdings.stories) == ("replaced", ("Bees", "黄昏"))


@pytest.mark.peer_failure("failed_read")
def test_a_story_whose_turn_is_lost_stays_listed_and_the_others_play(save):
    query(save, "UPDATE stories SET current_node = 1 WHERE id = ?", BEES)
    with Player(save.parent) as player:
        assert [card.title for card in player.stories()] == ["Bees"]
        with fails_with("save_damaged"):
            player.open(BEES)
        player.restore(BINNED)
        assert player.open(BINNED).ending


def test_a_value_that_breaks_its_reader_is_called_damage(save):
    with Player(save.parent) as player:
        player.open(BEES)
        player.rewind(player.timeline()[0].id)
        query(save, "UPDATE branches SET name = x'ff'")
        with fails_with("save_damaged"):
            player.trail()


def test_an_unreadable_checkpoint_is_made_again(save):
    query(save, "UPDATE checkpoints SET seal = CAST(x'ff' AS TEXT)")
    assert stories_in(save.parent) == WHOLE


def test_damage_is_told_even_when_no_backup_is_due(save, folder, monkeypatch):
    folder.back_up()
    flip_in(save, b"IHDR")
    monkeypatch.setattr(keeping, "CHECK_AFTER_SECONDS", 0)
    with Player(save.parent) as player:
        trouble = player.run(asyncio.wait_for(player.game.backup_troubles.get(), 60))
    assert trouble.code == "save_damaged"
    verify(folder.last_good_backup().path)


@pytest.mark.parametrize("rounds", by_default(1, [4, 15]))
def test_random_harm_is_either_harmless_or_found_and_never_backed_up(tmp_path, rounds):
    for seed, _how, met, found, backed_up in harming.trials(tmp_path, range(rounds)):
        assert backed_up != found, seed
        assert met in ("right", "other labels") or found, seed
        assert met in ("right", "other labels", "other told", *harming.REFUSALS), seed
