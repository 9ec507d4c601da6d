"""Takes one story out of a save file of any format, so that none of its bytes stay behind."""

import mmap
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from engine.store.derived import INDEX, remake_index
from engine.store.failures import explained
from engine.store.files import copy_save, draft_in, tables_of, with_logs
from engine.store.shelf import media_named_by
from engine.store.soundness import verify_structure


def has_traces_of(path: Path, story: str) -> bool:
    """By its bytes, which also finds it in free pages and in a file too damaged to open."""
    with explained(path):
        for part in with_logs(path):
            if part.exists() and part.stat().st_size:
                with part.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
                    if content.find(story.encode()) >= 0:
                        return True
    return False


@contextmanager
def rebuilt_without(story: str, path: Path, scratch: Path) -> Iterator[Path]:
    """A draft to put in the file's place, so that a crash leaves it either as it was or clean."""
    with draft_in(scratch) as clean:
        with draft_in(scratch) as copy:
            copy_save(path, copy)
            # Deleting by a damaged index could take another story's rows.
            verify_structure(copy, copy_of=path)
            with explained(path), closing(sqlite3.connect(copy)) as connection:
                with connection:
                    delete_story(connection, story)
                connection.execute("VACUUM INTO ?", [str(clean)])
        yield clean


def delete_story(connection: sqlite3.Connection, story: str) -> None:
    # Whatever belongs to a story has a `story` or a `node` column, in every format.
    columns = {
        table: [name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?)", [table])]
        for table in tables_of(connection)
        if table.isidentifier() and table != INDEX
    }
    for column, owned in (("node", "IN (SELECT id FROM nodes WHERE story = ?)"), ("story", "= ?")):
        for table in (table for table, names in columns.items() if column in names):
            connection.execute(f'DELETE FROM "{table}" WHERE {column} {owned}', [story])
    if "memories" in columns:
        # Deleting from the index would only add a note that its words are gone.
        remake_index(connection)
    connection.execute("DELETE FROM stories WHERE id = ?", [story])
    connection.execute("DELETE FROM packs WHERE NOT current AND hash NOT IN (SELECT pack FROM bindings)")
    named = media_named_by(document for (document,) in connection.execute("SELECT document FROM packs"))
    if named is not None:
        stored = connection.execute("SELECT hash FROM media").fetchall()
        connection.executemany(
            "DELETE FROM media WHERE hash = ?", [row for row in stored if row[0] not in named]
        )
