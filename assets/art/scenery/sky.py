"""Sky, cloud, moon and stars."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import Array
from assets.art.kit.pixels import Noise, blend, blur, linear_rgb, pixel_grid, ramp
from assets.art.scenery.heavens import Heap, cumulus, milky_way


@dataclass(frozen=True)
class Sky:
    zenith: str
    low: str
    cloud: str
    lining: str
    """The colour of the glow, and of the cloud edges that face it."""
    glow_at: tuple[float, float]
    moon: float = 0
    """The moon's radius in pixels, or 0 for none."""
    cover: float = 0.4
    stars: float = 1
    slant: float = 0.08
    """How far the wind tips the clouds."""

    rise: float = 1.5
    """The higher, the closer the low colour keeps to the horizon."""
    heaps: tuple[Heap, ...] = ()
    galaxy: tuple[float, float] | None = None
    """A point of the picture that the Milky Way passes through."""

    def paint(self, rng: Generator, horizon: float, scale: float) -> Array:
        noise, (x, y) = Noise(rng), pixel_grid(scale)
        dx, dy = self.glow_at[0] - x, self.glow_at[1] - y
        distance = np.hypot(dx, dy) + 1e-3
        glow, lining = np.exp(-distance / 260)[..., None], linear_rgb(self.lining)
        light = blend(linear_rgb(self.zenith), linear_rgb(self.low), ramp(y, -120, horizon) ** self.rise)
        light += lining * (glow * 0.13 + glow**5 * (0.35 if self.stars else 2.5))
        stars = blur((rng.random(x.shape) < 0.0007 / scale**2) * rng.random(x.shape) ** 4, 0.75 * scale)
        light += (stars * 4 * scale**2 * self.stars * ramp(y, horizon, 0))[..., None]
        if self.galaxy:
            light += milky_way(rng, self.galaxy, scale) * ramp(y, horizon, horizon - 300)[..., None]
        if self.moon:
            seas = 1 - 0.4 * ramp(noise.fractal(x / 26, y / 26, 3), -0.1, 0.5)
            light = blend(
                light,
                linear_rgb("#F4F6FF") * 1.9 * seas[..., None],
                ramp(distance, self.moon + 1, self.moon - 1),
            )

        def density(x: Array, y: Array, size: float) -> Array:
            # Clouds lie on a ceiling, so they shrink and flatten towards the horizon.
            nearness = (horizon + 330 - y - (x - 960) * self.slant).clip(120)
            u, v = (x - 960) / nearness * size + size * 9, 1500 * size / nearness
            return noise.fractal(u + 0.2 * noise.smooth(u * 2, v * 2), v, 7, 0.52)

        for size, opacity in ((1.7, 0.55), (0.95, 0.92)) if self.cover else ():
            here = density(x, y, size)
            sunward = density(x + dx / distance * 16, y + dy / distance * 16, size)
            thickness = here + self.cover * 2 - 1 - 0.75 * glow[..., 0] ** 2
            lit = ramp(here - sunward, -0.04, 0.2) * 0.8 + ramp(thickness, 0.5, 0) * 0.6
            colour = blend(light, linear_rgb(self.cloud), ramp(thickness, -0.4, 0.9))
            colour += lining * lit[..., None] * (0.035 + glow * 0.6)
            light = blend(
                light, colour, ramp(thickness, 0, 0.2) * opacity * ramp(y, horizon - 40, horizon - 330)
            )
        for heap in self.heaps:
            cumulus(light, rng, heap, scale, ("#8CA4CC", self.lining), np.sign(self.glow_at[0] - heap[0]))
        return light
