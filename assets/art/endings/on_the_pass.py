"""The two endings that close on the mountain: the train goes by, or it stands."""

from dataclasses import replace
from functools import partial

import numpy as np
from PIL import Image

from assets.art.kit.camera import Camera, X, Y
from assets.art.kit.curves import Array
from assets.art.kit.pixels import Noise, blend, develop, halo, linear_rgb, pixel_grid, ramp, sheet
from assets.art.scenery import daybreak, mast, railway, smoke, trees
from assets.art.scenery.air import Air, Lamp
from assets.art.scenery.boulders import boulder
from assets.art.scenery.figures import RED_LANTERN, figure
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.relief import Summit, drifts, mountains
from assets.art.scenery.sky import Sky
from assets.art.scenery.snowfall import flakes, spindrift
from assets.art.scenery.terrain import Terrain
from assets.art.scenery.train import train

_CAMERA = Camera(height=3.4, horizon=500)
_SUMMITS: tuple[Summit, ...] = ((180, 230, 3000), (620, 330, 3800), (860, 380, 4400), (1860, 350, 3400))


def running_late(scale: float) -> Image.Image:
    rng, sun = np.random.default_rng(61), (1740, 400)
    line = railway.route("24,10 11,18 0,24.5 -16,36 -38,56 -62,84")
    ground = Terrain(_CAMERA, partial(_relief, Noise(rng), line, (6.4, 14.4, 1.1)), scale)
    base = ground.spot(6, 15.2) - Y * 0.15
    air = replace(daybreak.SUNRISE, lamps=(Lamp(base + mast.FLAME, "#FFB040", 2, 2.4),))
    land = Landscape(ground, air, daybreak.sky(sun, 0.5), scale, rng)
    railway.track(land, line)
    engine = train(land, line[line[:, 0] < 2.6], 4)
    mast.mast(land, base, lit=True)
    mast.cairn(land, 8.1, 13.6)
    figure(land, ground.spot(4.15, 14.4), "waving", "#FFC890")
    figure(land, ground.spot(4.8, 14.2), "nana", "#FFC890")
    _foreground(land, [(-11.6, 14.6, 3.2), (-9.8, 13.6, 1.8), (25, 33, 5)])
    plumes, (x, y) = sheet(scale), _CAMERA.project(engine.point(16, 0, 47))
    trail = f"{x},{y} {x - 110},{y - 120} {x - 480},{y - 220} {x - 1000},{y - 230}"
    smoke.plume(plumes, rng, trail, (14, 150), "#FFE4C0", "#9880B4")
    light = smoke.blown(land.paint(), plumes, rng) + daybreak.sunburst(sun, scale)
    return develop(light + halo(*_CAMERA.project(base + mast.FLAME), 50, scale) * linear_rgb("#FFB454"), rng)


def dark_pass(scale: float) -> Image.Image:
    rng = np.random.default_rng(62)
    line = railway.route("-14,10 -4,19 5,28 16,40 34,58 58,84")
    ground = Terrain(_CAMERA, partial(_relief, Noise(rng), line, (-12.5, 28, 3.6)), scale)
    signaller = ground.spot(-1.6, 21.4)
    lamps = (
        Lamp(signaller + RED_LANTERN, "#FF4020", 2.6, 1.5),
        Lamp((0.6, 2.6, 23), "#FFC878", 1.5, 2.6),
    )
    air = Air((-0.6, 0.4, 0.4), "#5C80B4", "#34488C", "#344C8C", 5000, "#5874B4", -3, lamps)
    sky = Sky("#0C1440", "#6484C4", "#1C2858", "#88A8E0", (420, 250), cover=0.6, stars=0.5, slant=0.16)
    land = Landscape(ground, air, sky, scale, rng)
    railway.track(land, line)
    engine = train(land, line[line[:, 0] > 3], 4)
    mast.mast(land, ground.spot(-12, 27) - Y * 0.2, lit=False)
    mast.cairn(land, -9.6, 25.6)
    figure(land, signaller, "signalling", "#FF7860")
    _foreground(land, [(13.4, 17, 5.5), (11, 16, 2.6), (-23, 31, 6)])
    plumes, (x, y) = sheet(scale), _CAMERA.project(engine.point(16, 0, 47))
    smoke.plume(
        plumes, rng, f"{x},{y} {x + 40},{y - 150} {x + 420},{y - 380}", (14, 130), "#94A8DC", "#38447C", 0.7
    )
    x, y = _CAMERA.project(engine.point(20, 15, 7))
    smoke.plume(
        plumes, rng, f"{x},{y} {x + 90},{y + 14} {x + 330},{y - 10}", (8, 50), "#94A8DC", "#50609C", 0.25
    )
    light = smoke.blown(land.paint(), plumes, rng)
    snow = flakes(rng, scale, 1700, wind=2)
    light = blend(light, linear_rgb("#7088CC"), spindrift(rng, scale) * 0.14)
    light += _beam(_CAMERA.project(engine.point(3, 0, 40.5)), scale) * linear_rgb("#FFD090") * (1 + snow * 7)
    light += _swing(signaller, scale) * linear_rgb("#FF4030")
    return develop(blend(light, linear_rgb("#B8C8F8"), snow * 0.5), rng)


def _relief(noise: Noise, line: Array, knoll: tuple[float, float, float], x: Array, z: Array) -> Array:
    """`knoll` is the x, z and height of the rise that the mast stands on."""
    cleared = ramp(abs(railway.offset_from(line)(x, z)), 6, 2.6)
    reach = np.hypot(x - knoll[0], z - knoll[1]) - noise.ridged(x / 6, z / 6, 4) * knoll[2] * 0.4
    rise = ramp(reach + (x - knoll[0]).clip(-9, 0) * 0.8, 3.4 + knoll[2] * 1.7, 0.6) * knoll[2]
    beyond = -90 * ramp(z - abs(x) * 0.8, 44, 330) * ramp(z, 40, 120)
    snow = (drifts(noise, x, z) * 1.2 + 0.22 + rise) * (1 - cleared * 0.96) - 0.06
    return np.asarray(snow + beyond + mountains(noise, _CAMERA, x, z, _SUMMITS, -90))


def _foreground(land: Landscape, firs: list[tuple[float, float, float]]) -> None:
    for x, z, height in firs:
        trees.fir(land, x, z, height)
    for rock in ((-6.6, 10, 0.7), (-5.6, 9.4, 0.35), (7.4, 10.6, 0.6)):
        boulder(land, *rock)
    for spot in ((-5, 10.5), (-7.4, 12.6), (6, 10), (6.6, 12)):
        trees.stalks(land, *spot, lean=0.5)


def _beam(headlamp: tuple[float, float], scale: float) -> Array:
    x, y = pixel_grid(scale)
    ahead = (headlamp[0] - x).clip(0)
    cone = np.exp(-(((y - headlamp[1] - ahead * 0.24) / (8 + ahead * 0.17)) ** 2)) * ramp(ahead, 0, 14)
    return np.asarray((cone * 0.4 * np.exp(-ahead / 300))[..., None] + halo(*headlamp, 20, scale) * 1.4)


def _swing(signaller: Array, scale: float) -> Array:
    """The red lantern, and the arc that it leaves on the eye."""
    shoulder = signaller + X * 0.15 + Y * 1.36
    glow = halo(*_CAMERA.project(signaller + RED_LANTERN), 9, scale) * 3.4
    for lag in np.linspace(0.05, 1, 30):
        angle = 0.7 + lag * 2
        place = shoulder + (X * np.cos(angle) + Y * np.sin(angle)) * (0.66 + lag * 0.2)
        glow += halo(*_CAMERA.project(place), 3, scale) * (1.1 - lag) * 0.8
    return glow
