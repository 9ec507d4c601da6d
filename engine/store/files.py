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

FORMATS = ("0001", "0002", "0003", "0004", "0005")
SAVE_FORMAT = FORMATS[-1]
LOCK_WAIT_SECONDS = 10
DRAFT_SUFFIX = ".partial"
BEGIN_LOOKING = ("PRAGMA query_only=ON", "PRAGMA trusted_schema=OFF", "BEGIN")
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
    with explained(path):
        if not path.exists():
            raise GameError("save_missing", f"{path} is gone.")
        if not path.stat().st_size:  # SQLite would take it for a new one, and delete its log.
            raise damaged(path, "it is empty")
        address = address_of(path, _least_touching_mode(path))
    with explained(path), closing(sqlite3.connect(address, LOCK_WAIT_SECONDS, uri=True)) as connection:
        for statement in BEGIN_LOOKING:
            connection.execute(statement)
        yield connection


def address_of(path: Path, options: str) -> str:
    """Unlike `as_uri`, this keeps a network share's host in the path, where SQLite wants it."""
    return f"file:///{quote(os.fsencode(path.absolute().as_posix()).removeprefix(b'/'))}?{options}"


def tables_of(connection: sqlite3.Connection) -> list[str]:
    return [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]


def format_of(path: Path) -> str:
    """Refuses a file that is not a save, or not one that this version can read."""
    with looking_at(path) as connection:
        if "alembic_version" not in tables_of(connection):
            raise damaged(path, "it holds no stories of this game")
        (found,) = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    return known_format(found, path)


def known_format(found: object, path: Path) -> str:
    if found in FORMATS:
        return str(found)
    if isinstance(found, str) and found.isascii() and found.isdecimal() and int(found) > int(SAVE_FORMAT):
        message = f"{path} has format {found}; this version reads up to {SAVE_FORMAT}. Update the game."
        raise GameError("save_too_new", message)
    raise damaged(path, "its format number is unreadable")


def is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)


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


def drafts_in(folder: Path) -> list[Path]:
    """With their logs. While nobody else has a turn at the folder, they were left by a crash."""
    return list(folder.glob(f".{'[0-9a-f]' * 8}{DRAFT_SUFFIX}*"))


def copy_save(source: Path, target: Path) -> None:
    """As one file with no log, even while the source is being played."""
    with explained(target.parent):
        require_room(target.parent, size_of(source))
    with looking_at(source) as connection, closing(sqlite3.connect(target)) as copy:
        connection.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE").fetchall()


def fold_log_into(path: Path) -> None:
    """The log may hold turns. Fails if another program has the file open."""
    if path.exists() and with_logs(path)[1].exists():
        with explained(path), closing(sqlite3.connect(path, LOCK_WAIT_SECONDS)) as connection:
            connection.execute("PRAGMA journal_mode=DELETE").fetchall()


def put_in_place(draft: Path, path: Path) -> None:
    """At every moment, one of the two is there whole."""
    with explained(path):
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        fold_log_into(path)
        for log in with_logs(path)[1:]:  # SQLite would apply it to the new file.
            log.unlink(missing_ok=True)
        draft.replace(path)


def _least_touching_mode(path: Path) -> str:
    """A read-only connection would leave a new log behind, and any other would fold an old one in."""
    if with_logs(path)[1].exists():
        return "mode=ro"
    return "mode=rw" if is_writable(path) else "immutable=1"
