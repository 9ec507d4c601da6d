"""What the game's window and the window that explains a failed start have in common."""

import asyncio
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QCloseEvent, QIcon

import assets
from app.translations import tr
from app.window.kit.canvas import Canvas
from app.window.kit.fields import STYLE_SHEET

_ICON = Path(assets.__file__).parent / "ui" / "icon.ico"


class TopWindow(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.closed = asyncio.Event()
        self.setStyleSheet(STYLE_SHEET)
        self.setWindowIcon(QIcon(str(_ICON)))
        self.setMinimumSize(420, 450)
        room = self.screen().availableSize() * 0.9
        self.resize(QSize(16, 9).scaled(room.boundedTo(QSize(1600, 900)), Qt.AspectRatioMode.KeepAspectRatio))

    def arrange(self, area: QRectF) -> None:
        self.setWindowTitle(tr("Nana Story"))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.set()
