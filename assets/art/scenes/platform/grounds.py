"""What the snow hides: flagstones, and everything that grows round and between them."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from assets.art.kit.camera import X, Y
from assets.art.kit.curves import Array, oval
from assets.art.kit.paint import mix
from assets.art.scenery import meadow, railway
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.verdure import Verdure
from assets.art.scenes.platform.site import BOARD, CAMERA, DECK, LINE, POST

_SHRUBS = (
    (-5.2, 21, 0.7),
    (-3.6, 30, 1),
    (-1.6, 37, 0.9),
    (13.4, 19, 1),
    (12, 26, 1.1),
    (14.4, 24, 0.8),
    (9, 35, 1),
)


def lay_out(land: Landscape, verdure: Verdure) -> None:
    rng, off_line = land.rng, railway.offset_from(LINE)
    joints = _flagstones(land)
    field = _in_view(rng, 15000, 6, 70)
    aside = off_line(*field.T)
    wild = (abs(aside) > 1.75) & ~_paved(field[:, 0] - 0.6 * (aside < -3), field[:, 1])
    weeds = (abs(aside) < 1.75) & (rng.random(len(field)) < 0.17)
    meadow.turf(land, verdure, field[wild | weeds])
    meadow.turf(land, verdure, joints, 0.1)
    drifts = np.sin(field[:, 0] * 1.1 + np.sin(field[:, 1])) * np.sin(field[:, 1] * 0.6) > 0.2
    meadow.flowers(land, verdure, field[wild & drifts & ~_paved(*field.T) & (rng.random(len(field)) < 0.2)])
    meadow.flowers(land, verdure, field[(abs(aside) < 0.45) & (field[:, 1] < 36)][::7], 0.4)
    for foot in (BOARD - X, BOARD + X, POST):
        meadow.flowers(land, verdure, rng.normal(foot[::2], 0.16, (3, 2)), 0.5)
    for shrub in _SHRUBS:
        meadow.shrub(land, verdure, *shrub)
    for x, z in _in_view(rng, 190, 38, 120):
        if abs(off_line(x, z)) > 5 + z / 20:
            meadow.shrub(land, verdure, x, z, rng.uniform(0.7, 1.7))


def _in_view(rng: Generator, count: int, near: float, far: float) -> Array:
    z = near * (far / near) ** rng.random(count)
    return np.column_stack([rng.uniform(-0.8, 0.8, count) * z, z])


def _paved(x: Array, z: Array) -> Array:
    """A strip along the track, which widens towards the door."""
    aside = railway.offset_from(LINE)(x, z)
    back = np.interp(z, (4, 12, 17, 19, 25, 27, 32), (-3.6, -2.6, -3.4, -6.2, -6.2, -2.2, -1.6))
    return np.asarray((aside < -2.05) & (x > back) & (z < 32.6))


def _flagstones(land: Landscape) -> Array:
    """Returns the x, z of some joints, for grass to grow in."""
    layer, rng, joints = land.markings, land.rng, []
    for course, (start, end) in enumerate(pairwise(LINE[:44] - X * 2.8 + Y * DECK)):
        for across in np.arange(-0.5 * (course % 2), 11):
            right, left = X * max(across, 0), X * (across + 1)
            corners = np.array([start - right, end - right, end - left, start - left])
            middle = corners.mean(0)
            if not _paved(middle[0], middle[2]):
                continue
            layer.fill(CAMERA.trace(middle + (corners - middle) * 1.03), "#5C6448")
            stone = mix(mix("#A09890", "#C4B49C", rng.random()), "#8C9480", rng.random() ** 4)
            slab = CAMERA.trace(middle + (corners - middle) * rng.uniform(0.89, 0.98, (4, 1)))
            layer.fill(slab, stone)
            with layer.clip(slab):
                size = CAMERA.magnification(middle)
                for x, y in rng.uniform(slab.min(0), slab.max(0), (16, 2)):
                    stain = oval(x, y, size * rng.uniform(0.02, 0.25), size * rng.uniform(0.005, 0.04))
                    layer.fill(stain, str(rng.choice(["#F0E8D8", "#78746C"])), 0.17)
            if rng.random() < 0.35:
                joints += [corners[0, ::2] - (rng.random(), 0) for _ in range(3)]
    return np.array(joints)
