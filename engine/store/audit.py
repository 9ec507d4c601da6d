"""The audit log: one JSON line for each thing that was erased or replaced. It never holds a story's words."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from engine.store.failures import explained

FILE_NAME = "audit.log"
_DONE = b"true }\n"
"""As long as the end of the line that it replaces."""


@contextmanager
def audited(data_dir: Path, now: datetime, action: str, **facts: object) -> Iterator[None]:
    """The line is written first and marked as done afterwards, so that not even a crash hides the deed."""
    path = data_dir / FILE_NAME
    line = json.dumps({"time": now.isoformat(), "action": action, **facts, "done": False}) + "\n"
    with explained(path):
        path.touch()
        with path.open("r+b") as log:
            log.seek(0, os.SEEK_END)
            _write(log, line.encode())
            yield
            log.seek(-len(_DONE), os.SEEK_CUR)
            _write(log, _DONE)


def _write(log: BinaryIO, content: bytes) -> None:
    log.write(content)
    log.flush()
    os.fsync(log.fileno())
