"""The summit weather station, above a sea of cloud in early light."""

from dataclasses import replace
from functools import partial

import numpy as np
from PIL import Image

from assets.art.kit.camera import Camera, Y
from assets.art.kit.curves import Array, curve, oval, resample
from assets.art.kit.paint import mix
from assets.art.kit.pixels import Noise, develop, ramp, sheet
from assets.art.scenery import daybreak, meadow, smoke
from assets.art.scenery.air import Air
from assets.art.scenery.boulders import boulder
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.relief import mountains
from assets.art.scenery.terrain import Terrain
from assets.art.scenery.verdure import SUMMER
from assets.art.shenyan.summit import hut, instruments
from assets.art.shenyan.summit.clouds import DROP, CloudSea
from assets.art.shenyan.summit.marmot import marmot

CAMERA = Camera(height=2.3, horizon=430)
SUN = (1810, 392)
AIR = Air((0.8, 0.36, -0.22), "#F4CC98", "#8488C0", "#9890C8", 11000, "#E0ACB4", -40)
ALPINE = replace(SUMMER, grass=("#4C7054", "#8C9454", "#D4B870"), flowers=("#FFFFFF", "#FFD840", "#8898F0"))
PEAKS = (
    (730, 322, 2000),
    (850, 384, 2300),
    (590, 362, 2500),
    (1130, 392, 4200),
    (1230, 372, 3000),
    (1420, 400, 3400),
)
ROCKS = (
    (-2.6, 10.3, 0.62),
    (-1.55, 10.2, 0.3),
    (0.4, 10.4, 0.36),
    (-4.5, 6.3, 0.6),
    (-3.5, 5.9, 0.26),
    (4, 5.7, 0.5),
    (3.2, 5.5, 0.22),
    (7.4, 10.6, 0.5),
)
HUT = np.array([-4.5, 0, 11.6])


def render(scale: float) -> Image.Image:
    rng = np.random.default_rng(208)
    ranges = Terrain(CAMERA, partial(_ranges, Noise(rng)), scale)
    sky = replace(daybreak.sky(SUN, 0.36), zenith="#3868B8", cloud="#D098B0", rise=2.2)
    beyond = CloudSea(
        **vars(sky), peaks=Landscape(ranges, replace(daybreak.SUNRISE, mist="#A890BC"), sky, scale, rng)
    )
    land = Landscape(Terrain(CAMERA, partial(_summit, Noise(rng)), scale), AIR, beyond, scale, rng, ALPINE)
    hut.hut(land, HUT)
    instruments.screen(land, land.ground.spot(4.1, 8.8))
    instruments.wind_mast(land, land.ground.spot(3.75, 12.4), 5.4)
    instruments.rain_gauge(land, land.ground.spot(2.55, 9.3))
    instruments.fence(land, ((1.2, 10.4), (2.4, 12.8), (10.4, 12.6)))
    _ground_cover(land)
    _second_observer(land)
    plumes, (x, y) = sheet(scale), CAMERA.project(HUT + hut.CHIMNEY_TOP)
    smoke.plume(
        plumes, rng, f"{x},{y - 8} {x + 50},{y - 40} {x + 240},{y - 66}", (7, 46), "#F8DCC8", "#A8A0D0", 0.13
    )
    return develop(smoke.blown(land.paint(), plumes, rng) * 1.12 + daybreak.sunburst(SUN, scale) * 0.5, rng)


def _ranges(noise: Noise, x: Array, z: Array) -> Array:
    return mountains(noise, CAMERA, x, z, PEAKS, -DROP) - DROP


def _summit(noise: Noise, x: Array, z: Array) -> Array:
    """A lawn that ends in a cliff, nearest in the middle of the picture."""
    brink = 10.4 + ramp(x, -2.6, -5.4) * 5.4 + ramp(x, 0, 2) * 3 + noise.smooth(x / 2, z / 9) * 0.5
    return np.asarray(noise.fractal(x / 3, z / 3, 3) * 0.07 - (z - brink).clip(0) * ramp(z - brink, 0, 3))


def _ground_cover(land: Landscape) -> None:
    rng = land.rng
    stones = np.vstack(
        [
            resample(curve(track), count)
            for track, count in (("-7.6,10.6 -4,8.8 0,7.8 3.6,7.8", 15), ("-0.6,7.2 -0.2,5.6 0.3,4.2", 5))
        ]
    )
    z = 4 * 4.3 ** rng.random(9000)
    field = np.column_stack([rng.uniform(-0.8, 0.8, len(z)) * z, z])
    clearance = np.linalg.norm(field[:, None] - stones, axis=2).min(1)
    for x, depth in stones:
        rim = oval(x, depth, 0.34, 0.27, rng.uniform(0, 180))[:-1:9] + rng.normal(0, 0.03, (7, 2))
        slab = CAMERA.trace([land.ground.spot(*point) for point in rim])
        land.markings.fill(slab + np.array([0, 30 / depth]), "#484450")
        land.markings.fill(slab, mix("#A8A0A0", "#D0C4B4", rng.random()))
    meadow.turf(land, ALPINE, field[clearance > 0.42], 0.13)
    drifts = np.sin(field[:, 0] * 1.3 + np.sin(field[:, 1])) * np.sin(field[:, 1] * 0.9) > 0.45
    meadow.flowers(land, ALPINE, field[drifts & (clearance > 0.6) & (z < 10.8)][::12], 0.22)
    for rock in ROCKS:
        boulder(land, *rock)


def _second_observer(land: Landscape) -> None:
    foot = land.ground.spot(-2.7, 10.3) + Y * 0.47

    def draw() -> None:
        with CAMERA.card(land.layer, foot, 0.0058):
            marmot(land.layer)

    land.add(foot[2] - 0.5, draw)
