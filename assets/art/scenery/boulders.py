"""Loose rocks, each under a cap of snow."""

from functools import partial

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial import ConvexHull

from assets.art.kit.camera import X, Y, unit
from assets.art.kit.curves import Array, oval, resample
from assets.art.kit.paint import linear, mix
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.terrain import SNOW


def boulder(land: Landscape, x: float, z: float, radius: float) -> None:
    foot = land.ground.spot(x, z)
    land.add(z - radius * 0.5, partial(_boulder, land, foot, radius))
    land.shadow(
        [foot + (X * dx + Y * dy) * radius for dx, dy in ((-1, 0), (-0.6, 0.8), (0.6, 0.8), (1, 0))], 40 / z
    )


def _boulder(land: Landscape, foot: Array, radius: float) -> None:
    layer, rng, air = land.layer, land.rng, land.air
    size = radius * land.camera.magnification(foot)
    corners = unit(rng.normal(size=(30, 3))) * (1.15, 0.95, 0.8) * radius
    corners[:, 1] = abs(corners[:, 1]) - 0.12 * radius
    hull, seen = ConvexHull(corners), land.camera.trace(corners + foot)
    outline = seen[ConvexHull(seen).vertices]
    layer.fill(outline, air.tone("#403850", foot, -Y, 0))
    for facet, normal in zip(hull.simplices, hull.equations[:, :3], strict=True):
        if normal @ (land.camera.eye - foot) > 0:
            layer.fill(seen[facet], air.tone(mix("#484058", "#847C90", rng.random()), foot, normal))
    (left, top), (right, bottom) = seen.min(0), seen.max(0)
    lit, shaded = air.tone(SNOW, foot + Y * radius), air.tone(SNOW, foot, (0, 0.4, -1), 0)
    with layer.clip(outline):
        for x, y in rng.uniform((left, top), (right, bottom), (60, 2)):
            fleck = oval(x, y, size * rng.uniform(0.03, 0.16), size * 0.018, -18)
            layer.fill(fleck, shaded if rng.random() < 0.45 else "#100C24", 0.45)
    across = np.linspace(left + size * 0.14, right - size * 0.14, 40)
    edge = resample(np.vstack([outline, outline[:1]]), 400)
    crown = np.array([edge[abs(edge[:, 0] - x) < size * 0.03, 1].min() for x in across])
    crown = gaussian_filter1d(crown, 2, mode="nearest")
    swell = np.sin(np.linspace(0, np.pi, 40)).clip(0) ** 0.5 * size
    hem = np.convolve(rng.uniform(0, 0.42, 44), np.ones(5) / 5, "valid")
    cap = np.vstack(
        [
            np.column_stack([across, crown - swell * 0.14]),
            np.column_stack([across, crown + swell * hem])[::-1],
        ]
    )
    layer.cast(cap, 0, size * 0.05, "#100C24", 0.4, size * 0.02)
    layer.fill(cap, lit)
    layer.edge(cap, 0, -size * 0.1, shaded, blur=size * 0.03)
    # Snow banks up against the foot and hides the straight edge there.
    bank = np.column_stack(
        [np.linspace(left - size * 0.4, right + size * 0.4, 40), bottom - swell * (0.08 + hem[::-1] * 0.7)]
    )
    ground = air.tone(SNOW, foot, Y, 0.4)
    fade = linear(0, bottom - size * 0.05, 0, bottom + size * 0.25, ground, ground + "00")
    layer.fill(np.vstack([bank, [((left + right) / 2, bottom + size * 0.5)]]), fade, blur=size * 0.015)
