"""Drawing a chart's lines, in device pixels."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from app.window.kit.shapes import stroke
from app.window.timeline.chart import Line


class Grid(NamedTuple):
    """Where lanes and depths fall on a surface."""

    left: float
    top: float
    across: float
    down: float
    width: int
    height: int

    def x(self, lane: float) -> int:
        return round(self.left + lane * self.across)

    def y(self, depth: float) -> int:
        return round(self.top + depth * self.down)


def draw_rails(
    painter: QPainter,
    grid: Grid,
    lines: Sequence[Line],
    colour: QColor,
    width: int,
    bend: int = 0,
    *,
    path: bool = True,
) -> None:
    """Straight runs are plain rectangles, which cost far less than strokes. `bend` rounds the forks."""
    left, top, across, down, far, low = grid
    first_lane, last_lane = (-width - bend - left) / across, (far + width + bend - left) / across
    first_row, last_row = -top / down - 1, (low - top) / down + 1
    half, fill = width // 2, painter.fillRect
    for lane, start, end, origin in lines:
        if end < first_row or start > last_row or lane < first_lane or origin > last_lane:
            continue
        x, y = round(left + lane * across), round(top + start * down)
        if origin != lane and start >= first_row:
            source, gap = round(left + origin * across), round(top + (start - 0.5) * down)
            begin = max(source + bend - half, 0)
            fill(begin, gap - half, min(x - bend - half + width, far) - begin, width, colour)
            if bend:
                _draw_bends(painter, source, x, gap, colour, width, bend)
            # Among all the lines, the one that it forks from has already come this far.
            if path:
                above = round(top + (start - 1) * down)
                fill(source - half, above, width, gap - bend - above + 1, colour)
            y = gap + bend
        if lane <= last_lane:
            y = max(y, 0)
            fill(x - half, y, width, min(round(top + end * down), low) - y + 1, colour)


def _draw_bends(
    painter: QPainter, source: int, x: int, y: int, colour: QColor, width: int, bend: int
) -> None:
    shift = width % 2 / 2
    for left, top, start, sweep in ((source, y - 2 * bend, 180, 90), (x - 2 * bend, y, 90, -90)):
        path, box = QPainterPath(), QRectF(left + shift, top + shift, 2 * bend, 2 * bend)
        path.arcMoveTo(box, start)
        path.arcTo(box, start, sweep)
        stroke(painter, path, colour, width)
