"""An arm grows from its three joints: bare, under a short sleeve, or with a jumper shoved past the elbow."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np
import skia  # type: ignore[import-not-found]

from assets.art.figure.cloth import Fabric, Tube
from assets.art.figure.hand import Hand, draw_hand
from assets.art.kit.camera import unit
from assets.art.kit.curves import EVEN, Array, oval, profile
from assets.art.kit.layer import Layer
from assets.art.kit.paint import path
from assets.art.xiaoman.face import SKIN
from assets.art.xiaoman.wardrobe import LEATHER, STRIPE, Outfit

MIRROR = (896, 0, 0, -1)
_SHOULDER = np.array([336, 503])
_BARE = Fabric(SKIN.base, SKIN.shade, "#FFF0E0", SKIN.ink, 1.8)
_KNOTS = 13
_CUFF_AT = 0.42


@dataclass(frozen=True)
class Arm:
    """Given as if on the left of the picture."""

    elbow: tuple[float, float]
    wrist: tuple[float, float]
    hand: Hand | None = None
    """None in a pocket."""
    turn: float = 0
    """Where the hand points, in degrees."""
    mirrored: bool = False

    def place(self, points: Array) -> Array:
        return np.asarray(points * (-1, 1) + (MIRROR[0], 0) if self.mirrored else points)

    def upper(self, radii: Sequence[float], end: float = 1) -> Tube:
        return self._tube(*_edges(_SHOULDER, np.array(self.elbow), radii, 0, end))

    def lower(self, radii: Sequence[float], start: float = 0, end: float = 1) -> Tube:
        return self._tube(*_edges(np.array(self.elbow), np.array(self.wrist), radii, start, end))

    def forearm(self) -> Tube:
        """It bends at the last to meet the hand."""
        outer, inner = _edges(np.array(self.elbow), np.array(self.wrist), (26, 28, 27, 23, 19, 17), 0, 1)
        across = 18 * np.array([-np.sin(np.radians(self.turn)), np.cos(np.radians(self.turn))])
        outer[-1], inner[-1] = self.wrist + across, self.wrist - across
        return self._tube(np.delete(outer, -2, 0), np.delete(inner, -2, 0))

    def joints(self, shoulder: float, elbow: float) -> list[Array]:
        (top_x, top_y), (x, y) = self.place(np.array([_SHOULDER, self.elbow]))
        return [oval(top_x, top_y, shoulder), oval(x, y, elbow)]

    def _tube(self, outer: Array, inner: Array) -> Tube:
        first, second = (" ".join(f"{x},{y}" for x, y in self.place(edge)) for edge in (outer, inner))
        return Tube(first, second)


def _edges(
    origin: Array, tip: Array, radii: Sequence[float], start: float, end: float
) -> tuple[Array, Array]:
    spine = origin + np.linspace(start, end, _KNOTS)[:, None] * (tip - origin)
    dx, dy = unit(tip - origin)
    side = profile(radii, _KNOTS)[:, None] * (-dy, dx)
    return spine + side, spine - side


def _between(tube: Tube, start: float = 0) -> Array:
    return np.vstack([tube.seam(-1, start), tube.seam(1, start)[::-1]])


def _limb(layer: Layer, tubes: Sequence[Tube], joints: Sequence[Array], fabric: Fabric) -> skia.Path:
    """One silhouette, inked from behind so that neither joints nor ends show."""
    pieces = [*map(_between, tubes), *joints]
    shape = reduce(lambda a, b: skia.Op(a, b, skia.PathOp.kUnion_PathOp), map(path, pieces))
    for line in (*(tube.seam(side) for tube in tubes for side in (-1, 1)), *joints):
        layer.stroke(line, fabric.ink_width * 1.9, fabric.ink)
    layer.fill(shape, fabric.base)
    layer.edge(shape, -14, -10, fabric.shade, alpha=0.45, blur=8)
    layer.edge(shape, -10, -9, fabric.shade, alpha=0.5, blur=0.8)
    layer.edge(shape, 8, 6, fabric.light, alpha=0.45, blur=5)
    return shape


def _bare(layer: Layer, arm: Arm, inked: bool = True) -> None:
    forearm, skin = arm.forearm(), _BARE if inked else _BARE._replace(ink="#00000000")
    shape = _limb(layer, [arm.upper((32, 33, 32, 29, 26)), forearm], arm.joints(30, 26), skin)
    (elbow_x, elbow_y), (x, y) = arm.place(np.array([arm.elbow, arm.wrist]))
    with layer.clip(shape):
        layer.fill(oval(elbow_x, elbow_y + 16, 20), SKIN.flush, 0.25, 9)
        layer.edge(shape, -7, -8, SKIN.shade, alpha=0.4, blur=0.8)
        layer.fill(oval(x, y, 24), SKIN.base, 1, 8)


def _fold(layer: Layer, sleeve: Tube, knit: Fabric, along: float, reach: float, drift: float) -> None:
    """It starts on the inner edge."""
    fold = sleeve.at(np.linspace(1, reach, 12), along + np.linspace(0, 1, 12) ** 2 * drift)
    layer.line(fold + np.array([1, 5]), 12, knit.shade, (0.8, 1, 0.5, 0), alpha=0.6, blur=0.6)
    layer.line(fold - np.array([1, 5]), 6, knit.light, alpha=0.55, blur=1)
    layer.line(fold, 1.9, knit.ink, (0.6, 1, 0.6, 0), alpha=0.85)


def _jumper(layer: Layer, arm: Arm, knit: Fabric) -> None:
    upper = arm.upper((40, 42, 42, 43, 41, 44, 39))
    lower = arm.lower((39, 44, 40, 43, 34), end=_CUFF_AT - 0.06)
    with layer.clip(_limb(layer, [upper, lower], arm.joints(40, 39), knit)):
        with layer.clip(_between(lower), outside=True):
            layer.line(upper.seam(0.85), 30, knit.shade, (0, 1, 0.8, 1), alpha=0.5, blur=0.8)
            for around in np.linspace(-0.85, 0.85, 8):
                layer.line(upper.seam(around), 1.5, knit.shade, alpha=0.45)
            _fold(layer, upper, knit, 0.42, 0.1, -0.16)
            _fold(layer, upper, knit, 0.72, -0.3, -0.1)
        _fold(layer, lower, knit, 0.25, -0.3, -0.3)
        _fold(layer, lower, knit, 0.62, -0.85, -0.12)
    layer.line(lower.seam(1, 0.35), 2, knit.ink, (0, 1, 1))


def _short_sleeve(layer: Layer, arm: Arm, cotton: Fabric) -> None:
    sleeve = arm.upper((39, 41, 41, 40), end=0.46)
    layer.cast(sleeve.outline, 1, 9, SKIN.shade, 0.8, 0.8)
    with layer.clip(_limb(layer, [sleeve], arm.joints(39, 1)[:1], cotton)):
        step = (sleeve.at(0, 1) - sleeve.at(0, 0))[0] / sleeve.length * 21
        for row in range(8):
            layer.stroke(sleeve.ring(1) - step * (row + 0.9), 8.5, STRIPE, alpha=0.88)
    layer.fill(np.vstack([sleeve.ring(1), sleeve.ring(0.93)[::-1]]), STRIPE)
    layer.stroke(sleeve.ring(1), 1.8, cotton.ink)


def _watch(layer: Layer, arm: Arm) -> None:
    """She times the reels by it."""
    strap = arm.lower((20, 19), 0.88, 0.97) if arm.hand else arm.lower((21, 20), 0.72, 0.8)
    strap.draw(layer, LEATHER, form=2)
    x, y = strap.at(0.1, 0.5)[0]
    layer.fill(oval(x, y, 11), "#C8C8D0")
    layer.stroke(oval(x, y, 11), 1.4, LEATHER.ink)
    layer.fill(oval(x, y, 8), "#FFFAEC")
    layer.stroke([(x - 3, y - 3), (x, y), (x + 5, y - 4)], 1.1, LEATHER.ink)


def behind(layer: Layer, arm: Arm, outfit: Outfit) -> None:
    """All of the arm. The torso then covers its root."""
    _bare(layer, arm)
    if outfit.knitted:
        _jumper(layer, arm, outfit.top)
    else:
        _short_sleeve(layer, arm, outfit.top)


def in_front(layer: Layer, arm: Arm, outfit: Outfit) -> None:
    """The hand and the forearm again, over the torso and whatever she holds."""
    forearm = arm.forearm()
    with layer.clip(_between(forearm), outside=True):
        layer.cast(_between(forearm, 0.45), 3, 7, "#60283C", 0.3, 2)
    if arm.hand:
        with layer.at(*(MIRROR if arm.mirrored else ())), layer.at(*arm.wrist, arm.turn):
            draw_hand(layer, arm.hand, SKIN)
    start = _CUFF_AT - 0.05 if outfit.knitted else 0.25
    with layer.clip(_between(forearm, start)):
        _bare(layer, arm, inked=False)
    layer.line(forearm.seam(-1, start), 1.9, SKIN.ink, (0.8, 1, 0.8))
    layer.line(forearm.seam(1, 0.2 + start * outfit.knitted / 2), 1.9, SKIN.ink, (0, 1, 1, 0.8, 0.8))
    if arm.mirrored:
        _watch(layer, arm)
    if outfit.knitted:
        cuff = arm.lower((35, 34, 31), _CUFF_AT - 0.1, _CUFF_AT + 0.05)

        def ribs() -> None:
            for around in np.linspace(-0.85, 0.85, 9):
                layer.line(cuff.seam(around), 1.5, outfit.top.ink, EVEN, alpha=0.45)

        layer.cast(cuff.outline, 1, 3, "#A85848", 0.4, 2)
        cuff.draw(layer, outfit.top, ribs, form=4)
