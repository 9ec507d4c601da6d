"""Stacking a sprite's layers and seating it in a scene's light. Runs on a worker thread."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil, floor

from PIL import Image, ImageChops, ImageFilter, ImageOps
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage

from app.window.stage.pictures import UNREADABLE, Patch, Size, decode, to_qimage
from app.window.stage.placeholders import silhouette
from engine.view.stage import LightView

Box = tuple[int, int, int, int]
_Layer = tuple[Image.Image, Box, Size]
"""The painted part, where that lies, and the whole layer's size."""
_LAYER_HEIGHT = 1400
_LONGEST_KEPT = 2800
_FILTER_REACH = 4
_RAMPS = (256, 256)


@dataclass(frozen=True, eq=False)
class Figure:
    """The painted part of a sprite, in device pixels."""

    image: QImage
    area: QRect
    """Where that lies, measured from the middle of the sprite's top edge."""
    small: Image.Image
    """For the frost."""
    blinking: Patch | None
    talking: Patch | None
    complete: bool
    breathes: bool = True
    cut_below: bool = True


@lru_cache(maxsize=1)
def lit_figure(
    layers: tuple[bytes, ...],
    blinking: tuple[bytes, ...],
    talking: tuple[bytes, ...],
    height: int,
    light: LightView,
    in_a_crowd: bool = False,
) -> Figure:
    """`blinking` and `talking` are whole stacks; only the part in which each differs is kept."""
    stacks = {stack: _stack(stack, height, in_a_crowd) for stack in {layers, blinking, talking}}
    return lit(stacks[layers], stacks[blinking], stacks[talking], height, light)


@lru_cache(maxsize=2)
def stand_in(height: int, light: LightView, *, complete: bool) -> Figure:
    """For someone who has no picture, or a damaged one."""
    return replace(lit(None, None, None, height, light), complete=complete)


def lit(
    whole_stack: Image.Image | None,
    blinking: Image.Image | None,
    talking: Image.Image | None,
    height: int,
    light: LightView,
    *,
    origin: QPoint | None = None,
    cut_below: bool = True,
) -> Figure:
    """None stands for a damaged picture. `origin` is where its mark is, if not the middle of its top."""
    still = whole_stack or silhouette(height)
    tint, shine = _tint(still.size, light), _shine(still, light)
    painted = still.getbbox() or (0, 0, 1, 1)

    def graded(image: Image.Image, box: Box) -> Image.Image:
        part = image.crop(box)
        seated = ImageChops.screen(ImageChops.multiply(part.convert("RGB"), tint.crop(box)), shine.crop(box))
        seated.putalpha(part.getchannel("A"))
        return seated

    def patch(moved: Image.Image | None) -> Patch | None:
        if moved is None or moved is still or whole_stack is None:
            return None
        box = ImageChops.difference(still, moved).getbbox(alpha_only=False)
        return box and Patch(_rect(box).translated(-painted[0], -painted[1]), to_qimage(graded(moved, box)))

    whole = graded(still, painted)
    return Figure(
        to_qimage(whole),
        _rect(painted).translated(-(QPoint(still.width // 2, 0) if origin is None else origin)),
        whole.reduce(max(1, height // 300)),
        patch(blinking),
        patch(talking),
        complete=all((whole_stack, blinking, talking)),
        cut_below=cut_below,
    )


def difference(one: Figure, other: Figure) -> QRect:
    """The part in which two figures differ, measured like `Figure.area`."""
    if one is other:
        return QRect()
    if one.area != other.area:
        return one.area | other.area
    size = (one.area.width(), one.area.height())
    pixels = (Image.frombytes("RGBA", size, bytes(figure.image.constBits())) for figure in (one, other))
    box = ImageChops.difference(*pixels).getbbox(alpha_only=False)
    return _rect(box).translated(one.area.topLeft()) if box else QRect()


def _rect(box: Box) -> QRect:
    return QRect(box[0], box[1], box[2] - box[0], box[3] - box[1])


@lru_cache(maxsize=48)
def _painted_layer(data: bytes) -> _Layer:
    """Kept apart from any height, since everyone's changes when one of a crowd comes or goes."""
    return _cropped(data)


def _cropped(data: bytes) -> _Layer:
    layer = decode(data, _LONGEST_KEPT)
    box = layer.getbbox() or (0, 0, 1, 1)
    return layer.crop(box), box, layer.size


@lru_cache(maxsize=28)
def _layer(data: bytes, height: int) -> _Layer:
    return _scaled(_cropped(data), height)


@lru_cache(maxsize=80)
def _layer_in_a_crowd(data: bytes, height: int) -> _Layer:
    return _scaled(_painted_layer(data), height)


def _scaled(layer: _Layer, height: int) -> _Layer:
    part, painted, (wide, high) = layer
    width = max(1, round(wide * height / high))
    # Most layers are a mouth or two eyes on a clear sheet, so only that much is scaled.
    across, down = width / wide, height / high
    reach = ceil(_FILTER_REACH * max(1, down))
    left, top = max(0, floor(painted[0] * across) - reach), max(0, floor(painted[1] * down) - reach)
    right, bottom = (
        min(width, ceil(painted[2] * across) + reach),
        min(height, ceil(painted[3] * down) + reach),
    )
    x, y = floor(left / across), floor(top / down)
    far_x, far_y = min(wide, right / across), min(high, bottom / down)
    padded = part.crop((x - painted[0], y - painted[1], ceil(far_x) - painted[0], ceil(far_y) - painted[1]))
    source = (left / across - x, top / down - y, far_x - x, far_y - y)
    scaled = padded.resize((right - left, bottom - top), Image.Resampling.LANCZOS, source)
    return scaled, (left, top, right, bottom), (width, height)


def _stack(layers: tuple[bytes, ...], height: int, in_a_crowd: bool) -> Image.Image | None:
    """None when a layer is damaged."""
    try:
        scaled = [(_layer_in_a_crowd if in_a_crowd else _layer)(layer, height) for layer in layers]
    except UNREADABLE:
        return None
    stack = Image.new("RGBA", scaled[0][2] if scaled else (2, height))
    for part, box, _size in scaled:
        stack.alpha_composite(part, box[:2])
    return stack


def ramp(start: float, end: float) -> Image.Image:
    """A row of 256 greys that rises from black to white between two fractions of its length."""
    greys = bytes(round(255 * min(1, max(0, (x / 255 - start) / (end - start)))) for x in range(256))
    return Image.frombytes("L", (256, 1), greys)


def _tint(size: Size, light: LightView) -> Image.Image:
    """What to multiply by: one colour to the other across the body, and darker toward the floor."""
    across = ImageOps.colorize(ramp(0.33, 0.76), light.left, light.right)
    down = ImageOps.colorize(ramp(0.28, 0.81), "white", "#BDBDBD").transpose(Image.Transpose.TRANSPOSE)
    both = ImageChops.multiply(across.resize(_RAMPS), down.resize(_RAMPS))
    return both.resize(size, Image.Resampling.NEAREST)


def _shine(figure: Image.Image, light: LightView) -> Image.Image:
    """What to screen with: a rim on each side, and a bloom around the brightest parts."""
    # Everything here is soft, so half the resolution looks the same at a quarter of the cost.
    small = figure.reduce(2)
    scale = small.height / _LAYER_HEIGHT
    alpha = small.getchannel("A")
    # Stray hairs would turn into wires of light; only solid parts take a rim.
    solid = alpha.filter(ImageFilter.GaussianBlur(4 * scale)).point(lambda v: 255 * min(1, v / 102) ** 2)
    bright = small.convert("RGB").point(lambda v: max(0, v - 140) * 0.3)
    shine = bright.filter(ImageFilter.GaussianBlur(12 * scale))
    for shift, colour in ((6, light.left_rim), (-6, light.right_rim)):
        shaded = ImageChops.offset(alpha, round(shift * scale), round(3 * scale))
        rim = ImageChops.multiply(ImageChops.subtract(alpha, shaded), solid)
        spread = rim.filter(ImageFilter.GaussianBlur(10 * scale))
        both = ImageChops.add(rim.point(lambda v: v * 0.3), spread.point(lambda v: v * 0.85))
        shine = ImageChops.screen(shine, ImageOps.colorize(both, "black", colour))
    return shine.resize(figure.size, Image.Resampling.BILINEAR)
