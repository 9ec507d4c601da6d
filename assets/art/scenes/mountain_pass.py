"""The top of the pass in a storm, with the signal lamp dark or burning."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np
from PIL import Image

from assets.art.kit.camera import Camera, X, Y, Z
from assets.art.kit.curves import Array, curve
from assets.art.kit.paint import mix
from assets.art.kit.pixels import Noise, blend, develop, linear_pixels, linear_rgb, pixel_grid, ramp
from assets.art.props.signal_lamp import LENS_HEIGHT, signal_lamp
from assets.art.scenery import railway, trees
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
MAST, DECK = np.array([-3.5, 0, 10.4]), 4.3
LAMP = MAST + Y * (DECK + 0.75)
FLAME = LAMP + Y * LENS_HEIGHT / 100 * 1.15
SUMMITS = (
    (1080, 370, 3600),
    (1480, 300, 3000),
    (760, 450, 4200),
    (300, 340, 2800),
    (1800, 330, 2400),
    (1330, 540, 1100),
    (640, 560, 1000),
)
IRON = "#585064"
STORM = Air((0.72, 0.36, 0.42), "#6480AC", "#2E3C78", "#2E3E74", 3400, "#4A5E9C", -3)
# The second lamp stands for the light that falling snow scatters down round the mast.
LAMPLIGHT = (
    Lamp(FLAME - Z * 0.5, "#FFB040", 2, 2.4),
    Lamp(MAST + np.array([0.6, 2.6, -1.4]), "#FFC858", 1.5, 2.6),
)
SKY = Sky("#0A0E2C", "#3C4C88", "#121844", "#90B0FC", (690, 200), cover=0.7, stars=0.2, slant=0.2)


def render(scale: float, *, lit: bool) -> Image.Image:
    rng = np.random.default_rng(47)
    air = replace(STORM, lamps=LAMPLIGHT) if lit else STORM
    land = Landscape(Terrain(CAMERA, partial(_relief, Noise(rng)), scale), air, SKY, scale, rng)
    railway.track(land, LINE)
    railway.telegraph(land, [(13, 12), (6.9, 21), (9.6, 34), (14.5, 48)], 5.6)
    cabin(land, np.array([12.4, 0.3, 22]))
    _mast(land, lit)
    _snow_fence(land)
    for x, z, height in ((-17, 25, 5), (-20, 28, 7), (-14.5, 29, 3.6), (21, 31, 7), (24, 34, 9), (19, 36, 5)):
        trees.fir(land, x, z, height)
    for spot in ((-1.7, 9.6), (-4.6, 8), (-1, 13), (5.4, 11), (5.8, 11.4), (5.6, 15)):
        trees.stalks(land, *spot, lean=0.7)
    for rock in (
        (-5.3, 9.6, 0.95),
        (-4.2, 9.1, 0.55),
        (-6.6, 9, 0.7),
        (-1.2, 11.6, 0.5),
        (-4.6, 6.2, 0.55),
        (7.6, 11.5, 0.8),
        (6.4, 10.6, 0.35),
        (7, 26, 0.7),
    ):
        boulder(land, *rock)
    light = land.paint()
    return develop(_weather(light, linear_pixels(land.layer)[1], scale, lit), rng)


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


def _mast(land: Landscape, lit: bool) -> None:
    """A tapering lattice with a ladder, a railed deck and guy wires."""

    def ring(y: float, half: float) -> list[Array]:
        return [
            MAST + np.array([dx * half, y, dz * half])
            for dx, dz in ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
        ]

    for low, high in pairwise([ring(y, 0.4 - y * 0.05) for y in np.linspace(0.1, DECK, 7)]):
        for i in range(4):
            land.beam(low[i], high[i], 0.07, IRON)
            land.beam(low[i], high[i + 1], 0.03, IRON)
            land.beam(low[i + 1], high[i], 0.03, IRON)
            land.beam(high[i], high[i + 1], 0.04, IRON, snow=0.04)
    deck, rail = ring(DECK, 0.7), ring(DECK + 0.62, 0.7)
    land.beam(MAST + Y * DECK - X * 0.7, MAST + Y * DECK + X * 0.7, 1.4, railway.TARRED, height=0.06)
    for i in range(4):
        land.beam(deck[i], deck[i + 1], 0.09, IRON, snow=0.07)
        land.beam(deck[i], rail[i], 0.035, IRON)
        land.beam(rail[i], rail[i + 1], 0.03, IRON, snow=0.025)
        land.beam(deck[i], ring(DECK - 0.65, 0.22)[i], 0.035, IRON)
    railway.icicles(land, deck[0], deck[1], 0.5)
    land.beam(MAST + Y * DECK + Z * 0.05, LAMP + Z * 0.05, 0.2, IRON)
    ladder = np.linspace(MAST + np.array([1.3, 0.05, -0.8]), deck[1] - X * 0.1, 15)
    for shift in (X * 0.19, X * -0.19):
        land.beam(ladder[0] + shift, ladder[-1] + shift, 0.04, IRON)
    for rung in ladder[2:-1]:
        land.beam(rung - X * 0.19, rung + X * 0.19, 0.028, IRON, snow=0.035)
    for corner, (x, z) in zip(deck, ((-8.2, 9), (0.2, 13), (-1.5, 17), (-9, 15)), strict=False):
        stake = land.ground.spot(x, z)
        railway.wire(land, corner, stake + Y * 0.25, 0.15, 1.4)
        land.beam(stake - Y * 0.05, stake + Y * 0.35 + X * 0.08, 0.06, IRON)
    for foot, head in zip([*ring(0.3, 0.4)[:4], ladder[0]], [*ring(DECK, 0.2)[:4], ladder[-1]], strict=True):
        land.shadow([foot - X * 0.06, head - X * 0.06, head + X * 0.06, foot + X * 0.06], 3)
    land.add(MAST[2] - 0.05, partial(_lamp, land, lit))
    land.add(MAST[2] - 0.8, partial(_rag, land, rail[1]))


def _lamp(land: Landscape, lit: bool) -> None:
    with CAMERA.card(land.layer, LAMP, 0.0115):
        signal_lamp(land.layer, land.rng, lit)


def _rag(land: Landscape, knot: Array) -> None:
    """A strip of red wool that somebody once tied to the rail."""
    with CAMERA.card(land.layer, knot, 0.01):
        for strip, colour in (("0,4 20,14 40,17 62,32", "#A82C44"), ("0,3 22,2 44,11 68,8 92,18", "#F04858")):
            for thread in range(-3, 4):
                spine = curve(strip)[: land.rng.integers(-14, -1)]
                frayed = spine + np.outer(np.linspace(0.4, 1.3, len(spine)) ** 2, (0, thread))
                wool = land.air.tone(mix(colour, "#501828", land.rng.uniform(0, 0.5)), knot, (0.3, 0.8, -0.2))
                land.layer.line(frayed, 2.6, wool, (0.8, 1, 1, 0.1))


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
