"""The save's name, and writing a file that the player asked for. Failures are `OSError`."""

import errno
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zlib import crc32

SAVE_FILE = "stories.sqlite3"
DRAFTS = f".nana-story-{'[0-9a-f]' * 8}-{'[0-9a-f]' * 8}.tmp*"
"""With whatever SQLite keeps beside one."""
_LONGEST_WRITE_SECONDS = 3600


def replaceable(path: Path) -> Path:
    """Where to rename a finished draft to. Renaming onto a link, a device or a pipe would destroy it."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "it is a folder" if path.is_dir() else "it is not an ordinary file")
    return Path(os.path.realpath(path))


def write_whole(path: Path, content: bytes) -> None:
    """All of it or nothing: a file that was there is replaced only at the end."""
    target = replaceable(path)
    with draft_beside(target) as draft:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)


@contextmanager
def draft_beside(target: Path) -> Iterator[Path]:
    """An empty file, removed at the end unless it has been renamed. Those that a crash left go first."""
    for_target = f".nana-story-{crc32(os.fsencode(target.name)):08x}"
    earlier = list(target.parent.glob(DRAFTS))
    draft = target.with_name(f"{for_target}-{secrets.token_hex(4)}.tmp")
    draft.touch()
    try:
        # By the disk's own clock. A recent one for another file may be still being written.
        abandoned_before = draft.stat().st_mtime - _LONGEST_WRITE_SECONDS
        for other in earlier:
            with suppress(OSError):
                if other.name.startswith(for_target) or other.stat().st_mtime < abandoned_before:
                    other.unlink()
        yield draft
    finally:
        for part in target.parent.glob(f"{draft.name}*"):
            part.unlink(missing_ok=True)
