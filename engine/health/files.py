"""Checks of the data folder and of the backups in it."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from engine.errors import GameError
from engine.health.patient import Patient
from engine.store import folder_lock
from engine.store.backups import Backup
from engine.store.files import require_room, size_of, with_logs
from engine.store.soundness import verify
from engine.view.health import Finding


def check_folder(patient: Patient) -> Iterator[Finding]:
    folder = patient.folder.absolute()
    nearest = next((each for each in (folder, *folder.parents) if os.path.lexists(each)), None)
    if nearest is None or not nearest.is_dir():
        yield Finding.of("failure", "folder.not_a_folder", path=str(nearest or folder))
        return
    lock = folder / folder_lock.FILE_NAME
    ours = filter(os.path.lexists, (*with_logs(patient.save), patient.backups.folder, lock))
    free = shutil.disk_usage(nearest).free >> 20
    if closed := next((path for path in (nearest, *ours) if not _is_writable(path)), None):
        yield Finding.of("failure", "folder.read_only", path=str(closed))
    elif not _has_room(nearest, 0):
        yield Finding.of("failure", "folder.full", path=str(folder), megabytes=free)
    elif lock.exists() and lock.stat().st_size:
        yield Finding.of("failure", "folder.bad_lock", path=str(lock))
    elif not _has_room(nearest, size_of(patient.save)):
        yield Finding.of("warning", "folder.cramped", path=str(folder), megabytes=free)
    else:
        code = "folder.ready" if nearest == folder else "folder.not_made"
        yield Finding.of("ok", code, path=str(folder), megabytes=free)


def check_backups(patient: Patient) -> Iterator[Finding]:
    good: list[Backup] = []
    damaged: list[str] = []
    for backup in patient.backups.listed():
        try:
            verify(backup.path)
            good.append(backup)
        except GameError as error:
            if error.code == "save_damaged":
                damaged.append(backup.path.name)
            elif error.code == "save_too_new":
                yield Finding.of("warning", "backups.too_new", detail=backup.path.name)
            elif backup.path.exists():  # A running game may just have thinned them.
                yield Finding.of("warning", "backups.unreachable", detail=error.message)
    if damaged:
        place = str(patient.backups.folder)
        yield Finding.of(
            "warning", "backups.damaged", detail=", ".join(damaged), count=len(damaged), path=place
        )
    if good:
        now = patient.clock()
        age = max(0, int((now - good[0].made_at).total_seconds()))
        made = f"{good[0].made_at.astimezone(now.tzinfo):%Y-%m-%d %H:%M}"
        yield Finding.of("ok", "backups.good", count=len(good), made=made, age=age)
    elif _has_stories(patient):
        yield Finding.of("warning", "backups.none")
    else:
        yield Finding.of("ok", "backups.not_needed")


def _has_stories(patient: Patient) -> bool:
    if not patient.has_save():
        return False
    with patient.reading() as connection:
        return bool(connection.exec_driver_sql("SELECT count(*) FROM stories").scalar())


def _has_room(folder: Path, size: int) -> bool:
    try:
        require_room(folder, size)
    except GameError:
        return False
    return True


def _is_writable(path: Path) -> bool:
    if sys.platform == "win32" and path.is_dir():
        # Windows says yes to every folder unless it is tried. This file ends with its handle.
        try:
            os.close(os.open(path / secrets.token_hex(8), os.O_CREAT | os.O_EXCL | os.O_TEMPORARY))
        except OSError:
            return False
    return os.access(path, os.R_OK | os.W_OK | (os.X_OK if path.is_dir() else 0))
