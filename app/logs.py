"""The log files. They are safe to share: they hold no key, no server's words and nothing from a story."""

import faulthandler
import logging
import re
import traceback
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, get_args

from engine.errors import ErrorCode, GameError

FILE_NAME = "nana-story.log"
_FORMER, _CRASH = f"{FILE_NAME}.1", "crash.log"
MOST_BYTES = 500_000
_MOST_FRAMES, _MOST_CAUSES = 25, 4
_FRAME_FILE = re.compile(r'(?<=File ")[^"\n]*')
_WITHIN_PYTHON = re.compile(r".*/(?:site-packages|python3[.\d]*|Lib)/(.*)")
_INSTALLATION = f"{Path(__file__).parent.parent.as_posix()}/"
_log = logging.getLogger(__name__)
_crash_file: BinaryIO | None = None


def keep_log(data_dir: Path) -> None:
    """Warnings go to a file that is made on first need, and errors to standard error as well."""
    console = logging.StreamHandler()
    console.setLevel(logging.ERROR)
    handlers = [_LogFile(data_dir), console]
    for handler in handlers:
        handler.setFormatter(_WithoutValues("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=handlers)


def log_files(data_dir: Path) -> list[Path]:
    """Those that hold something, the oldest first."""
    found = []
    for name in (_FORMER, FILE_NAME, _CRASH):
        with suppress(OSError):
            if (data_dir / name).stat().st_size:
                found.append(data_dir / name)
    return found


def trace_crashes(data_dir: Path) -> None:
    """Have a hard crash leave its stack behind, and move what the last one left into the log."""
    global _crash_file
    let_go_of_log()
    with suppress(OSError):
        data_dir.mkdir(parents=True, exist_ok=True)
        _crash_file = (data_dir / _CRASH).open("a+b", buffering=0)
        _crash_file.seek(0)
        if trace := _crash_file.read(20_000).decode(errors="replace").partition("Extension modules")[0]:
            _log.warning("The last run left this trace:\n" + without_folders(trace.strip()))
        _crash_file.truncate(0)
        faulthandler.enable(_crash_file)


def let_go_of_log() -> None:
    """Windows cannot delete an open file. The log goes on; crashes are untraced until `trace_crashes`."""
    global _crash_file
    file, _crash_file = _crash_file, None
    if file:
        faulthandler.disable()
        file.close()
        with suppress(OSError):
            if not Path(file.name).stat().st_size:
                Path(file.name).unlink()


def stack_of(error: BaseException) -> str:
    """An exception's message can quote what it choked on, so this has only types and places."""
    parts: list[str] = []
    cause: BaseException | None = error
    while cause and len(parts) < _MOST_CAUSES:
        frames = list(traceback.walk_tb(cause.__traceback__))[-_MOST_FRAMES:]
        places = [f'  File "{at.f_code.co_filename}", line {n} in {at.f_code.co_name}' for at, n in frames]
        parts.append("\n".join((_kind(cause), *places)))
        cause = cause.__cause__ or (None if cause.__suppress_context__ else cause.__context__)
    return without_folders("\nCaused by ".join(parts))


def without_folders(stack: str) -> str:
    """The folder that the game or Python is installed in may bear the user's name."""

    def shorten(file: re.Match[str]) -> str:
        path = re.sub(r"\\(?![xuU][0-9a-f]{2})", "/", file[0])  # A crash trace escapes what is not ASCII.
        if path.startswith(_INSTALLATION) and "/site-packages/" not in path[len(_INSTALLATION) :]:
            return path.removeprefix(_INSTALLATION)
        if within := _WITHIN_PYTHON.fullmatch(path):
            return within[1]
        return path if not re.match(r"/|\w:", path) else re.split(r"[/\\]", file[0])[-1]

    return _FRAME_FILE.sub(shorten, stack)


def _kind(error: BaseException) -> str:
    code = error.code if isinstance(error, GameError) else None
    code = code or getattr(error, "sqlite_errorname", None) or getattr(error, "errno", None)
    return f"{type(error).__name__} ({code})" if code else type(error).__name__


class _WithoutValues(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # Other libraries put objects into their messages: asyncio shows a task with its exception.
        ours = record.name.partition(".")[0] in ("app", "engine")
        values = tuple(map(_harmless, record.args or ())) if ours else ()
        message = record.msg if ours else f"at {record.filename}:{record.lineno}"
        error = record.exc_info[1] if record.exc_info else None
        plain = {"msg": message, "args": values, "exc_info": None, "exc_text": error and stack_of(error)}
        return super().format(logging.makeLogRecord(vars(record) | plain))


def _harmless(value: object) -> object:
    is_code = isinstance(value, str) and value in get_args(ErrorCode)
    return value if is_code or isinstance(value, int | float) else f"<{type(value).__name__}>"


class _LogFile(logging.Handler):
    """Open only while a record is written, so that any process can rotate or delete it on Windows too."""

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self._path = data_dir.absolute() / FILE_NAME

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # It is not there yet, or is open elsewhere and can wait for the next record.
            if self._path.stat().st_size >= MOST_BYTES:
                self._path.replace(self._path.with_name(_FORMER))
        # A folder that cannot be written is reported by the save, and must not fail here first.
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                file.write(f"{self.format(record)}\n".encode(errors="replace"))
