"""A cut-paper profile in a gilt oval, for someone from a book who has no picture."""

from functools import lru_cache
from io import BytesIO
from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QRadialGradient

from app.window.kit.canvas import SMOOTH
from app.window.kit.emblems import GILT, cloth_of, initial_of
from app.window.kit.lettering import Lettering
from app.window.kit.palette import NIGHT, faded, gradient
from app.window.kit.shapes import circle, glow, polygon, rounded, stroke
from app.window.stage.pictures import to_pillow
from app.window.stage.profiles import cutting_of
from engine.view.stage import CameoView

_WIDTH, _HEIGHT = 820, 1060
_METAL = tuple(map(QColor, ("#FFF0C4", "#D9A95B", "#8A5A2B", "#E8C27A", "#7A4C28")))


def draw_cameo(painter: QPainter, area: QRectF, cameo: CameoView, radius: float) -> None:
    """On a ground of its own that fills `area`."""
    light, dark = cloth_of(cameo.name)
    painter.fillPath(rounded(area, radius), gradient(0, area.top(), 0, area.bottom(), light, dark))
    scale = min(area.width() / _WIDTH, area.height() / _HEIGHT)
    painter.save()
    painter.translate(area.center())
    painter.scale(scale, scale)
    _draw(painter, cameo, 1)
    painter.restore()


@lru_cache(maxsize=10)
def cameo_picture(cameo: CameoView, *, faces_left: bool, named_above: bool) -> bytes:
    """With a clear ground, to stand on the stage like any cut-out. Runs on a worker thread."""
    image = QImage(_WIDTH, _HEIGHT, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.translate(_WIDTH / 2, _HEIGHT / 2)
        _draw(painter, cameo, -1 if faces_left else 1)
        _draw_ribbon(painter, cameo.name, -438 if named_above else 410)
    to_pillow(image).save(saved := BytesIO(), "PNG", compress_level=1)
    return saved.getvalue()


def _draw(painter: QPainter, cameo: CameoView, facing: int) -> None:
    light, dark = cloth_of(cameo.name)
    glow(painter, _oval(0), NIGHT, 0.9, 44)
    painter.fillPath(_oval(0), gradient(-300, -420, 300, 420, *_METAL))
    painter.fillPath(_oval(14), gradient(-200, -420, 200, 420, light, dark))
    for bead in range(72):
        x, y = 330 * cos(tau * bead / 72), 430 * sin(tau * bead / 72) - 14
        painter.fillPath(circle(x, y, 6), gradient(x - 6, y - 6, x + 6, y + 6, *_METAL[:3]))
    painter.fillPath(_oval(46), gradient(300, 420, -300, -420, *_METAL))
    paper = QRadialGradient(-60, -130, 520)
    for distance, colour in ((0, "#FFF7E8"), (0.6, "#F6E2C8"), (1, "#D2AE9C")):
        paper.setColorAt(distance, QColor(colour))
    painter.fillPath(_oval(58), paper)
    stroke(painter, _oval(76), faded(_METAL[2], 0.35), 2)
    if cameo.profile != "initial":
        cutting = cutting_of(cameo)
        painter.save()
        painter.translate(22 * facing, -62)
        painter.scale(1.12 * facing, 1.12)
        for knots in cutting.shapes:
            painter.fillPath(_curve(knots, is_closed=True), gradient(100, -200, -100, 300, dark, NIGHT))
        for knots in cutting.gilding:
            stroke(painter, _curve(knots, is_closed=False), faded(GILT, 0.55), 2.6)
        painter.restore()
    else:
        Lettering(380, serif=True, bold=True).draw(painter, 0, -30, initial_of(cameo.name), dark, 0.5)


def _draw_ribbon(painter: QPainter, name: str, middle: int) -> None:
    light, dark = cloth_of(name)
    for side in (-1, 1):
        tail = ((250, -18), (362, -18), (330, 26), (362, 70), (250, 70))
        shape = polygon(*((side * x, middle + y) for x, y in tail))
        painter.fillPath(shape, dark)
        stroke(painter, shape, _METAL[1], 3)
    band = rounded(QRectF(-290, middle - 48, 580, 96), 6)
    painter.fillPath(band, gradient(0, middle - 48, 0, middle + 48, light, dark))
    stroke(painter, band, gradient(-290, 0, 290, 0, *_METAL), 5)
    styles = [Lettering(size, serif=True, bold=True, tracking=2) for size in (58, 48, 38)]
    style = next((each for each in styles if each.width(name) <= 530), styles[-1])
    style.draw(painter, 0, middle - 1, style.elided(name, 530), _METAL[0], 0.5)


def _oval(inset: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(0, -14), 360 - inset, 460 - inset)
    return path


def _curve(knots: str, *, is_closed: bool) -> QPainterPath:
    points = [QPointF(*map(float, knot.rstrip("!").split(","))) for knot in knots.split()]
    count = len(points)
    leans = [
        QPointF()
        if knot.endswith("!") or not (is_closed or 0 < index < count - 1)
        else (points[(index + 1) % count] - points[index - 1]) / 6
        for index, knot in enumerate(knots.split())
    ]
    path = QPainterPath(points[0])
    for index in range(count - (not is_closed)):
        onward = (index + 1) % count
        path.cubicTo(points[index] + leans[index], points[onward] - leans[onward], points[onward])
    return path
