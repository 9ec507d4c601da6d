"""Broken rock: facets for any steep slope, with snow lodged on top of them."""

import numpy as np
from numpy.random import Generator
from scipy.ndimage import distance_transform_edt

from assets.art.kit.camera import unit
from assets.art.kit.curves import Array
from assets.art.kit.pixels import Noise, ramp

_TILE, _CELL = 1024, 40


def chisel(rng: Generator, position: Array, normal: Array) -> tuple[Array, Array, Array]:
    """For each pixel: the facet's normal, how bare of snow it is, and the tone of its stone."""
    noise = Noise(rng)
    seeds = np.asarray(
        distance_transform_edt(
            rng.random((_TILE, _TILE)) > _CELL**-2, return_distances=False, return_indices=True
        )
    )
    tilts = rng.normal(0, 1, (_TILE, _TILE, 3)).astype(np.float32)[seeds[0], seeds[1]]
    x, y, z = np.moveaxis(position, 2, 0)
    # Far mountains take larger facets, or their rock would dissolve into speckle.
    size = np.select([z < 26, z < 160, z < 700], [0.3, 0.8, 4], 26).astype(np.float32)
    u, v = (x + z * 0.55) / size, (y + x * 0.22) / size
    rough = noise.fractal(u / 2.5, v / 2.5, 4, 0.55)
    tilt = np.zeros_like(normal)
    for width, height, weight in ((3.2, 4.6, 0.3), (1.3, 1.1, 0.2), (0.5, 0.36, 0.1)):
        row, column = ((v + rough * 0.25) / height, (u + rough * 0.3) / width)
        tilt += tilts[(row * _CELL).astype(int) % _TILE, (column * _CELL).astype(int) % _TILE] * weight
    steep = ramp(normal[..., 1], 0.88, 0.66)
    facet = unit(normal + tilt * steep[..., None])
    ledges = noise.fractal(u / 3.4, v / 1.1 + u * 0.2, 5, 0.62)
    bare = (
        ramp(normal[..., 1] + tilt[..., 1] * 0.3 + ledges * 0.36, 0.65, 0.61)
        * ramp(steep, 0.1, 0.4)
        * ramp(z, 14, 20)
    )
    return facet, bare, (1 + tilt[..., 0] * 0.5 + rough * 0.3).clip(0.4)
