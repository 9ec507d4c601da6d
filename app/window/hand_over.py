"""One window for each data folder. A later launch gives it its files and ends."""

import ctypes
import json
import logging
import os
import sys
import time
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QDir, QLockFile, QObject, QStandardPaths, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE_SECONDS = 30
_STALE_MS = 2000
"""For a lock that names nobody. One that is still held cannot be taken, however old it is."""
_MOST_BYTES = 1 << 22
_TAKEN = b"\n"
_ANY_PROCESS = -1
_log = logging.getLogger(__name__)


class Doorway(QObject):
    """`called` gives the files of each later launch, which may be none."""

    called = Signal(list)

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        # Not in the data folder, which may be full or read-only.
        folder = _private_folder()
        identity = os.fsencode(f"{folder}\n{os.path.normcase(data_dir.resolve())}")
        name = f"nana-story-{sha256(identity).hexdigest()[:16]}"
        self._address = name if sys.platform == "win32" else str(folder / name)
        self._lock = QLockFile(str(folder / f"{name}.lock"))
        self._lock.setStaleLockTime(_STALE_MS)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._admit)

    def hand_over(self, files: Sequence[Path], *, quietly: bool = False) -> bool:
        """Whether another launch has taken the files. If not, this one opens the window.

        A launch that comes `quietly` leaves the other's window where it is.
        """
        give_up = time.monotonic() + _PATIENCE_SECONDS
        while not self._lock.tryLock(0):
            left = give_up - time.monotonic()
            if left <= 0 or self._lock.error() != QLockFile.LockError.LockFailedError:
                # Two windows can share a save, which is better than a click that does nothing.
                _log.warning("No other window answered, and the lock cannot be had")
                return False
            if quietly or self._call(files, round(left * 1000)):
                return True
            time.sleep(0.05)  # The other is starting or closing.
        QLocalServer.removeServer(self._address)
        if not self._server.listen(self._address):
            _log.warning("Later launches cannot reach this window")
            self._lock.unlock()
        return False

    def turn_away(self) -> None:
        """The window is closing. A launch that comes now waits for `release`, and opens its own."""
        self._server.close()
        for caller in self._server.findChildren(QLocalSocket):
            caller.abort()

    def release(self) -> None:
        self.turn_away()
        self._lock.unlock()

    def _call(self, files: Sequence[Path], wait_ms: int) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._address)
        if not socket.waitForConnected(wait_ms):
            return False
        if sys.platform == "win32":  # Only the process that the user has just started may give this right.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        socket.write(json.dumps([str(file) for file in files]).encode() + b"\n")
        socket.flush()
        socket.waitForReadyRead(wait_ms)
        taken = socket.readAll().data() == _TAKEN
        socket.abort()
        return taken

    def _admit(self) -> None:
        while self._server.hasPendingConnections():
            caller = self._server.nextPendingConnection()
            caller.disconnected.connect(caller.deleteLater)
            caller.readyRead.connect(lambda caller=caller: self._hear(caller))
            self._hear(caller)

    def _hear(self, caller: QLocalSocket) -> None:
        if caller.bytesAvailable() > _MOST_BYTES:
            caller.abort()
        elif caller.canReadLine():
            try:
                files = [Path(name) for name in _names_in(bytes(caller.readLine().data()))]
            except (ValueError, TypeError, RecursionError):
                caller.abort()
                return
            caller.write(_TAKEN)
            caller.flush()
            self.called.emit(files)


def _names_in(message: bytes) -> list[str]:
    if not isinstance(names := json.loads(message), list):
        raise TypeError("not a list")
    return names


def _private_folder() -> Path:
    """The temporary folder is the user's own on Windows and macOS, and shared elsewhere."""
    if sys.platform in ("win32", "darwin"):
        return Path(QDir.tempPath())
    runtime = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.RuntimeLocation)
    return Path(runtime or QStandardPaths.writableLocation(QStandardPaths.StandardLocation.CacheLocation))
