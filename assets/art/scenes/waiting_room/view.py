"""The platform and the mountains, as seen through the waiting room's windows."""

from functools import partial
from itertools import pairwise

import numpy as np

from assets.art.kit.camera import Camera, X, Y
from assets.art.kit.curves import Array, oval
from assets.art.kit.paint import linear, rect
from assets.art.kit.pixels import Noise, blend, blur, linear_pixels, linear_rgb, sheet
from assets.art.props.window import frost
from assets.art.scenery import meadow, railway, trees
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.relief import drifts, mountains
from assets.art.scenery.snowfall import flakes
from assets.art.scenery.terrain import Terrain
from assets.art.scenery.verdure import Verdure
from assets.art.scenes.waiting_room import room
from assets.art.scenes.waiting_room.hours import Hour

_SUMMITS = (
    (1010, 235, 3800),
    (1200, 300, 4300),
    (1440, 255, 3600),
    (1900, 310, 4000),
    (850, 365, 1300),
    (1330, 385, 1400),
)


def paint(hour: Hour, scale: float) -> Array:
    rng = np.random.default_rng(5)
    ground = Terrain(Camera(1.6, room.CAMERA.horizon), partial(_relief, Noise(rng)), scale)
    land = Landscape(ground, hour.air, hour.sky, scale, rng, hour.verdure)
    trees.forest(land, (-20, 150), (130, 220), 330, 7)
    for x, z, height in (
        (-1.4, 34, 6.5),
        (1, 42, 5.5),
        (8.6, 40, 6.5),
        (12.4, 40, 6),
        (22, 31, 7.6),
        (28, 50, 5),
    ):
        trees.fir(land, x, z, height)
    for x in np.arange(-3, 16, 0.6):
        foot = np.array([x, 0, 20])
        land.beam(foot, foot + Y * 0.95, 0.09, railway.TARRED)
        land.beam(foot + Y * 0.7, foot + Y * 0.7 + X * 0.6, 0.07, railway.TARRED, snow=0.07)
    land.add(11, partial(_platform_lamp, land, hour))
    land.add(18, partial(_signal, land, "#FF4060" if hour.dark else "#50F0B0"))
    if hour.verdure:
        _meadow(land, hour.verdure)
    light = land.paint() * hour.exposure
    if hour.snowing:
        light = blend(light, linear_rgb("#F0F6FF"), flakes(rng, scale, 3600))
    return blend(blur(light, 0.5 * scale), *_panes(hour, scale))


def _relief(noise: Noise, x: Array, z: Array) -> Array:
    return np.asarray(drifts(noise, x, z) * 0.5 + mountains(noise, room.CAMERA, x, z, _SUMMITS))


def _meadow(land: Landscape, verdure: Verdure) -> None:
    rng = land.rng
    meadow.turf(land, verdure, rng.uniform((-3, 18), (34, 50), (2500, 2)))
    meadow.flowers(land, verdure, rng.uniform((-2, 18), (22, 32), (150, 2)), 0.5)
    for x, z in rng.uniform((-5, 36), (60, 90), (30, 2)):
        meadow.shrub(land, verdure, x, z, rng.uniform(0.7, 1.4))


def _platform_lamp(land: Landscape, hour: Hour) -> None:
    layer, iron = land.layer, land.air.tone("#404058", (5, 2, 11))
    with land.camera.card(layer, (5.1, 0, 11), 0.01):
        layer.stroke("-30,0 -30,-285! -17,-306 0,-292", 4.5, iron)
        if hour.dark:
            layer.fill("0,-282! 95,0! -95,0!", linear(0, -282, 0, 0, "#FFC86070", "#FFC86000"), blur=7)
            layer.glow(0, -278, 60, "#FFD898")
        layer.fill(oval(0, -277, 7), "#FFF4D0" if hour.dark else "#C8B0B8")
        layer.fill("-17,-280! 0,-293 17,-280!", iron)
        if land.snowy:
            layer.line("-15,-285 0,-295 15,-285", 5, hour.frost)


def _signal(land: Landscape, aspect: str) -> None:
    layer, iron = land.layer, land.air.tone("#404058", (11, 2, 18))
    with land.camera.card(layer, (11, 0, 18), 0.01):
        layer.stroke("0,0 0,-230", 6, iron)
        layer.fill(rect(-13, -280, 26, 58, 13), iron)
        layer.glow(0, -264, 55, aspect)
        layer.fill(oval(0, -264, 5), "#FFE8E0")


def _panes(hour: Hour, scale: float) -> tuple[Array, Array]:
    layer, rng = sheet(scale), np.random.default_rng(6)
    for left, right in room.WINDOWS:
        for start, end in pairwise(np.linspace(left, right, 5)):
            for low, high in pairwise(room.BARS):
                with room.CAMERA.plane(layer, (start, high, room.BACK)):
                    if not hour.verdure:
                        frost(layer, rng, end - start, high - low, hour.frost, ferns=7)
                    elif start < room.CASEMENT[0] or low >= room.TRANSOM:
                        sheen = linear(0, 0, end - start, high - low, hour.window + "22", hour.window + "00")
                        layer.fill(rect(0, 0, end - start, high - low), sheen)
    return linear_pixels(layer)
