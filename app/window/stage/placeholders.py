"""What is drawn for a place or a person that has no picture. Runs on a worker thread."""

import random
from math import sin

from PIL import Image
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QRadialGradient

from app.window.kit.canvas import SMOOTH
from app.window.kit.lettering import Lettering
from app.window.kit.palette import NIGHT, ORCHID, PETAL, WHITE, faded, gradient
from app.window.kit.shapes import circle, polygon, pulse, stroke
from app.window.stage.pictures import Size, to_pillow
from app.window.stage.skies import Sky

_HEIGHT = 1080
_RIDGE_LEVELS = (640, 730, 850)
_MIST = QColor("#8C7AE6")
_LEAST_ROOM = 300
# One side of a person, as Bezier curves from the crown down to below the picture's edge.
_PROFILE = (
    *((0, 92), (84, 92), (138, 150), (140, 240)),
    *((141, 290), (146, 330), (160, 366)),
    *((138, 388), (104, 396), (70, 392)),
    *((66, 402), (84, 408), (96, 416)),
    *((104, 436), (108, 452), (112, 466)),
    *((150, 486), (200, 496), (220, 566)),
    *((256, 680), (268, 900), (256, 1080)),
    *((250, 1180), (246, 1300), (252, 1410)),
)


def drawn_backdrop(place: str, size: Size, room: float, sky: Sky) -> QImage:
    """Hills, different for each place. Its name goes in the leftmost `room` of the width."""
    image = QImage(*size, QImage.Format.Format_RGB32)
    width, scatter = _HEIGHT * size[0] / size[1], random.Random(place)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), gradient(0, 0, 0, size[1] * 0.68, *map(QColor, sky.colours)))
        painter.setRenderHints(SMOOTH)
        painter.scale(size[1] / _HEIGHT, size[1] / _HEIGHT)
        for _ in range(round(width / 14)):
            x, y = scatter.uniform(0, width), scatter.uniform(0, 560)
            star = faded(WHITE, scatter.uniform(0.25, 0.9) * (1 - y / 640) * sky.starlight)
            painter.fillPath(circle(x, y, scatter.uniform(0.8, 2.1)), star)
        if sky.sun:
            _draw_sun(painter, width * sky.sun[0], sky.sun[1], QColor(sky.sun[2]))
        else:
            _draw_moon(painter, width * 0.84, 230)
        if sky.clouds:
            # With dice of their own, so that the hills keep their shape all day.
            _draw_clouds(painter, width, random.Random(f"{place} clouds"), *map(QColor, sky.clouds))
        for level, (crest, foot) in zip(_RIDGE_LEVELS, sky.ridges, strict=True):
            fill = gradient(0, level - 80, 0, level + 160, QColor(crest), QColor(foot))
            painter.fillPath(_ridge(width, level, scatter), fill)
        if place.strip() and width * room >= _LEAST_ROOM:
            _draw_name(painter, place, width * room, QColor(sky.ink))
    return image


def silhouette(height: int) -> Image.Image:
    """Somebody in a coat, proportioned like a sprite."""
    scale = height / 1400
    image = QImage(max(2, round(900 * scale)), height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    points = [QPointF(-x, y) for x, y in _PROFILE[:0:-1]] + [QPointF(x, y) for x, y in _PROFILE]
    body = QPainterPath(points[0])
    for index in range(1, len(points), 3):
        body.cubicTo(*points[index : index + 3])
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(scale, scale)
        painter.translate(450, 0)
        painter.fillPath(body, gradient(0, 96, 0, 1100, QColor("#4B3C8C"), QColor("#2C2258"), NIGHT))
        stroke(painter, body, gradient(0, 96, 0, 1100, faded(PETAL, 0.7), faded(_MIST, 0.2)), 2.5)
        _draw_pulse(painter, -150, 150, 680, 1.5)
    return to_pillow(image)


def _ridge(width: float, level: float, scatter: random.Random) -> QPainterPath:
    waves = [
        (rise, length, scatter.uniform(0, 7)) for rise, length in ((46, 210), (20, 83), (7, 31), (2, 11))
    ]
    crest = (
        (x, level + sum(rise * sin(x / length + phase) for rise, length, phase in waves))
        for x in range(0, round(width) + 12, 6)
    )
    return polygon((0, _HEIGHT), *crest, (width + 12, _HEIGHT))


def _draw_moon(painter: QPainter, x: float, y: float) -> None:
    halo = QRadialGradient(x, y, 260)
    for distance, opacity in ((0.15, 0.3), (0.4, 0.09), (1, 0)):
        halo.setColorAt(distance, faded(PETAL, opacity))
    painter.fillRect(QRectF(x - 260, y - 260, 520, 520), halo)
    painter.fillPath(circle(x, y, 44), gradient(x - 40, y - 40, x + 40, y + 40, WHITE, PETAL))


def _draw_sun(painter: QPainter, x: float, y: float, glow: QColor) -> None:
    halo = QRadialGradient(x, y, 520)
    for distance, opacity in ((0.08, 0.85), (0.2, 0.4), (0.5, 0.13), (1, 0)):
        halo.setColorAt(distance, faded(glow, opacity))
    painter.fillRect(QRectF(x - 520, y - 520, 1040, 1040), halo)
    painter.fillPath(circle(x, y, 52), gradient(0, y - 52, 0, y + 90, WHITE, glow))


def _draw_clouds(painter: QPainter, width: float, scatter: random.Random, top: QColor, under: QColor) -> None:
    count = max(2, round(width / 300))
    for index in range(count):
        x, y = (
            width * (index + scatter.random()) / count,
            scatter.uniform(*((130, 280), (330, 520))[index % 2]),
        )
        size = 1.35 - y / 620  # Those near the horizon are further off.
        cloud = QPainterPath()
        for step in range(-4, 5):
            radius = size * (66 - 11 * abs(step)) * scatter.uniform(0.75, 1.2)
            cloud = cloud.united(circle(x + step * 44 * size, y - 0.3 * radius, radius))
        cloud = cloud.intersected(polygon((x - 400, 0), (x + 400, 0), (x + 400, y), (x - 400, y)))
        tones = faded(top, 0.85), faded(under, 0.7), faded(under, 0.08)
        painter.fillPath(cloud, gradient(0, y - 90 * size, 0, y, *tones))


def _draw_name(painter: QPainter, place: str, room: float, ink: QColor) -> None:
    style = Lettering(60 if room > 520 else 40, serif=True, bold=True, tracking=2)
    width = min(room - 70, 1000)
    top = 400 - len(style.wrap(place, width, 3)) * style.leading / 2
    bottom = style.draw_wrapped(painter, (room - width) / 2, top, width, place, ink, 3, align=0.5)
    reach = min(width / 2, 230)
    _draw_pulse(painter, room / 2 - reach, room / 2 + reach, bottom + 34, 1)


def _draw_pulse(painter: QPainter, left: float, right: float, y: float, size: float) -> None:
    line = pulse(left, right, y, (left + right - 65 * size) / 2, size)
    for opacity, width in ((0.15, 9), (1, 2.2)):
        tone, clear = faded(ORCHID.lighter(120), opacity), faded(ORCHID, 0)
        stroke(painter, line, gradient(left, 0, right, 0, clear, tone, tone, clear), width * size)
