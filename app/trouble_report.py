"""What a player can paste into a bug report: versions, codes and places, and nothing of their own."""

import platform
import re
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path

from app.logs import log_files, stack_of, without_folders
from app.version import VERSION
from engine.errors import GameError

_LOG_LINES = 60
# The log is a file that anything may have written to, so only lines in its own shapes are passed on.
_LOGGED = re.compile(
    r"\d{4}-[\d-]+ [\d:,]+ [A-Z]+ [\w.]+: (at [\w.]+:\d+|[A-Za-z][A-Za-z_ ,']*(: ?(<?[A-Za-z_]+>?)?)?)"
    r'|  File "[^"]*", line \d+ in [\w<>]+'
    r"|(Caused by )?[A-Z]\w*( \(\w+\))?"
    r"|(Fatal Python error|Windows fatal exception): [\w ]+"
    r"|(Current thread|Thread) 0x[0-9a-f]+ \(most recent call first\):",
    re.ASCII,
)


def trouble_report(error: BaseException, data_dir: Path, log_lines: int = _LOG_LINES) -> str:
    """Reads the log, so it blocks."""
    qt = sys.modules.get("PySide6")
    lines = [
        f"Nana Story {VERSION}",
        f"System: {platform.system()} {platform.release()} {platform.machine()}",
        f"Python {platform.python_version()}, Qt {getattr(qt, '__version__', 'not loaded')}, "
        f"SQLite {sqlite3.sqlite_version}",
        f"Error: {error.code if isinstance(error, GameError) else 'internal'}",
        "",
        stack_of(error),
    ]
    if log_lines and (recent := _logged(data_dir)[-log_lines:]):
        lines += ["", "Recent log:", *recent]
    return "\n".join(lines)


def _logged(data_dir: Path) -> list[str]:
    lines: list[str] = []
    for path in log_files(data_dir):
        with suppress(OSError):
            lines += without_folders(path.read_bytes()[-30_000:].decode(errors="replace")).splitlines()
    return list(filter(_LOGGED.fullmatch, lines))
