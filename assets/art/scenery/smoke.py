"""Smoke and steam out of doors."""

import numpy as np
from numpy.random import Generator
from scipy.ndimage import map_coordinates

from assets.art.kit.curves import Array, Curve, curve, oval, resample
from assets.art.kit.layer import Layer
from assets.art.kit.paint import mix, radial
from assets.art.kit.pixels import Noise, blend, linear_pixels, pixel_grid


def plume(
    layer: Layer,
    rng: Generator,
    spec: Curve,
    radii: tuple[float, float],
    lit: str,
    shaded: str,
    alpha: float = 1,
) -> None:
    """Billows along a curve in the picture, swelling and thinning as they go. Lit from the right."""
    spine = resample(curve(spec), 300)
    for age in np.linspace(1, 0, 260) ** 1.5:
        spread = radii[0] + (radii[1] - radii[0]) * age**0.8
        offset = rng.normal(0, 0.36, 2)
        x, y = spine[int(age * 299)] + offset * spread
        radius = spread * rng.uniform(0.3, 0.62)
        sunny = 0.62 + (offset[0] - offset[1]) * 0.55
        tones = mix(shaded, lit, sunny + 0.2), mix(shaded, lit, sunny - 0.6)
        paint = radial(x + radius * 0.5, y - radius * 0.5, radius * 1.5, *tones)
        layer.fill(oval(x, y, radius), paint, alpha * (1 - age**1.6) ** 1.5, radius * (0.03 + age**2 * 0.22))


def blown(light: Array, plumes: Layer, rng: Generator) -> Array:
    """Lay plumes over a view, with their round edges torn by the wind."""
    scale, noise = plumes.scale, Noise(rng)
    x, y = pixel_grid(scale)
    lookup = np.array(
        [(axis + 9 * noise.fractal(x / 42 + seed, y / 42, 4, 0.6)) * scale for axis, seed in ((y, 0), (x, 9))]
    )
    colour, cover = linear_pixels(plumes)
    channels = np.moveaxis(np.dstack([colour * cover, cover]), 2, 0)
    torn = np.dstack([map_coordinates(channel, lookup, order=1, mode="nearest") for channel in channels])
    return blend(light, torn[..., :3] / (torn[..., 3:] + 1e-5), torn[..., 3:])
