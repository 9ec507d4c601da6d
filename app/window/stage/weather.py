"""Snow and rain in front of the picture. A flake's place is a function of time, so nothing accumulates."""

import random
from dataclasses import dataclass
from math import sin

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QRadialGradient

from app.window.kit.canvas import SMOOTH
from app.window.kit.palette import TEXT, faded
from app.window.kit.shapes import circle

_DEPTHS = (0.35, 0.5, 0.7, 1.0)


@dataclass(frozen=True)
class _Fall:
    """The nearest flakes' size in design units, and their speed in screens a second."""

    count: int
    length: float
    thickness: float
    down: float
    across: float
    tilt: float


_FALLS = {
    "snow": _Fall(count=64, length=15, thickness=15, down=0.085, across=-0.012, tilt=0),
    "blizzard": _Fall(count=120, length=34, thickness=12, down=0.4, across=-0.42, tilt=-28),
    "rain": _Fall(count=90, length=60, thickness=3.5, down=1.5, across=-0.12, tilt=-82),
}


class Weather:
    def __init__(self, kind: str, size: QSize, pixel_ratio: float) -> None:
        self._fall, self._size = _FALLS[kind], size
        stamps = {depth: self._stamp(depth, pixel_ratio) for depth in _DEPTHS}
        scatter = random.Random(kind)
        depths = scatter.choices(_DEPTHS, weights=(4, 3, 2, 1), k=self._fall.count)
        self._flakes = [(scatter.random(), scatter.random(), depth, stamps[depth]) for depth in depths]
        self._placed: list[tuple[QRect, QImage]] = []

    def move_to(self, seconds: float) -> list[QRect]:
        """Move every flake, and return the areas that need painting."""
        before, self._placed = self._placed, []
        for x, y, depth, stamp in self._flakes:
            size = stamp.deviceIndependentSize().toSize()
            across = (x + seconds * self._fall.across * depth + 0.008 * sin(seconds * 0.8 + y * 40)) % 1
            down = (y + seconds * self._fall.down * depth) % 1
            corner = QPoint(
                round(across * (self._size.width() + size.width())) - size.width(),
                round(down * (self._size.height() + size.height())) - size.height(),
            )
            self._placed.append((QRect(corner, size).adjusted(0, 0, 1, 1), stamp))
        return [area for area, _stamp in before + self._placed]

    def draw(self, painter: QPainter) -> None:
        for area, stamp in self._placed:
            painter.drawImage(area.topLeft(), stamp)

    def _stamp(self, depth: float, pixel_ratio: float) -> QImage:
        scale = depth * pixel_ratio * self._size.height() / 1080
        side = round(self._fall.length * scale) + 2
        stamp = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
        stamp.fill(Qt.GlobalColor.transparent)
        soft = QRadialGradient(0, 0, 0.5)
        soft.setColorAt(0.25, faded(TEXT, 0.75))
        soft.setColorAt(1, faded(TEXT, 0))
        with QPainter(stamp) as painter:
            painter.setRenderHints(SMOOTH)
            painter.translate(QRectF(stamp.rect()).center())
            painter.rotate(self._fall.tilt)
            painter.scale(self._fall.length * scale, self._fall.thickness * scale)
            painter.fillPath(circle(0, 0, 0.5), soft)
        stamp.setDevicePixelRatio(pixel_ratio)
        return stamp
