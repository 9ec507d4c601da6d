"""What the installed launchers run. Their first argument names the interpreter for child processes."""

import ctypes
import sys
import traceback
from pathlib import Path
from types import TracebackType

_ERROR_ICON = 0x10


def show_failure(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """With no console, a failure that the window cannot report would look like a click that did nothing."""
    if sys.platform == "win32":
        message = (
            "Nana Story had to stop. If this happens again, run the installer again; your stories are kept.\n"
            "游戏无法继续运行。如果再次出现，请重新运行安装程序，你的故事会保留。\n\n"
        )
        detail = "".join(traceback.format_exception_only(error))
        ctypes.windll.user32.MessageBoxW(None, message + detail, "Nana Story", _ERROR_ICON)


if __name__ == "__main__":
    sys.executable = str(Path(__file__).with_name(sys.argv.pop(1)))
    if sys.stderr is None:
        sys.excepthook = show_failure

    from app.cli import main

    sys.exit(main())
