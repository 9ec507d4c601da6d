"""Where the ways part: the trestle over the gorge to the left, the tunnel path to the right."""

from functools import partial

import numpy as np
from PIL import Image

from assets.art.kit.camera import Camera, Y
from assets.art.kit.curves import Array, oval
from assets.art.kit.paint import linear, rect
from assets.art.kit.pixels import (
    WIDTH,
    Noise,
    blend,
    develop,
    linear_pixels,
    linear_rgb,
    pixel_grid,
    ramp,
    sheet,
)
from assets.art.kit.wood import grain
from assets.art.props.lantern import lantern
from assets.art.scenery import railway, trees
from assets.art.scenery.air import Air, Lamp
from assets.art.scenery.boulders import boulder
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.relief import drifts, mountains
from assets.art.scenery.sky import Sky
from assets.art.scenery.snowfall import flakes, spindrift
from assets.art.scenery.terrain import SNOW, Terrain
from assets.art.scenery.tunnel import portal

CAMERA = Camera(height=3.7, horizon=440)
MAIN_LINE = railway.route("0.3,3 0,13 -1.6,23 -6.5,33 -17,44 -32,55 -50,66")
OLD_LINE = railway.route("0.3,3 0.6,9.5 3.2,15.5 9.5,23 15,32 18.2,40")
TUNNEL = (18.2, 0, 40)
LANTERN = (3.55, 1.75, 13.6)
SUMMITS = (
    (930, 135, 4000),
    (1220, 215, 3700),
    (660, 255, 4400),
    (300, 190, 3600),
    (40, 150, 4000),
    (1130, 345, 1300),
    (560, 350, 1100),
    (1330, 300, 800),
)
AIR = Air(
    towards_key=(-0.72, 0.36, 0.55),
    key="#7C9CC8",
    ambient="#3A5098",
    haze="#3E589C",
    visibility=5200,
    mist="#5878BC",
    mist_level=-1,
    lamps=(Lamp(LANTERN, "#FFC030", 2.9, 1.7), Lamp((14.6, 3, 38.6), "#FFA850", 2.2, 2)),
)
SKY = Sky(
    zenith="#0E1648",
    low="#4462B0",
    cloud="#222C64",
    lining="#A0C0FF",
    glow_at=(500, 120),
    moon=27,
    cover=0.52,
)


def render(scale: float) -> Image.Image:
    rng = np.random.default_rng(31)
    land = Landscape(Terrain(CAMERA, partial(_relief, Noise(rng)), scale), AIR, SKY, scale, rng)
    railway.track(land, MAIN_LINE)
    railway.trestle(land, MAIN_LINE[MAIN_LINE[:, 2] > 31])
    _path(land)
    portal(land, np.array(TUNNEL))
    _signpost(land)
    _woods(land)
    light = land.paint()
    x, y = pixel_grid(scale)
    in_gorge = (ramp(y, 520, 860) * ramp(x + (y - 600) * 0.9, 720, 380))[..., None]
    beyond = sheet(scale)
    beyond.fill(land.ground.open_beyond(25, 0, WIDTH), "#FFFFFF", blur=3)
    in_gorge = in_gorge * linear_pixels(beyond)[1] * (1 - 0.6 * linear_pixels(land.layer)[1])
    light = blend(light, linear_rgb("#7094E0"), spindrift(rng, scale, -0.06) * (0.05 + in_gorge * 0.55))
    return develop(blend(light, linear_rgb("#D8E4FF"), flakes(rng, scale, 1300) * 0.7), rng)


def _relief(noise: Noise, x: Array, z: Array) -> Array:
    crags = noise.ridged(x / 17, z / 17, 5) - 0.5
    wobble = crags * np.interp(z, (10, 50, 300), (1.5, 6, 14))
    near_rim = np.interp(
        z, (3, 11, 17, 26, 34, 44, 70, 150, 500), (-8, -4.6, -3.7, -4.6, -6.5, -3, 6, 30, 190)
    )
    far_rim = np.interp(z, (3, 45, 60, 72, 100, 150, 260, 500), (-80, -58, -45, -46, -50, -48, -66, -190))
    inside = np.minimum(near_rim - x, x - far_rim) + wobble
    gorge = -42 * (1 - np.exp(-inside.clip(0) / 15)) * ramp(inside, 0, 1.2)
    far_side = (far_rim - x - 7).clip(0, 150) * (0.42 + crags * 0.2) * ramp(z, 62, 100)
    into_cliff = np.minimum(z - 40.6, x - 9 - (z - 40) * 0.27) + wobble * 0.7 * ramp(abs(x - 18), 3, 8)
    cliff = (9 + crags * 2) * ramp(into_cliff, 0, 5.5) + (into_cliff - 3).clip(0, 46) * (0.72 + crags * 0.4)
    bank = (x - 5 - z * 0.46).clip(0, 8) * 0.45 * ramp(z, 48, 40)
    main, old = (abs(railway.offset_from(line)(x, z)) for line in (MAIN_LINE, OLD_LINE))
    cleared = 1 - ramp(main, 1, 3.6) * (1 - ramp(old, 4.4, 0.7) * ramp(z, 44, 41))
    snow = (drifts(noise, x, z) + 0.26) * (1 - cleared * 0.9) - 0.04
    return np.asarray(
        snow
        + gorge * ramp(z, 900, 400)
        + bank
        + (far_side + cliff) * ramp(z, 420, 200)
        + mountains(noise, CAMERA, x, z, SUMMITS)
    )


def _path(land: Landscape) -> None:
    """The old line's rails give out under the snow, and marker stakes take over."""
    railway.track(land, OLD_LINE[2:33])
    for i, step in enumerate(railway.route("7,20 9.5,23 15,32 18.2,40", 0.6)):
        foot = land.ground.spot(step[0] + (-0.17, 0.17)[i % 2] + land.rng.normal(0, 0.06), step[2])
        size = CAMERA.magnification(foot)
        land.layer.fill(
            oval(*CAMERA.project(foot), size * land.rng.uniform(0.11, 0.17), size * 0.04),
            AIR.tone(SNOW, foot, -Y, 0),
            0.8,
            0.6,
        )
    drift = land.ground.spot(*OLD_LINE[31, ::2])
    land.add(drift[2] - 2, partial(_drift, land, drift))
    tops = []
    for x, _, z in OLD_LINE[22:-3:5]:
        foot = land.ground.spot(x + 2.3, z - 0.6)
        tops.append(foot + np.array([land.rng.normal(0, 0.08), 1.1, 0]))
        land.beam(foot - Y * 0.2, tops[-1], 0.1, railway.TIMBER)
        land.beam(tops[-1] - (0, 0.25, 0.02), tops[-1] - (0, 0, 0.02), 0.11, "#E85060")
        if len(tops) > 1:
            railway.wire(land, tops[-2] - Y * 0.3, tops[-1] - Y * 0.3, 0.25, 1.6)


def _drift(land: Landscape, place: Array) -> None:
    """Rubs out the ends of the rails, so that the snow beneath shows through."""
    with CAMERA.card(land.layer, place):
        land.layer.fill(oval(0, -0.05, 1.7, 0.3), "#000000", blur=0.14, mode="erase")


def _signpost(land: Landscape) -> None:
    foot, layer = land.ground.spot(4.2, 14), land.layer
    land.beam(foot - Y * 0.3, foot + Y * 3.5, 0.19, railway.TIMBER)
    land.shadow(
        [foot + np.array([dx, dy, 0]) for dx, dy in ((-0.12, 0), (-0.12, 3.5), (0.12, 3.5), (0.12, 0))]
    )
    board = [(-28, -21), (112, -21), (140, 0), (112, 21), (-28, 21), (-22, 4)]

    def draw() -> None:
        with CAMERA.card(layer, foot, 0.01):
            for hand, y, tilt, name, english in (
                (-1, -305, -4, "栈桥", "TRESTLE"),
                (1, -250, -3, "隧道", "TUNNEL"),
            ):
                with layer.at(0, y, tilt):
                    with layer.at(scale=hand):
                        layer.cast(board, 0, 7, "#100C24", 0.6, 2)
                        layer.fill(board, linear(0, -21, 0, 21, "#4C3C4C", "#84583E"))
                        with layer.clip(board), layer.at(-28, -21):
                            grain(layer, land.rng, 170, 42)
                        layer.edge(board, 0, -1.6, "#E0A068", alpha=0.7)
                        layer.fill(oval(0, 0, 2.4), "#20182C")
                    layer.text(name, hand * 64, 6, 25, "#E0D0BC", serif=True, tracking=6, centred=True)
                    layer.text(english, hand * 64, 17, 8.5, "#E0D0BC", serif=True, tracking=2, centred=True)
                    land.snow_ridge(np.array([(-30 * hand, -20), (116 * hand, -20)]), 9, foot + Y * 4)
            land.snow_ridge(np.array([(-14, -349), (13, -349)]), 11, foot + Y * 4)
            layer.stroke("-8,-204 -72,-206! -40,-204! -8,-178", 3, "#2C2030")
            layer.fill(rect(-66, -206, 1.5, 12), "#2C2030")
            layer.glow(-65, -158, 90, "#FFC060", 0.55)
            with layer.at(-65, -138, 0, 1.55):
                lantern(layer)

    land.add(13.8, draw)


def _woods(land: Landscape) -> None:
    trees.forest(land, (-110, -52), (72, 150), 170, 9)
    trees.forest(land, (-190, -60), (150, 380), 320, 12)
    trees.forest(land, (12, 60), (52, 110), 150, 7)
    trees.forest(land, (25, 130), (120, 330), 160, 11)
    for x, z, height in (
        (3, 47, 6.5),
        (6.2, 42, 9),
        (8.4, 44, 7),
        (0.5, 42, 3.4),
        (-1, 36, 2.2),
        (4.6, 33, 4.4),
        (25, 35, 10),
        (17.4, 22, 12),
    ):
        trees.fir(land, x, z, height)
    for spot in ((4.5, 13.7), (-3, 15), (-3.3, 12.6), (-2.9, 12.2), (7.5, 13), (8, 13.6), (2.2, 21)):
        trees.stalks(land, *spot)
    for rock in (
        (-3.7, 10.4, 0.55),
        (-3.7, 17, 0.5),
        (-4.6, 22, 0.5),
        (-5.2, 8, 0.9),
        (8.6, 14.4, 1),
        (7.2, 13.6, 0.45),
        (3.4, 27, 0.8),
        (12.2, 36, 1.2),
        (22.6, 37, 1.3),
    ):
        boulder(land, *rock)
