"""Everything of the player's as one zip: the save, and whatever settings the shell adds."""

import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from lzma import LZMAError
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from engine.errors import GameError
from engine.files import SAVE_FILE, draft_beside, replaceable
from engine.store.failures import explained
from engine.store.files import copy_save, draft_in, format_of, require_room
from engine.store.soundness import glance_at, verify

_SETTINGS, _MOST_SETTINGS_BYTES = "settings.json", 1 << 20
_SQLITE = b"SQLite format 3\0"


def write_archive(save: Path, settings: bytes, target: Path) -> None:
    """Writes only beside the target, so it can rescue a save from a full or read-only disk."""
    format_of(save)
    glance_at(save)  # A copy would fill in an end that is missing.
    try:
        with explained(target):
            place = replaceable(target)
        with explained(place.parent), draft_beside(place) as draft:
            with draft_beside(place.with_name(f"{place.name} {SAVE_FILE}")) as copy, draft.open("wb") as file:
                copy_save(save, copy)
                verify(copy, copy_of=save)
                with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
                    archive.write(copy, SAVE_FILE)
                    archive.writestr(_SETTINGS, settings)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(place)
    except GameError as error:
        if error.code in ("save_damaged", "save_locked"):
            raise
        full = "its disk is full" if error.code == "save_disk_full" else None
        why = full or getattr(error.__cause__, "strerror", error.message.rstrip("."))
        raise GameError("bad_request", f"Cannot write {target}: {why}.") from error


@contextmanager
def unpacked(source: Path, scratch: Path) -> Iterator[tuple[Path, bytes]]:
    """A verified copy of the save in an archive or a backup, and the settings if it has any."""
    with draft_in(scratch) as draft:
        try:
            settings = _unpack(source, draft)
            verify(draft, copy_of=source)
        except GameError as error:
            if error.code != "save_damaged":
                raise
            raise GameError("bad_backup", error.message) from error
        yield draft, settings


def _unpack(source: Path, draft: Path) -> bytes:
    try:
        with source.open("rb") as file:
            is_bare = file.read(len(_SQLITE)) == _SQLITE
    except OSError as error:
        raise GameError("bad_backup", f"Cannot read {source}: {error.strerror}.") from error
    if is_bare:
        copy_save(source, draft)
        return b""
    try:
        with ZipFile(source) as archive:
            require_room(draft.parent, archive.getinfo(SAVE_FILE).file_size)
            with archive.open(SAVE_FILE) as packed, explained(draft.parent), draft.open("wb") as file:
                shutil.copyfileobj(packed, file)
            # Opening each compares its two names, so that settings cannot go missing by a changed letter.
            for entry in archive.infolist():
                archive.open(entry).close()
            if _SETTINGS not in archive.namelist():
                return b""
            with archive.open(_SETTINGS) as packed:
                return packed.read(_MOST_SETTINGS_BYTES)
    except (
        BadZipFile,
        KeyError,
        EOFError,
        zlib.error,
        LZMAError,
        RuntimeError,
        ValueError,
        OSError,
    ) as error:
        message = f"{source} is not an export or a backup of this game, or a part of it is missing."
        raise GameError("bad_backup", message) from error
