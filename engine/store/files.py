"""A save file from the outside, in any format: reading it without changing it, and copying it whole."""

import os
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from engine.errors import GameError
from engine.store.failures import damaged, explained, no_room

SAVE_FILE = "stories.sqlite3"
FORMATS = ("0001", "0002")
SAVE_FORMAT = FORMATS[-1]
LOCK_WAIT_SECONDS = 10
DRAFT_SUFFIX = ".partial"
# A copy must never be what leaves the next turn without room.
_SPARE_BYTES = 16 << 20


def with_logs(path: Path) -> list[Path]:
    """The file, and after it those that SQLite keeps beside it."""
    return [path.with_name(path.name + suffix) for suffix in ("", "-wal", "-shm", "-journal")]


def size_of(path: Path) -> int:
    size = 0
    for part in with_logs(path):
        with suppress(FileNotFoundError):  # A log goes when its last reader does.
            size += part.stat().st_size
    return size


@contextmanager
def looking_at(path: Path) -> Iterator[sqlite3.Connection]:
    """One unchanging view of the file."""
    # A read-only connection would leave a new log behind, and any other would fold an old one into the file.
    mode = "ro" if with_logs(path)[1].exists() else "rw"
    address = f"file://{quote(_rooted(path))}?mode={mode}"
    with explained(path), closing(sqlite3.connect(address, LOCK_WAIT_SECONDS, uri=True)) as connection:
        for statement in ("PRAGMA query_only=ON", "PRAGMA trusted_schema=OFF", "BEGIN"):
            connection.execute(statement)
        yield connection


def tables_of(connection: sqlite3.Connection) -> list[str]:
    return [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]


def format_of(path: Path) -> str:
    """Refuses a file that is not a save, or not one that this version can read."""
    with looking_at(path) as connection:
        if "alembic_version" not in (tables := tables_of(connection)):
            raise damaged(path, "it holds no stories of this game" if tables else "it is empty")
        (found,) = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    if found in FORMATS:
        return str(found)
    if isinstance(found, str) and found.isdecimal() and int(found) > int(SAVE_FORMAT):
        message = f"{path} has format {found}; this version reads up to {SAVE_FORMAT}. Update the game."
        raise GameError("save_too_new", message)
    raise damaged(path, "its format number is unreadable")


def require_room(folder: Path, size: int) -> None:
    if shutil.disk_usage(folder).free < size + _SPARE_BYTES:
        raise no_room(folder)


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A name to build a file under. Whatever has not been renamed by the end is removed."""
    draft = folder / f".{secrets.token_hex(4)}{DRAFT_SUFFIX}"
    with explained(folder):
        try:
            yield draft
        finally:
            for part in with_logs(draft):
                part.unlink(missing_ok=True)


def copy_save(source: Path, target: Path) -> None:
    """As one file with no log, even while the source is being played."""
    with explained(target.parent):
        require_room(target.parent, size_of(source))
    with looking_at(source) as connection, closing(sqlite3.connect(target)) as copy:
        connection.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE").fetchall()


def put_in_place(draft: Path, path: Path) -> None:
    """The old file's log goes first, since SQLite would apply it to the new one."""
    for log in with_logs(path)[1:]:
        log.unlink(missing_ok=True)
    draft.replace(path)


def _rooted(path: Path) -> bytes:
    """Unlike `as_uri`, this keeps a network share's host in the path, where SQLite wants it."""
    whole = os.fsencode(path.absolute().as_posix())
    return whole if whole.startswith(b"/") else b"/" + whole
