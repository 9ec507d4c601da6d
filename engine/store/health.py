"""Reads a save without changing a byte in its folder, and finds the stories whose trees are at fault."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast
from urllib.parse import quote

from sqlalchemy import Connection, NullPool, create_engine

from engine.errors import GameError
from engine.files import SAVE_FILE
from engine.store.database import Database
from engine.store.failures import damaged, explained
from engine.store.files import FORMATS, LOCK_WAIT_SECONDS, SAVE_FORMAT, with_logs
from engine.store.paths import node_hash
from engine.store.soundness import SHAPES, shape_of

_LOG_HEADER_BYTES = 32
_CHAIN = """
    SELECT node.story, node.hash, node.body, coalesce(above.hash, '')
    FROM nodes AS node LEFT JOIN nodes AS above ON above.id = node.parent
"""
# A node stays on its parent's branch, or is the first of one that forks there.
_MISPLACED = """
    SELECT node.story FROM nodes AS node
    LEFT JOIN nodes AS above ON above.id = node.parent
    LEFT JOIN branches AS branch ON branch.id = node.branch
    WHERE branch.story IS NOT node.story
        OR node.depth IS NOT coalesce(above.depth, -1) + 1
        OR node.parent IS NOT NULL AND (above.story IS NOT node.story OR above.id >= node.id)
        OR node.branch IS NOT above.branch
            AND (branch.parent IS NOT above.branch OR branch.fork_depth IS NOT node.depth - 1)
"""
_WITHOUT_A_PLACE = """
    SELECT id FROM stories WHERE NOT EXISTS
    (SELECT 1 FROM nodes WHERE nodes.id = stories.current_node AND nodes.story = stories.id)
"""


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
        yield SaveView(connection, _driver(original), found, path, unlocked_at)


def changed_turns(connection: Connection) -> list[str]:
    """The story of each."""
    return [
        story
        for story, digest, body, above in connection.exec_driver_sql(_CHAIN)
        if not (isinstance(body, bytes) and isinstance(above, str) and node_hash(above, body) == digest)
    ]


def misplaced_turns(connection: Connection) -> list[str]:
    """The story of each."""
    return list(connection.exec_driver_sql(_MISPLACED).scalars())


def without_a_place(connection: Connection) -> list[str]:
    return list(connection.exec_driver_sql(_WITHOUT_A_PLACE).scalars())


@contextmanager
def _connected(path: Path, options: str) -> Iterator[Connection]:
    address = f"file:///{quote(os.fsencode(path.absolute().as_posix()).removeprefix(b'/'))}?{options}"
    engine = create_engine(
        "sqlite://",
        poolclass=NullPool,
        creator=lambda: sqlite3.connect(address, LOCK_WAIT_SECONDS, uri=True, isolation_level=None),
    )
    with engine.connect() as connection:
        for statement in ("PRAGMA query_only=ON", "PRAGMA trusted_schema=OFF", "BEGIN"):
            connection.exec_driver_sql(statement)
        yield connection


def _format(connection: Connection, path: Path) -> str:
    found = connection.exec_driver_sql("SELECT max(version_num) FROM alembic_version").scalar()
    if isinstance(found, str) and found.isascii() and found.isdecimal() and int(found) > int(SAVE_FORMAT):
        raise GameError("save_too_new", f"{path} has format {found}; this version reads up to {SAVE_FORMAT}.")
    if found not in FORMATS:
        raise damaged(path, "its format number is unreadable")
    if path.stat().st_size % connection.exec_driver_sql("PRAGMA page_size").scalar_one():
        raise damaged(path, "its end is missing")
    if shape_of(_driver(connection)) != SHAPES[found]:
        raise damaged(path, "its tables are not those of its format")
    return str(found)


def _upgraded(connection: Connection, path: Path, copy: Path) -> Path:
    try:
        with explained(copy), closing(sqlite3.connect(copy)) as target:
            _driver(connection).backup(target)
        Database(copy).close()
    except GameError as error:
        if error.code != "save_damaged":
            raise
        raise GameError(error.code, error.message.replace(str(copy), str(path))) from error
    return copy


def _driver(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.driver_connection)


def _scratch(held: ExitStack) -> Path:
    return Path(held.enter_context(TemporaryDirectory(prefix="nana-story-")), SAVE_FILE)


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except OSError:
        return -1, -1
    return status.st_size, status.st_mtime_ns
