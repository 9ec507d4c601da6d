"""Grass, wild flowers and shrubs, in the colours of the landscape's season."""

from functools import partial

import numpy as np

from assets.art.kit.camera import X, Y, Z
from assets.art.kit.curves import Array, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import mix
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.verdure import Verdure


def turf(land: Landscape, verdure: Verdure, spots: Array, tall: float = 0.22) -> None:
    """A low tuft at each x, z. They are part of the ground, so shadows and lamplight fall across them."""
    rng, (rank, ordinary, dry) = land.rng, verdure.grass
    for foot in _feet(land, spots):
        shade = mix(mix(rank, "#183828", 0.3), ordinary, rng.random())
        with land.camera.card(land.markings, foot, tall * rng.uniform(0.5, 1.3)):
            for i in range(7):
                _blade(
                    land.markings, rng.normal(0, (0.3, 0.3, 0.2)), mix(shade, dry, i / 7 * rng.random() * 1.3)
                )


def flowers(land: Landscape, verdure: Verdure, spots: Array, tall: float = 0.4) -> None:
    """A clump of one kind at each x, z."""
    for foot in _feet(land, spots):
        column = land.camera.project(foot)[0]
        land.add(foot[2] - 0.9, partial(clump, land, verdure, foot, tall), (column - 70, column + 70))


def clump(land: Landscape, verdure: Verdure, foot: Array, tall: float, petals: str = "") -> None:
    layer, rng = land.layer, land.rng
    rank, dry = (land.air.tone(colour, foot, Y, 0.8) for colour in verdure.grass[::2])
    petals = petals or str(rng.choice(verdure.flowers))
    shaded, lit, heart = (
        land.air.tone(c, foot, Y, sun) for c, sun in ((petals, 0.4), (petals, 1), ("#F0B030", 1))
    )
    with land.camera.card(layer, foot, tall * rng.uniform(0.7, 1.2)):
        for _ in range(12):
            _blade(layer, rng.normal((0, 0, -0.3), (0.2, 0.3, 0.15)), mix(rank, dry, rng.random() ** 2))
        for x, y in rng.normal((0, -0.78), (0.32, 0.18), (rng.integers(4, 10), 2)):
            layer.stroke([(x * 0.4, 0), (x * 0.8, y * 0.55), (x, y)], 0.018, rank)
            for turn in np.arange(5) * 1.257 + rng.random():
                petal = oval(x + np.cos(turn) * 0.048, y + np.sin(turn) * 0.036, 0.038, 0.03)[::8]
                layer.fill(petal, mix(shaded, lit, rng.random() * 1.5))
            layer.fill(oval(x, y, 0.02)[::8], heart)


def shrub(land: Landscape, verdure: Verdure, x: float, z: float, radius: float) -> None:
    foot = land.ground.spot(x, z)
    column, pixels = land.camera.project(foot)[0], radius * land.camera.magnification(foot)
    land.add(
        z - radius, partial(_shrub, land, verdure, foot, radius), (column - pixels * 2, column + pixels * 2)
    )
    for across in (X, Z):
        land.shadow([foot + (across * dx - Y * dy) * radius for dx, dy in oval(0, -0.6, 1, 0.6)[::6]], 60 / z)


def _shrub(land: Landscape, verdure: Verdure, foot: Array, radius: float) -> None:
    layer, rng, sunward = land.layer, land.rng, np.sign(land.air.towards_key[0])
    leaves = str(rng.choice(verdure.shrubs))
    dark = land.air.tone(mix(leaves, "#204038", 0.65), foot, Y, 0.1)
    middle, lit = land.air.tone(leaves, foot, Y, 0.35), land.air.tone(mix(leaves, "#FFF0A0", 0.2), foot)
    count = int(np.clip(radius * land.camera.magnification(foot) * 2.5, 24, 150))
    leaf = 0.75 / count**0.5
    with land.camera.card(layer, foot, radius):
        for turn, out in zip(np.linspace(0.2, 8.8, 12), np.linspace(0.8, 0.25, 12), strict=True):
            x, y = (
                np.cos(turn) * out * rng.uniform(0.8, 1.3),
                -abs(np.sin(turn)) * out * rng.uniform(0.7, 1.2) - 0.2,
            )
            layer.fill(oval(x, y, 0.32, 0.25), dark)
            for dx, dy in rng.normal(0, (0.17, 0.13), (count, 2)):
                sunny = 0.15 + (dx * sunward - dy * 1.5) * 1.7 - y * 0.55 + rng.normal(0, 0.12)
                tone = mix(middle, lit, sunny * 2 - 1) if sunny > 0.5 else mix(dark, middle, sunny * 2)
                layer.fill(oval(x + dx, y + dy, leaf, leaf * 0.6, rng.uniform(-50, 50))[::8], tone)


def _feet(land: Landscape, spots: Array) -> Array:
    """On the ground, from far to near."""
    x, z = spots[np.argsort(-spots[:, 1])].T
    return np.column_stack([x, land.ground.height(x, z), z])


def _blade(layer: Layer, chance: Array, colour: str) -> None:
    root, lean, height = chance[0], chance[0] * 0.6 + chance[1] + 0.15, 1 + chance[2]
    bend, tip = root + lean * 0.3, root + lean
    outline = [
        (root - 0.04, 0),
        (bend - 0.035, -height * 0.6),
        (tip, -height),
        (bend + 0.03, -height * 0.55),
        (root + 0.04, 0),
    ]
    layer.fill(outline, colour)
