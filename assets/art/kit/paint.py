"""Shapes, colours and gradients. A colour is "#RRGGBB" or "#RRGGBBAA"."""

from collections.abc import Sequence
from typing import TypeAlias

import skia  # type: ignore[import-not-found]

from assets.art.kit.curves import Curve, curve

Shape: TypeAlias = Curve | skia.Path
Colour: TypeAlias = str | skia.Shader
Stop = str | tuple[float, str]
"""A gradient colour, evenly spaced unless it gives its own position."""


def rect(x: float, y: float, width: float, height: float, radius: float = 0) -> skia.Path:
    return skia.Path().addRoundRect(skia.Rect.MakeXYWH(x, y, width, height), radius, radius)


def path(shape: Shape, closed: bool = True) -> skia.Path:
    if isinstance(shape, skia.Path):
        return shape
    return skia.Path().addPoly([skia.Point(x, y) for x, y in curve(shape, closed).tolist()], closed)


def packed(colour: str) -> int:
    return int(skia.Color(*bytes.fromhex(colour[1:])))


def mix(start: str, end: str, amount: float) -> str:
    amount = min(max(amount, 0), 1)
    channels = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in channels).hex()


def linear(x0: float, y0: float, x1: float, y1: float, *stops: Stop) -> skia.Shader:
    return skia.GradientShader.MakeLinear([skia.Point(x0, y0), skia.Point(x1, y1)], *_unzip(stops))


def radial(x: float, y: float, radius: float, *stops: Stop) -> skia.Shader:
    return skia.GradientShader.MakeRadial(skia.Point(x, y), radius, *_unzip(stops))


def _unzip(stops: Sequence[Stop]) -> tuple[list[int], list[float]]:
    placed = [
        stop if isinstance(stop, tuple) else (i / (len(stops) - 1), stop) for i, stop in enumerate(stops)
    ]
    return [packed(colour) for _, colour in placed], [position for position, _ in placed]
