"""Making a scene's layers ready for one size, so that showing them is a copy. Runs on a worker thread."""

from collections.abc import Mapping
from dataclasses import dataclass

from PIL import ImageFilter
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage

from app.window.stage.backdrops import Backdrop, clock_face, drawn, pictured
from app.window.stage.blocking import blocking
from app.window.stage.figures import Figure, difference, lit_figure
from app.window.stage.pictures import Patch, Size, to_qimage
from engine.view.types import LightView, MediaRef, SpriteView, StageView


@dataclass(frozen=True)
class Standing:
    figure: Figure
    mark: QPoint
    """The middle of the sprite's top edge."""
    height: int

    @property
    def area(self) -> QRect:
        return self.figure.area.translated(self.mark)


@dataclass(frozen=True)
class Frame:
    """Sizes are device pixels."""

    scene: StageView
    size: Size
    backdrop: Backdrop
    clock: Patch | None
    cast: dict[str, Standing]
    frost: QImage
    """The whole picture, small and blurred, for glass to show."""
    changed: QRect
    """Where its cast differs from that of the frame before."""
    missing: frozenset[str]
    """The background and the characters whose pictures were missing or damaged."""


def media_of(scene: StageView) -> set[MediaRef]:
    refs = {scene.background} if scene.background else set()
    for sprite in scene.sprites:
        refs.update(sprite.layers, sprite.blinking.values(), sprite.talking.values())
    return refs


def render_frame(
    scene: StageView, media: Mapping[MediaRef, bytes], size: Size, former: Frame | None = None
) -> Frame:
    plan = blocking(len(scene.sprites), size)
    cast = {
        sprite.character: Standing(_figure(sprite, media, plan.height, scene.light), mark, plan.height)
        for sprite, mark in zip(scene.sprites, plan.marks, strict=True)
    }
    missing = {character for character, standing in cast.items() if not standing.figure.complete}
    backdrop = pictured(media[scene.background], size) if scene.background else None
    if backdrop is None:
        missing.update([scene.background] if scene.background else [])
        room = (plan.marks[0].x() - 0.2 * plan.height) / size[0] if cast else 1
        backdrop = drawn(scene.place, size, room)

    changed = _changed(former.cast if former else {}, cast)
    # A new expression would not show through the frost, and a new frost repaints all the glass.
    if former and former.backdrop is backdrop and changed.height() < plan.height / 3:
        frost = former.frost
    else:
        frost = _frosted(backdrop, cast)
    return Frame(scene, size, backdrop, clock_face(backdrop, scene), cast, frost, changed, frozenset(missing))


def _figure(sprite: SpriteView, media: Mapping[MediaRef, bytes], height: int, light: LightView) -> Figure:
    def stack(swaps: Mapping[int, MediaRef]) -> tuple[bytes, ...]:
        return tuple(media[swaps.get(position, ref)] for position, ref in enumerate(sprite.layers))

    return lit_figure(stack({}), stack(sprite.blinking), stack(sprite.talking), height, light)


def _changed(before: Mapping[str, Standing], after: Mapping[str, Standing]) -> QRect:
    area = QRect()
    for character in before.keys() | after.keys():
        old, new = before.get(character), after.get(character)
        if old and new and old.mark == new.mark:
            area |= difference(old.figure, new.figure).translated(new.mark)
        else:
            for standing in filter(None, (old, new)):
                area |= standing.area
    return area


def _frosted(backdrop: Backdrop, cast: Mapping[str, Standing]) -> QImage:
    small = backdrop.small.copy()
    scale = small.height / backdrop.image.height()
    for standing in cast.values():
        area = standing.area
        figure = standing.figure.small.resize((int(area.width() * scale) + 1, int(area.height() * scale) + 1))
        small.paste(figure, (round(area.x() * scale), round(area.y() * scale)), figure)
    return to_qimage(small.filter(ImageFilter.GaussianBlur(2.6)))
