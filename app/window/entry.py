"""The way into the window. It imports little, so that a launch that only hands over is soon done."""

import builtins
import ctypes
import gc
import logging
import sys
from collections.abc import Sequence
from pathlib import Path

from app.logs import let_go_of_log, trace_crashes
from app.window.allocator import return_large_blocks
from engine.connecting import ModelEndpoint

_ERROR_ICON = 0x10
_PLAIN_IMPORT = builtins.__import__
_log = logging.getLogger(__name__)


def enter(data_dir: Path, model: ModelEndpoint | None, files: Sequence[Path], in_tray: bool = False) -> int:
    """Return the exit status. `model` wins over the settings and is not saved."""
    gc.disable()  # Until the game has loaded, there is nothing to collect and much to walk.
    return_large_blocks()
    try:
        return _open_or_hand_over(data_dir, model, files, in_tray)
    except Exception as error:
        _log.exception("Nana Story had to stop")
        if sys.stderr is None:
            _show_without_qt(error, data_dir)
            return 1
        raise


def _open_or_hand_over(
    data_dir: Path, model: ModelEndpoint | None, files: Sequence[Path], in_tray: bool
) -> int:
    from PySide6.QtWidgets import QApplication

    from app.window.hand_over import Doorway

    # PySide wraps every import to read the module's source for `__feature__`, which nothing here uses.
    builtins.__import__ = _PLAIN_IMPORT
    application = QApplication(["nana-story"])
    doorway = Doorway(data_dir)
    if doorway.hand_over(files, quietly=in_tray and not files):
        return 0
    try:
        trace_crashes(data_dir)
        from app.window.launch import run

        return run(application, doorway, data_dir, model, files, in_tray=in_tray)
    finally:
        let_go_of_log()
        doorway.release()


def _show_without_qt(error: Exception, data_dir: Path) -> None:
    """With no console, a failure that the window cannot show would look like a click that did nothing."""
    if sys.platform == "win32":
        from app.trouble_report import trouble_report

        message = (
            "Nana Story had to stop. If this happens again, reinstall it; your stories are kept. "
            "Ctrl+C copies this report.\n"
            "游戏无法继续运行。如果再次出现，请重新安装，你的故事会保留。按 Ctrl+C 可复制这份报告。\n\n"
        )
        report = trouble_report(error, data_dir, log_lines=0)
        ctypes.windll.user32.MessageBoxW(None, message + report, "Nana Story", _ERROR_ICON)
