"""How one turn looks on the map. Everything is drawn around the turn's point on its rail."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, CAUTION, EMPHASIS, GROUND, MUTED, PANEL, TEXT, TINT, faded, mixed
from app.window.kit.shapes import circle, glow, pulse, rounded, stroke
from app.window.thumbnails import Thumbnails
from app.window.timeline.wording import day_and_place, when
from engine.view.timeline import MapNode

TAG_HEIGHT = 28
_TIME = Lettering(21, serif=True, bold=True)
_NOTE, _SUMMARY, _TAG = Lettering(17), Lettering(19), Lettering(17, bold=True)


class Form(NamedTuple):
    width: float
    height: float
    pitch: tuple[float, float]

    @property
    def face(self) -> QRectF:
        return QRectF(-self.width / 2, -self.height / 2, self.width, self.height)


SLIP = Form(250, 48, (272, 96))
CARD = Form(356, 108, (382, 156))
POSTER = Form(356, 306, (390, 358))


def well_colour() -> QColor:
    if look.high_contrast:
        return GROUND
    return mixed(GROUND, TINT, 0.14) if look.light else GROUND.darker(125)


def rail_colour() -> QColor:
    return MUTED if look.high_contrast else mixed(GROUND, TINT, 0.95 if look.light else 0.7)


def draw_blank(painter: QPainter, form: Form, *, lit: bool, ending: bool = False) -> None:
    shape = rounded(form.face, 14)
    edge = CAUTION if ending else ACCENT if lit else rail_colour()
    if lit or ending:
        glow(painter, shape, edge, 0.22, 8)
    painter.fillPath(shape, mixed(PANEL, edge, 0.1) if lit or ending else PANEL)
    stroke(painter, shape, edge, 1.8 if lit or ending else 1.2)


def draw_card(painter: QPainter, form: Form, node: MapNode, thumbnails: Thumbnails, *, lit: bool) -> None:
    draw_blank(painter, form, lit=lit, ending=bool(node.ending))
    face, ink = form.face, TEXT if lit or look.high_contrast else faded(TEXT, 0.82)
    if form is SLIP:
        thumbnails.draw(painter, QRectF(face.left() + 5, face.top() + 5, 52, 38), node.picture, 10)
        text = _NOTE.elided(node.ending or node.summary, face.width() - 76)
        _NOTE.draw(painter, face.left() + 66, 0, text, CAUTION if node.ending else ink)
        return
    if form is POSTER:
        picture = QRectF(face.left() + 6, face.top() + 6, face.width() - 12, 194)
        left, top = face.left() + 16, picture.bottom() + 2
    else:
        picture = QRectF(face.left() + 6, face.top() + 6, 112, face.height() - 12)
        left, top = picture.right() + 12, face.top() + 4
    thumbnails.draw(painter, picture, node.picture, 10)
    right = face.right() - 12
    after = _TIME.draw(painter, left, top + 22, node.time, EMPHASIS if lit else ink) + 10
    _NOTE.draw(painter, after, top + 23, _NOTE.elided(day_and_place(node), right - after), MUTED)
    _SUMMARY.draw_wrapped(painter, left, top + 39, right - left, node.summary, ink, 2)


def draw_veil(painter: QPainter, form: Form) -> None:
    """Over a card that a search has passed by."""
    painter.fillPath(rounded(form.face.adjusted(-1, -1, 1, 1), 15), faded(well_colour(), 0.5))


def draw_ring(painter: QPainter, form: Form | None, colour: QColor, strength: float) -> None:
    shape = rounded(form.face.adjusted(-5, -5, 5, 5), 19) if form else circle(0, 0, 14)
    glow(painter, shape, colour, 0.3 * strength, 7)
    stroke(painter, shape, faded(colour, strength), 2.6)


def draw_dot(painter: QPainter, radius: float, colour: QColor, *, solid: bool) -> None:
    dot = circle(0, 0, radius)
    painter.fillPath(dot, colour if solid else well_colour())
    stroke(painter, dot, colour, radius * 0.42)


def draw_caption(painter: QPainter, node: MapNode, width: float, *, lit: bool) -> None:
    """Beside a dot."""
    after = _TAG.draw(painter, 0, 0, when(node), EMPHASIS if lit else MUTED) + 10
    _NOTE.draw(painter, after, 0, _NOTE.elided(node.summary, width - after), faded(TEXT, 1 if lit else 0.78))


class Tag(NamedTuple):
    """A small sign. `icon` is also its kind: "here" has the heartbeat, and "" is a place."""

    icon: str
    text: str

    def width(self, most: float) -> float:
        return min(most, self.indent + _TAG.width(self.text) + 13) if self.text else 34

    @property
    def indent(self) -> float:
        return {"here": 44, "": 11}.get(self.icon, 33)


def draw_tag(painter: QPainter, tag: Tag, width: float, colour: QColor) -> None:
    """From the origin to the right."""
    shape = rounded(QRectF(0, -TAG_HEIGHT / 2, width, TAG_HEIGHT), TAG_HEIGHT / 2)
    painter.fillPath(shape, colour if tag.icon else well_colour())
    ink = GROUND if tag.icon else colour
    if tag.icon == "here":
        stroke(painter, pulse(8, 39, 1, 10, 0.42), ink, 1.6)
    elif tag.icon:
        draw_icon(painter, tag.icon, 17, 0, ink, 19)
    style = _TAG if tag.icon else _NOTE
    style.draw(painter, tag.indent, 0, style.elided(tag.text, width - tag.indent - 10), ink)
