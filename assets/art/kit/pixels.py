"""Pictures as arrays: light in linear colour, noise, and the lens that finishes every scene."""

from itertools import product

import numpy as np
from numpy.random import Generator
from PIL import Image
from scipy.ndimage import gaussian_filter, map_coordinates, uniform_filter

from assets.art.kit.curves import Array
from assets.art.kit.layer import Layer

WIDTH, HEIGHT = 1920, 1080
GAMMA = 2.2


def sheet(scale: float) -> Layer:
    return Layer(WIDTH, HEIGHT, scale)


def display_rgb(colour: str) -> Array:
    return np.array(list(bytes.fromhex(colour[1:])), np.float32) / 255


def linear_rgb(colour: str) -> Array:
    return display_rgb(colour) ** GAMMA


def written(light: Array) -> str:
    """A linear colour as #RRGGBB."""
    return "#" + bytes((light.clip(0, 1) ** (1 / GAMMA) * 255).astype(np.uint8)).hex()


def linear_pixels(layer: Layer) -> tuple[Array, Array]:
    """The layer's colour, ready to be lit, and its coverage."""
    pixels = layer.array().astype(np.float32) / 255
    return pixels[..., :3] ** GAMMA, pixels[..., 3:]


def glowing_pixels(layer: Layer) -> tuple[Array, Array]:
    """As `linear_pixels`, but the brightest warm paint becomes a light source."""
    colour, cover = linear_pixels(layer)
    return colour * (1 + 10 * (colour[..., :1] - 0.75).clip(0, 1) * colour[..., 1:2].clip(0, 0.5)), cover


def pixel_grid(scale: float = 1) -> tuple[Array, Array]:
    """The picture's x and y at every pixel of a sheet of this scale."""
    y, x = np.mgrid[: round(HEIGHT * scale), : round(WIDTH * scale)].astype(np.float32) / scale
    return x, y


def halo(x: float, y: float, radius: float, scale: float) -> Array:
    """The air's glow round a flame. Painted on a layer, so faint a wash would break into bands."""
    columns, rows = pixel_grid(scale)
    return np.asarray((1 + (np.hypot(columns - x, rows - y)[..., None] / radius) ** 2) ** -1.3, np.float32)


def blend(under: Array, over: Array, amount: Array) -> Array:
    return np.asarray(under + (over - under) * np.atleast_3d(amount), np.float32)


def ramp(values: Array, start: float, end: float) -> Array:
    """0 at `start`, easing to 1 at `end`."""
    t = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t), np.float32)


def resize(pixels: Array, width: int = WIDTH, height: int = HEIGHT) -> Array:
    if pixels.ndim == 3:
        return np.dstack([resize(pixels[..., i], width, height) for i in range(pixels.shape[2])])
    return np.asarray(
        Image.fromarray(pixels.astype(np.float32)).resize((width, height), Image.Resampling.BILINEAR)
    )


def blur(pixels: Array, radius: float) -> Array:
    # Wide blurs run on a reduced copy, which looks the same and is far quicker.
    step = max(1, int(radius / 3))
    height, width = pixels.shape[:2]
    small = resize(pixels, width // step, height // step) if step > 1 else pixels
    soft: Array = gaussian_filter(small, (radius / step, radius / step, 0)[: pixels.ndim])
    return resize(soft, width, height) if step > 1 else soft


class Noise:
    """Smooth noise with features about one unit wide and values mostly within -1 to 1."""

    def __init__(self, rng: Generator) -> None:
        tile = gaussian_filter(rng.normal(size=(1024, 1024)), 9, mode="wrap")
        self._tile = (tile / tile.std() / 2).astype(np.float32)

    def smooth(self, x: Array, y: Array) -> Array:
        return np.asarray(map_coordinates(self._tile, np.array([y * 32, x * 32]), order=1, mode="grid-wrap"))

    def fractal(self, x: Array, y: Array, octaves: int = 5, roughness: float = 0.5) -> Array:
        total = np.zeros(x.shape, np.float32)
        for i in range(octaves):
            total += self.smooth(x * 2.03**i + 7 * i, y * 2.03**i - 3 * i) * roughness**i
        return total

    def ridged(self, x: Array, y: Array, octaves: int = 7) -> Array:
        """Sharp crests with smooth hollows between them, from 0 to about 1."""
        total, weight = np.zeros(x.shape, np.float32), np.ones(x.shape, np.float32)
        for i in range(octaves):
            crest = (1 - abs(self.smooth(x, y))).clip(0) ** 2 * weight
            total += crest * 0.55 * 0.47**i
            weight = (crest * 1.7).clip(0.15, 1)
            x, y = 1.6 * x - 1.2 * y + 5, 1.2 * x + 1.6 * y
        return total


def brushed(light: Array, radius: int) -> Array:
    """Kuwahara's filter: computed detail settles into flat dabs with crisp edges, like gouache."""
    tone = np.sqrt(light.mean(2).clip(0))
    size = 2 * radius + 1
    mean = uniform_filter(light, (size, size, 1))
    variance = (uniform_filter(tone**2, size) - uniform_filter(tone, size) ** 2).clip(0)
    weighted = np.dstack([mean, np.ones_like(tone)]) / (variance[..., None] * 1e4 + 0.02) ** 2
    padded = np.pad(weighted, ((radius, radius), (radius, radius), (0, 0)), "edge")
    height, width = tone.shape
    total = np.zeros_like(weighted)
    for y, x in product((0, 2 * radius), repeat=2):
        total += padded[y : y + height, x : x + width]
    return np.asarray(total[..., :3] / total[..., 3:])


def develop(light: Array, rng: Generator) -> Image.Image:
    """Photograph linear light: bloom, soft focus, vignette, a violet black, grain."""
    light = resize(light)
    excess = np.clip(light - 0.5, 0, 3)
    bloom = blur(excess, 9) * 0.22 + blur(excess, 34) * 0.28 + blur(excess, 110) * 0.3
    light = light * 0.87 + blur(light, 4) * 0.13 + bloom
    x, y = pixel_grid()
    off_centre = np.hypot((x - 960) / 1100, (y - 460) / 760)[..., None]
    light = blend(light, blur(light, 1.8), ((off_centre - 0.85) * 3).clip(0, 1))
    light *= (1 - 0.42 * off_centre**2.4).clip(0.2)
    exposed = (1 - np.exp(-1.45 * light.clip(0)) + linear_rgb("#1A1430") * 0.45) ** (1 / GAMMA)
    grainy = exposed + rng.normal(0, 0.008, (HEIGHT, WIDTH, 1))
    return Image.fromarray((grainy.clip(0, 1) * 255).astype(np.uint8))
