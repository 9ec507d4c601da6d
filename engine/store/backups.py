"""The folder of backups, and the one of damaged files. A copy becomes a backup only once it is verified."""

import re
import shutil
import sqlite3
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from itertools import count, dropwhile
from pathlib import Path
from typing import Literal, cast, get_args

from engine.errors import GameError
from engine.files import SAVE_FILE
from engine.store.failures import explained
from engine.store.files import copy_save, draft_in, fold_log_into, format_of, looking_at, tables_of, with_logs
from engine.store.soundness import glance_at, verify
from engine.store.thinning import worth_keeping

BACKUPS, SET_ASIDE = "backups", "damaged"
Reason = Literal["routine", "upgrade", "replaced"]

_MOST_OF_OTHER_REASONS = 5
_NAME = re.compile(rf"(\d+)-(\d{{8}}T\d{{6}})Z-({'|'.join(get_args(Reason))})-([0-9a-f]{{12}})\.sqlite3")
# What the player has made or done. The rest is derived from it, or changes by merely looking.
_PLAYERS_OWN = {
    "alembic_version": "SELECT * FROM alembic_version",
    "nodes": "SELECT id, hash FROM nodes ORDER BY id DESC LIMIT 1",
    "stories": "SELECT * FROM stories ORDER BY id",
    "branches": "SELECT id, name FROM branches WHERE name IS NOT NULL",
    "bookmarks": "SELECT * FROM bookmarks",
    "novels": "SELECT id, seal FROM novels ORDER BY id",
    "errands": "SELECT id, seal FROM errands ORDER BY id",
}
_BY_LOOKING = ("played_at", "played_order", "reading_place", "cover")
_DERIVED = ("chronicled", "remembered", "remembered_to")


@dataclass(frozen=True)
class Backup:
    path: Path
    number: int
    """Orders them, whatever the clock did."""
    made_at: datetime
    reason: Reason
    fingerprint: str


class Backups:
    """Whoever changes them holds the folder `in_turn` or `alone`."""

    def __init__(self, data_dir: Path, built_in: Collection[str]) -> None:
        self.save, self.folder, self.aside = data_dir / SAVE_FILE, data_dir / BACKUPS, data_dir / SET_ASIDE
        self.built_in = built_in

    def listed(self) -> list[Backup]:
        """The newest first. Any other file in the folder is left alone."""
        with explained(self.folder):
            paths = list(self.folder.iterdir()) if self.folder.exists() else []
        return sorted(filter(None, map(_named, paths)), key=lambda backup: -backup.number)

    def set_aside(self) -> list[Path]:
        """Each with its logs beside it, or a log that has no file."""
        found = set(self.aside.glob("stories-*Z-*.sqlite3*"))
        return sorted(found.difference(log for path in found for log in with_logs(path)[1:]))

    def last_good(self) -> Backup | None:
        for backup in self.listed():
            with suppress(GameError):
                verify(backup.path)
                return backup
        return None

    def make_if_changed(self, now: datetime, reason: Reason = "routine") -> None:
        """Fails as `save_damaged` before any older backup is touched."""
        format_of(self.save)
        glance_at(self.save)
        with looking_at(self.save) as connection:
            fingerprint = self._fingerprint(connection)
        if reason == "upgrade" or (fingerprint and not self._is_kept(fingerprint, reason)):
            self._make(now, reason)

    def hold_last_good(self) -> None:
        """For stories that leave the library, whose backups would in time push out theirs."""
        if backup := self.last_good():
            with explained(self.folder):
                backup.path.rename(self._path(backup.number, backup.made_at, "replaced", backup.fingerprint))

    def move_aside(self, now: datetime) -> Path:
        """The damaged save, byte for byte. Its log goes first, so that it can never meet another file."""
        target = self._free_name(now)
        for part, new in reversed(list(zip(with_logs(self.save), with_logs(target), strict=True))):
            if part.exists():
                part.rename(new)
        return target

    def duplicate_aside(self, now: datetime) -> Path:
        """As `move_aside`, but it also stays. Only with the folder `alone`, and the save closed."""
        fold_log_into(self.save)
        with draft_in(self.save.parent) as draft:
            shutil.copyfile(self.save, draft)
            return draft.rename(self._free_name(now))

    def copy_aside(self, now: datetime) -> None:
        with draft_in(self.save.parent) as draft:
            copy_save(self.save, draft)
            draft.rename(self._free_name(now))

    def _is_kept(self, fingerprint: str, reason: Reason) -> bool:
        listed = self.listed()
        if reason == "routine":
            return any(self._holds(newest, fingerprint, glance_at) for newest in listed[:1])
        # Trying one old backup after another must not push out the library that the first replaced.
        from_before = dropwhile(lambda backup: backup.reason != "replaced", listed)
        return any(self._holds(old, fingerprint, verify) for old in from_before if old.reason != "replaced")

    def _holds(self, backup: Backup, fingerprint: str, check: Callable[[Path], None]) -> bool:
        """Its name is not enough: it may have been damaged since, or had a story erased."""
        if backup.fingerprint == fingerprint:
            with suppress(GameError):
                check(backup.path)
                with looking_at(backup.path) as connection:
                    return self._fingerprint(connection) == fingerprint
        return False

    def _make(self, now: datetime, reason: Reason) -> None:
        with draft_in(self.save.parent) as draft:
            copy_save(self.save, draft)
            verify(draft, copy_of=self.save)
            with looking_at(draft) as connection:
                fingerprint = self._fingerprint(connection) or "0" * 12
            earlier = self.listed()
            self.folder.mkdir(exist_ok=True)
            draft.rename(self._path(earlier[0].number + 1 if earlier else 1, now, reason, fingerprint))
            for twin in earlier:
                # An upgrade that is tried again and again must not push out the others.
                if reason != "routine" and (twin.reason, twin.fingerprint) == (reason, fingerprint):
                    twin.path.unlink()
            self._thin()

    def _thin(self) -> None:
        everything = self.listed()
        for reason in get_args(Reason):
            backups = [backup for backup in everything if backup.reason == reason]
            kept: Collection[int] = range(_MOST_OF_OTHER_REASONS)
            if reason == "routine":
                kept = worth_keeping([(backup.made_at, backup.path.stat().st_size) for backup in backups])
            for index, backup in enumerate(backups):
                if index not in kept:
                    backup.path.unlink()

    def _fingerprint(self, connection: sqlite3.Connection) -> str | None:
        """None while there is nothing of the player's to lose."""
        present, parts = tables_of(connection), {}
        for table, query in _PLAYERS_OWN.items():
            if table in present:
                rows = connection.execute(query)
                names = [name for name, *_ in rows.description]
                columns = [i for i, name in enumerate(names) if name not in (*_BY_LOOKING, *_DERIVED)]
                parts[table] = [[row[index] for index in columns] for row in rows]
        offered = connection.execute("SELECT id, hash FROM packs WHERE current ORDER BY id").fetchall()
        parts["packs"] = [list(row) for row in offered if row[0] not in self.built_in]
        if not any(map(parts.get, ("stories", "novels", "errands", "packs"))):
            return None
        return sha256(ascii(parts).encode()).hexdigest()[:12]

    def _path(self, number: int, time: datetime, reason: Reason, fingerprint: str) -> Path:
        return self.folder / f"{number:04}-{_stamp(time)}-{reason}-{fingerprint}.sqlite3"

    def _free_name(self, now: datetime) -> Path:
        self.aside.mkdir(exist_ok=True)
        names = (self.aside / f"stories-{_stamp(now)}-{number}.sqlite3" for number in count(1))
        return next(name for name in names if not any(part.exists() for part in with_logs(name)))


def _stamp(time: datetime) -> str:
    time = time.astimezone(UTC)
    return f"{time.year:04}{time:%m%dT%H%M%S}Z"


def _named(path: Path) -> Backup | None:
    if not (parts := _NAME.fullmatch(path.name)):
        return None
    try:
        made_at = datetime.fromisoformat(parts[2]).replace(tzinfo=UTC)
    except ValueError:
        return None
    return Backup(path, int(parts[1]), made_at, cast(Reason, parts[3]), parts[4])
