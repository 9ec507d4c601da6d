"""A sea of cloud seen from above, with the sun low over it."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from scipy.ndimage import map_coordinates

from assets.art.kit.camera import Camera
from assets.art.kit.curves import Array
from assets.art.kit.pixels import Noise, blend, blur, brushed, linear_rgb, pixel_grid, ramp
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.sky import Sky

DROP = 100
"""How far below the eye the cloud lies."""
HOLLOW, SHADE, BLUSH, SUNLIT, HAZE = map(linear_rgb, ("#5058A0", "#8480BC", "#D89CA4", "#FCD4A8", "#DCA8A4"))


@dataclass(frozen=True, kw_only=True)
class CloudSea(Sky):
    """All that lies beyond the summit: far peaks under their own sky, and the cloud that they stand in."""

    peaks: Landscape

    def paint(self, rng: Generator, horizon: float, scale: float) -> Array:
        noise, (x, y) = Noise(rng), pixel_grid(scale)
        torn = [
            (axis + 4 * noise.fractal(x / 30 + i * 9, y / 18, 4, 0.6)) * scale
            for i, axis in enumerate((y, x))
        ]
        sunny, cover = (
            map_coordinates(field, torn, order=1, mode="nearest")
            for field in _billows(rng, self.peaks.camera, scale)
        )
        glitter_path = np.exp(-(((x - self.glow_at[0]) / 520) ** 2))
        sunny = blur(sunny, 1.2 * scale) * 0.6 + blur(sunny, 7 * scale) * 0.4 + glitter_path * 0.16
        colour = blend(HOLLOW, SHADE, ramp(sunny, -0.1, 0.4))
        colour = blend(blend(colour, BLUSH, ramp(sunny, 0.35, 0.68)), SUNLIT, ramp(sunny, 0.62, 0.95))
        colour = blend(
            brushed(colour, max(1, round(2 * scale))), HAZE, ramp(y, horizon + 90, horizon - 10) * 0.65
        )
        beyond = blend(self.peaks.paint(), HAZE, ramp(y, horizon - 10, horizon + 50) * 0.6)
        return blend(beyond, colour, blur(cover, 1.5 * scale))


def _billows(rng: Generator, camera: Camera, scale: float) -> tuple[Array, Array]:
    """How sunny each pixel is, and whether it is cloud: domes, laid from far to near along slow swells."""
    swells, (x, y) = Noise(rng), pixel_grid(scale)
    cover = (y > camera.horizon + 34).astype(np.float32)
    sunny = np.full_like(x, 0.15)
    depths = np.sort(260 * 16 ** rng.random(9000) ** 0.8)[::-1]
    across = rng.uniform(-0.85, 0.85, len(depths)) * depths
    heights = swells.fractal(across / 260, depths / 150, 3)
    for east, depth, swell in zip(across, depths, heights, strict=True):
        place = (east, swell * 19 - DROP + rng.normal(0, 2), depth)
        column, row = camera.project(place)
        radius = rng.uniform(0.35, 1) ** 2 * (10 + depth / 90) * camera.magnification(place)
        window = tuple(
            slice(max(0, int((middle - reach) * scale)), max(0, int((middle + reach) * scale) + 1))
            for middle, reach in ((row, radius * 1.2), (column, radius * 1.8))
        )
        u, v = (x[window] - column) / radius / 1.7, (y[window] - row) / radius
        # A dome is crisp on top and melts into the bank below.
        body = ramp(np.hypot(u, v), 1, 0.86) * ramp(v, 0.9, -0.3)
        sunny[window] += (0.27 + swell * 0.3 + u * 0.18 - v * 0.36 - sunny[window]) * body
        cover[window] = np.maximum(cover[window], body)
    return sunny, cover
