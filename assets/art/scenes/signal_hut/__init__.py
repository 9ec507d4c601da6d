"""Inside the signal hut: one lantern against the cold."""

from functools import partial
from itertools import pairwise

import numpy as np
from numpy.random import Generator
from PIL import Image

from assets.art.kit.camera import Camera
from assets.art.kit.curves import Array, oval
from assets.art.kit.interior import Interior, Lighting
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.pixels import (
    Noise,
    blend,
    blur,
    develop,
    glowing_pixels,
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
from assets.art.scenery.sky import Sky
from assets.art.scenery.snowfall import flakes
from assets.art.scenery.terrain import Terrain, drifts, peaks
from assets.art.scenes.signal_hut import room
from assets.art.scenes.signal_hut.room import CAMERA, DESK

LANTERN, OIL_CAN, MUG = (-150, DESK, 222), (-80, DESK, 250), (-150, DESK, 184)
_LANTERN_SIZE = 1.25
_AIR = Air((0.7, 0.42, 0.2), "#7890C8", "#405498", "#405898", 2400, "#5470B0", -3)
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
    light = linear_rgb("#3C4880") + patches * linear_rgb("#6CA0FF") * 2.2
    light += lighting.lamp(flame, "#FFBC6C", 4.4, 62, size=2.5)
    # The lantern's light as the desk and the near wall throw it back across the room.
    light += lighting.lamp((-70, 135, 170), "#FFB070", 0.85, 190, size=3)
    light += lighting.lamp((-10, 165, 325), "#6C9CFF", 1.3, 130)
    props = sheet(scale)
    _props(props, rng)
    seen = blend(blend(_view(scale), albedo * light * lighting.occlusion(), solid), *glowing_pixels(props))
    return develop(seen + shafts * linear_rgb("#86A8FF") * 0.2, rng)


def _rime(lighting: Lighting, rng: Generator) -> Array:
    """Frost creeps in round the window and along the floor, and keeps away from the lantern."""
    x, y, z = np.moveaxis(lighting.position, 2, 0)
    from_window = np.hypot((abs(x + 23) - 70).clip(0), (abs(y - 150) - 50).clip(0)) + room.BACK - z
    cold = np.maximum(ramp(from_window, 42, 0) * 0.8, ramp(y + (room.BACK - z) * 0.5, 50, 0))
    crystals = Noise(rng).fractal((x + z) / 22, (y + z) / 7, 6, 0.8)
    return ramp(cold + crystals * 0.35, 0.45, 1.15) * 0.7 * ramp(cold, 0, 0.2)


def _props(layer: Layer, rng: Generator) -> None:
    lathe = Lathe("#5860A0", [((-1, 0.15, 0.45), "#FFBC6C", 1.7), ((0.8, 0.5, -0.3), "#6C9CFF", 1.2)], 0.2)
    with CAMERA.card(layer, OIL_CAN, 1.2):
        layer.fill(oval(2, 0.5, 11, 2.6), "#140A18", 0.6, 0.8)
        desk_things.oil_can(layer, lathe)
    with CAMERA.card(layer, LANTERN, _LANTERN_SIZE):
        layer.fill(oval(0, 0.6, 13, 3.4), "#30140C", 0.7, 1.4)
        layer.glow(0, -FLAME_HEIGHT, 42, "#FFB860", 0.4)
        lantern(layer, 0.2)
    with CAMERA.card(layer, MUG):
        layer.fill(oval(0, 2, 5.6, 2.6), "#30140C", 0.7, 0.8)
        desk_things.mug(layer, Lathe("#8878A0", [((0.6, 0.6, -0.1), "#FFBC6C", 1.5)], 0.28))
    with CAMERA.plane(layer, (room.RIGHT - 3, 196, 262), np.array([0, 0, -1])):
        _rope(layer, rng)
    for x, y in rng.normal((330, 480), (170, 140), (60, 2)):
        layer.fill(oval(x, y, rng.uniform(0.7, 1.9)), "#FFE4B0", rng.uniform(0.15, 0.5), 0.8)


def _rope(layer: Layer, rng: Generator) -> None:
    for _ in range(7):
        drop = rng.uniform(23, 30)
        coil = oval(rng.normal(0, 1), drop, rng.uniform(10, 16), drop, rng.normal(0, 4))
        layer.stroke(coil, 2.4, "#1C1624")
        layer.stroke(coil, 1.5, "#5C4C4C")


def _relief(noise: Noise, x: Array, z: Array) -> Array:
    return np.asarray(drifts(noise, x, z) - 60 * ramp(z, 40, 300) + peaks(noise, x, z, 700))


def _view(scale: float) -> Array:
    rng = np.random.default_rng(9)
    land = Landscape(
        Terrain(Camera(1.8, CAMERA.horizon), partial(_relief, Noise(rng)), scale), _AIR, _SKY, scale, rng
    )
    for x, z, height in ((-5, 27, 5.6), (-3.6, 36, 4), (6.4, 32, 5), (5.4, 41, 3.4)):
        trees.fir(land, x, z, height)
    railway.telegraph(land, [(-9, 20), (2.4, 30), (14, 44)], 4.6)
    light = blend(land.paint(), linear_rgb("#D0DCFF"), flakes(rng, scale, 4000, wind=3) * 0.7)
    panes = sheet(scale)
    for left, right in pairwise(room.MULLIONS):
        for low, high in pairwise(room.BARS):
            with CAMERA.plane(panes, (left, high, room.BACK)):
                frost(panes, rng, right - left, high - low, "#A8C0F0", ferns=46)
    return blend(blur(light, 0.8 * scale), *linear_pixels(panes))
