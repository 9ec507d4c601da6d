"""Fitting a picture of any size and shape to the stage. Runs on a worker thread."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageChops, ImageStat
from PySide6.QtCore import QPoint

from app.window.stage.blocking import Spot, is_column
from app.window.stage.figures import Box, Figure, lit, ramp
from app.window.stage.framing import framed
from app.window.stage.pictures import UNREADABLE, decode
from engine.view.stage import LightView

Stack = tuple[bytes, ...]
_LONGEST_SIDE = 2200
_SHORTEST_SIDE = 16
"""Less is the blank that some tools put in a card with no portrait."""
_VISIBLE, _SOLID = 24, 240
_FILLS_ITS_BOUNDS = 0.93
_CUT_SIDE, _CUT_END = 0.02, 0.14
"""How much of an edge must be solid for it to be a cut, where a curve would only touch it."""
_FEATHER = 0.09


@dataclass(frozen=True, eq=False)
class Portrait:
    image: Image.Image
    bounds: Box
    """Of what is visible."""
    middle: float
    """Where its weight lies, which a stray arm hardly moves."""
    opaque: bool
    cut_below: bool

    def stands_like(self, other: "Portrait") -> bool:
        """Whether it is another expression on the same canvas."""
        height = other.bounds[3] - other.bounds[1]
        return (
            (self.image.size, self.opaque) == (other.image.size, other.opaque)
            and abs(self.bounds[3] - other.bounds[3]) < 0.05 * height
            and abs(self.bounds[1] - other.bounds[1]) < 0.2 * height
            and abs(self.middle - other.middle) < 0.15 * height
        )


@lru_cache(maxsize=10)
def read_portrait(layers: Stack) -> Portrait | None:
    """None when there is nothing to see. A damaged picture raises one of `UNREADABLE`."""
    if not layers:
        return None
    image = decode(layers[0], _LONGEST_SIDE)
    for layer in layers[1:]:
        image.alpha_composite(decode(layer, _LONGEST_SIDE).resize(image.size, Image.Resampling.LANCZOS))
    alpha = image.getchannel("A")
    visible = alpha.point(lambda value: 255 * (value > _VISIBLE))
    bounds = visible.getbbox()
    if bounds is None or min(bounds[2] - bounds[0], bounds[3] - bounds[1]) < _SHORTEST_SIDE:
        return None
    shape = visible.crop(bounds)
    columns = shape.resize((shape.width, 1), Image.Resampling.BOX).tobytes()
    middle = bounds[0] + sum(x * weight for x, weight in enumerate(columns)) / max(1, sum(columns))
    if ImageStat.Stat(shape).mean[0] > 255 * _FILLS_ITS_BOUNDS:
        return Portrait(image, bounds, middle, opaque=True, cut_below=False)
    cut_below = _solid_along_top(alpha.crop(bounds).rotate(180)) > _CUT_END
    image.putalpha(_feathered(alpha))
    return Portrait(image, bounds, middle, opaque=False, cut_below=cut_below)


@lru_cache(maxsize=12)
def fitted(
    stacks: tuple[Stack, Stack, Stack], model: Portrait, spot: Spot, light: LightView
) -> tuple[Figure, QPoint, int]:
    """The figure, its mark and its height. It is scaled and placed as `model` would be."""
    if model.opaque:
        portrait = read_portrait(stacks[0]) or model
        return framed(portrait.image.crop(model.bounds), spot)
    top, height = _footing(model, spot)
    scale = height / (model.bounds[3] - model.bounds[1])
    # The source is cut to the window first: a wide, flat picture would be enormous at this scale.
    reach, (wide, high) = spot.window[0] / scale, model.image.size
    box = (
        max(0, round(model.middle - reach)),
        max(0, round(model.bounds[1] - top / scale)),
        min(wide, round(model.middle + reach)),
        high,
    )
    size = (max(2, round((box[2] - box[0]) * scale)), max(2, round((box[3] - box[1]) * scale)))

    def scaled(stack: Stack) -> Image.Image | None:
        try:
            portrait = read_portrait(stack)
        except UNREADABLE:
            return None
        return portrait.image.crop(box).resize(size, Image.Resampling.LANCZOS) if portrait else None

    images = {stack: scaled(stack) for stack in set(stacks)}
    origin = QPoint(round((model.middle - box[0]) * scale), round((model.bounds[1] - box[1]) * scale))
    still, blinking, talking = (images[stack] for stack in stacks)
    figure = lit(still, blinking, talking, height, light, origin=origin, cut_below=model.cut_below)
    return figure, QPoint(spot.middle, top), height


def _footing(model: Portrait, spot: Spot) -> tuple[int, int]:
    """The top and the height of a cut-out. The slimmer it is, the more of a body it is taken to show."""
    left, top, right, bottom = model.bounds
    shape, floor = (right - left) / (bottom - top), spot.window[1]
    column = is_column(spot.window)
    headroom, ground = (0.1, 0.76) if column else (0.05, 0.8)
    # A close-up can be slim too. Its head is broad, and its chin must stay above the dialogue.
    brow = top + (bottom - top) // 5
    head = max(0.1, _solid_along_top(model.image.crop((left, brow, right, brow + 1)).getchannel("A")) * shape)
    if spot.among:
        crown, tall = spot.among
        height = min(1.2 * tall, 1.15 * spot.width / shape, 0.27 * tall / head)
        # A short one sinks toward the dialogue, so as not to float, unless a row stands before it.
        sunk = 0 if spot.staggered else min(0.76 * floor - height, 0.48 * floor - 0.65 * height)
        return round(max(crown + 0.04 * tall, sunk)), max(2, round(height))
    if model.cut_below or shape < 0.6:
        height = floor * min(1.45, max(0.82, 0.63 / shape)) * (0.9 if column else 1)
        height = min(height, 1.3 * spot.width / shape, floor * max(0.72, 0.4 / head))
    else:
        # Whole and squat, like a head or an animal: it rests on the dialogue panel.
        ground -= 0.05
        height = min(floor * 0.62, 0.9 * spot.width / shape)
    return round(max(headroom * floor, ground * floor - height)), max(2, round(height))


def _solid_along_top(alpha: Image.Image) -> float:
    return sum(alpha.crop((0, 0, alpha.width, 1)).histogram()[_SOLID:]) / alpha.width


def _feathered(alpha: Image.Image) -> Image.Image:
    """Whatever the picture's top or sides cut through thins out before it gets there."""
    bounds = alpha.getbbox() or (0, 0, 1, 1)
    part = alpha.crop(bounds)
    for least in (_CUT_END, _CUT_SIDE, None, _CUT_SIDE):
        if least and _solid_along_top(part) > least:
            fade = ramp(0, _FEATHER * min(part.size) / part.height).transpose(Image.Transpose.TRANSPOSE)
            part = ImageChops.multiply(part, fade.resize(part.size, Image.Resampling.BILINEAR))
        part = part.transpose(Image.Transpose.ROTATE_90)
    alpha.paste(part, bounds)
    return alpha
