"""Looking at a data folder from the outside, and harming it."""

import sqlite3
from contextlib import closing

from engine.data_folder import DataFolder
from engine.files import SAVE_FILE
from tests.engine.store.samples import described, expected
from tests.player import NOW, Player

WHOLE = expected()["stories"]
BINNED, BEES = sorted(WHOLE, key=lambda story: not WHOLE[story]["binned"])[:2]
PAGE = 4096


def folder_at(data_dir):
    return DataFolder(data_dir, lambda: NOW)


def stories_in(data_dir):
    with Player(data_dir) as player:
        return described(player)


def contents(data_dir):
    """Not for a folder that this process is playing in. A `-shm` is only SQLite's index of the log."""
    files = (path for path in data_dir.rglob("*") if path.is_file() and not path.name.endswith("-shm"))
    kept = (path for path in files if path.name not in ("in-use.lock", "audit.log"))
    return {path.relative_to(data_dir).as_posix(): path.read_bytes() for path in kept}


def leftovers(folder):
    return list(folder.rglob("*.partial*"))


def query(save, statement, *values):
    with closing(sqlite3.connect(save)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def leave_in_log(data_dir, statement):
    """As a crash would: the change is committed, but only to the write-ahead log."""
    save, log = data_dir / SAVE_FILE, data_dir / f"{SAVE_FILE}-wal"
    with closing(sqlite3.connect(save, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode=WAL").fetchall()
        connection.execute(statement)
        files = {path: path.read_bytes() for path in (save, log)}
    for path, content in files.items():
        path.write_bytes(content)


def overwrite(save, at, content):
    with save.open("r+b") as file:
        file.seek(at)
        file.write(content)


def flip(save, at, bit=1):
    overwrite(save, at, bytes([save.read_bytes()[at] ^ bit]))


def flip_in(save, text, bit=1):
    """Everywhere, since a free page may hold an old copy."""
    content = save.read_bytes()
    assert text in content
    save.write_bytes(content.replace(text, text[:-1] + bytes([text[-1] ^ bit])))


def page_of(save, name):
    ((root,),) = query(save, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)
    return (root - 1) * PAGE
