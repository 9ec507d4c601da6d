"""The stuff that the album is made of: paper that yellows, prints that pale, tape, corners and pins."""

from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.window.kit.palette import MUTED, NIGHT, PETAL, ROSE, TINT, faded, gradient
from app.window.kit.shapes import circle, polygon, polyline, rounded, stroke
from app.window.thumbnails import Thumbnails
from engine.view.album import AlbumMemory, Chapter

YELLOWED = QColor("#EBDCC2")
PIPS = {"vivid": 3, "gist": 2, "faint": 1}
_PALING = {"vivid": 0, "gist": 0.45, "faint": 0.74}
_GILT = QColor("#D9B273")


def lot(words: str, salt: str) -> float:
    """From 0 to 1, and always the same for the same words, so that a page looks as it was left."""
    return Random(f"{salt}{words[:80]}".encode(errors="replace")).random()


def draw_print(
    painter: QPainter, thumbnails: Thumbnails, area: QRectF, of: AlbumMemory | Chapter, *, zoom: float = 1
) -> None:
    """With a `zoom`, each memory of a place has its own corner of it."""
    words, clarity = (of.highlight, "vivid") if isinstance(of, Chapter) else (of.text, of.clarity)
    whole = QRectF(0, 0, area.width() * zoom, area.height() if zoom == 1 else area.width() * zoom * 9 / 16)
    whole.setHeight(max(whole.height(), area.height()))
    spare = whole.size() - area.size()
    down = 0.2 + 0.45 * lot(words, "y")
    whole.moveTo(area.left() - spare.width() * lot(words, "x"), area.top() - spare.height() * down)
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    thumbnails.draw(painter, whole, of.picture, 0)
    painter.restore()
    painter.fillPath(rounded(area, 0), faded(YELLOWED, _PALING[clarity]))
    stroke(painter, rounded(area, 0), faded(NIGHT, 0.14), 1.2)


def draw_shadow(painter: QPainter, paper: QRectF) -> None:
    for spread, opacity in ((4, 0.07), (2, 0.1), (0.5, 0.14)):
        under = paper.adjusted(-spread, -spread, spread, spread).translated(1, 3)
        painter.fillPath(rounded(under, 4 + spread), faded(NIGHT, opacity))


def draw_corners(painter: QPainter, paper: QRectF, size: float = 20) -> None:
    held = paper.adjusted(-3, -3, 3, 3)
    for x, across in ((held.left(), size), (held.right(), -size)):
        for y, down in ((held.top(), size), (held.bottom(), -size)):
            corner = polygon((x, y), (x + across, y), (x, y + down))
            painter.fillPath(corner, gradient(x, y, x + across / 2, y + down / 2, _GILT.darker(125), _GILT))


def draw_tape(painter: QPainter, x: float, y: float, colour: QColor, angle: float) -> None:
    painter.save()
    painter.translate(x, y)
    painter.rotate(angle)
    teeth = [(38 + 2.5 * (step % 2), -10 + step * 4) for step in range(6)]
    painter.fillPath(polygon(*teeth, *((-along, -down) for along, down in teeth)), faded(colour, 0.78))
    for along in range(-30, 31, 12):
        painter.fillPath(circle(along, 3.5 if along % 24 == 6 else -3.5, 1.8), faded(PETAL, 0.85))
    painter.restore()


def draw_pin(painter: QPainter, x: float, y: float) -> None:
    painter.fillPath(circle(x + 2.5, y + 4, 11), faded(NIGHT, 0.3))
    painter.fillPath(
        circle(x, y, 11), gradient(x - 8, y - 8, x + 8, y + 8, ROSE.lighter(125), ROSE.darker(125))
    )
    painter.fillPath(circle(x - 3.5, y - 3.5, 3), PETAL)


def draw_pips(painter: QPainter, x: float, y: float, clarity: str, colour: QColor) -> float:
    """Clarity by count, for those who cannot tell it by colour. Returns the right edge."""
    for index in range(3):
        pip = circle(x + 4 + index * 12, y, 3.6)
        if index < PIPS[clarity]:
            painter.fillPath(pip, colour)
        stroke(painter, pip, colour, 1.1)
    return x + 33


def draw_leaf(painter: QPainter, area: QRectF, *, bound: bool) -> None:
    """The page that everything is stuck on, with the rings of its binding."""
    wash = gradient(area.left(), 0, area.left() + 150, 0, faded(TINT, 0.04), faded(TINT, 0.17))
    painter.fillPath(rounded(area, 20), wash)
    stroke(painter, rounded(area, 20), faded(MUTED, 0.3), 1)
    rings = int(area.height() // 62) if bound else 0
    for ring in range(rings):
        y = area.top() + (ring + 0.75) * area.height() / (rings + 0.5)
        painter.fillPath(circle(area.left() + 13, y, 5), faded(NIGHT, 0.7))
        wire = polyline((area.left() + 13, y))
        wire.quadTo(area.left() + 2, y - 9, area.left() - 9, y - 1)
        stroke(painter, wire, gradient(0, y - 6, 0, y + 2, _GILT.lighter(120), _GILT.darker(130)), 3.4)
