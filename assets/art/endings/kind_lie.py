"""The exercise book, shut and tied, on a frosted sill beside a cup gone cold."""

import numpy as np
from numpy.random import Generator
from PIL import Image

from assets.art.endings import corner
from assets.art.endings.corner import Daylight, Window
from assets.art.kit.camera import Camera, X, Y, Z, unit
from assets.art.kit.curves import Array, oval
from assets.art.kit.interior import Interior, Lighting
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import rect
from assets.art.kit.pixels import (
    Noise,
    blend,
    blur,
    develop,
    linear_pixels,
    linear_rgb,
    pixel_grid,
    ramp,
    sheet,
)
from assets.art.props import stationery, tableware
from assets.art.scenery import trees
from assets.art.scenery.air import Air
from assets.art.scenery.sky import Sky

CAMERA = Camera(height=120, horizon=200, yaw=19, focal=1560)
SILL = 92
WINDOW = Window((-12, 34, 80, 126), (SILL, 146, 190), 112)
_AIR = Air((0.8, 0.3, 0.1), "#A8B0C8", "#7890C8", "#90A8D8", 5000, "#B0C4E4", -4)
_SKY = Sky("#5878BC", "#D0DCEC", "#8898C8", "#C8C0C8", (1500, 330), cover=0.42, stars=0.05)


def render(scale: float) -> Image.Image:
    rng = np.random.default_rng(73)
    room = Interior(CAMERA, scale, rng)
    corner.shell(room, WINDOW.z, dado=88)
    WINDOW.build(room, sill=30)
    lean, foot = unit(-Y - Z * 0.36), np.array([17, SILL, 96])
    room.block((6, 28), (SILL, SILL + 24), (100, 104))
    with CAMERA.plane(room.layer, foot, X, Z):
        room.layer.fill(rect(-13, -1.5, 27, 12), "#1C1028", 0.6, 1)
    with (
        room.face(foot - lean * 15.8, X, lean, rect(-11.4, -15.6, 24, 31.4), "#7C503800") as layer,
        layer.at(scale=0.12),
    ):
        stationery.exercise_book(layer, rng, tied=True)
    props = sheet(scale)
    room.block((48, 57), (SILL, SILL + 11), (90, 97))
    with CAMERA.card(props, (53, SILL, 93), 0.125):
        corner.contact(props, 42, 0.28, -0.3)
        tableware.enamel_cup(props, Lathe("#8C98C4", [((0.6, 0.6, -0.1), "#D0E0FF", 0.7)], 0.24))
    land = corner.outdoors(400, _AIR, _SKY, ((1190, 140, 3400), (620, 250, 3000), (1600, 260, 4000)), scale)
    for x, z, height in ((9, 34, 7), (12, 40, 5), (-14, 40, 6)):
        trees.fir(land, x, z, height)

    def lamps(lighting: Lighting) -> Array:
        return np.asarray(
            lighting.lamp((60, 140, 96), "#B8D0FF", 0.9, 70) + lighting.lamp((20, 125, 50), "#B8CCFF", 2, 44)
        )

    day = Daylight("#4C6098", (0.4, 0.6, 0.7), "#90B8FF", 2.8, 0.03)
    return develop(corner.expose(room, WINDOW, _ice(land.paint(), rng, scale), day, lamps, props), rng)


def _ice(view: Array, rng: Generator, scale: float) -> Array:
    """Frost has taken the glass, but for a patch that a hand has rubbed clear."""
    x, y = pixel_grid(scale)
    clear = ramp(
        np.hypot((x - 1210) / 270, (y - 260) / 200) + Noise(rng).fractal(x / 70, y / 70, 5, 0.7) * 0.14,
        1.1,
        0.6,
    )
    ferns = sheet(scale)
    with CAMERA.plane(ferns, (0, SILL, WINDOW.z)):
        for bar in WINDOW.xs[:-1]:
            ferns.stroke(rect(bar, -60, 46, 59, 12), 11, "#FFFFFF", alpha=0.3, blur=3)
        for speck in rng.uniform((WINDOW.xs[0], -46), (WINDOW.xs[-1], 0), (9000, 2)):
            ferns.fill(oval(speck[0], speck[1], rng.uniform(0.04, 0.13))[::16], "#FFFFFF", 0.4)
        for root in rng.uniform(WINDOW.xs[0], WINDOW.xs[-1], 90):
            _fern(ferns, rng, complex(root, -2), rng.normal(-1.57, 0.5), rng.uniform(8, 24))
        for bar in WINDOW.xs:
            for height in rng.uniform(0, 46, 30):
                _fern(
                    ferns,
                    rng,
                    complex(bar, -height),
                    rng.choice([-0.6, -2.5]) + rng.normal(0, 0.3),
                    rng.uniform(6, 18),
                )
    misted = blend(blur(view, 12 * scale), linear_rgb("#6C90D0"), np.array(0.62))
    glass = blend(misted, blur(view, scale), clear)
    return blend(glass, linear_rgb("#F0F8FF") * 1.35, linear_pixels(ferns)[1] * (1 - clear[..., None]))


def _fern(layer: Layer, rng: Generator, root: complex, heading: float, length: float, depth: int = 2) -> None:
    steps = 16 if depth == 2 else 5
    headings = heading + np.linspace(0, rng.normal(0, 0.7), steps)
    spine = root + np.cumsum(np.exp(1j * headings)) * length / steps
    points = np.append(root, spine)
    layer.stroke(
        np.column_stack([points.real, points.imag]), 0.045 + depth * 0.03, "#FFFFFF", alpha=0.2 + depth * 0.1
    )
    for i in range(steps if depth else 0):
        for hand in (-1, 1):
            barb = length * 0.26 * (1 - i / steps) * rng.uniform(0.5, 1.1)
            if barb > 0.3:
                _fern(layer, rng, spine[i], headings[i] + hand * 0.75, barb, depth - 1)
