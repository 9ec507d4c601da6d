"""Checks of what is worked out from the turns, and the one repair that needs no backup."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from pydantic import ValidationError
from sqlalchemy import Connection

from engine import chronicle
from engine.catalogue import built_in_ids
from engine.clock import WallClock, system_clock
from engine.health.memories import check_memories, rebuild_memories
from engine.health.patient import Patient
from engine.health.replaying import replayed, story_ids
from engine.state.node import SavedNode
from engine.state.reducer import State, state_hash
from engine.store import paths, stories
from engine.store.backups import Backups
from engine.store.opening import open_save
from engine.view.health import Finding


def check_checkpoints(patient: Patient) -> Iterator[Finding]:
    if not patient.has_save():
        yield Finding.of("ok", "checkpoints.absent")
        return
    agreeing, wrong, too_new = 0, set(), set()
    with patient.reading() as connection:
        for story in story_ids(connection):
            for reached in replayed(connection, story):
                if reached is None:
                    too_new.add(story)
                elif (agrees := _agrees(connection, reached[0], reached[2])) is False:
                    wrong.add(story)
                else:
                    agreeing += bool(agrees)
    for code, found in (("checkpoints.wrong", wrong), ("checkpoints.too_new", too_new)):
        if found:
            yield Finding.of("failure", code, titles=patient.titles(found))
    if not (wrong or too_new):
        yield Finding.of("ok", "checkpoints.sound", count=agreeing)


def check_search(patient: Patient) -> Iterator[Finding]:
    faults = [*_check_full_text(), *_check_notes(patient), *check_memories(patient)]
    yield from faults or [Finding.of("ok", "search.sound")]


def rebuild_caches(data_dir: Path, clock: WallClock = system_clock) -> None:
    """Mends what the two checks find. An open story must be opened again afterwards. Blocks."""
    with open_save(Backups(data_dir, built_in_ids()), clock()) as database:
        with database.reading() as connection:
            every_story = story_ids(connection)
        for story in every_story:
            with database.writing() as connection:
                _rebuild(connection, story)
        rebuild_memories(database, clock())


def _rebuild(connection: Connection, story: str) -> None:
    """Only wrong checkpoints go: one that lies past a damaged turn is all that still opens its branch."""
    misled = False
    for saved, _, state in filter(None, replayed(connection, story)):
        if _agrees(connection, saved, state) is False:
            paths.keep_checkpoint(connection, saved, state)
            misled = True
    if misled or not chronicle.is_readable(connection, story):
        chronicle.drop(connection, story)
    if misled:
        stories.change(connection, story, remembered=0)


def _check_full_text() -> Iterator[Finding]:
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute("CREATE VIRTUAL TABLE trial USING fts5(words)")
        except sqlite3.OperationalError as error:
            yield Finding.of("warning", "search.no_fts5", detail=str(error))


def _check_notes(patient: Patient) -> Iterator[Finding]:
    if patient.has_save():
        with patient.reading() as connection:
            spoiled = {
                story for story in story_ids(connection) if not chronicle.is_readable(connection, story)
            }
        if spoiled:
            yield Finding.of("warning", "search.notes", titles=patient.titles(spoiled))


def _agrees(connection: Connection, saved: SavedNode, state: State) -> bool | None:
    """None where there is no checkpoint that the game would trust."""
    try:
        kept = paths.read_checkpoint(connection, saved)
    except ValidationError:
        return False
    return None if kept is None else state_hash(kept) == state_hash(state)
