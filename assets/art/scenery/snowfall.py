"""Snow in the air. The game animates its own flakes in front, so these stay small and far."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import Array, oval
from assets.art.kit.pixels import HEIGHT, WIDTH, Noise, linear_pixels, pixel_grid, ramp, sheet


def flakes(rng: Generator, scale: float, count: int, wind: float = 0) -> Array:
    """How much of each pixel is covered by flakes, which wind draws out into streaks."""
    layer = sheet(scale)
    for share, radius, softness in ((1, 0.9, 0), (0.2, 1.7, 0.6), (0.02, 3.4, 2.2)):
        for x, y in rng.uniform((0, 0), (WIDTH, HEIGHT), (int(count * share), 2)):
            size = radius * rng.uniform(0.6, 1.2)
            angle = rng.normal(17 + 9 * np.sin(x / 330 + y / 210), 4) if wind else 65
            flake = oval(x, y, size * (1.2 + wind * rng.uniform(0.3, 1.4)), size, angle)
            layer.fill(flake, "#FFFFFF", rng.uniform(0.2, 0.9), softness)
    return linear_pixels(layer)[1]


def spindrift(rng: Generator, scale: float, slant: float = 0.2) -> Array:
    """Veils of blown snow, from 0 to 1."""
    noise, (x, y) = Noise(rng), pixel_grid(scale)
    across = y - x * slant + 60 * noise.smooth(x / 700, y / 420)
    gusts = ramp(noise.fractal(x / 900, across / 190, 3), -0.35, 0.9)
    return np.asarray(gusts * (0.65 + 0.35 * noise.fractal(x / 330, across / 30, 4, 0.6))).clip(0, 1)[
        ..., None
    ]
