"""The shapes and strokes that recur across the interface."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QPainter, QPainterPath, QPen, QPolygonF

from app.window.kit.look import look
from app.window.kit.palette import MUTED, TEXT, TINT, faded

Paint = QColor | QGradient | QBrush

_PULSE = (
    (0, 0),
    (6, -4),
    (12, 0),
    (18, 0),
    (22, 6),
    (29, -22),
    (37, 15),
    (42, 0),
    (50, 0),
    (57, -6),
    (65, 0),
)


def rounded(area: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(area, radius, radius)
    return path


def circle(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def polyline(*points: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    return path


def polygon(*points: tuple[float, float]) -> QPainterPath:
    path = polyline(*points)
    path.closeSubpath()
    return path


def pulse(
    left: float, right: float, y: float, start: float, size: float = 1, height: float = 1
) -> QPainterPath:
    """A flat line with one heartbeat, 65 times `size` long, from `start`."""
    beat = ((start + dx * size, y + dy * size * height) for dx, dy in _PULSE)
    return polyline((left, y), *beat, (right, y))


def stroke(painter: QPainter, path: QPainterPath, paint: Paint, width: float = 1.2) -> None:
    """In high contrast a thin, faded line is drawn firm."""
    if look.high_contrast and width <= 2 and isinstance(paint, QColor) and paint.alphaF() >= 0.15:
        paint, width = QColor(paint.rgb()), max(width, 1.8)
    pen = QPen(
        QBrush(paint), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )
    painter.strokePath(path, pen)


def focus_ring(painter: QPainter, path: QPainterPath) -> None:
    stroke(painter, path, TEXT, 3.5 if look.high_contrast else 2)


def glow(painter: QPainter, path: QPainterPath, colour: QColor, strength: float, reach: float = 10) -> None:
    """A soft halo from stacked strokes, which costs far less than a blur."""
    if look.high_contrast:
        return
    rings = 6
    for ring in range(1, rings + 1):
        stroke(painter, path, faded(colour, strength * (1.2 - ring / rings) / 4), 2 * reach * ring / rings)


def draw_well(painter: QPainter, area: QRectF) -> None:
    """A faint tray that sets a list or some details apart from the rest of a sheet."""
    painter.fillPath(rounded(area, 18), faded(TINT, 0.1))
    stroke(painter, rounded(area, 18), faded(MUTED, 0.25))
