"""What the game's window and the window that explains a failed start have in common."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QCloseEvent, QIcon, QKeySequence, QShortcut

import assets
from app.translations import tr
from app.window import hotkeys
from app.window.kit.canvas import Canvas
from app.window.kit.fields import style_sheet

_ICON = Path(assets.__file__).parent / "ui" / "icon.ico"


class TopWindow(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.closed = asyncio.Event()
        self.setStyleSheet(style_sheet())
        self.setWindowIcon(QIcon(str(_ICON)))
        self.setMinimumSize(420, 450)
        room = self.screen().availableSize() * 0.9
        self.resize(QSize(16, 9).scaled(room.boundedTo(QSize(1600, 900)), Qt.AspectRatioMode.KeepAspectRatio))
        self.on_key(self.toggle_full_screen, *hotkeys.FULL_SCREEN)

    def on_key(self, action: Callable[[], object], *keys: str) -> None:
        shortcut = QShortcut(self)
        shortcut.setKeys([QKeySequence(key) for key in keys])
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(action)

    def toggle_full_screen(self) -> None:
        """A window that was maximized is so again afterwards."""
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def arrange(self, area: QRectF) -> None:
        self.setWindowTitle(tr("Nana Story"))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.set()
