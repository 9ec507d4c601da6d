"""Flattening a scene into one opaque picture, so that showing it is a copy. Runs on a worker thread."""

from collections.abc import Mapping
from dataclasses import dataclass

from PIL import Image, ImageFilter
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QRegion, QTransform

from app.window.kit.canvas import SMOOTH
from app.window.kit.palette import GROUND, PANEL, gradient
from app.window.kit.shapes import circle, polygon
from app.window.stage.figures import Figure, Patch, lit_figure
from app.window.stage.pictures import UNREADABLE, Size, covering, to_qimage
from engine.view.types import MediaRef, SpriteView, StageView

_HANDS = QColor(58, 36, 44, 225)


@dataclass(frozen=True)
class Frame:
    """Sizes are device pixels. The patches are opaque, and keyed by character."""

    scene: StageView
    image: QImage
    frost: QImage
    """The same picture, small and blurred, for glass to show."""
    figures: QRect
    blinking: dict[str, Patch]
    talking: dict[str, Patch]
    complete: bool
    """False when a picture was missing or damaged and has been left out."""


def media_of(scene: StageView) -> set[MediaRef]:
    refs = {scene.background} if scene.background else set()
    for sprite in scene.sprites:
        refs.update(sprite.layers, sprite.blinking.values(), sprite.talking.values())
    return refs


def render_frame(scene: StageView, media: Mapping[MediaRef, bytes], size: Size) -> Frame:
    complete = True
    backdrop = QImage(*size, QImage.Format.Format_RGB32)
    with QPainter(backdrop) as painter:
        painter.fillRect(backdrop.rect(), gradient(0, 0, 0, size[1], PANEL, GROUND))
        try:
            if scene.background:
                picture, original = covering(media[scene.background], size)
                painter.drawImage(0, 0, picture)
                _draw_hands(painter, scene, original, size)
        except UNREADABLE:
            complete = False

    cast: dict[str, tuple[QPoint, Figure]] = {}
    for index, sprite in enumerate(scene.sprites):
        try:
            cast[sprite.character] = _stand(sprite, index, scene, media, size)
        except UNREADABLE:
            complete = False

    def flatten(area: QRect, mover: str = "", moved: Patch | None = None) -> Patch:
        image = backdrop.copy(area)
        with QPainter(image) as painter:
            painter.translate(-area.topLeft())
            for character, (corner, figure) in cast.items():
                if moved and character == mover:
                    painter.drawImage(area.topLeft(), moved.image)
                else:
                    painter.drawImage(corner, figure.image)
        return Patch(area, image)

    figures, blinking, talking = QRegion(), {}, {}
    for character, (corner, figure) in cast.items():
        figures += QRect(corner, figure.image.size())
        if figure.blinking:
            blinking[character] = flatten(figure.blinking.area.translated(corner), character, figure.blinking)
        if figure.talking:
            talking[character] = flatten(figure.talking.area.translated(corner), character, figure.talking)
    image = flatten(backdrop.rect()).image
    return Frame(scene, image, _frosted(image), figures.boundingRect(), blinking, talking, complete)


def _stand(
    sprite: SpriteView, index: int, scene: StageView, media: Mapping[MediaRef, bytes], size: Size
) -> tuple[QPoint, Figure]:
    """A sprite's figure and its top left corner. Sprites share the width evenly and run off the bottom."""
    count = len(scene.sprites)
    scale = min(size[1] / 1080, size[0] / (560 + 440 * count))

    def stack(swaps: Mapping[int, MediaRef]) -> tuple[bytes, ...]:
        return tuple(media[swaps.get(position, ref)] for position, ref in enumerate(sprite.layers))

    height = max(2, round(1316 * scale))
    figure = lit_figure(stack({}), stack(sprite.blinking), stack(sprite.talking), height, scene.light)
    spacing = min(600 * scale, size[0] / (count + 0.6))
    centre = size[0] / 2 + (53 * scale if count == 1 else spacing * (index - (count - 1) / 2))
    return QPoint(round(centre - figure.image.width() / 2), round(size[1] - 1070 * scale)), figure


def _draw_hands(painter: QPainter, scene: StageView, original: Size, size: Size) -> None:
    cover = max(size[0] / original[0], size[1] / original[1])
    corners = [
        QPointF(size[0] / 2 + (x - 0.5) * original[0] * cover, size[1] / 2 + (y - 0.5) * original[1] * cover)
        for x, y in scene.dial
    ]
    square = QPolygonF([QPointF(x, y) for x, y in ((-100, -100), (100, -100), (100, 100), (-100, 100))])
    onto_wall = QTransform()
    if not corners or not QTransform.quadToQuad(square, QPolygonF(corners), onto_wall):
        return
    hour, minute = map(int, scene.time.split(":"))
    painter.setRenderHints(SMOOTH)
    for angle, length, width in ((hour * 30 + minute / 2, 46, 5.5), (minute * 6, 70, 4)):
        painter.setTransform(onto_wall)
        painter.rotate(angle)
        painter.fillPath(polygon((-width, 12), (-1.5, -length), (1.5, -length), (width, 12)), _HANDS)
    painter.fillPath(circle(0, 0, 7), _HANDS)


def _frosted(image: QImage) -> QImage:
    small = image.scaledToHeight(270, Qt.TransformationMode.SmoothTransformation)
    small.convertTo(QImage.Format.Format_RGBA8888)
    pixels = Image.frombytes("RGBA", (small.width(), small.height()), bytes(small.constBits()))
    return to_qimage(pixels.filter(ImageFilter.GaussianBlur(2.6)))
