"""A cut-paper profile in a gilt oval, for someone from a book who has no picture."""

from functools import lru_cache
from io import BytesIO
from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QRadialGradient

from app.window.kit.canvas import SMOOTH
from app.window.kit.lettering import Lettering
from app.window.kit.palette import NIGHT, faded, gradient
from app.window.kit.shapes import circle, glow, polygon, rounded, stroke
from app.window.novels.emblems import GILT, cloth_of, initial_of
from app.window.stage.pictures import to_pillow
from engine.view.types import CameoView

_WIDTH, _HEIGHT = 820, 1060
_METAL = tuple(map(QColor, ("#FFF0C4", "#D9A95B", "#8A5A2B", "#E8C27A", "#7A4C28")))
# Knots, joined smoothly except at a `!`. Each outline faces right, and runs down the face and up the back.
_OUTLINES = {
    "female": (
        "86,-140! 100,-110 107,-78 104,-56 115,-28 133,2 128,15 112,21! 113,33 120,44! 107,53! 116,61 106,76"
        " 107,96 93,113 62,115 35,120 21,146 23,186 46,226 84,268 102,306! 46,300 -30,272 -100,266 -140,274!"
        " -116,220 -74,170 -56,120 -62,72 -76,50! -98,36 -112,16! -150,28 -192,2 -203,-42 -180,-82 -144,-90!"
        " -126,-140 -78,-186 -8,-203 56,-190 93,-160"
    ),
    "male": (
        "90,-142! 103,-110 114,-76 108,-56 122,-26 143,8 136,20 117,26! 118,38 123,50! 111,57! 119,65 110,80"
        " 116,104 103,125 70,128 46,134 40,154! 62,160! 58,180! 80,196 78,222! 104,262 116,306! 50,302"
        " -36,278 -116,272 -166,280! -146,216 -104,160! -110,146! -88,92! -78,96! -82,66! -104,54! -101,42!"
        " -130,0 -146,-60 -134,-130 -88,-184 -16,-206 52,-202 98,-190 124,-190! 116,-162"
    ),
}
_GILDING = {
    "female": (
        "80,-148 30,-122 -10,-70 -60,-30 -112,-22",
        "56,-172 -10,-156 -70,-100 -122,-54",
        "0,-186 -70,-160 -124,-92",
        "-140,-84 -124,-40 -114,10",
        "-156,-68 -184,-42 -174,-2 -146,4 -142,-30 -160,-36",
        "-62,150 -26,178 20,186",
    ),
    "male": (
        "104,-172 50,-168 0,-140 -30,-100",
        "56,-188 -20,-178 -80,-132 -102,-76",
        "78,-142 42,-118 24,-70 14,-20",
        "-60,-82 -90,-36 -88,16",
        "-82,104 -20,144 54,166",
        "-100,158 -30,190 30,236 70,290",
    ),
}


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
def cameo_picture(cameo: CameoView, *, faces_left: bool) -> bytes:
    """With a clear ground, to stand on the stage like any cut-out. Runs on a worker thread."""
    image = QImage(_WIDTH, _HEIGHT, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.translate(_WIDTH / 2, _HEIGHT / 2)
        _draw(painter, cameo, -1 if faces_left else 1)
        _draw_ribbon(painter, cameo.name)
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
    if cameo.profile in _OUTLINES:
        painter.save()
        painter.translate(22 * facing, -62)
        painter.scale(1.12 * facing, 1.12)
        outline = _curve(_OUTLINES[cameo.profile], is_closed=True)
        painter.fillPath(outline, gradient(100, -200, -100, 300, dark, NIGHT))
        for knots in _GILDING[cameo.profile]:
            stroke(painter, _curve(knots, is_closed=False), faded(GILT, 0.55), 2.6)
        painter.restore()
    else:
        Lettering(380, serif=True, bold=True).draw(painter, 0, -30, initial_of(cameo.name), dark, 0.5)


def _draw_ribbon(painter: QPainter, name: str) -> None:
    light, dark = cloth_of(name)
    for side in (-1, 1):
        tail = ((250, 392), (362, 392), (330, 436), (362, 480), (250, 480))
        shape = polygon(*((side * x, y) for x, y in tail))
        painter.fillPath(shape, dark)
        stroke(painter, shape, _METAL[1], 3)
    band = rounded(QRectF(-290, 362, 580, 96), 6)
    painter.fillPath(band, gradient(0, 362, 0, 458, light, dark))
    stroke(painter, band, gradient(-290, 0, 290, 0, *_METAL), 5)
    styles = [Lettering(size, serif=True, bold=True, tracking=2) for size in (58, 48, 38)]
    style = next((each for each in styles if each.width(name) <= 530), styles[-1])
    style.draw(painter, 0, 409, style.elided(name, 530), _METAL[0], 0.5)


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
