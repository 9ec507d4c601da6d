"""What a fair sky can hold: heaped summer cloud, and the Milky Way."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import Array
from assets.art.kit.pixels import Noise, blend, blur, linear_rgb, pixel_grid, ramp

Heap = tuple[float, float, float, float]
"""The middle of a cloud's base in the picture, its width and its height."""


def cumulus(sky: Array, rng: Generator, heap: Heap, scale: float, tones: tuple[str, str], sun: float) -> None:
    """Paint one cloud onto the sky, in a shaded and a lit tone. `sun` is -1 if to the left, or else 1."""
    middle, base, width, height = heap
    rows = slice(max(0, int((base - height * 1.5) * scale)), int((base + height * 0.2) * scale))
    columns = slice(max(0, int((middle - width * 0.8) * scale)), int((middle + width * 0.8) * scale))
    noise, (x, y) = Noise(rng), (axis[rows, columns] for axis in pixel_grid(scale))
    u, v = (axis + 5 * noise.fractal(x / 26 + seed, y / 26, 4, 0.6) for axis, seed in ((x, 0), (y, 9)))
    depth, inside = np.zeros_like(x), np.full_like(x, -99)
    for column, row, forward, radius in _billows(rng, heap):
        distance = np.hypot(u - column, (v - row) * 1.12)
        dome = forward + np.sqrt((radius**2 - distance**2).clip(0))
        depth = np.maximum(depth, dome * (distance < radius))
        inside = np.maximum(inside, radius - distance)
    sunny = (base - y) / height * 0.7 + (x - middle) / width * sun * 0.7 - 0.14
    for softness, weight in ((2, 0.12), (6, 0.26), (height / 11, 0.34)):
        down, across = np.gradient(blur(depth, softness * scale), 1 / scale)
        sunny += np.tanh(down * 0.8 - across * sun * 0.7) * weight
    lit = ramp(sunny, -0.2, 0.9) * 0.6 + ramp(sunny, 0.36, 0.46) * 0.4
    colour = blend(linear_rgb(tones[0]), linear_rgb(tones[1]) * 0.92, lit)
    underside = ramp(y + noise.fractal(x / 110, y / 12, 4) * height * 0.07, base, base - height * 0.16)
    sky[rows, columns] = blend(sky[rows, columns], colour, ramp(inside, 0, 3.5) * underside)


def _billows(rng: Generator, heap: Heap) -> list[Array]:
    """Balls (x, y, nearness, radius), each budding smaller ones."""
    middle, base, width, height = heap
    generation = []
    for along in np.linspace(-1, 1, int(width / height * 7)):
        top = height * (np.exp(-((along * 1.9) ** 2)) * rng.uniform(0.5, 0.9) + 0.16)
        radius = top * 0.12 + height * 0.1
        for rise in np.arange(top - radius, -radius, -radius * 1.2):
            column, forward = rng.normal((middle + along * width / 2, (top - rise) * 0.5), radius * 0.3)
            generation.append(np.array([column, base - rise, forward, radius]))
    billows = list(generation)
    for buds in (5, 3):
        generation = [
            np.array(
                [x + np.cos(turn) * out, y - np.sin(turn) * out, forward + (radius**2 - out**2) ** 0.5, bud]
            )
            for x, y, forward, radius in generation
            for turn, out, bud in rng.uniform((-0.4, 0.5, 0.25), (3.5, 0.95, 0.48), (buds, 3))
            * (1, radius, radius)
        ]
        billows += generation
    return billows


def milky_way(rng: Generator, through: tuple[float, float], scale: float) -> Array:
    """Its light, leaning up to the left from a point of the picture, with the stars of a moonless night."""
    noise, (x, y) = Noise(rng), pixel_grid(scale)
    off_axis = (x - through[0]) * 0.5 - (y - through[1]) * 0.87
    band = np.exp(-((off_axis / 125) ** 2))
    knots = (0.75 + noise.fractal(x / 130, y / 130, 6, 0.7) * 0.5).clip(0)
    rift = np.exp(-(((off_axis + noise.fractal(x / 110 + 9, y / 110, 6, 0.65) * 42) / 24) ** 2))
    glow = band * knots * (1 - 0.75 * rift)
    light = blend(linear_rgb("#5C70D0"), linear_rgb("#E0C0E0"), glow.clip(0, 1) ** 2) * glow[..., None] * 0.17
    for share, size, power, colour in (
        (0.002 + glow * 0.02, 0.55, 1.3, "#C8D8FF"),
        (0.00022, 0.85, 9, "#D8E4FF"),
        (0.00004, 1.1, 20, "#FFE4C8"),
    ):
        stars = (rng.random(x.shape) < share / scale**2) * rng.random(x.shape) ** 2
        light += blur(stars, size * scale)[..., None] * linear_rgb(colour) * power * scale**2
    return np.asarray(light)
