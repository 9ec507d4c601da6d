"""A transparent sheet to ink and paint on."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from typing import Literal

import numpy as np
import skia  # type: ignore[import-not-found]
from PIL import Image

from assets.art.kit.curves import TAPER, Array, Curve, Pressure, oval, ribbon
from assets.art.kit.paint import Colour, Shape, packed, path, radial

Blend = Literal["over", "atop", "add", "erase"]
"""With "atop", paint lands only where there is paint already."""

_BLENDS = {
    "over": skia.BlendMode.kSrcOver,
    "atop": skia.BlendMode.kSrcATop,
    "add": skia.BlendMode.kPlus,
    "erase": skia.BlendMode.kDstOut,
}
_RGBA, _STRAIGHT = skia.ColorType.kRGBA_8888_ColorType, skia.AlphaType.kUnpremul_AlphaType


class Layer:
    """Coordinates are those of the finished picture, whatever the scale it is drawn at."""

    def __init__(self, width: int, height: int, scale: float = 1) -> None:
        self.scale = scale
        self._surface = skia.Surface(round(width * scale), round(height * scale))
        self._canvas = self._surface.getCanvas()
        self._canvas.scale(scale, scale)

    def fill(
        self, shape: Shape, colour: Colour, alpha: float = 1, blur: float = 0, mode: Blend = "over"
    ) -> None:
        self._canvas.drawPath(path(shape), _brush(colour, alpha, blur, mode))

    def stencil(self, shape: Shape, colour: str) -> None:
        """Fill without anti-aliasing, for colours that are read back as numbers."""
        self._canvas.drawPath(path(shape), skia.Paint(Color=packed(colour)))

    def line(
        self,
        spec: Curve,
        width: float,
        colour: Colour,
        pressure: Pressure = TAPER,
        *,
        alpha: float = 1,
        blur: float = 0,
        mode: Blend = "over",
    ) -> None:
        """A brush stroke that swells and thins."""
        self.fill(ribbon(spec, width, pressure), colour, alpha, blur, mode)

    def stroke(
        self, shape: Shape, width: float, colour: Colour, *, alpha: float = 1, blur: float = 0
    ) -> None:
        """A line of even width, for piping, timber and metal. Curves stay open."""
        brush = _brush(colour, alpha, blur)
        brush.setStyle(skia.Paint.Style.kStroke_Style)
        brush.setStrokeWidth(width)
        brush.setStrokeJoin(skia.Paint.Join.kRound_Join)
        brush.setStrokeCap(skia.Paint.Cap.kRound_Cap)
        self._canvas.drawPath(path(shape, closed=False), brush)

    def contour(self, spec: str, width: float, colour: Colour) -> None:
        """Ink a closed shape with one brush stroke from each corner to the next."""
        tokens = spec.split()
        corners = [i for i, token in enumerate(tokens) if token.endswith("!")] or [0]
        for start, end in pairwise([*corners, corners[0] + len(tokens)]):
            self.line(" ".join((tokens * 2)[start : end + 1]), width, colour, (0.75, 1, 0.55, 0.95, 0.6, 1))

    def edge(
        self, shape: Shape, dx: float, dy: float, colour: Colour, *, alpha: float = 1, blur: float = 0
    ) -> None:
        """Paint what the shifted shape leaves uncovered: a rim light or a form shadow."""
        outside = skia.Path(path(shape))
        outside.offset(dx, dy)
        outside.addRect(outside.getBounds().makeOutset(150, 150))
        outside.setFillType(skia.PathFillType.kEvenOdd)
        with self.clip(shape):
            self.fill(outside, colour, alpha, blur)

    def cast(
        self, shape: Shape, dx: float, dy: float, colour: Colour, alpha: float = 1, blur: float = 0
    ) -> None:
        """Drop the shape's shadow onto what is already painted."""
        with self.at(dx, dy):
            self.fill(shape, colour, alpha, blur, "atop")

    def glow(
        self, x: float, y: float, radius: float, colour: str, alpha: float = 1, mode: Blend = "over"
    ) -> None:
        falloff = radial(x, y, radius, colour, (0.15, colour + "88"), (0.45, colour + "2C"), colour + "00")
        self.fill(oval(x, y, radius), falloff, alpha, mode=mode)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        colour: Colour,
        *,
        serif: bool = False,
        tracking: float = 0,
        centred: bool = False,
    ) -> None:
        font = skia.Font(_typeface(serif), size)
        font.setSubpixel(True)
        font.setHinting(skia.FontHinting.kNone)
        font.setLinearMetrics(True)
        advances = [font.measureText(character) + tracking for character in words]
        if centred:
            x -= (sum(advances) - tracking) / 2
        for character, advance in zip(words, advances, strict=True):
            self._canvas.drawString(character, x, y, font, _brush(colour))
            x += advance

    def wash(self, colours: Array, alpha: Array | float = 1, mode: Blend = "over") -> None:
        """Stretch computed pixels (display RGB, 0 to 1) over the whole sheet, inside the current clip."""
        colours, cover = np.broadcast_arrays(colours, np.atleast_3d(alpha))
        pixels = (np.dstack([colours, cover[..., 0]]).clip(0, 1) * 255 + 0.5).astype(np.uint8)
        image = skia.Image.fromarray(np.ascontiguousarray(pixels), colorType=_RGBA, alphaType=_STRAIGHT)
        sheet = skia.Rect.MakeWH(self._surface.width() / self.scale, self._surface.height() / self.scale)
        smooth = skia.SamplingOptions(skia.FilterMode.kLinear)
        self._canvas.drawImageRect(image, sheet, smooth, skia.Paint(BlendMode=_BLENDS[mode]))

    @contextmanager
    def clip(self, shape: Shape, outside: bool = False) -> Iterator[None]:
        self._canvas.save()
        self._canvas.clipPath(
            path(shape), skia.ClipOp.kDifference if outside else skia.ClipOp.kIntersect, True
        )
        yield
        self._canvas.restore()

    @contextmanager
    def at(
        self, x: float = 0, y: float = 0, degrees: float = 0, scale: float = 1, scale_y: float | None = None
    ) -> Iterator[None]:
        """Move the origin. A negative scale mirrors left and right."""
        self._canvas.save()
        self._canvas.translate(x, y)
        self._canvas.rotate(degrees)
        self._canvas.scale(scale, scale_y or abs(scale))
        yield
        self._canvas.restore()

    @contextmanager
    def projected(self, homography: Array) -> Iterator[None]:
        self._canvas.save()
        self._canvas.concat(skia.Matrix.MakeAll(*homography.ravel()))
        yield
        self._canvas.restore()

    def array(self) -> Array:
        return np.asarray(self._surface.toarray(colorType=_RGBA, alphaType=_STRAIGHT))

    def image(self) -> Image.Image:
        return Image.fromarray(self.array())


def _brush(colour: Colour, alpha: float = 1, blur: float = 0, mode: Blend = "over") -> skia.Paint:
    brush = skia.Paint(AntiAlias=True, BlendMode=_BLENDS[mode])
    if isinstance(colour, str):
        brush.setColor(packed(colour))
    else:
        brush.setShader(colour)
    brush.setAlphaf(brush.getAlphaf() * float(alpha))
    if blur:
        brush.setMaskFilter(skia.MaskFilter.MakeBlur(skia.BlurStyle.kNormal_BlurStyle, blur))
    return brush


@cache
def _typeface(serif: bool) -> skia.Typeface:
    family = "Noto Serif CJK SC" if serif else "Noto Sans CJK SC"
    typeface = skia.Typeface(family, skia.FontStyle.Bold() if serif else skia.FontStyle.Normal())
    # Skia would silently fall back to a font that draws Chinese as empty boxes.
    if typeface.getFamilyName() != family:
        raise SystemExit(f"The font {family} is needed to letter the signs. Install it and run again.")
    return typeface
