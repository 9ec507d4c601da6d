"""Lets any number of processes share a data folder, and one have it alone to replace its files.

The lock is SQLite's own, on an empty file, so it works on every system and ends with its process.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from engine.errors import GameError
from engine.store.failures import explained

FILE_NAME = "in-use.lock"
_TURN_WAIT_SECONDS, _ALONE_WAIT_SECONDS = 60, 2


def shared(data_dir: Path) -> AbstractContextManager[None]:
    return _holding(data_dir, _TURN_WAIT_SECONDS, "BEGIN", "SELECT * FROM sqlite_master")


def in_turn(data_dir: Path) -> AbstractContextManager[None]:
    """Beside those who share the folder, but one at a time: to make, upgrade or back up the save."""
    return _holding(data_dir, _TURN_WAIT_SECONDS, "BEGIN IMMEDIATE")


def alone(data_dir: Path) -> AbstractContextManager[None]:
    return _holding(data_dir, _ALONE_WAIT_SECONDS, "BEGIN EXCLUSIVE")


@contextmanager
def _holding(data_dir: Path, wait: float, *statements: str) -> Iterator[None]:
    path = data_dir / FILE_NAME
    with explained(path):
        data_dir.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(path, wait, isolation_level=None)
    with closing(connection):
        try:
            with explained(path):
                for statement in ("PRAGMA journal_mode=MEMORY", *statements):
                    connection.execute(statement).fetchall()
        except GameError as error:
            if error.code == "save_locked":
                message = f"Another Nana Story is using {data_dir}. Close it and try again."
                raise GameError("save_locked", message) from error
            if error.code == "save_damaged":
                raise GameError("save_unavailable", f"{path} should be empty. Delete it.") from error
            raise
        yield
