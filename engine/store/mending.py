"""Makes a sound copy of a save damaged only in turns, errands, packs, pictures, novels or memories."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from engine.store.derived import copy_without_memories
from engine.store.erasing import delete_story
from engine.store.failures import explained
from engine.store.files import copy_save, draft_in, looking_at, tables_of
from engine.store.soundness import (
    has_only_its_memories_damaged,
    unsound_errands,
    unsound_novels,
    unsound_turns,
    verify,
    verify_structure,
)

_NOVEL_TABLES = {"novels": "id", "novel_texts": "novel", "novel_pictures": "novel", "novel_chapters": "novel"}
"""Each with its column that names the novel."""


@contextmanager
def mended(path: Path, backup: Path | None, scratch: Path) -> Iterator[tuple[Path, list[str]]]:
    """A draft, and the titles of the stories and novels that it lacks. Fails as `save_damaged` if need be."""
    with draft_in(scratch) as draft:
        _copy_with_sound_memories(path, draft)
        verify_structure(draft, copy_of=path)
        with explained(path), closing(sqlite3.connect(draft)) as connection, connection:
            if "memories" in tables_of(connection):
                # If it gained its memories while a turn was damaged, it has none of that turn.
                harmed = {(turn.story,) for turn in unsound_turns(connection)}
                connection.executemany("UPDATE stories SET remembered = 0 WHERE id = ?", harmed)
            harmed_errands = _take_out_errands(connection)
            if backup:
                with looking_at(backup) as sound:
                    _take_errands(connection, sound, harmed_errands)
                    _take_turns(connection, sound)
                    _take_files(connection, sound)
                    _take_novels(connection, sound)
            lost = []
            for novel in unsound_novels(connection):
                lost += connection.execute("SELECT title FROM novels WHERE id = ?", [novel]).fetchall()
                _delete_novel(connection, novel)
            for story in dict.fromkeys(turn.story for turn in unsound_turns(connection)):
                lost += connection.execute("SELECT title FROM stories WHERE id = ?", [story]).fetchall()
                delete_story(connection, story)
        verify(draft, copy_of=path)
        yield draft, [title for (title,) in lost]


def _copy_with_sound_memories(path: Path, draft: Path) -> None:
    """Damaged ones are all left out, and each story gains its own again when it is opened."""
    if not has_only_its_memories_damaged(path):
        copy_save(path, draft)
        return
    with draft_in(draft.parent) as whole:
        copy_save(path, whole)
        with explained(path):
            copy_without_memories(whole, draft)


def _take_turns(connection: sqlite3.Connection, sound: sqlite3.Connection) -> None:
    """The hash or the body must agree, since the backup may be of a library that has been replaced since."""
    triggers = connection.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'").fetchall()
    for name, _ in triggers:
        connection.execute('DROP TRIGGER "{}"'.format(name.replace('"', '""')))
    for turn in list(unsound_turns(connection)):
        connection.executemany(
            "UPDATE nodes SET hash = ?2, body = ?3 WHERE id = ?1 AND (hash = ?2 OR body = ?3)",
            sound.execute("SELECT id, hash, body FROM nodes WHERE id = ?", [turn.node]),
        )
    for _, definition in triggers:
        connection.execute(definition)


def _take_out_errands(connection: sqlite3.Connection) -> list[str]:
    """Returns their ids."""
    taken = (
        connection.execute(f"DELETE FROM {table} WHERE rowid = ? RETURNING id", [row]).fetchone()
        for table, row in unsound_errands(connection)
    )
    return [key for (key,) in taken if isinstance(key, str)]


def _take_errands(connection: sqlite3.Connection, sound: sqlite3.Connection, keys: list[str]) -> None:
    for key in keys if "errands" in tables_of(sound) else ():
        kept = sound.execute("SELECT id, story, closed, seal, body FROM errands WHERE id = ?", [key])
        connection.executemany(
            "INSERT INTO errands (id, story, closed, seal, body)"
            " VALUES (?, (SELECT id FROM stories WHERE id = ?), ?, ?, ?)",
            kept,
        )


def _take_files(connection: sqlite3.Connection, sound: sqlite3.Connection) -> None:
    for table, column in (("packs", "document"), ("media", "content")):
        connection.executemany(
            f"UPDATE {table} SET {column} = ?2 WHERE hash = ?1 AND {column} IS NOT ?2",
            sound.execute(f"SELECT hash, {column} FROM {table}"),
        )


def _take_novels(connection: sqlite3.Connection, sound: sqlite3.Connection) -> None:
    """A text or a picture alone if that will do, which keeps the rulings made since."""
    if not (unsound_novels(connection) and "novels" in tables_of(sound)):
        return
    for table in ("novel_texts", "novel_pictures"):
        connection.executemany(
            f"UPDATE {table} SET hash = ?1, content = ?2 WHERE (hash = ?1) != (content = ?2)",
            sound.execute(f"SELECT hash, content FROM {table}"),
        )
    for novel in unsound_novels(connection):
        if sound.execute("SELECT 1 FROM novels WHERE id = ?", [novel]).fetchall():
            _delete_novel(connection, novel)
            for table, key in _NOVEL_TABLES.items():
                rows = sound.execute(f"SELECT * FROM {table} WHERE {key} = ?", [novel])
                places = ", ".join("?" * len(rows.description))
                connection.executemany(f"INSERT INTO {table} VALUES ({places})", rows)


def _delete_novel(connection: sqlite3.Connection, novel: str) -> None:
    for table, key in _NOVEL_TABLES.items():
        connection.execute(f"DELETE FROM {table} WHERE {key} = ?", [novel])
