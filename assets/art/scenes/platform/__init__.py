"""The halt from its platform, at any hour and season."""

from functools import partial
from itertools import pairwise

import numpy as np
from PIL import Image

from assets.art.kit.camera import X, Y, Z
from assets.art.kit.curves import Array, oval
from assets.art.kit.paint import mix
from assets.art.kit.pixels import Noise, blend, develop, halo, linear_rgb, sheet
from assets.art.scenery import railway, smoke, station, trees
from assets.art.scenery.boulders import boulder
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.snowfall import flakes
from assets.art.scenery.terrain import SNOW, Terrain
from assets.art.scenery.train import train
from assets.art.scenes.platform import grounds, housekeeping
from assets.art.scenes.platform.looks import Look
from assets.art.scenes.platform.site import BENCH, BOARD, CAMERA, DECK, HOUSE, LINE, PASS_LAMP, POST, relief

_POLES = [(15.0, 13.0), (10, 24), (6.4, 40), (8.6, 60), (19, 82)]
_BACK_FENCE = [np.array([-8.2 - (z - 9) * 0.5, 0.2, z]) for z in np.arange(9, 18.4, 0.32)]
_END_FENCE = [(-6 + (z - 29) * 0.55, z) for z in np.arange(29, 40, 0.5)]


def render(look: Look, scale: float) -> Image.Image:
    rng = np.random.default_rng(87)
    ground = Terrain(CAMERA, partial(relief, Noise(rng), not look.verdure), scale)
    land = Landscape(ground, look.air, look.sky, scale, rng, look.verdure)
    railway.track(land, LINE)
    railway.telegraph(land, _POLES)
    station.house(land, HOUSE, lit=look.lamp > 0)
    station.name_board(land, BOARD)
    station.lamp_post(land, POST, lit=look.lamp > 0)
    _platform(land)
    _woods(land)
    _dress(land, look)
    plumes, (x, y) = sheet(scale), CAMERA.project(HOUSE + station.CHIMNEY)
    glow = halo(*CAMERA.project(POST + station.BULB), 46, scale) * look.lamp
    if tones := look.smoke:
        smoke.plume(plumes, rng, f"{x},{y - 8} {x - 30},{y - 90} {x - 190},{y - 210}", (10, 60), *tones, 0.22)
    if tones and look.train:
        engine = train(land, LINE[LINE[:, 2] > 13.4], 4)
        x, y = CAMERA.project(engine.point(16, 0, 47))
        smoke.plume(plumes, rng, f"{x},{y} {x - 40},{y - 160} {x - 520},{y - 290}", (26, 170), *tones)
        x, y = CAMERA.project(engine.point(24, 15, 7))
        smoke.plume(plumes, rng, f"{x},{y} {x - 110},{y + 6} {x - 260},{y - 50}", (10, 70), *tones, 0.3)
        glow += halo(*CAMERA.project(engine.point(3, 0, 40.5)), 36, scale) * 0.7
    if look.pass_lamp:
        glow += halo(*PASS_LAMP, 1.8, scale) * 14 + halo(*PASS_LAMP, 16, scale) * 0.16
    light = smoke.blown(land.paint(), plumes, rng) * look.exposure + glow * linear_rgb("#FFC070")
    if look.snowing:
        light = blend(light, linear_rgb("#D8E4FF") + glow * 9, flakes(rng, scale, 1900) * 0.7)
    return develop(light, rng)


def _dress(land: Landscape, look: Look) -> None:
    if look.verdure or not look.lamp:
        station.roof(land, HOUSE)
        _shadows(land)
    if look.verdure:
        grounds.lay_out(land, look.verdure)
        housekeeping.window_box(land)
    if look.washing:
        housekeeping.washing(land)
    if look.harvest:
        housekeeping.harvest(land)


def _shadows(land: Landscape) -> None:
    """Those that a clear sky brings out."""
    station.house_shadow(land, HOUSE)
    for x, z in _POLES[:3]:
        land.post_shadow(land.ground.spot(x, z), 6.4, 0.2)
    for foot in (*_BACK_FENCE, *(land.ground.spot(*spot) for spot in _END_FENCE)):
        land.post_shadow(foot, 1.05, 0.1)
    seat = BENCH + Y * 0.44
    land.shadow(
        [seat - Z * 0.2, seat + Z * 0.4, seat + Z * 0.4 + X * 1.8, seat - Z * 0.2 + X * 1.8], level=DECK
    )
    # Firs that stand out of the picture, on the sun's side.
    for x, z, height in ((-9, 6.6, 10), (-10, 3.6, 13)) if land.air.towards_key[0] < 0 else ():
        trees.fir_shadow(land, np.array([x, DECK, z]), height)


def _platform(land: Landscape) -> None:
    """Its kerb, a fence along its back, and in snow one line of footprints to the door."""
    kerb = LINE[:44:2] - X * 2.1 + Y * 0.36
    for start, end in pairwise(kerb):
        slab = CAMERA.trace([start, end - Z * 0.07, end - Z * 0.07 - X * 0.7, start - X * 0.7])
        shade = land.rng.random()
        if not land.snowy:
            land.markings.fill(slab, mix("#B8B4AC", "#D8D0C4", shade))
            land.markings.stroke(slab, CAMERA.magnification(start) * 0.02, "#686460")
            continue
        stone = land.air.tone(mix("#787084", "#A098A4", shade), start)
        land.add(start[2] - 0.2, partial(land.layer.fill, slab, stone))
        snow = CAMERA.trace([start - X * 0.72, end - X * 0.72])
        land.add(start[2] - 1.8, partial(land.snow_ridge, snow, CAMERA.magnification(start) * 0.05, start))
    station.bench(land, BENCH)
    for foot in _BACK_FENCE:
        land.beam(foot, foot + Y * land.rng.uniform(1, 1.1), 0.09, "#709890", height=0.03)
    for spot in _END_FENCE:
        foot = land.ground.spot(*spot)
        land.beam(foot, foot + Y * 1.05, 0.1, railway.TARRED)
        land.beam(foot + Y * 0.75, foot + np.array([0.3, 0.75, 0.5]), 0.07, railway.TARRED, snow=0.06)
    if land.snowy:
        _footprints(land, railway.route("1.6,4.6 0.4,8 -1,13 -2.6,18 -5.6,23", 0.55))


def _footprints(land: Landscape, way: Array) -> None:
    for i, (x, _, z) in enumerate(way):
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
    for spot in ((-5.4, 12.6), (-3.2, 12.8), (10, 15), (11, 16.5), (-6, 9)) if land.snowy else ():
        trees.stalks(land, *spot)
    for rock in ((11.6, 16, 0.8), (10, 21, 0.5)):
        boulder(land, *rock)
