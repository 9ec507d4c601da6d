"""A room of bookcases, where people from a book are met. Runs on a worker thread."""

import random

from PIL import ImageFilter
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QRadialGradient, QTransform

from app.window.kit.canvas import SMOOTH
from app.window.kit.emblems import GILT
from app.window.kit.palette import NIGHT, faded, gradient
from app.window.kit.shapes import circle, polygon, polyline, rounded, stroke
from app.window.stage.pictures import Size, to_pillow, to_qimage
from app.window.stage.placeholders import drawn_backdrop
from app.window.stage.skies import Sky

_HEIGHT, _DADO = 1080, 850
_WINDOW, _CASE, _POST, _SHELF = 620, 330, 34, 150
_WOOD, _DARK_WOOD, _BACK = QColor("#6B3F3A"), QColor("#3A2233"), QColor("#1E1228")
_LAMPLIGHT = QColor("#FFC37A")
_BINDINGS = (
    "#8E3550",
    "#A65A3C",
    "#3F6B66",
    "#3C4C86",
    "#6A4488",
    "#B98A55",
    "#5A2C48",
    "#C9B391",
    "#2F3D5E",
)


def reading_room(size: Size, sky: Sky) -> QImage:
    """Bookcases run out from a window in the middle, so that any width is filled."""
    image, scale = QImage(*size, QImage.Format.Format_RGB32), size[1] / _HEIGHT
    half, scatter = size[0] / scale / 2, random.Random(0)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), _DARK_WOOD)
        painter.setRenderHints(SMOOTH)
        painter.scale(scale, scale)
        painter.translate(half, 0)
        _draw_window(painter, sky)
        for left in range(_WINDOW // 2 + 50, round(half) + _POST, _CASE + _POST):
            _draw_case(painter, left, scatter)
            _draw_case(painter, -left - _CASE, scatter)
        _draw_panelling(painter, half)
        shade = (faded(NIGHT, 0.6), faded(NIGHT, 0.14), faded(NIGHT, 0.2), faded(NIGHT, 0.7))
        painter.fillRect(QRectF(-half, 0, 2 * half, _HEIGHT), gradient(0, 0, 0, _HEIGHT, *shade))
        _draw_halo(painter, QPointF(0, 460), max(half * 1.3, 900), faded(NIGHT, 0), faded(NIGHT, 0.7))
        for side in (-1, 1):
            _draw_lamp(painter, side * (_WINDOW / 2 + 50 + _CASE + _POST / 2), scatter)
    # Out of focus, so that whoever stands before it is the one to look at.
    soft = to_qimage(to_pillow(image).convert("RGB").filter(ImageFilter.GaussianBlur(1.7 * scale)))
    soft.reinterpretAsFormat(QImage.Format.Format_RGB32)
    return soft


def _draw_window(painter: QPainter, sky: Sky) -> None:
    left, top, spring = -_WINDOW / 2, 50, 50 + _WINDOW / 2
    arch = QPainterPath(QPointF(left, _DADO))
    arch.arcTo(QRectF(left, top, _WINDOW, _WINDOW), 180, -180)
    arch.lineTo(-left, _DADO)
    outside = QBrush(drawn_backdrop("", (_WINDOW, _DADO + 100), 0, sky))
    outside.setTransform(QTransform.fromTranslate(left, 0))
    painter.fillPath(arch, outside)
    for x in (left / 3, -left / 3):
        stroke(painter, polyline((x, top + 20), (x, _DADO)), _DARK_WOOD, 9)
    for y in (spring, spring + 165, spring + 330):
        stroke(painter, polyline((left, y), (-left, y)), _DARK_WOOD, 9)
    stroke(painter, arch, _BACK, 44)
    stroke(painter, arch, _WOOD, 26)
    stroke(painter, arch, faded(GILT, 0.25), 3)


def _draw_case(painter: QPainter, left: float, scatter: random.Random) -> None:
    painter.fillRect(QRectF(left, 0, _CASE, _DADO), _BACK)
    for floor in range(_DADO - 14, 0, -_SHELF):
        _draw_books(painter, left + 4, left + _CASE - 4, floor, scatter)
        top = floor - _SHELF + 14
        painter.fillRect(QRectF(left, top, _CASE, 60), gradient(0, top, 0, top + 60, NIGHT, faded(NIGHT, 0)))
        painter.fillRect(QRectF(left, floor, _CASE, 14), gradient(0, floor, 0, floor + 14, _WOOD, _DARK_WOOD))
    for x in (left - _POST, left + _CASE):
        painter.fillRect(
            QRectF(x, 0, _POST, _DADO), gradient(x, 0, x + _POST, 0, _DARK_WOOD, _WOOD, _DARK_WOOD)
        )


def _draw_books(painter: QPainter, x: float, right: float, floor: float, scatter: random.Random) -> None:
    """In sets that share a binding and a height, with now and then a pile."""
    while right - x > 14:
        binding = QColor(scatter.choice(_BINDINGS))
        if right - x > 110 and scatter.random() < 0.1:
            for level in range(scatter.randint(2, 4)):
                lying = QRectF(
                    x + scatter.uniform(4, 14), floor - 19 * (level + 1), scatter.uniform(78, 90), 18
                )
                painter.fillPath(rounded(lying, 3), QColor(scatter.choice(_BINDINGS)).darker(125))
            x += 110
            continue
        height, width = scatter.uniform(84, 122), scatter.uniform(14, 27)
        for _ in range(min(scatter.randint(1, 4), max(1, int((right - x) // (width + 1))))):
            spine = QRectF(x, floor - height, min(width, right - x), height)
            tones = (binding.darker(165), binding, binding.darker(135))
            painter.fillPath(rounded(spine, 3), gradient(x, 0, spine.right(), 0, *tones))
            for down, thickness in ((10, 2), (22, 11), (height - 14, 2)):
                band = QRectF(x + 2, spine.top() + down, spine.width() - 4, thickness)
                painter.fillRect(band, faded(GILT, 0.6 if thickness == 2 else 0.25))
            x += width + 1


def _draw_panelling(painter: QPainter, half: float) -> None:
    painter.fillRect(QRectF(-half, _DADO, 2 * half, _HEIGHT - _DADO), _DARK_WOOD)
    ledge = gradient(0, _DADO, 0, _DADO + 40, _WOOD.lighter(130), _WOOD, _BACK)
    painter.fillRect(QRectF(-half, _DADO, 2 * half, 40), ledge)
    for left in range(12, round(half), 220):
        for x in (left, -left - 196):
            panel = rounded(QRectF(x, _DADO + 66, 196, 190), 4)
            painter.fillPath(panel, faded(_BACK, 0.45))
            stroke(painter, panel, _WOOD, 3)


def _draw_lamp(painter: QPainter, x: float, scatter: random.Random) -> None:
    y = 420
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Screen)
    tones = (faded(_LAMPLIGHT, 0.62), faded(QColor("#E8834F"), 0.22), faded(QColor("#C0506A"), 0.07))
    _draw_halo(painter, QPointF(x, y), 560, *tones, faded(NIGHT, 0))
    for _ in range(34):
        mote = circle(scatter.gauss(x, 190), scatter.gauss(y + 60, 190), scatter.uniform(1.4, 3.6))
        painter.fillPath(mote, faded(_LAMPLIGHT, scatter.uniform(0.25, 0.8)))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    brass = QColor("#B9854A")
    stroke(painter, polyline((x, y + 30), (x, y + 96)), brass, 7)
    painter.fillPath(circle(x, y + 98, 13), brass)
    painter.fillPath(circle(x, y + 30, 17), QColor("#FFFBEA"))
    lampshade = polygon((x - 30, y - 48), (x + 30, y - 48), (x + 56, y + 30), (x - 56, y + 30))
    painter.fillPath(lampshade, gradient(0, y - 48, 0, y + 30, QColor("#F5B26B"), QColor("#FFF0C8")))


def _draw_halo(painter: QPainter, centre: QPointF, radius: float, *colours: QColor) -> None:
    halo = QRadialGradient(centre, radius)
    for index, colour in enumerate(colours):
        halo.setColorAt(index / (len(colours) - 1), colour)
    painter.fillPath(circle(centre.x(), centre.y(), radius * 1.6), halo)
