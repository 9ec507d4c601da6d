"""Checks the memories against the turns that they came from, and makes them again where they differ."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from sqlalchemy import Connection

from engine import growing
from engine.errors import GameError
from engine.health.patient import Patient
from engine.health.replaying import replayed, story_ids
from engine.language.keywords import index_terms
from engine.mind.traces import traces_of
from engine.remembering import catching_up
from engine.store import derived, stories, tree
from engine.store.database import Database
from engine.store.lineage import LAST_NUMBER, driver, place_of
from engine.store.soundness import unreadable_memories
from engine.view.health import Finding

# As bytes, since damaged text could not be read at all.
_ROWS = (
    "SELECT id, node, CAST(speaker AS BLOB), CAST(witnesses AS BLOB), CAST(text AS BLOB),"
    " CAST(source AS BLOB) FROM memories WHERE id BETWEEN ? AND ?"
)


def check_memories(patient: Patient) -> Iterator[Finding]:
    if not patient.has_save():
        return
    with patient.reading() as connection:
        spoiled = _spoiled(connection)
        is_sound = not spoiled and derived.index_agrees(driver(connection))
    if not is_sound:
        yield Finding.of("failure", "search.memories", titles=patient.titles(spoiled))


def rebuild_memories(database: Database, now: datetime) -> None:
    """Only of the stories that need it, since a model's retellings go with them."""
    with database.writing() as connection:
        spoiled, raw = _spoiled(connection), driver(connection)
        if not spoiled and derived.index_agrees(raw):
            return
        spoiled |= {
            story
            for story in story_ids(connection)
            if story not in spoiled and _lacks_terms(connection, story)
        }
        for table in derived.MEMORY_TABLES:
            raw.execute(f"DELETE FROM {table} WHERE node IS NULL OR node NOT IN (SELECT id FROM nodes)")
            raw.executemany(f"DELETE FROM {table} WHERE {derived.OF_STORY}", ([story] for story in spoiled))
        derived.remake_index(raw)
        for story in spoiled:
            stories.change(connection, story, remembered=0)
    for story in spoiled:
        share = 0.0
        while share < 1:
            with database.writing() as connection:
                share = catching_up.take_a_step(connection, story, growing.book_finder(connection), now)


def _spoiled(connection: Connection) -> set[str]:
    """A value that cannot be read may be the one that told its story."""
    if any(unreadable_memories(driver(connection))):
        return set(story_ids(connection))
    kept = (story for story in story_ids(connection) if not catching_up.is_behind(connection, story))
    return {story for story in kept if not _agrees(connection, story)}


def _agrees(connection: Connection, story: str) -> bool:
    """In who said what before whom. The rest only ranks them, and may be retuned."""
    branches = {row.id: row.branch for row in tree.all_nodes(connection, story)}
    book_at = growing.book_finder(connection)
    # A damaged pack, or one from a newer version, is another check's to report.
    with suppress(GameError, ValueError):
        for saved, before, state in filter(None, replayed(connection, story)):
            at = place_of(branches[saved.id], saved.depth)
            wanted = set()
            for trace in traces_of(book_at(state), saved.depth, saved.node, before, state):
                told = trace.speaker, f" {' '.join(trace.witnesses)} ", trace.text, trace.source
                wanted.add((at + trace.number, saved.id, *map(str.encode, told)))
            found = set(driver(connection).execute(_ROWS, (at, at + LAST_NUMBER)))
            # A newer pack adds only the part of her past that she did not have.
            if not (found <= wanted if saved.node.kind == "adoption" else found == wanted):
                return False
    return True


def _lacks_terms(connection: Connection, story: str) -> bool:
    """The index is made from the rows' terms, so it may be they that have changed."""
    rows = driver(connection).execute(f"SELECT text, terms FROM memories WHERE {derived.OF_STORY}", [story])
    return not all(set(index_terms(text)) <= set(terms.split()) for text, terms in rows.fetchall())
