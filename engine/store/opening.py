"""Opens the player's save. One that cannot be read is an error, and never the start of an empty library."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime

from engine.errors import GameError
from engine.store import folder_lock
from engine.store.backups import Backups
from engine.store.database import Database
from engine.store.failures import explained, read_only
from engine.store.files import (
    SAVE_FORMAT,
    draft_in,
    drafts_in,
    format_of,
    is_writable,
    put_in_place,
    with_logs,
)
from engine.store.soundness import glance_at, verify_structure


@contextmanager
def open_save(backups: Backups, now: datetime) -> Iterator[Database]:
    data_dir = backups.save.parent
    with ExitStack() as held:
        held.enter_context(folder_lock.shared(data_dir))
        with folder_lock.in_turn(data_dir), explained(backups.save):
            _prepare(backups, now)
            database = held.enter_context(closing(Database(backups.save)))
        yield database


def make_empty_save(backups: Backups) -> None:
    """Built under another name, so that an empty file is always damage and never an unfinished start."""
    with draft_in(backups.save.parent) as draft:
        Database(draft).close()
        put_in_place(draft, backups.save)


def is_missing(backups: Backups) -> bool:
    """Whether there was a save here once, and is none now."""
    logs = [log for log in with_logs(backups.save)[1:] if log.exists()]
    return not backups.save.exists() and bool(logs or backups.listed() or backups.set_aside())


def _prepare(backups: Backups, now: datetime) -> None:
    for left_by_a_crash in drafts_in(backups.save.parent):
        left_by_a_crash.unlink()
    if is_missing(backups):
        raise GameError("save_missing", f"{backups.save} is gone, though this folder has held stories.")
    if not backups.save.exists():
        make_empty_save(backups)
    found = format_of(backups.save)
    glance_at(backups.save)
    if not is_writable(backups.save):  # SQLite would leave read-only logs, which outlast the cause.
        raise read_only(backups.save)
    if found != SAVE_FORMAT:
        try:
            backups.make_if_changed(now, "upgrade")
        except GameError as error:
            if error.code != "save_damaged":
                raise
            # One bad turn must not lock the player out of all the rest.
            verify_structure(backups.save)
            backups.copy_aside(now)
