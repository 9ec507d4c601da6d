"""Figures on their way in, out or to a new place. Each is a still, so that a step is little but a copy."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import QPainter, QTransform

from app.window.stage.frames import Standing
from app.window.stage.pictures import Patch

Pose = tuple[Standing, Patch]
_STRIDE = 0.14
"""How far one who enters or leaves slides, as a part of their height."""


@dataclass(frozen=True)
class Walk:
    still: Patch
    start: QRectF
    end: QRectF
    opacities: tuple[float, float]
    """At the start and the end. One over 1 holds it solid for part of the way."""

    @property
    def reach(self) -> QRect:
        return (self.start | self.end).toAlignedRect().adjusted(-2, -2, 2, 2)

    def draw(self, painter: QPainter, done: float) -> None:
        def between(first: float, last: float) -> int:
            return round(first + (last - first) * done)

        start, end, (first, last) = self.start, self.end, self.opacities
        corner = QPointF(between(start.x(), end.x()), between(start.y(), end.y()))
        size = QSizeF(between(start.width(), end.width()), between(start.height(), end.height()))
        painter.setOpacity(min(1, first + (last - first) * done))
        painter.drawImage(QRectF(corner, size), self.still.image)


def walks(before: Mapping[str, Pose], after: Mapping[str, Pose], width: int) -> Iterator[Walk]:
    """From the back to the front."""
    for character, (standing, still) in before.items():
        if character not in after:
            yield Walk(still, still.area.toRectF(), _in_the_wings(standing, still, width), (1, 0))
    for character, (standing, still) in after.items():
        end = still.area.toRectF()
        if character not in before:
            yield Walk(still, _in_the_wings(standing, still, width), end, (0, 1))
            continue
        stood, was = before[character]
        onward, start = _carrying(stood, standing), was.area.toRectF()
        if was.image == still.image:
            yield Walk(still, start, end, (1, 1))
        else:
            # Their look or size has changed too, and they must not turn transparent between the two.
            yield Walk(was, start, onward.mapRect(start), (2, 0))
            yield Walk(still, onward.inverted()[0].mapRect(end), end, (0, 2))


def _in_the_wings(standing: Standing, still: Patch, width: int) -> QRectF:
    side = 1 if standing.mark.x() >= width / 2 else -1
    return still.area.toRectF().translated(side * _STRIDE * standing.height, 0)


def _carrying(start: Standing, end: Standing) -> QTransform:
    growth = end.height / start.height
    carrying = QTransform.fromTranslate(end.mark.x(), end.mark.y()).scale(growth, growth)
    return carrying.translate(-start.mark.x(), -start.mark.y())
