"""Shapes of ground to add together: mountains and snowdrifts."""

from collections.abc import Sequence

import numpy as np

from assets.art.kit.camera import Camera
from assets.art.kit.curves import Array
from assets.art.kit.pixels import WIDTH, Noise, ramp

Summit = tuple[float, float, float]
"""Its x and y in the picture, and its distance: from 600 metres for a wooded spur to 4,500."""


def mountains(
    noise: Noise, camera: Camera, x: Array, z: Array, summits: Sequence[Summit], floor: float = 0
) -> Array:
    """Height above a valley floor at the level `floor`. Each summit sends out spurs of its own."""
    far = z > 200
    far_x, far_z = x[far], z[far]
    crags = noise.ridged(far_x / 620, far_z / 900, 6) - 0.6
    highest = np.zeros_like(far_x)
    for column, row, distance in summits:
        dx, dz = far_x - (column - WIDTH / 2) / camera.focal * distance, far_z - distance
        reach, bearing = np.hypot(dx, dz) / distance, np.arctan2(dx, -dz)
        spurs = abs(noise.smooth(bearing * 1.5 + crags * 0.5 + column, reach * 3))
        fall = reach**0.9 * (0.44 + spurs * 0.24) * distance
        top = (camera.horizon - row) / camera.focal * distance - floor
        highest = np.maximum(highest, top - fall + crags * distance * (0.008 + reach.clip(0, 0.12) * 0.2))
    heights = np.zeros_like(x)
    heights[far] = highest * ramp(far_z, 200, 420)
    return heights


def drifts(noise: Noise, x: Array, z: Array) -> Array:
    """Wind-laid snow, within about 0.4 metres of level."""
    ripples = noise.ridged(x / 9 + z / 11, z / 3.2 - x / 14, 5) - 0.5
    return np.asarray(noise.fractal(x / 6, z / 6, 3, 0.4) * 0.34 + ripples * 0.2 * ramp(z, 70, 20))
