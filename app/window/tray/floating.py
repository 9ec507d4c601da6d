"""A small window with round corners and no frame, which stays on top and is dragged by any bare part."""

import asyncio
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QMouseEvent, QPainter, QPainterPath, QRegion
from PySide6.QtWidgets import QWidget

from app.window.kit.canvas import Canvas
from app.window.kit.palette import EMPHASIS, TINT, gradient
from app.window.kit.shapes import rounded, stroke
from engine.files import write_whole

FILE_NAME = "companion.dat"
_SIZE, _FROM_THE_EDGE = QSize(340, 540), 24
_RADIUS = 52


class _Rim(Canvas):
    """With a compositor the corners are cleared smoothly. Without one, the window's mask cuts them."""

    def draw(self, painter: QPainter, area: QRectF) -> None:
        whole = QPainterPath()
        whole.addRect(area.adjusted(-4, -4, 4, 4))
        whole.addPath(rounded(area, _RADIUS))
        edge = gradient(0, 0, area.width(), area.height(), EMPHASIS, TINT)
        stroke(painter, rounded(area, _RADIUS), edge, 7)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.fillPath(whole, Qt.GlobalColor.black)


class Floating(Canvas):
    def __init__(self, data_dir: Path) -> None:
        super().__init__(None, Qt.WindowType.FramelessWindowHint | Qt.WindowType.WindowStaysOnTopHint)
        self._file = data_dir / FILE_NAME
        self._held_at: QPoint | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        self.setFixedSize(_SIZE)
        outline = rounded(QRectF(self.rect()), _RADIUS * _SIZE.height() / 1280 - 1)
        self.setMask(QRegion(outline.toFillPolygon().toPolygon()))
        self.rim: QWidget = _Rim(self)
        self.rim.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.rim.setGeometry(self.rect())
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.screenRemoved.connect(self.come_on_screen, Qt.ConnectionType.QueuedConnection)

    async def restore_place(self) -> None:
        corner = self.screen().availableGeometry().bottomRight()
        self.move(corner - self.rect().bottomRight() - QPoint(_FROM_THE_EDGE, _FROM_THE_EDGE))
        with suppress(OSError, ValueError, OverflowError):
            x, y = map(int, (await asyncio.to_thread(self._file.read_bytes)).split())
            self.move(max(-(1 << 20), min(x, 1 << 20)), max(-(1 << 20), min(y, 1 << 20)))
        self.come_on_screen()

    async def keep_place(self, at: QPoint) -> None:
        with suppress(OSError):
            await asyncio.to_thread(write_whole, self._file, f"{at.x()} {at.y()}\n".encode())

    def come_on_screen(self) -> None:
        screen = QGuiApplication.screenAt(self.geometry().center()) or QGuiApplication.primaryScreen()
        room = screen.availableGeometry()
        self.move(
            max(room.left(), min(self.x(), room.right() + 1 - self.width())),
            max(room.top(), min(self.y(), room.bottom() + 1 - self.height())),
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        # Wayland lets no window place itself.
        if QGuiApplication.platformName().startswith("wayland"):
            self.windowHandle().startSystemMove()
        else:
            self._held_at = event.globalPosition().toPoint() - self.pos()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held_at is not None:
            self.move(event.globalPosition().toPoint() - self._held_at)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._held_at is not None:
            self._held_at = None
            self.come_on_screen()
