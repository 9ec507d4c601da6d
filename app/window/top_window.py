"""What the game's window and the window that explains a failed start have in common."""

import asyncio

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QCloseEvent, QIcon, QPainter, QPixmap

from app.translations import tr
from app.window.kit.canvas import SMOOTH, Canvas
from app.window.kit.fields import STYLE_SHEET
from app.window.kit.palette import DUSK, PINK
from app.window.kit.shapes import pulse, rounded, stroke


class TopWindow(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.closed = asyncio.Event()
        self.setStyleSheet(STYLE_SHEET)
        self.setWindowIcon(_icon())
        self.setMinimumSize(800, 450)
        room = self.screen().availableSize() * 0.9
        self.resize(QSize(16, 9).scaled(room.boundedTo(QSize(1600, 900)), Qt.AspectRatioMode.KeepAspectRatio))

    def arrange(self, area: QRectF) -> None:
        self.setWindowTitle(tr("Nana Story"))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.set()


def _icon() -> QIcon:
    picture = QPixmap(128, 128)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHints(SMOOTH)
        painter.fillPath(rounded(QRectF(4, 4, 120, 120), 28), DUSK)
        stroke(painter, pulse(16, 112, 70, 18, 1.4, 1.2), PINK, 7)
    return QIcon(picture)
