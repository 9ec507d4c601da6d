"""Snow and rain in front of the picture. A flake's place is a function of time, so nothing accumulates."""

import random
from dataclasses import dataclass
from math import sin

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QRadialGradient, QRegion, QTransform

from app.window.kit.canvas import SMOOTH
from app.window.kit.palette import WHITE, faded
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
    "snow": _Fall(count=48, length=15, thickness=15, down=0.07, across=-0.012, tilt=0),
    "blizzard": _Fall(count=44, length=48, thickness=12, down=0.36, across=-0.38, tilt=-28),
    "rain": _Fall(count=38, length=70, thickness=3.5, down=1.3, across=-0.1, tilt=-82),
}


class Weather:
    """Coordinates are the widget's own."""

    def __init__(self, kind: str, size: QSize, pixel_ratio: float) -> None:
        self._fall, self._size = _FALLS[kind], size
        stamps = {depth: self._stamp(depth, pixel_ratio) for depth in _DEPTHS}
        scatter = random.Random(kind)
        shape = size.width() / size.height() / (16 / 9)
        count = round(self._fall.count * min(1.2, max(0.5, shape)))
        self._across = self._fall.across / shape
        self._flakes = [
            (scatter.random(), scatter.random(), depth, *stamps[depth])
            for depth in scatter.choices(_DEPTHS, weights=(3, 3, 3, 2), k=count)
        ]
        self._areas: list[QRect] = [QRect()] * count
        self._placed: list[tuple[int, int, QImage]] = []

    def move_to(self, seconds: float, covered: QRegion) -> QRegion:
        """Move every flake, and return what needs painting. Flakes pass unseen behind what is `covered`."""
        width, height = self._size.width(), self._size.height()
        across, down, sway = seconds * self._across, seconds * self._fall.down, seconds * 0.8
        moved, self._placed = QRegion(), []
        for index, (x, y, depth, stamp, wide, high) in enumerate(self._flakes):
            left = int((x + across * depth + 0.008 * sin(sway + y * 40)) % 1 * (width + wide)) - wide
            top = int((y + down * depth) % 1 * (height + high)) - high
            before, area = self._areas[index], QRect(left, top, wide, high)
            if covered.intersects(area):
                area = QRect()
            else:
                self._placed.append((left, top, stamp))
            self._areas[index] = area
            # One rectangle costs less than two, unless the flake has just come round to the other edge.
            near = abs(left - before.x()) < 4 * wide and abs(top - before.y()) < 4 * high
            if near and not covered.intersects(both := before | area):
                moved += both
            else:
                moved += before
                moved += area
        return moved

    def draw(self, painter: QPainter) -> None:
        for left, top, stamp in self._placed:
            painter.drawImage(left, top, stamp)

    def _stamp(self, depth: float, pixel_ratio: float) -> tuple[QImage, int, int]:
        """A flake's picture, with the width and height that it covers."""
        scale = depth * pixel_ratio * self._size.height() / 1080
        shaping = QTransform().rotate(self._fall.tilt)
        shaping.scale(self._fall.length * scale, self._fall.thickness * scale)
        size = shaping.map(circle(0, 0, 0.5)).boundingRect().toAlignedRect().size()
        stamp = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        stamp.fill(Qt.GlobalColor.transparent)
        soft = QRadialGradient(0, 0, 0.5)
        soft.setColorAt(0.25, faded(WHITE, 0.75))
        soft.setColorAt(1, faded(WHITE, 0))
        with QPainter(stamp) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setTransform(shaping * QTransform.fromTranslate(size.width() / 2, size.height() / 2))
            painter.fillPath(circle(0, 0, 0.5), soft)
        stamp.setDevicePixelRatio(pixel_ratio)
        return stamp, int(size.width() / pixel_ratio) + 2, int(size.height() / pixel_ratio) + 2
