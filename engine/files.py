"""The save's name, and writing a file that the player asked for. Failures are `OSError`."""

import errno
import os
import secrets
from pathlib import Path

SAVE_FILE = "stories.sqlite3"


def replaceable(path: Path) -> Path:
    """Where to rename a finished draft to. Renaming onto a link, a device or a pipe would destroy it."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "it is a folder" if path.is_dir() else "it is not an ordinary file")
    return Path(os.path.realpath(path))


def write_whole(path: Path, content: bytes) -> None:
    """All of it or nothing: a file that was there is replaced only at the end."""
    target = replaceable(path)
    draft = target.with_name(f".nana-story-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
