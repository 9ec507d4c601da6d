"""The sunrise that every dawn picture shares."""

import numpy as np

from assets.art.kit.curves import Array
from assets.art.kit.pixels import halo, linear_rgb, pixel_grid
from assets.art.scenery.air import Air
from assets.art.scenery.sky import Sky

SUNRISE = Air((0.8, 0.27, 0.3), "#FFCC84", "#5468B4", "#8C84C4", 11000, "#E0ACB4", -4)


def sky(sun: tuple[float, float], cover: float = 0.47) -> Sky:
    return Sky("#2850A8", "#FFB890", "#A86C9C", "#FFC078", sun, cover=cover, rise=2.8, stars=0)


def sunburst(sun: tuple[float, float], scale: float) -> Array:
    """The glare that spills over whatever stands in front of the sun."""
    x, y = pixel_grid(scale)
    spokes = np.random.default_rng(2).random(70) ** 2
    rays = np.interp(
        np.arctan2(y - sun[1], x - sun[0]), np.linspace(-np.pi, np.pi, 70), spokes, period=2 * np.pi
    )
    glare = halo(*sun, 26, scale) * 5 + halo(*sun, 210, scale) * (0.22 + 0.14 * rays[..., None])
    return np.asarray(glare * linear_rgb("#FFC080"), np.float32)
