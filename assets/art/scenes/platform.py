"""The halt from its platform: empty by night, and with the train in at sunrise."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np
from PIL import Image

from assets.art.kit.camera import Camera, X, Y, Z
from assets.art.kit.curves import Array, oval
from assets.art.kit.paint import mix
from assets.art.kit.pixels import Noise, blend, develop, halo, linear_rgb, ramp, sheet
from assets.art.scenery import daybreak, railway, smoke, station, trees
from assets.art.scenery.air import Air, Lamp
from assets.art.scenery.boulders import boulder
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.relief import drifts, mountains
from assets.art.scenery.sky import Sky
from assets.art.scenery.snowfall import flakes
from assets.art.scenery.terrain import SNOW, Terrain
from assets.art.scenery.train import train

CAMERA = Camera(height=3.3, horizon=510)


def _climb(z: Array) -> Array:
    return np.asarray(np.interp(z, (30, 42, 60, 130, 200), (0, 0.4, 2.2, 13, 15)))


LINE = railway.route("9.4,3 6.6,14 3.2,28 1.2,44 4,62 13,82 18,104 12,128")
LINE[:, 1] = _climb(LINE[:, 2])
HOUSE, BOARD, POST = np.array([-6.3, 0.3, 18.5]), np.array([-4.3, 0.25, 12.8]), np.array([-3.3, 0.3, 15.6])
SUMMITS = ((1130, 150, 3400), (1600, 230, 3000), (800, 250, 4200), (330, 210, 3000), (1900, 330, 1500))
LAMPS = (
    Lamp(POST + station.BULB, "#FFC060", 2.6, 2.2),
    # Stands for the shade, which throws the light down in a pool.
    Lamp(POST + np.array([0.4, 1.7, -1.6]), "#FFC030", 2.3, 2.3),
    Lamp(HOUSE + station.WINDOW - Z * 1.4, "#FFA840", 1.7, 1.7),
)
NIGHT = Air((0.7, 0.42, 0.3), "#7090C4", "#344890", "#344C94", 6000, "#4C68B0", -4, LAMPS)
NIGHT_SKY = Sky("#0C1444", "#3C58A8", "#202A60", "#A0C0FF", (1560, 120), moon=24, cover=0.55)
DAWN = replace(daybreak.SUNRISE, towards_key=(0.8, 0.36, -0.3), key="#FFC888", lamps=())


def render(scale: float, *, dawn: bool) -> Image.Image:
    rng = np.random.default_rng(87)
    air, sky = (DAWN, daybreak.sky((1960, 330))) if dawn else (NIGHT, NIGHT_SKY)
    land = Landscape(Terrain(CAMERA, partial(_relief, Noise(rng)), scale), air, sky, scale, rng)
    railway.track(land, LINE)
    railway.telegraph(land, [(15, 13), (10, 24), (6.4, 40), (8.6, 60), (19, 82)])
    station.house(land, HOUSE)
    station.name_board(land, BOARD)
    station.lamp_post(land, POST)
    _platform(land)
    _woods(land)
    plumes, (x, y) = sheet(scale), CAMERA.project(HOUSE + station.CHIMNEY)
    tones = ("#FFF0E0", "#9888C0") if dawn else ("#8098D0", "#44549C")
    smoke.plume(plumes, rng, f"{x},{y - 8} {x - 30},{y - 90} {x - 190},{y - 210}", (10, 60), *tones, 0.22)
    glow = halo(*CAMERA.project(POST + station.BULB), 46, scale) * (0.2 if dawn else 0.9)
    if dawn:
        engine = train(land, LINE[LINE[:, 2] > 13.4], 4)
        x, y = CAMERA.project(engine.point(16, 0, 47))
        smoke.plume(plumes, rng, f"{x},{y} {x - 40},{y - 160} {x - 520},{y - 290}", (26, 170), *tones)
        x, y = CAMERA.project(engine.point(24, 15, 7))
        smoke.plume(plumes, rng, f"{x},{y} {x - 110},{y + 6} {x - 260},{y - 50}", (10, 70), *tones, 0.3)
        glow += halo(*CAMERA.project(engine.point(3, 0, 40.5)), 36, scale) * 0.7
    light = smoke.blown(land.paint(), plumes, rng) + glow * linear_rgb("#FFC070")
    if not dawn:
        light = blend(light, linear_rgb("#D8E4FF") + glow * 9, flakes(rng, scale, 1900) * 0.7)
    return develop(light, rng)


def _relief(noise: Noise, x: Array, z: Array) -> Array:
    off_line = railway.offset_from(LINE)(x, z)
    deck = ramp(off_line, -2.1, -2.5) * ramp(z, 36, 32)
    snow = (drifts(noise, x, z) + 0.24) * (0.08 + 0.92 * ramp(abs(off_line), 1.1, 4)) * (
        1 - 0.6 * deck
    ) - 0.04
    banks = (abs(x - 4) - 13 - z * 0.1).clip(0, 60) * (0.2 + noise.ridged(x / 40, z / 40, 5) * 0.4)
    near = (_climb(z) + banks * ramp(z, 20, 60)) * ramp(z, 420, 200)
    return np.asarray(snow + deck * 0.24 + near + mountains(noise, CAMERA, x, z, SUMMITS))


def _platform(land: Landscape) -> None:
    """Its kerb, a fence along its back, and one line of footprints to the door."""
    kerb = LINE[:44:2] - X * 2.1 + Y * 0.36
    for start, end in pairwise(kerb):
        slab = [start, end - Z * 0.07, end - Z * 0.07 - X * 0.7, start - X * 0.7]
        stone = land.air.tone(mix("#787084", "#A098A4", land.rng.random()), start)
        land.add(start[2] - 0.2, partial(land.layer.fill, CAMERA.trace(slab), stone))
        snow = CAMERA.trace([start - X * 0.72, end - X * 0.72])
        land.add(start[2] - 1.8, partial(land.snow_ridge, snow, CAMERA.magnification(start) * 0.05, start))
    station.bench(land, np.array([-9.6, 0.3, 15]))
    for z in np.arange(9, 18.4, 0.32):
        foot = np.array([-8.2 - (z - 9) * 0.5, 0.2, z])
        land.beam(foot, foot + Y * land.rng.uniform(1, 1.1), 0.09, "#709890", height=0.03)
    for z in np.arange(29, 40, 0.5):
        foot = land.ground.spot(-6 + (z - 29) * 0.55, z)
        land.beam(foot, foot + Y * 1.05, 0.1, railway.TARRED)
        land.beam(foot + Y * 0.75, foot + np.array([0.3, 0.75, 0.5]), 0.07, railway.TARRED, snow=0.06)
    for i, (x, _, z) in enumerate(railway.route("1.6,4.6 0.4,8 -1,13 -2.6,18 -5.6,23", 0.55)):
        foot = land.ground.spot(x + (-0.15, 0.15)[i % 2], z)
        size, (column, row) = CAMERA.magnification(foot), CAMERA.project(foot)
        footprint = oval(column, row, size * 0.075, size * 0.42 / z, 8)
        land.layer.fill(footprint, land.air.tone(SNOW, foot, (0, 0.2, -1), 0), 0.7, size / 90)


def _woods(land: Landscape) -> None:
    trees.forest(land, (-70, -10), (44, 130), 190, 8)
    trees.forest(land, (28, 90), (46, 150), 190, 8)
    trees.forest(land, (-30, 50), (135, 190), 130, 8)
    for x, z, height in ((-17, 27, 12), (-7.5, 36, 9), (-5, 47, 6), (18.5, 27, 7), (23, 31, 11), (16, 42, 7)):
        trees.fir(land, x, z, height)
    for spot in ((-5.4, 12.6), (-3.2, 12.8), (10, 15), (11, 16.5), (-6, 9)):
        trees.stalks(land, *spot)
    for rock in ((11.6, 16, 0.8), (10, 21, 0.5)):
        boulder(land, *rock)
