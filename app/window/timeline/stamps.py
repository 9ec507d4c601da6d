"""Drawings kept as pixels, because text and curves cost too much to draw in every frame."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from app.window.kit.canvas import SMOOTH

_MOST_PIXELS = 12_000_000
_SECONDS_A_FRAME = 0.002
Drawing = Callable[[QPainter], None]


class Stamp(NamedTuple):
    pixmap: QPixmap
    left: int
    top: int
    edition: int

    def press(self, painter: QPainter, x: int, y: int) -> None:
        painter.drawPixmap(x + self.left, y + self.top, self.pixmap)


class Stamps:
    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, Stamp] = OrderedDict()
        self._pixels = self._edition = 0
        self._scale = self._spent = 0.0
        self.behind = False
        """Whether this frame left some for the next."""

    def begin_frame(self, scale: float) -> None:
        """`scale` is device pixels to a design unit."""
        if scale != self._scale:
            self.clear()
        self._scale, self._spent, self.behind = scale, 0.0, False

    def clear(self) -> None:
        self._kept.clear()
        self._pixels = 0

    def outdate(self) -> None:
        """Each serves until there is time to draw it again."""
        self._edition += 1

    def get(self, key: Hashable, box: QRectF, draw: Drawing) -> Stamp:
        """`box` holds all that `draw` paints, in design units."""
        stamp = self._kept.get(key)
        if stamp is None or stamp.edition != self._edition:
            stamp = self._make(key, box, draw)
        self._kept.move_to_end(key)
        return stamp

    def if_time(self, key: Hashable, box: QRectF, draw: Drawing) -> Stamp | None:
        """Like `get`, but a frame that has already drawn its share makes do with what there is."""
        if self._spent < _SECONDS_A_FRAME:
            return self.get(key, box, draw)
        stamp = self._kept.get(key)
        self.behind |= stamp is None or stamp.edition != self._edition
        return stamp

    def _make(self, key: Hashable, box: QRectF, draw: Drawing) -> Stamp:
        began = perf_counter()
        pixels = QRectF(box.topLeft() * self._scale, box.size() * self._scale).toAlignedRect()
        pixmap = QPixmap(pixels.size())
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHints(SMOOTH)
            painter.translate(-pixels.left(), -pixels.top())
            painter.scale(self._scale, self._scale)
            draw(painter)
        if key in self._kept:
            self._drop(key)
        self._pixels += pixmap.width() * pixmap.height()
        while self._pixels > _MOST_PIXELS and self._kept:
            self._drop(next(iter(self._kept)))
        self._kept[key] = stamp = Stamp(pixmap, pixels.left(), pixels.top(), self._edition)
        self._spent += perf_counter() - began
        return stamp

    def _drop(self, key: Hashable) -> None:
        pixmap = self._kept.pop(key).pixmap
        self._pixels -= pixmap.width() * pixmap.height()
