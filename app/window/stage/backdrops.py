"""What lies behind the figures: the place's picture and its clock's hands. Runs on a worker thread."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageOps
from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QTransform

from app.window.kit.canvas import SMOOTH
from app.window.kit.palette import NIGHT
from app.window.kit.shapes import circle, polygon
from app.window.stage.haze import haze, look_alike, swatch
from app.window.stage.pictures import UNREADABLE, Patch, Size, decode, to_pillow, to_qimage
from app.window.stage.placeholders import drawn_backdrop
from app.window.stage.reading_room import reading_room
from app.window.stage.skies import Sky
from engine.view.stage import StageView

_HANDS = QColor(58, 36, 44, 225)
_FROST_HEIGHT = 270


@dataclass(frozen=True, eq=False)
class Backdrop:
    image: QImage
    small: Image.Image
    """For the frost."""
    original: Size | None
    """The size of its picture. None when it was drawn for want of one."""
    colours: Image.Image | None = None
    """Of the portrait that it was made from."""


@lru_cache(maxsize=1)
def pictured(data: bytes, size: Size) -> Backdrop | None:
    """A picture scaled and cropped to fill `size`, or None when it is damaged."""
    try:
        picture = decode(data).convert("RGB")
    except UNREADABLE:
        return None
    fitted = ImageOps.fit(picture, size, Image.Resampling.LANCZOS)
    image = to_qimage(fitted)
    image.reinterpretAsFormat(QImage.Format.Format_RGB32)
    return Backdrop(image, _shrunk(fitted), picture.size)


@lru_cache(maxsize=1)
def drawn(place: str, size: Size, room: float, sky: Sky) -> Backdrop:
    image = drawn_backdrop(place, size, room, sky)
    return Backdrop(image, _shrunk(to_pillow(image).convert("RGB")), None)


@lru_cache(maxsize=1)
def bookish(size: Size, sky: Sky) -> Backdrop:
    image = reading_room(size, sky)
    return Backdrop(image, _shrunk(to_pillow(image).convert("RGB")), None)


def hazy(portrait: Image.Image, size: Size, former: Backdrop | None) -> Backdrop:
    """The `former` one stays through a change of expression."""
    colours = swatch(portrait)
    if (
        former
        and former.colours
        and former.image.size() == QSize(*size)
        and look_alike(former.colours, colours)
    ):
        return former
    image = haze(colours, size)
    return Backdrop(image, _shrunk(to_pillow(image).convert("RGB")), None, colours)


def dark(size: Size) -> Backdrop:
    """Quick enough for the window's thread."""
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(NIGHT)
    return Backdrop(image, Image.new("RGB", (2, 2), NIGHT.name()), None)


def clock_face(backdrop: Backdrop, scene: StageView) -> Patch | None:
    """The painted clock, with its hands at story time."""
    if not backdrop.original or not scene.dial:
        return None
    (wide, high), whole = backdrop.original, backdrop.image.rect()
    cover, centre = max(whole.width() / wide, whole.height() / high), whole.toRectF().center()
    dial = QPolygonF([centre + QPointF((x - 0.5) * wide, (y - 0.5) * high) * cover for x, y in scene.dial])
    square = QPolygonF([QPointF(x, y) for x, y in ((-100, -100), (100, -100), (100, 100), (-100, 100))])
    area, onto_wall = dial.boundingRect().toAlignedRect() & whole, QTransform()
    if area.isEmpty() or not QTransform.quadToQuad(square, dial.translated(-area.topLeft()), onto_wall):
        return None
    hour, minute = map(int, scene.time.split(":"))
    face = backdrop.image.copy(area)
    with QPainter(face) as painter:
        painter.setRenderHints(SMOOTH)
        for angle, length, width in ((hour * 30 + minute / 2, 46, 5.5), (minute * 6, 70, 4)):
            painter.setTransform(onto_wall)
            painter.rotate(angle)
            painter.fillPath(polygon((-width, 12), (-1.5, -length), (1.5, -length), (width, 12)), _HANDS)
        painter.fillPath(circle(0, 0, 7), _HANDS)
    return Patch(area, face)


def _shrunk(image: Image.Image) -> Image.Image:
    width = max(1, round(image.width * _FROST_HEIGHT / image.height))
    return image.resize((width, _FROST_HEIGHT), Image.Resampling.BOX)
