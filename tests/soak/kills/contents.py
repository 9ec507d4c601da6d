"""What a home holds, read with nothing of the game's, in a form that can be compared."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile, is_zipfile

from engine.files import SAVE_FILE
from engine.store.files import with_logs

# These differ with how often the game was opened, or a request was paid for.
_BOOKKEEPING = {"sqlite_sequence", "job_requests", "checkpoints"}
_BY_LOOKING = {"played_at", "played_order"}
_ROWS = {"spending": "node != 0"}
_COLUMNS = {"jobs": ["kind", "node"]}
FROM_JOBS = {"jobs", "memory_marks", "stretches", "memory_vectors", "annotations", "novel_chapters"}
"""The tables that work in the background adds to."""


def contents(home, *, after_a_kill):
    """A digest for each table of the save, for the settings, and for each export."""
    files = [*home.glob("data/settings.json"), *home.glob("out/[!.]*")]
    read = _tables_of_a_copy if after_a_kill else tables
    return read(home / "data" / SAVE_FILE) | {path.name: _digest_of_file(path) for path in files}


def own(held):
    return {name: digest for name, digest in held.items() if name not in FROM_JOBS}


def differences(one, other):
    return sorted(name for name in one.keys() | other.keys() if one.get(name) != other.get(name))


def tables(save):
    if not save.exists():
        return {}
    with closing(sqlite3.connect(save)) as connection:
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        # The health checks compare the search index with the memories.
        kept = (name for (name,) in names if name not in _BOOKKEEPING and "_search" not in name)
        return {name: _digest_of_table(connection, name) for name in kept}


def _tables_of_a_copy(save):
    """Opening the file itself would clear up after the kill, which is the game's to do."""
    with tempfile.TemporaryDirectory() as scratch:
        for part in filter(Path.exists, with_logs(save)):
            shutil.copyfile(part, Path(scratch, part.name))
        return tables(Path(scratch, save.name))


def _digest_of_table(connection, table):
    every = [name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?)", [table])]
    columns = ", ".join(f'"{name}"' for name in _COLUMNS.get(table, every) if name not in _BY_LOOKING)
    rows = connection.execute(f"SELECT {columns} FROM {table} WHERE {_ROWS.get(table, 1)} ORDER BY {columns}")
    return sha256(repr((columns, rows.fetchall())).encode()).hexdigest()


def _digest_of_file(path):
    if not is_zipfile(path):
        return sha256(path.read_bytes()).hexdigest()
    with ZipFile(path) as archive, tempfile.TemporaryDirectory() as scratch:
        return {
            name: own(tables(Path(archive.extract(name, scratch))))
            if name == SAVE_FILE
            else sha256(archive.read(name)).hexdigest()
            for name in archive.namelist()
        }
