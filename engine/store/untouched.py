"""Reads a save without changing a byte in its folder."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, NullPool, create_engine

from engine.errors import GameError
from engine.files import SAVE_FILE
from engine.store.database import Database
from engine.store.failures import damaged, explained
from engine.store.files import (
    BEGIN_LOOKING,
    LOCK_WAIT_SECONDS,
    SAVE_FORMAT,
    address_of,
    known_format,
    with_logs,
)
from engine.store.lineage import driver
from engine.store.soundness import SHAPES, shape_of

_LOG_HEADER_BYTES = 32


@dataclass(frozen=True)
class SaveView:
    connection: Connection
    """In today's format."""
    original: sqlite3.Connection
    """To the file itself, in its own `format`."""
    format: str
    path: Path
    unlocked_at: tuple[int, int] | None

    def was_disturbed(self) -> bool:
        """Whether a game has started and written under a view that holds no lock."""
        return self.unlocked_at is not None and self.unlocked_at != _stamp(self.path)


@contextmanager
def untouched(path: Path) -> Iterator[SaveView]:
    """Unlike `looking_at`, this makes no log even for a moment, and rewrites no index that a crash left."""
    with explained(path), ExitStack() as held:
        _, log, index, journal = with_logs(path)
        if not path.stat().st_size:  # SQLite would delete the log of an empty file.
            raise damaged(path, "it is empty")
        source, unlocked_at = path, None
        if journal.exists() or (log.exists() and not index.exists()):
            # No game leaves these while it runs, and SQLite cannot read them without writing.
            source, options = _scratch(held), "mode=rw"
            for part, copy in zip(with_logs(path), with_logs(source), strict=True):
                if part.exists():
                    shutil.copyfile(part, copy)
        # A crash can leave a log that is only its header. Read-only, SQLite would try that for ever.
        elif log.exists() and log.stat().st_size != _LOG_HEADER_BYTES:
            options = "mode=ro&readonly_shm=1"
        else:
            options, unlocked_at = "mode=ro&immutable=1", _stamp(path)
        original = connection = held.enter_context(_connected(source, options))
        if (found := _format(original, path)) != SAVE_FORMAT:
            upgraded = _upgraded(original, path, _scratch(held))
            connection = held.enter_context(_connected(upgraded, "mode=ro&immutable=1"))
        yield SaveView(connection, driver(original), found, path, unlocked_at)


@contextmanager
def _connected(path: Path, options: str) -> Iterator[Connection]:
    address = address_of(path, options)
    engine = create_engine(
        "sqlite://",
        poolclass=NullPool,
        creator=lambda: sqlite3.connect(address, LOCK_WAIT_SECONDS, uri=True, isolation_level=None),
    )
    with engine.connect() as connection:
        for statement in BEGIN_LOOKING:
            connection.exec_driver_sql(statement)
        yield connection


def _format(connection: Connection, path: Path) -> str:
    found = known_format(
        connection.exec_driver_sql("SELECT max(version_num) FROM alembic_version").scalar(), path
    )
    if path.stat().st_size % connection.exec_driver_sql("PRAGMA page_size").scalar_one():
        raise damaged(path, "its end is missing")
    if shape_of(driver(connection)) != SHAPES[found]:
        raise damaged(path, "its tables are not those of its format")
    return found


def _upgraded(connection: Connection, path: Path, copy: Path) -> Path:
    try:
        with explained(copy), closing(sqlite3.connect(copy)) as target:
            driver(connection).backup(target)
        Database(copy).close()
    except GameError as error:
        if error.code != "save_damaged":
            raise
        raise GameError(error.code, error.message.replace(str(copy), str(path))) from error
    return copy


def _scratch(held: ExitStack) -> Path:
    return Path(held.enter_context(TemporaryDirectory(prefix="nana-story-")), SAVE_FILE)


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except OSError:
        return -1, -1
    return status.st_size, status.st_mtime_ns
