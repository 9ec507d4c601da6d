"""The cottage's window, with its paper-cuts and its curtains."""

from itertools import pairwise

import numpy as np

from assets.art.kit.camera import Point, X, Y, unit
from assets.art.kit.curves import EVEN, Array, oval, shifted
from assets.art.kit.interior import Interior
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, rect
from assets.art.kit.pixels import HEIGHT, WIDTH, linear_pixels, sheet
from assets.art.props.textiles import flowers
from assets.art.scenes.cottage.plan import BACK, CAMERA, LINTEL, OAK, PAINT, SILL, TABLE, TRANSOM, WINDOW

MULLIONS = np.linspace(*WINDOW, 4)
BARS = (SILL, 144, TRANSOM, LINTEL)
_RAIL, _HUNG_AT = LINTEL + 9, BACK - 9
_GAP = -116
_CHINTZ, _ROSE = "#F4DCB0", "#D87468"


def build(room: Interior, *, drawn: bool) -> None:
    left, right = WINDOW
    if not drawn:
        with CAMERA.plane(room.layer, (left, LINTEL, BACK)):
            room.layer.fill(rect(0, 0, right - left, LINTEL - SILL), "#000000", mode="erase")
    room.box(WINDOW, (BARS[1] - 0.9, BARS[1] + 0.9), (BACK - 2, BACK), PAINT)
    for start, end in pairwise(MULLIONS):
        _fretwork(room, start, end - start)
    for x, half in zip(MULLIONS, (4, 2, 2, 4), strict=True):
        room.box((x - half, x + half), (SILL, LINTEL), (BACK - 4, BACK), PAINT)
    for y, reach in ((SILL + 2, 3), (TRANSOM, 2.2), (LINTEL, 4)):
        room.box((left - 4, right + 4), (y - reach, y + reach), (BACK - 5, BACK), PAINT)
    room.box((left - 10, right + 10), (SILL - 5, SILL), (BACK - 15, BACK), OAK, shadow=True)
    if not drawn:
        _tied_curtain(room, left - 17, X)
        _tied_curtain(room, right + 17, -X)
    room.box((left - 24, right + 22), (_RAIL, _RAIL + 1.8), (_HUNG_AT - 1, _HUNG_AT), OAK)


def glass(points: Array) -> Array:
    """1 for points on the back wall that are clear glass."""
    x, y = points[..., 0], points[..., 1]
    columns = [(x > start + 3) & (x < end - 3) for start, end in pairwise(MULLIONS)]
    rows = [(y > low + 2) & (y < high - 2) for low, high in pairwise(BARS)]
    return np.asarray(np.any(columns, 0) & np.any(rows, 0), np.float32)


def gap(points: Array) -> Array:
    """As `glass`, where the drawn curtains fail to meet."""
    x, y = points[..., 0], points[..., 1]
    # The curtains hang clear of the wall, so the slanting sun crosses it to the left of their gap.
    return np.asarray((abs(x - _GAP + 9) < 4) & (y > SILL) & (y < LINTEL), np.float32)


def drawn_curtains(scale: float) -> tuple[Array, Array]:
    """Their light and their coverage: the sun comes through, and prints the window on them."""
    layer, rng = sheet(scale), np.random.default_rng(3)
    left, right = WINDOW
    drop = _RAIL - SILL - 1
    with CAMERA.plane(layer, (0, _RAIL, _HUNG_AT)):
        layer.fill(rect(_GAP - 6, 13, 12, drop - 17), "#FFFCF0")
        for outer, side in ((left - 16, -1), (right + 16, 1)):
            xs = np.linspace(outer, _GAP + side * 2.2, 60)
            hem = np.column_stack([xs, drop + np.sin(xs * 0.6) * 0.9])
            panel = np.vstack([[(outer, 0)], hem, [(_GAP + side * 1.1, 60), (_GAP, 10), (_GAP, 0)]])
            layer.fill(panel, "#644850")
            with layer.clip(panel):
                for start, end in pairwise(MULLIONS):
                    for low, high in pairwise(BARS):
                        pane = rect(start + 4, _RAIL - high + 4, end - start - 4, high - low - 3)
                        layer.fill(pane, linear(0, 0, 0, drop, "#B87858", "#D8A070", "#C08860"), blur=1.8)
                flowers(layer, rng, (min(outer, _GAP), 0, abs(outer - _GAP), drop), "#B04C4890", "#6C704470")
                for x in xs[2::7] + rng.normal(0, 1, 9):
                    fold = f"{x},-4 {x + rng.normal(0, 1)},60 {x + rng.normal(0, 2)},{drop + 4}"
                    layer.line(fold, rng.uniform(3, 6), "#5C3038", (1, 0.6, 0.8, 1), alpha=0.42, blur=0.9)
                    layer.line(shifted(fold, 3.6, 0), 1.6, "#FFE0A8", alpha=0.3, blur=0.6)
                layer.stroke(hem, 8, "#5C3038", alpha=0.35)
    colour, cover = linear_pixels(layer)
    return colour * (0.8 + 6 * (colour[..., 2:] - 0.5).clip(0)), cover


def blade(towards_sun: Point, scale: float) -> Array:
    """The sunlit dust between the gap and the table. It is too thin a sheet to find by sampling the air."""
    layer, rng, fall = sheet(scale), np.random.default_rng(6), -unit(towards_sun)
    layer.fill(rect(0, 0, WIDTH, HEIGHT), "#000000")
    for y in np.linspace(SILL + 5, LINTEL - 14, 70):
        start = np.array([_GAP, y, _HUNG_AT])
        ray = CAMERA.trace([start, start + fall * (TABLE - start[1]) / fall[1]])
        fading = linear(*ray.ravel(), "#FFFFFF", "#FFFFFFC0", "#FFFFFF00")
        layer.stroke(ray, 10, fading, alpha=0.25 + 0.4 * rng.random() ** 3, blur=3.4)
    return linear_pixels(layer)[0]


def paper_cut(layer: Layer, red: str) -> None:
    """A red rosette, 26 across, to be drawn on an empty layer since its holes are erased."""
    for petal in range(8):
        with layer.at(degrees=petal * 45):
            layer.fill("0,0! -4.6,-9 0,-13.4! 4.6,-9", red)
    for petal in range(8):
        with layer.at(degrees=petal * 45):
            for hole in ("0,-6! -1.5,-9 0,-11.6! 1.5,-9", oval(0, -3.4, 0.7, 1.4), oval(2.7, -6.6, 0.6)):
                layer.fill(hole, "#000000", mode="erase")
            for side in (-1, 1):
                layer.line([(side * 2.6, -8), (side * 2.8, -10.4)], 0.8, "#000000", mode="erase")


def _fretwork(room: Interior, x: float, width: float) -> None:
    height = LINTEL - TRANSOM
    with CAMERA.plane(room.layer, (x + width / 2, TRANSOM + height / 2 - 1, BACK - 1)):
        room.layer.stroke(rect(-11, -6, 22, 12), 1.2, PAINT)
        for side in (-1, 1):
            room.layer.stroke([(side * 11, 0), (side * width / 2, 0)], 1.2, PAINT)
            for post in (-5, 5):
                room.layer.stroke([(post, side * 6), (post, side * height / 2)], 1.2, PAINT)


def _tied_curtain(room: Interior, x: float, across: Array) -> None:
    drape = "0,0! 30,0! 25,46 11,88! 16,110 18,134! 8,136 -1,134! 1,88"
    with room.face((x, _RAIL, _HUNG_AT - 7), across, -Y, drape, _CHINTZ) as layer:
        with layer.clip(drape):
            flowers(layer, room.rng, (0, 0, 30, 136), _ROSE, "#84A070")
            for i in range(5):
                fold = f"{2 + i * 6.5},0 {2 + i * 5.3},46 {2 + i * 2},88! {i * 4},136"
                layer.line(fold, 3.2, "#8A5450", EVEN, alpha=0.5, blur=0.5)
                layer.line(shifted(fold, 2.4, 0), 1.4, "#FFFCE8", alpha=0.6, blur=0.3)
        layer.contour(drape, 0.4, "#7A4C48")
        layer.stroke("0,86 6,89 12,88", 2.2, "#C84848")
