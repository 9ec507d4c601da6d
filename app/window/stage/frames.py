"""Making a scene's layers ready for one size, so that showing them is a copy. Runs on a worker thread."""

from collections.abc import Mapping
from dataclasses import dataclass
from threading import Event

from PIL import ImageFilter
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage

from app.window.stage.backdrops import Backdrop, bookish, clock_face, dark, drawn, hazy, pictured
from app.window.stage.blocking import CROWD, blocking, spot
from app.window.stage.cameos import cameo_picture
from app.window.stage.figures import Figure, difference, lit_figure, stand_in
from app.window.stage.pictures import UNREADABLE, Patch, Size, to_qimage
from app.window.stage.portraits import Portrait, Stack, fitted, read_portrait
from app.window.stage.skies import TWILIGHT, Sky
from engine.view.base import MediaRef
from engine.view.stage import SpriteView, StageView

_CAMEO_FOOT = 0.67
"""As a part of the window's height. Any lower, and the dialogue would hide the name."""


@dataclass(frozen=True)
class Standing:
    figure: Figure
    mark: QPoint
    """The middle of the sprite's top edge."""
    height: int
    row: int = 0
    """A higher one is nearer."""
    portrait: Portrait | None = None
    model: Portrait | None = None
    """The portrait that decided its size and place, which later expressions keep."""
    made_of: object = None
    """While this stays the same, so does the figure."""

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
    sky: Sky = TWILIGHT
    awaited: frozenset[str] = frozenset()
    """Those of the scene who are left for a later frame. Their places are kept."""


class Overtaken(Exception):
    """The frame that was being made is no longer wanted."""


def left_for_later(scene: StageView, former: Frame | None) -> frozenset[str]:
    """A new place with several people shows at once, and those who are new to the stage follow one by one."""
    if former is None or len(scene.sprites) < 2:
        return frozenset()
    newcomers = [each.character for each in scene.sprites if each.character not in former.cast]
    # A dip's dark frame has no time.
    if former.scene.time and former.scene.background == scene.background:
        return frozenset(newcomers[1:] if former.awaited else ())
    # A place with no picture is drawn to suit whoever stands in it.
    return frozenset(newcomers if scene.background else newcomers[1:])


def media_of(scene: StageView, awaited: frozenset[str] = frozenset()) -> set[MediaRef]:
    refs = {scene.background} if scene.background else set()
    for sprite in scene.sprites:
        if sprite.character not in awaited:
            refs.update(sprite.layers, sprite.blinking.values(), sprite.talking.values())
    return refs


def render_frame(
    scene: StageView,
    media: Mapping[MediaRef, bytes],
    size: Size,
    former: Frame | None = None,
    sky: Sky = TWILIGHT,
    awaited: frozenset[str] = frozenset(),
    overtaken: Event | None = None,
) -> Frame:
    """Raises `Overtaken` at the next figure once that event is set."""
    cast = _cast(scene, media, size, former.cast if former else {}, awaited, overtaken)
    missing = {character for character, standing in cast.items() if not standing.figure.complete}
    backdrop = pictured(media[scene.background], size) if scene.background else None
    if backdrop is None:
        missing.update([scene.background] if scene.background else [])
        backdrop = _stand_in_backdrop(scene, cast, size, former, sky)

    changed = _changed(former.cast if former else {}, cast)
    # A new expression would not show through the frost, and a new frost repaints all the glass.
    if (
        former
        and former.backdrop is backdrop
        and changed.height() < blocking(len(scene.sprites), size).height / 3
    ):
        frost = former.frost
    else:
        frost = _frosted(backdrop, cast)
    clock = clock_face(backdrop, scene)
    return Frame(scene, size, backdrop, clock, cast, frost, changed, frozenset(missing), sky, awaited)


def dark_frame(former: Frame) -> Frame:
    """Nothing and nobody, in a scene that is no story's."""
    nowhere = former.scene.model_copy(
        update={"time": "", "background": None, "weather": "none", "sprites": ()}
    )
    backdrop = dark(former.size)
    frost, changed = to_qimage(backdrop.small), backdrop.image.rect()
    return Frame(nowhere, former.size, backdrop, None, {}, frost, changed, frozenset())


def _stacks(
    sprite: SpriteView, media: Mapping[MediaRef, bytes], *, is_on_the_right: bool, in_company: bool
) -> tuple[Stack, Stack, Stack]:
    def stack(swaps: Mapping[int, MediaRef]) -> Stack:
        if sprite.cameo:
            # In company, the suggestions would cover a name that hung below.
            return (cameo_picture(sprite.cameo, faces_left=is_on_the_right, named_above=in_company),)
        return tuple(media[swaps.get(position, ref)] for position, ref in enumerate(sprite.layers))

    return stack({}), stack(sprite.blinking), stack(sprite.talking)


def _cast(
    scene: StageView,
    media: Mapping[MediaRef, bytes],
    size: Size,
    before: Mapping[str, Standing],
    awaited: frozenset[str],
    overtaken: Event | None,
) -> dict[str, Standing]:
    count = len(scene.sprites)
    plan, cast = blocking(count, size), {}
    for index, (sprite, mark) in enumerate(zip(scene.sprites, plan.marks, strict=True)):
        if sprite.character in awaited:
            continue
        if overtaken and overtaken.is_set():
            raise Overtaken
        who, row = sprite.character, index % 2 * plan.staggered
        stacks = _stacks(sprite, media, is_on_the_right=2 * index >= count, in_company=count > 1)
        if sprite.framing == "figure":
            made_of, former = (*stacks, plan.height, scene.light), before.get(who)
            kept = former.figure if former and former.made_of == made_of else None
            figure = kept or lit_figure(*made_of, count >= CROWD)
            cast[who] = Standing(figure, mark, plan.height, row, made_of=made_of)
            continue
        try:
            portrait, damaged = read_portrait(stacks[0]), False
        except UNREADABLE:
            portrait, damaged = None, True
        if portrait is None:
            figure = stand_in(plan.height, scene.light, complete=not damaged)
            cast[who] = Standing(figure, mark, plan.height, row)
            continue
        model = before[who].model if who in before else None
        model = model if model and portrait.stands_like(model) else portrait
        figure, top, height = fitted(stacks, model, spot(plan, index, size), scene.light)
        if sprite.cameo:
            top = QPoint(top.x(), min(top.y(), round(_CAMEO_FOOT * size[1]) - height))
        cast[who] = Standing(figure, top, height, row, portrait, model)
    return cast


def _stand_in_backdrop(
    scene: StageView, cast: Mapping[str, Standing], size: Size, former: Frame | None, sky: Sky
) -> Backdrop:
    for standing in cast.values():
        if (portrait := standing.portrait) and portrait.opaque:
            return hazy(portrait.image, size, former.backdrop if former else None)
    if any(sprite.cameo for sprite in scene.sprites):
        return bookish(size, sky)
    if any(sprite.framing == "loose" for sprite in scene.sprites):
        return drawn(scene.place, size, 0, sky)
    first = next(iter(cast.values()), None)
    return drawn(scene.place, size, (first.mark.x() - 0.2 * first.height) / size[0] if first else 1, sky)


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
