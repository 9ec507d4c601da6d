"""The heartbeat line. Its height is how close she feels, and it draws itself while she thinks."""

from collections.abc import Mapping
from itertools import pairwise

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPainterPath, QShowEvent
from PySide6.QtWidgets import QWidget

from app.window.kit.canvas import Canvas, bounds, repaint
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, CAUTION, TEXT, faded, gradient
from app.window.kit.shapes import circle, pulse, stroke
from app.window.play.surface import Imprint
from engine.view.play import BANDS, Band

ABOVE, BELOW = 52, 38
"""The room that it needs on each side of its baseline."""
_FRAME_MS, _STRIDE, _TAIL, _PERIOD, _REACH = 33, 11, 260, 130, 12


def height_for(relationship: Mapping[str, Band]) -> float:
    closeness = sum(map(BANDS.index, relationship.values())) / max(1, len(relationship)) / (len(BANDS) - 1)
    return 0.5 + 1.6 * float(closeness**0.75)  # Steepest at first, where most stories are spent.


class Heartbeat(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.amplitude = 1.0
        self.thinking = False
        self.head = 0.0
        """How far along the line the trace has come."""
        self._warning = False
        self._imprint = Imprint(self)
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._move)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def present(self, amplitude: float, *, thinking: bool, warning: bool) -> None:
        if (amplitude, thinking, warning) != (self.amplitude, self.thinking, self._warning):
            self.amplitude, self.thinking, self._warning = amplitude, thinking, warning
            self.update()
        self._run()

    def arrange(self, area: QRectF) -> None:
        self._run()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        colour, width = CAUTION if self._warning else ACCENT, area.width()
        if not self._timer.isActive():
            subject = self.amplitude, self.thinking, self._warning
            self._imprint.stamp(painter, subject, lambda own: self._draw_still(own, width, colour))
            return
        line = self._line(width)
        painter.setClipRect(QRectF(0, 0, self.head, area.height()))
        self._trace(painter, line, self.head - _TAIL, self.head, colour, (0, 0.8, 1))
        painter.setClipping(False)
        if self.head < width - _REACH:
            y = _level(line, self.head)
            painter.fillPath(circle(self.head, y, 9), faded(colour, 0.35))
            painter.fillPath(circle(self.head, y, 4), colour if look.light else TEXT)

    def _draw_still(self, painter: QPainter, width: float, colour: QColor) -> None:
        if not self.thinking:
            self._trace(painter, self._line(width), 0, width, colour, (1, 1, 0))
            return
        self._trace(painter, self._line(width - 70), 0, width, colour, (1, 1))
        for x in (52, 32, 12):
            painter.fillPath(circle(width - x, ABOVE, 5.5), TEXT)

    def _line(self, width: float) -> QPainterPath:
        line = QPainterPath()
        for index in range(max(1, int(width // _PERIOD)) if self.thinking else 1):
            left = index * _PERIOD
            line.connectPath(pulse(left, left + 98, ABOVE, left + 32, height=self.amplitude))
        line.lineTo(width, ABOVE)
        return line

    def _trace(
        self,
        painter: QPainter,
        line: QPainterPath,
        start: float,
        end: float,
        colour: QColor,
        fade: tuple[float, ...],
    ) -> None:
        for opacity, width in ((0.12, 10), (0.25, 5), (1, 2.2)):
            stroke(
                painter, line, gradient(start, 0, end, 0, *(faded(colour, opacity * f) for f in fade)), width
            )

    def _run(self) -> None:
        watched = self.isVisible() and not self.window().isMinimized()
        if not (self.thinking and watched and not look.reduced_motion):
            self._timer.stop()
        elif not self._timer.isActive():
            self.head = 0
            self._timer.start()

    def _move(self) -> None:
        self.head += _STRIDE
        repaint(self, QRectF(self.head - _TAIL - _STRIDE, 0, _TAIL + _STRIDE + _REACH, ABOVE + BELOW))
        if self.head > bounds(self).width() + _TAIL / 2:
            self.head = 0
            self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self._run()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()


def _level(line: QPainterPath, x: float) -> float:
    points = line.toSubpathPolygons()[0].toList()
    for left, right in pairwise(points):
        if left.x() <= x < right.x():
            return left.y() + (right.y() - left.y()) * (x - left.x()) / (right.x() - left.x())
    return ABOVE
