"""Everything of the player's as one zip: the save, and whatever settings the shell adds."""

import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from engine.errors import GameError
from engine.store.files import SAVE_FILE, copy_save, draft_in, require_room
from engine.store.soundness import verify

_SETTINGS, _MOST_SETTINGS_BYTES = "settings.json", 1 << 20
_SQLITE = b"SQLite format 3\0"


def write_archive(save: Path, settings: bytes, target: Path) -> None:
    with draft_in(save.parent) as copy:
        copy_save(save, copy)
        verify(copy, copy_of=save)
        try:
            with draft_in(target.parent) as draft:
                with draft.open("wb") as file:
                    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
                        archive.write(copy, SAVE_FILE)
                        archive.writestr(_SETTINGS, settings)
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(target)
        except GameError as error:
            why = getattr(error.__cause__, "strerror", error.message)
            raise GameError("bad_request", f"Cannot write {target}: {why}.") from error


@contextmanager
def unpacked(source: Path, scratch: Path) -> Iterator[tuple[Path, bytes]]:
    """A verified copy of the save in an archive or a backup, and the settings if it has any."""
    with draft_in(scratch) as draft:
        try:
            settings = _unpack(source, draft)
            verify(draft, copy_of=source)
        except (BadZipFile, KeyError, EOFError, zlib.error, RuntimeError) as error:
            message = f"{source} is not an export or a backup of this game, or a part of it is missing."
            raise GameError("bad_backup", message) from error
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
    with ZipFile(source) as archive:
        require_room(draft.parent, archive.getinfo(SAVE_FILE).file_size)
        with archive.open(SAVE_FILE) as packed, draft.open("wb") as file:
            shutil.copyfileobj(packed, file)
            file.flush()
            os.fsync(file.fileno())
        if _SETTINGS not in archive.namelist():
            return b""
        with archive.open(_SETTINGS) as packed:
            return packed.read(_MOST_SETTINGS_BYTES)
