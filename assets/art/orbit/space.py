"""What lies beyond the glass, and the exposure that puts a painted room in front of it."""

import numpy as np
from numpy.random import Generator
from PIL import Image

from assets.art.kit.camera import Point, unit
from assets.art.kit.curves import Array, oval
from assets.art.kit.layer import Layer
from assets.art.kit.pixels import (
    Noise,
    blend,
    develop,
    halo,
    linear_pixels,
    linear_rgb,
    pixel_grid,
    ramp,
    resize,
    sheet,
)


def _stars(rng: Generator, noise: Noise) -> Array:
    x, y = pixel_grid()
    layer = sheet(1)
    for _ in range(1500):
        star = oval(rng.uniform(0, 1920), rng.uniform(0, 1080), 0.5 + 1.4 * rng.random() ** 9)
        layer.fill(star, "#D0E4FF" if rng.random() < 0.7 else "#FFE0C8", rng.uniform(0.2, 1))
    colour, cover = linear_pixels(layer)
    dust = ramp(noise.fractal(x / 520, y / 380, 6, 0.62), -0.5, 1.5)[..., None]
    return np.asarray(linear_rgb("#0C1630") + dust * linear_rgb("#302858") + colour * cover * 1.3)


def earth(x0: float, y0: float, radius: float, sun: Point, detail: float = 3.2) -> Array:
    """The planet among stars. `sun` points right, down and towards the viewer."""
    rng = np.random.default_rng(14)
    noise = Noise(rng)
    x, y = pixel_grid()
    x, y = (x - x0) / radius, (y - y0) / radius
    off = np.hypot(x, y)
    z = np.sqrt((1 - off**2).clip(0))
    u, v = x / (1 + z) * detail * 1.6, y / (1 + z) * detail * 1.6
    height = noise.fractal(u * 0.6 + 3, v * 0.6 + 9, 8, 0.58)
    land = ramp(height, 0.26, 0.29)
    ground = blend(
        linear_rgb("#2C6C50"), linear_rgb("#A09868"), ramp(noise.fractal(u * 2, v * 2 + 5), -0.2, 0.9)
    )
    colour = blend(
        blend(linear_rgb("#0E4884"), linear_rgb("#1C84A4"), ramp(height, -0.05, 0.36)), ground, land
    )
    swirl_u, swirl_v = u + 0.16 * noise.fractal(u + 11, v, 3), v + 0.16 * noise.fractal(u, v + 17, 3)
    weather = noise.fractal(swirl_u * 0.9 + 20, swirl_v * 1.3, 8, 0.74)
    cloud = ramp(weather, -0.1, 1.5) ** 1.4
    colour *= 1 - 0.5 * np.roll(cloud, (4, 2), (0, 1))[..., None]
    colour = blend(colour, linear_rgb("#FFFFFF"), cloud)
    facing = np.dstack([x, y, z]) @ unit(sun)
    day = ramp(facing, -0.12, 0.55)[..., None]
    twilight = np.exp(-(((facing - 0.04) / 0.11) ** 2))[..., None]
    colour *= linear_rgb("#48588C") + day * 1.05 + twilight * linear_rgb("#FF9478") * 0.4
    towns = ramp(noise.fractal(u * 9, v * 9, 3), 0.1, 0.9) * ramp(
        noise.smooth(x * radius / 4, y * radius / 4), 0.3, 1
    )
    colour += (towns * land * (1 - cloud) * ramp(facing, 0.02, -0.15))[..., None] * linear_rgb("#FFC070") * 2
    air = linear_rgb("#58B4FF") * (0.14 + day) + twilight * linear_rgb("#FF8CA0") * 0.25
    colour += air * ((1 - z) ** 4)[..., None] * 0.9
    above = ((off - 1) * radius).clip(0)[..., None]
    sky = _stars(rng, noise) + air * (1.2 * np.exp(-above / 9) + 0.22 * np.exp(-above / 55))
    return blend(sky, colour, ramp((off - 1) * radius, 1.5, -1.5))


def sunrise(x0: float, y0: float, degrees: float) -> Array:
    """The sun's glare, drawn out along a horizon of the given slope."""
    x, y = pixel_grid()
    turned = ((x - x0) + 1j * (y - y0)) * np.exp(-1j * np.radians(degrees))
    streak = np.exp(-abs(turned.real) / 210 - abs(turned.imag) / 7)
    rays = abs(np.cos(np.angle(turned) * 4)) ** 14 * np.exp(-abs(turned) / 62)
    glare = halo(x0, y0, 15, 1) * 16 + (streak * 2.2 + rays * 0.8)[..., None]
    return np.asarray(glare * linear_rgb("#FFDCA8") + halo(x0, y0, 190, 1) * linear_rgb("#FF9880") * 0.3)


def motes(layer: Layer, rng: Generator, colour: str, count: int) -> None:
    for _ in range(count):
        size = 1 + 3.5 * rng.random() ** 4
        layer.fill(
            oval(rng.uniform(0, 1920), rng.uniform(0, 900), size), colour, rng.uniform(0.15, 0.5), size / 3
        )


def expose(
    behind: Array, layer: Layer, rng: Generator, light: Array | float = 1, glare: Array | float = 0
) -> Image.Image:
    """Paint that is nearly white shines, and so blooms."""
    colour, cover = linear_pixels(layer)
    shine = resize(colour * cover * ramp(colour.mean(2), 0.8, 0.97)[..., None]) * 1.6
    return develop(behind * (1 - resize(cover)) + resize(colour * cover) * light + shine + glare, rng)
