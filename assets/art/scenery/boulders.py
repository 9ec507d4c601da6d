"""Loose rocks, capped with snow in winter."""

from functools import partial

import numpy as np
from numpy.random import Generator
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
        [
            foot + (X * dx + Y * dy) * radius
            for dx, dy in ((-1, 0), (-0.6, 0.8), (-0.1, 1), (0.6, 0.6), (1, 0))
        ],
        110 / z,
    )


def _boulder(land: Landscape, foot: Array, radius: float) -> None:
    rng, size = land.rng, radius * land.camera.magnification(foot)
    x, y = land.camera.project(foot)
    # Cutting the foot away along a soft line leaves the real ground banked against it.
    bank = np.column_stack([x + np.linspace(-2, 2, 60) * size, y + (_wobble(rng, 60) * 0.5 - 0.26) * size])
    with land.layer.clip(np.vstack([bank, [(x + 2 * size, y - 3 * size), (x - 2 * size, y - 3 * size)]])):
        for dx, share in ((-0.2, 1), (0.55, 0.66), (-0.75, 0.45)):
            _block(land, foot + X * dx * radius, radius * share)


def _wobble(rng: Generator, count: int) -> Array:
    """A wandering line around 0.5."""
    return np.asarray(
        0.5 + gaussian_filter1d(rng.normal(size=count), 3.5) * 0.55 + rng.normal(0, 0.012, count)
    )


def _block(land: Landscape, foot: Array, radius: float) -> None:
    layer, rng, air = land.layer, land.rng, land.air
    size = radius * land.camera.magnification(foot)
    corners = unit(rng.normal(size=(22, 3))) * (0.95, 1.15, 0.7) * radius
    corners[:, 0] += corners[:, 1] * 0.25
    hull, seen = ConvexHull(corners), land.camera.trace(corners + foot)
    outline = seen[ConvexHull(seen).vertices]
    layer.fill(outline, air.tone("#504860", foot, -Y, 0))
    for facet, normal in zip(hull.simplices, hull.equations[:, :3], strict=True):
        if normal @ (land.camera.eye - foot) > 0:
            layer.fill(seen[facet], air.tone(mix("#5C5468", "#A098A4", rng.random()), foot, normal))
    (left, top), (right, _) = seen.min(0), seen.max(0)
    growth = land.verdure.grass[1] if land.verdure else SNOW
    lit, shaded = air.tone(growth, foot + Y * radius), air.tone(growth, foot, (0, 0.4, -1), 0)
    with layer.clip(outline):
        for x, y in rng.uniform((left, top), (right, top + size * 1.4), (70, 2)):
            fleck = oval(x, y, size * rng.uniform(0.03, 0.2), size * rng.uniform(0.008, 0.025), -18)
            layer.fill(fleck, shaded if rng.random() < 0.55 else "#100C24", 0.5)
        ground = land.camera.project(foot)[1]
        layer.fill(outline, linear(0, ground - size * 0.4, 0, ground, shaded + "00", shaded + "90"))
    if not land.snowy:
        return
    across = np.linspace(left + size * 0.25, right - size * 0.25, 40)
    edge = resample(np.vstack([outline, outline[:1]]), 600)
    crown = gaussian_filter1d(
        [edge[abs(edge[:, 0] - x) < size * 0.03, 1].min() for x in across], 2, mode="nearest"
    )
    swell = np.sin(np.linspace(0, np.pi, 40)).clip(0) ** 0.6 * size
    hem = crown + swell * (_wobble(rng, 40) * 0.9 - 0.2).clip(0.04)
    cap = np.vstack([np.column_stack([across, crown - swell * 0.1]), np.column_stack([across, hem])[::-1]])
    layer.cast(cap, 0, size * 0.04, "#100C24", 0.35, size * 0.02)
    layer.fill(cap, lit)
    layer.edge(cap, 0, -size * 0.1, shaded, alpha=0.8, blur=size * 0.05)
