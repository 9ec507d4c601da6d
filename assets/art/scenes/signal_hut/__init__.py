"""Inside the signal hut: one lantern against the cold."""

from functools import partial
from itertools import pairwise

import numpy as np
from numpy.random import Generator
from PIL import Image

from assets.art.kit.camera import Camera
from assets.art.kit.curves import Array, oval, resample
from assets.art.kit.interior import Interior, Lighting
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import mix
from assets.art.kit.pixels import (
    Noise,
    blend,
    blur,
    develop,
    glowing_pixels,
    halo,
    linear_pixels,
    linear_rgb,
    ramp,
    sheet,
)
from assets.art.props import desk_things
from assets.art.props.lantern import FLAME_HEIGHT, lantern
from assets.art.props.window import frost
from assets.art.scenery import railway, trees
from assets.art.scenery.air import Air
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.relief import drifts, mountains
from assets.art.scenery.sky import Sky
from assets.art.scenery.snowfall import flakes
from assets.art.scenery.terrain import Terrain
from assets.art.scenes.signal_hut import room
from assets.art.scenes.signal_hut.room import CAMERA, DESK

LANTERN, OIL_CAN, MUG = (-158, DESK, 216), (-67, DESK, 258), (-150, DESK, 180)
_LANTERN_SIZE = 1.25
_AIR = Air((0.7, 0.42, 0.2), "#7890C8", "#30448C", "#30488C", 4400, "#4460A4", -3)
_SKY = Sky("#101848", "#4460A8", "#1C2454", "#98B0E8", (1150, 200), cover=0.58, slant=0.2)


def render(scale: float) -> Image.Image:
    rng = np.random.default_rng(58)
    interior = Interior(CAMERA, scale, rng)
    room.build(interior)
    x, y, z = OIL_CAN
    interior.block((x - 7, x + 7), (y, y + 19), (z - 7, z + 7))
    lighting = Lighting(interior)
    albedo, solid = linear_pixels(interior.layer)
    albedo = blend(albedo * lighting.wear(0.16), linear_rgb("#D0E0F8"), _rime(lighting, rng))
    patches, shafts = lighting.daylight((0.1, 0.62, 0.78), room.glass, room.BACK)
    flame = np.add(LANTERN, (0, FLAME_HEIGHT * _LANTERN_SIZE + 4, 0))
    light = linear_rgb("#2C4684") + patches * linear_rgb("#6CA0FF") * 3
    light += lighting.lamp(flame, "#FFC478", 4.6, 66, size=2.5)
    # The lantern's light as the desk and the near wall throw it back across the room.
    light += lighting.lamp((-25, 112, 130), "#FFC488", 0.85, 160, size=1.5)
    light += lighting.lamp((-10, 165, 325), "#5CA0FF", 1.9, 130)
    props = sheet(scale)
    _props(props, rng)
    seen = blend(blend(_view(scale), albedo * light * lighting.occlusion(), solid), *glowing_pixels(props))
    air = (
        halo(*CAMERA.project(flame), 60, scale) * linear_rgb("#FFB860") * 0.4
        + shafts * linear_rgb("#86A8FF") * 0.26
    )
    return develop(seen + air * (1 - 0.8 * linear_pixels(props)[1]), rng)


def _rime(lighting: Lighting, rng: Generator) -> Array:
    """Frost creeps in round the window and along the floor, and keeps away from the lantern."""
    x, y, z = np.moveaxis(lighting.position, 2, 0)
    from_window = np.hypot((abs(x + 23) - 70).clip(0), (abs(y - 150) - 50).clip(0)) + room.BACK - z
    cold = np.maximum(ramp(from_window, 34, 0) * 0.8, ramp(y * 1.6 + (room.BACK - z) * 0.6, 50, 0))
    crystals = Noise(rng).fractal((x + z) / 16, (y + z) / 12, 6, 0.85)
    return ramp(cold + crystals * 0.16, 0.25, 1.2) * 0.6 * ramp(cold, 0, 0.2)


def _props(layer: Layer, rng: Generator) -> None:
    lathe = Lathe("#5860A0", [((-1, 0.15, 0.45), "#FFBC6C", 1.7), ((0.8, 0.5, -0.3), "#6C9CFF", 1.2)], 0.2)
    with CAMERA.card(layer, OIL_CAN, 1.2):
        layer.fill(oval(2, 0.5, 11, 2.6), "#140A18", 0.6, 0.8)
        desk_things.oil_can(layer, lathe)
    with CAMERA.card(layer, LANTERN, _LANTERN_SIZE):
        layer.fill(oval(0, 0.6, 13, 3.4), "#30140C", 0.7, 1.4)
        lantern(layer, 0.2)
    with CAMERA.card(layer, MUG):
        layer.fill(oval(0, 2, 5.6, 2.6), "#30140C", 0.7, 0.8)
        desk_things.mug(layer, Lathe("#A08078", [((0.8, 0.5, 0.15), "#FFBC6C", 1.5)], 0.28))
    with CAMERA.card(layer, (room.RIGHT - 9, 196, 300)):
        _rope(layer, rng)
    for x, y in rng.normal((330, 480), (170, 140), (60, 2)):
        layer.fill(oval(x, y, rng.uniform(0.7, 1.9)), "#FFE4B0", rng.uniform(0.15, 0.5), 0.8)


def _rope(layer: Layer, rng: Generator) -> None:
    for _ in range(6):
        drop = rng.uniform(16, 22)
        coil = oval(rng.normal(0, 0.6), drop, rng.uniform(5, 10), drop, rng.normal(0, 4))
        layer.stroke(coil, 2.2, "#141020")
        for x, y in resample(coil, 70):
            layer.fill(oval(x, y, 0.95, 0.6, 40), mix("#60505C", "#2C2438", (x + 10) / 20))


def _relief(noise: Noise, x: Array, z: Array) -> Array:
    return np.asarray(
        drifts(noise, x, z)
        - 60 * ramp(z, 40, 300)
        + mountains(noise, CAMERA, x, z, ((860, 235, 3600), (1120, 290, 2800), (700, 340, 900)), -60)
    )


def _view(scale: float) -> Array:
    rng = np.random.default_rng(9)
    land = Landscape(
        Terrain(Camera(1.8, CAMERA.horizon), partial(_relief, Noise(rng)), scale), _AIR, _SKY, scale, rng
    )
    for x, z, height in ((-5, 27, 5.6), (-3.6, 36, 4), (6.4, 32, 5), (5.4, 41, 3.4)):
        trees.fir(land, x, z, height)
    railway.telegraph(land, [(-9, 20), (2.4, 30), (14, 44)], 4.6)
    light = blend(land.paint(), linear_rgb("#D0DCFF"), flakes(rng, scale, 2400, wind=3) * 0.7)
    panes = sheet(scale)
    for left, right in pairwise(room.MULLIONS):
        for low, high in pairwise(room.BARS):
            with CAMERA.plane(panes, (left, high, room.BACK)):
                frost(panes, rng, right - left, high - low, "#A8C0F0", ferns=46)
    with CAMERA.plane(panes, (0, room.BARS[-1], room.BACK)):
        for root in rng.uniform(room.MULLIONS[0], room.MULLIONS[-1], 26):
            panes.line(
                [(root, -1), (root, 4 + 30 * rng.random() ** 3)], 2.6, "#B8D0FC", (1, 0.5, 0), alpha=0.8
            )
    return blend(blur(light, 0.8 * scale), *linear_pixels(panes))
