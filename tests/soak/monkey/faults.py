"""Hears every complaint that the process makes, and prints each kind once with the actions before it."""

import logging
import re
import sys
import threading
import traceback
import warnings

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

STAGED_TROUBLE = "save_disk_full"
"""The one trouble that the monkey brings about."""
# The offscreen platform has no tray, masks or stacking, no font has every script, and QTest remarks on a
# click that a resize has overtaken.
_NOISE = re.compile(
    "This plugin does not support|systemTrayWindowChanged|OpenType support missing|outside target window"
)


class Faults(logging.Handler):
    def __init__(self, seed, journal):
        super().__init__(logging.WARNING)
        self.counts = {}
        self._seed, self._journal = seed, journal

    def listen(self, loop):
        logging.getLogger().addHandler(self)
        sys.excepthook = lambda _kind, error, _trace: self.raised(error)
        threading.excepthook = sys.unraisablehook = lambda failure: self.raised(failure.exc_value)
        loop.set_exception_handler(self._hear_loop)
        qInstallMessageHandler(self._hear_qt)
        warnings.simplefilter("always")
        warnings.showwarning = lambda text, kind, file, line, *_: self.add(
            f"{kind.__name__} {file}:{line}", text
        )

    def add(self, kind, detail=""):
        self.counts[kind] = self.counts.get(kind, 0) + 1
        if self.counts[kind] == 1:
            print(f"\nFAULT {kind}\n{detail}\nSeed {self._seed}, after:\n{self._journal.last()}\n")

    def raised(self, error):
        places = [f"{at.filename}:{at.lineno}" for at in traceback.extract_tb(error.__traceback__)]
        self.add(" ".join([type(error).__name__, *places[-1:]]), "".join(traceback.format_exception(error)))

    def emit(self, record):
        message = record.getMessage()
        if record.exc_info:
            self.raised(record.exc_info[1])
        elif record.levelno >= logging.ERROR or (
            re.search(r"\b(internal|save_\w+)\b", message) and STAGED_TROUBLE not in message
        ):
            self.add(f"Logged: {message}")

    def _hear_loop(self, _loop, context):
        if error := context.get("exception"):
            self.raised(error)
        else:
            self.add(context["message"], context)

    def _hear_qt(self, kind, _context, message):
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and not _NOISE.search(message):
            self.add(
                f"Qt: {re.sub(r'0x[0-9a-f]+|[0-9]+', 'N', message)}", "".join(traceback.format_stack(limit=8))
            )
