"""The log file. It is safe to share: it holds no key, no server's words and nothing from a story."""

import logging
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

FILE_NAME = "nana-story.log"
_MOST_BYTES = 500_000


class _WithoutValues(logging.Formatter):
    """An exception's message can quote what it choked on, so only its type and place are written."""

    def formatException(
        self, ei: tuple[type[BaseException] | None, BaseException | None, TracebackType | None]
    ) -> str:
        kind, _, trace = ei
        return "".join(traceback.format_tb(trace)) + (kind.__name__ if kind else "")

    def format(self, record: logging.LogRecord) -> str:
        # Other libraries put objects into their messages: asyncio shows a task with its exception.
        ours = record.name.partition(".")[0] in ("app", "engine")
        plain = {} if ours else {"msg": f"at {record.filename}:{record.lineno}", "args": ()}
        return super().format(logging.makeLogRecord(vars(record) | plain | {"exc_text": None}))


class _LogFile(RotatingFileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        # A folder that cannot be written is reported by the save, and must not fail here first.
        with suppress(OSError):
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
            super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:
        """The default would print the record, values and all."""


def keep_log(data_dir: Path) -> None:
    """Warnings go to a file that is made on first need, and errors to standard error as well."""
    file = _LogFile(data_dir / FILE_NAME, maxBytes=_MOST_BYTES, backupCount=1, encoding="utf-8", delay=True)
    console = logging.StreamHandler()
    console.setLevel(logging.ERROR)
    handlers: list[logging.Handler] = [file, console]
    for handler in handlers:
        handler.setFormatter(_WithoutValues("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=handlers)
