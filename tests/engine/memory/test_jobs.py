"""A consolidation job takes effect once, whatever happens to the process that runs it."""

import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from engine import catalogue
from engine.library import Library
from engine.remembering import consolidating
from engine.store import jobs
from engine.store.database import Database
from tests.engine.memory.ferry import SLEEP, board, memory_of
from tests.engine.memory.killing import left_on_disk, was_killed
from tests.player import NOW, Player

LEASE = timedelta(seconds=consolidating.LEASE_SECONDS)
EXPIRED = LEASE + timedelta(seconds=1)
ONCE = ["habit", "highlight", "kept", "retell"]
CAT = "My cat is called Biscuit."


@pytest.fixture(scope="module")
def unconsolidated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("waiting")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Library, "consolidate", lambda _: None)
        patch.setattr(catalogue, "BUILT_IN", tmp_path_factory.mktemp("no packs"))
        with Player(folder / "data") as player:
            board(player, folder)
            player.play(CAT, *["Ahoy, skipper"] * 3, SLEEP)
    return player.save_file


@pytest.fixture
def save(unconsolidated, tmp_path):
    """With one job waiting. Writing the same row twice would not show, so every write is also logged."""
    path = shutil.copy(unconsolidated, tmp_path / "save.sqlite3")
    with closing(sqlite3.connect(path, isolation_level=None)) as sqlite:
        sqlite.execute("CREATE TABLE effects (what)")
        for table, what in {
            "memory_marks": "new.kind",
            "stretches": "'highlight'",
            "jobs": "new.kind",
        }.items():
            log = f"INSERT INTO effects VALUES ({what})"
            sqlite.execute(f"CREATE TRIGGER on_{table} AFTER INSERT ON {table} BEGIN {log}; END")
    return path


def column(save, query):
    with closing(sqlite3.connect(save)) as sqlite:
        return sorted(value for (value,) in sqlite.execute(query))


def effects(save):
    return column(save, "SELECT what FROM effects")


def attempts(save):
    return column(save, "SELECT attempts FROM jobs WHERE kind = 'consolidate'")


def run(save, now):
    with closing(Database(save)) as database:
        consolidating.run_due(database, now)
    return effects(save)


def fate_and_recovery(save):
    fate = (*attempts(save), *effects(save))
    assert run(save, NOW + EXPIRED) == ONCE
    assert attempts(save) == []
    return fate


def test_a_job_stopped_at_any_statement_takes_effect_exactly_once(save):
    fates = [fate_and_recovery(copy) for _, copy in left_on_disk(save, NOW)]
    assert list(dict.fromkeys(fates)) == [(0,), (1,), tuple(ONCE)]


def test_a_job_whose_process_is_killed_takes_effect_exactly_once(save, tmp_path):
    statements = [text for text, _ in left_on_disk(shutil.copy(save, tmp_path / "trial.sqlite3"), NOW)]
    commit = statements.index("COMMIT", max(n for n, text in enumerate(statements) if "INSERT" in text))
    for fatal, fate in {commit: (1,), commit + 1: tuple(ONCE)}.items():
        assert was_killed(copy := shutil.copy(save, tmp_path / f"killed-{fatal}.sqlite3"), NOW, fatal)
        assert fate_and_recovery(copy) == fate


def claim(save, now):
    with closing(Database(save)) as database, database.writing() as connection:
        return jobs.claim(connection, "consolidate", now, consolidating.LEASE_SECONDS)


@pytest.mark.parametrize("later", [EXPIRED, -EXPIRED], ids=["time passes", "the clock is set back"])
def test_a_job_is_left_to_its_holder_until_the_lease_runs_out(save, later):
    claim(save, NOW)
    assert run(save, NOW + LEASE) == []
    assert run(save, NOW + later)


def test_a_holder_that_wakes_after_losing_its_lease_writes_nothing(save):
    slow, quick = claim(save, NOW), claim(save, NOW + EXPIRED)
    seen = []
    for job in (slow, quick, slow, quick):
        with closing(Database(save)) as database, database.writing() as connection:
            consolidating._carry_out(connection, job, was_played=True)
        seen.append(len(effects(save)))
    assert seen == [0, 4, 4, 4]


@pytest.mark.parametrize(("deaths", "is_done"), [(2, True), (3, False)])
def test_a_job_is_tried_three_times(save, deaths, is_done):
    for death in range(deaths):
        assert claim(save, NOW + death * EXPIRED)
    assert bool(run(save, NOW + 9 * EXPIRED)) == is_done


def test_a_job_left_waiting_is_done_when_the_story_is_next_opened(unconsolidated, tmp_path):
    with Player(shutil.copytree(unconsolidated.parent, tmp_path / "data")) as player:
        assert attempts(player.save_file) == [0]
        player.open(player.stories()[0].id)
        assert memory_of(player, CAT).standing.kept
