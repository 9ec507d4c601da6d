"""One eye, around its own centre, with the outer corner to the right. It derives from its lids."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from assets.art.kit.curves import EVEN, HEAD, Array, curve, normals, oval, profile, resample, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear

Lids = tuple[str, str, tuple[float, float], float]
"""The upper lid and the lower, both from the inner corner; the gaze; the iris's scale."""


class EyeStyle(NamedTuple):
    """A place on a lid runs from 0 at the inner corner to 89."""

    iris: Callable[[Layer, bool], None]
    """It is told whether the eye is wet."""
    ink: str
    gleam: str
    weight: Sequence[float]
    """The upper lid's thickness along its length."""
    wing: tuple[float, float]
    lashes: Sequence[tuple[int, float, float, float]]
    """Place, dx, dy, width."""
    lower_lashes: Sequence[int]
    shut_lashes: Sequence[tuple[int, tuple[float, float]]]


def shut_eye(layer: Layer, style: EyeStyle, spec: str, crease: float) -> None:
    lid = resample(curve(spec))
    layer.line(shifted(lid, 0, -1.2), 7, "#D9746E", alpha=0.5, blur=1.2)
    layer.line(lid, 5, style.ink, (0, 0.6, 0.95, 1, 0.8, 0.1))
    for i, (dx, dy) in style.shut_lashes:
        layer.line([lid[i], lid[i] + (dx, dy)], 2.8, style.ink, HEAD)
    layer.line(shifted(lid[14:62], 0, -crease), 1, "#BC7770", alpha=0.55)


def open_eye(layer: Layer, style: EyeStyle, lids: Lids, side: float, wet: bool) -> None:
    upper_lid, lower_lid, (gaze_x, gaze_y), iris_scale = lids
    upper, lower = resample(curve(upper_lid)), resample(curve(lower_lid))
    white = np.vstack([upper, lower[::-1]])
    iris_x = -0.5 + gaze_x * side
    layer.line(shifted(lower[30:], 1, 2), 6, "#F49A92", alpha=0.5, blur=2)
    layer.fill(white, "#FFFBFA", blur=0.5)
    with layer.clip(white):
        layer.line(shifted(upper, 0, 2.5), 13, "#CDB4C8", EVEN, alpha=0.9, blur=0.8)
        with layer.at(iris_x, gaze_y, 0, side * iris_scale):
            style.iris(layer, wet)
    outward = normals(upper)
    top = upper + outward * profile(style.weight, 90)[:, None]
    corner = upper[-1]
    ink = linear(-28, 0, 40, 0, "#B8605A", (0.2, style.ink), (0.78, style.ink), "#8E3A42")
    layer.line(top, 3.5, "#D9746E", alpha=0.6, blur=1)
    layer.fill(np.vstack([upper, [shifted(corner, *style.wing)], top[::-1][3:]]), ink)
    layer.line(shifted(upper[10:], 0, 0.3), 1.5, "#9A3E38", alpha=0.9)
    layer.line(
        shifted(lower[::-1][:24], -0.2, -2),
        4,
        linear(0, corner[1], 0, corner[1] + 15, style.ink, "#B8605A"),
        HEAD,
    )
    for i, dx, dy, width in style.lashes:
        root = (upper[i] + top[i]) / 2
        layer.line(_bow(root, dx, dy), width, ink, HEAD)
    layer.line((upper * 0.45 + top * 0.55)[28:58], 1.4, "#8A4E66", alpha=0.8)
    layer.line(shifted(lower[16:74], 0, 0.4), 1.8, "#8E4642", (0, 0.45, 0.9, 1, 0))
    for i in style.lower_lashes:
        layer.line([lower[i], lower[i] + (3.2, 2.4)], 1.2, "#8E4642", HEAD, alpha=0.7)
    layer.line((upper + outward * profile((4, 7.5, 10, 10.5, 10), 90)[:, None])[6:64], 1.2, "#B06A68")
    catchlight_y = max(upper[40, 1] + 5.5, gaze_y - 9)  # catchlights stay on the lamp side in both eyes
    with layer.at(iris_x, 0, 0, side):
        layer.fill(oval(-7.5, catchlight_y, 6, 5), style.gleam, 0.55, 1.4)
        layer.fill(oval(-7.5, catchlight_y, 4.2, 3.2, -25), "#FFFFFF")
        layer.fill(oval(-12, catchlight_y + 6.5, 1.3), "#FFFFFF", 0.9)
        layer.fill(oval(10.5 * iris_scale, gaze_y + 6, 2.2, 1.5, -40), "#FFFFFF", 0.95)


def _bow(root: Array, dx: float, dy: float) -> str:
    return (
        f"{root[0]},{root[1]} {root[0] + dx * 0.55},{root[1] + dy * 0.5 + 1.2} {root[0] + dx},{root[1] + dy}"
    )
