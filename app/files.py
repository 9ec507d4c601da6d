"""Writing a file that the player asked for."""

import os
import secrets
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """All of it or nothing: a file that was there is replaced only at the end. Raises `OSError`."""
    draft = path.with_name(f".nana-story-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
