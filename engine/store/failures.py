"""Names what went wrong with a file of the data folder, in terms that a player can act on."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from engine.errors import GameError

# Our statements are fixed, so a missing table or column lies with the file.
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")
# A quota, or a limit on the size of a file, comes as a failed write.
_NO_ROOM = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE")
_WRITE_VERSION_AT, _LAST_WRITE_VERSION = 18, 2
_NEARLY_NOTHING = 1 << 20
_OPEN_ELSEWHERE_ON_WINDOWS = (32, 33)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _of_the_system(path, error) from error
    except (DBAPIError, sqlite3.Error, UnicodeDecodeError) as error:
        cause = getattr(error, "orig", error)
        if name := getattr(cause, "sqlite_errorname", None):
            raise _of_sqlite(path, name, cause) from error
        if isinstance(cause, sqlite3.OperationalError | UnicodeDecodeError):
            # The driver's own complaint about text that is not UTF-8, which quotes that text.
            raise damaged(path, "some of its text cannot be read") from None
        raise


def damaged(path: Path, what: str) -> GameError:
    return GameError("save_damaged", f"{path} is damaged: {what.rstrip('.')}.")


def no_room(path: Path) -> GameError:
    return GameError("save_disk_full", f"The disk that holds {path} is full.")


def read_only(path: Path) -> GameError:
    return GameError("save_read_only", f"{path} cannot be written: it or its folder is read-only.")


def _of_the_system(path: Path, error: OSError) -> GameError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return no_room(path)
    if getattr(error, "winerror", None) in _OPEN_ELSEWHERE_ON_WINDOWS:
        return _locked(Path(error.filename or path))
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return read_only(path)
    return GameError("save_unavailable", f"Cannot use {path}: {error.strerror}.")


def _of_sqlite(path: Path, name: str, error: BaseException) -> GameError:
    if name.startswith(_DAMAGE):
        return damaged(path, str(error))
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return _locked(path)
    if name == "SQLITE_READONLY" and _header_forbids_writing(path):
        return damaged(path, "its header has changed")
    if name.startswith("SQLITE_READONLY") or not os.access(path.parent, os.W_OK):
        return read_only(path)
    if name in _NO_ROOM or _is_nearly_full(path.parent):
        return no_room(path)
    return GameError("save_unavailable", f"Cannot use {path}: {error}.")


def _header_forbids_writing(path: Path) -> bool:
    """Read through SQLite, since closing the file in any other way would drop this process's locks."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as connection:
        return connection.serialize()[_WRITE_VERSION_AT] > _LAST_WRITE_VERSION
    return False


def _is_nearly_full(folder: Path) -> bool:
    """SQLite reports a file that it cannot make or map as an I/O error, whatever the cause."""
    with suppress(OSError):
        return shutil.disk_usage(folder).free < _NEARLY_NOTHING
    return False


def _locked(path: Path) -> GameError:
    return GameError("save_locked", f"Another program is holding {path}.")
