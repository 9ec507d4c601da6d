"""The top of the pass in a storm, with the signal lamp dark or burning, and at sunrise."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np
from PIL import Image

from assets.art.kit.camera import Camera, Y, Z
from assets.art.kit.curves import Array
from assets.art.kit.pixels import Noise, blend, develop, halo, linear_pixels, linear_rgb, pixel_grid, ramp
from assets.art.scenery import daybreak, mast, railway, trees
from assets.art.scenery.air import Air, Lamp
from assets.art.scenery.boulders import boulder
from assets.art.scenery.cabin import cabin
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.relief import drifts, mountains
from assets.art.scenery.sky import Sky
from assets.art.scenery.snowfall import flakes, spindrift
from assets.art.scenery.terrain import Terrain

CAMERA = Camera(height=2.1, horizon=640)
LINE = railway.route("3.4,4 2.6,12 2.4,22 4.5,34 10,48")
MAST = np.array([-3.5, 0, 10.4])
FLAME = MAST + mast.FLAME
SUMMITS = (
    (1080, 370, 3600),
    (1480, 300, 3000),
    (760, 450, 4200),
    (300, 340, 2800),
    (1800, 330, 2400),
    (1330, 540, 1100),
    (640, 560, 1000),
)
STORM = Air((0.72, 0.36, 0.42), "#6480AC", "#2E3C78", "#2E3E74", 3400, "#4A5E9C", -3)
# The second lamp stands for the light that falling snow scatters down round the mast.
LAMPLIGHT = (
    Lamp(FLAME - Z * 0.5, "#FFB040", 2, 2.4),
    Lamp(MAST + np.array([0.6, 2.6, -1.4]), "#FFC858", 1.5, 2.6),
)
SKY = Sky("#0A0E2C", "#3C4C88", "#121844", "#90B0FC", (690, 200), cover=0.7, stars=0.2, slant=0.2)


def render(scale: float, *, lit: bool) -> Image.Image:
    land = _landscape(replace(STORM, lamps=LAMPLIGHT) if lit else STORM, SKY, scale, lit)
    light = land.paint()
    return develop(_weather(light, linear_pixels(land.layer)[1], scale, lit), land.rng)


def render_dawn(scale: float) -> Image.Image:
    sun = (1290, 440)
    land = _landscape(replace(daybreak.SUNRISE, lamps=LAMPLIGHT[:1]), daybreak.sky(sun), scale, lit=True)
    light = land.paint() + daybreak.sunburst(sun, scale)
    return develop(light + halo(*CAMERA.project(FLAME), 70, scale) * linear_rgb("#FFB454") * 0.5, land.rng)


def _landscape(air: Air, sky: Sky, scale: float, lit: bool) -> Landscape:
    rng = np.random.default_rng(47)
    land = Landscape(Terrain(CAMERA, partial(_relief, Noise(rng)), scale), air, sky, scale, rng)
    railway.track(land, LINE)
    railway.telegraph(land, [(13, 12), (6.9, 21), (9.6, 34), (14.5, 48)], 5.6)
    cabin(land, np.array([12.4, 0.3, 22]))
    mast.mast(land, MAST, lit)
    mast.cairn(land, -4.1, 8.8)
    _snow_fence(land)
    for x, z, height in ((-17, 25, 5), (-20, 28, 7), (-18.6, 29, 3.6), (21, 31, 7), (24, 34, 9), (19, 36, 5)):
        trees.fir(land, x, z, height)
    for spot in ((-1.7, 9.6), (-5.4, 8), (-1, 13), (5.4, 11), (5.8, 11.4), (5.6, 15)):
        trees.stalks(land, *spot, lean=0.7)
    for rock in (
        (-7.2, 9.8, 0.8),
        (-1.2, 11.6, 0.5),
        (-4.6, 6.2, 0.55),
        (7.6, 11.5, 0.8),
        (6.4, 10.6, 0.35),
        (7, 26, 0.7),
    ):
        boulder(land, *rock)
    return land


def _relief(noise: Noise, x: Array, z: Array) -> Array:
    crags = noise.ridged(x / 5, z / 5, 4)
    knoll = ramp(np.hypot(x + 5, (z - 11) * 1.1) - crags * 2, 3, 0.4) * (0.35 + crags * 0.4)
    shoulders = (abs(x - 4) - 15 - z * 0.22).clip(0, 70) * (0.35 + noise.ridged(x / 36, z / 36, 6) * 0.75)
    snow_bank = ramp(np.hypot(x - 12.4, z - 22), 4.5, 1) * noise.ridged(x / 3, z / 3, 2) * 0.9
    descent = -90 * ramp(z, 44, 330)
    cleared = ramp(abs(railway.offset_from(LINE)(x, z)), 3, 1.1)
    snow = (drifts(noise, x, z) * 1.15 + 0.22) * (1 - cleared * 0.92) - 0.06
    return np.asarray(
        snow
        + knoll
        + snow_bank
        + shoulders * ramp(z, 420, 150)
        + descent
        + mountains(noise, CAMERA, x, z, SUMMITS, -90)
    )


def _snow_fence(land: Landscape) -> None:
    feet = [land.ground.spot(x, z) for x, _, z in railway.route("-12,15 -6,19 -2,25 0.5,34", 0.45)]
    for foot in feet:
        if land.rng.random() < 0.85:
            top = foot + np.array([land.rng.normal(0.12, 0.07), land.rng.uniform(1.1, 1.4), 0])
            land.beam(foot - Y * 0.2, top, 0.13, railway.TIMBER, height=0.04)
    for start, end in pairwise(feet[::4]):
        land.beam(start + Y * 0.85, end + Y * 0.85, 0.07, railway.TARRED, snow=0.07)


def _weather(light: Array, solid: Array, scale: float, lit: bool) -> Array:
    rng, (x, y) = np.random.default_rng(3), pixel_grid(scale)
    veils, snow = spindrift(rng, scale), flakes(rng, scale, 1500, wind=6)
    light = blend(
        light, linear_rgb("#687CC0"), veils * (0.05 + 0.42 * np.exp(-(((y - 690) / 170) ** 2))[..., None])
    )
    squall = ramp(Noise(rng).fractal(x / 620, (y - x * 0.16) / 170, 6, 0.55), -0.35, 0.6) * np.exp(
        -(((y - 440) / 150) ** 2)
    )
    light = blend(light, linear_rgb("#44548F"), squall[..., None] * (1 - solid) * 0.8)
    light = blend(light, linear_rgb("#A8BCF4"), snow * 0.35)
    if not lit:
        return light
    lamp_x, lamp_y = CAMERA.project(FLAME)
    distance = np.hypot(x - lamp_x, y - lamp_y)
    # The lens throws a level sheet of light, seen as a beam to either side.
    off_beam = (y - lamp_y - (x - lamp_x) * 0.1) / (24 + abs(x - lamp_x) * 0.12)
    beam = np.exp(-(off_beam**2)) * ramp(distance, 20, 70) / (1 + distance / 260) * ramp(distance, 1500, 300)
    glow = (beam * 0.9 + 0.5 / (1 + (distance / 105) ** 2) ** 1.25)[..., None]
    # Ironwork stays dark against the glow, most of which lies behind it.
    glow *= 1 - 0.8 * solid
    return np.asarray(light + glow * linear_rgb("#FFB454") * (0.55 + veils * 0.9 + snow * 5))
