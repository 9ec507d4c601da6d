"""The audit log: one JSON line for each thing that was erased or replaced. It never holds a story's words."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from engine.store.failures import explained

FILE_NAME = "audit.log"


@contextmanager
def audited(data_dir: Path, now: datetime, action: str, **facts: object) -> Iterator[None]:
    """The log is opened first, so that nothing is done which could not be written down."""
    path = data_dir / FILE_NAME
    with explained(path), path.open("a", encoding="utf-8") as log:
        done = False
        try:
            yield
            done = True
        finally:
            log.write(json.dumps({"time": now.isoformat(), "action": action, **facts, "done": done}) + "\n")
            log.flush()
            os.fsync(log.fileno())
