"""The travelling cinema: a bedsheet between two poles, borrowed benches, and Old Comrade on a table."""

from functools import partial

import numpy as np
from numpy.random import Generator

from assets.art.kit.camera import Camera, X, Y, Z, unit
from assets.art.kit.curves import Array, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix, radial, rect
from assets.art.kit.pixels import Noise, halo, linear_pixels, linear_rgb, pixel_grid, sheet
from assets.art.scenery.landscape import Landscape

BULB = (-3.35, 2.75, 5.6)
_TABLE = np.array([-2.75, 0, 5.8])
_LENS = _TABLE + X * 0.42 + Y * 1.5
_POLES = np.array([(3.2, 0, 15), (8.9, 0, 13.2)])
_ALONG = unit(_POLES[1] - _POLES[0])
_SHEET_CORNER = _POLES[0] + _ALONG * 0.5 + Y * 4.95
_PICTURE = (40, 26, 420, 284)
"""On the sheet, in centimetres."""
_WOOD, _IRON = "#B88858", "#20203C"


def set_up(land: Landscape) -> None:
    for foot, lean in zip(_POLES, (-0.08, 0.1), strict=True):
        land.beam(foot, foot + Y * 5.5 + X * lean, 0.12, _WOOD)
        land.beam(foot + Y * 4.6, foot + X * lean * 20 - Z * 0.8, 0.02, "#E0D0B0")
    land.add(13, partial(_screen, land))
    for x, z in (
        (-1.6, 12),
        (0.9, 11.8),
        (3.4, 11.4),
        (-2.4, 9.9),
        (0.2, 9.6),
        (2.9, 9.3),
        (-0.9, 7.7),
        (1.7, 7.3),
    ):
        _bench(land, np.array([x, 0, z]))
    _stand(land)
    land.add(5, partial(_booth, land))
    land.add(6.9, partial(_cat, land, np.array([3, 0.49, 7.05])))


def _screen(land: Landscape) -> None:
    layer = land.layer
    with land.camera.plane(layer, _SHEET_CORNER, _ALONG / 100, -Y / 100):
        for tie in ("0,0 -56,-30", "500,0 556,-30", "2,336 -52,366", "498,336 550,366"):
            layer.stroke(tie, 2, "#A098A8")
        cloth = "0,0! 250,12 500,0! 492,170 498,336! 250,328 2,336! 8,170"
        layer.fill(cloth, linear(0, 0, 0, 336, "#7078AC", "#8484AC"))
        with layer.clip(rect(*_PICTURE, 12)):
            _film(layer)
        for fold in (
            "2,2 50,44 120,76",
            "498,2 450,50 400,110",
            "4,334 60,296 130,276",
            "496,334 440,300 390,290",
        ):
            layer.line(fold, 12, "#383868", alpha=0.22, blur=2.5)
        for crease in ("168,10 166,330", "334,10 336,330", "8,170 492,172"):
            layer.stroke(crease, 1.6, "#383868", alpha=0.16)
        layer.fill(rect(420, 250, 34, 30), "#585078", 0.2)
        layer.line("6,322 250,315 494,322", 5, "#B85878", (1, 1), alpha=0.6)


def _film(layer: Layer) -> None:
    """A sail at sunrise, in a scratched print."""
    layer.fill(rect(*_PICTURE), radial(300, 180, 300, "#E4E0D0", (0.4, "#DCD8CC"), "#A8ACB8"))
    layer.fill(oval(320, 168, 30), "#F4F0E0", blur=1.5)
    layer.fill("40,200! 40,130! 84,112 130,150 170,164 220,200!", "#686C80", blur=1)
    layer.fill(rect(40, 198, 420, 120), linear(0, 198, 0, 310, "#9498A4", "#484C68"))
    for row in range(9):
        x, y = 320 + (-1) ** row * row * 3, 204 + row * 11
        layer.line([(x - 20 - row * 6, y), (x + 20 + row * 6, y)], 4, "#DCD4BC", alpha=0.8)
    for shape in ("186,232! 226,236 272,228! 258,250! 200,250!", "228,228! 222,122! 254,150 266,220!"):
        layer.fill(shape, "#24243C", blur=0.7)
    layer.fill("220,226! 204,166! 192,196 190,226!", "#504C58", blur=0.7)
    for x, y in ((360, 86), (392, 106)):
        layer.line(
            f"{x - 14},{y - 3} {x - 6},{y - 5} {x},{y}! {x + 6},{y - 6} {x + 14},{y - 5}", 2.6, "#504C58"
        )
    layer.stroke("132,26 134,310", 0.9, "#ECE4CC", alpha=0.5)


def _bench(land: Landscape, left: Array) -> None:
    run = unit(_ALONG + Z * land.rng.normal(0.1, 0.08)) * 1.8
    wood = mix(_WOOD, "#8C5848", land.rng.random())
    under = [left, left + run, left + run - Z * 0.5 - X * 0.2, left - Z * 0.5 - X * 0.2]
    land.layer.fill(land.camera.trace(under), "#141030", 0.45, 4)
    for share, splay in ((0.12, -0.07), (0.88, 0.07)):
        for depth in (0.16, -0.16):
            joint = left + run * share
            land.beam(joint + X * splay + Z * depth, joint + Y * 0.42 + Z * 0.05, 0.055, wood)
    land.beam(left + Y * 0.46 - Z * 0.1, left + run + Y * 0.46 - Z * 0.1, 0.26, wood, height=0.06)


def _cat(land: Landscape, seat: Array) -> None:
    """The first of tonight's audience, from behind."""
    layer = land.layer
    shape = "-13,0! -14,-12 -7,-24! -9,-30 -8,-40! -3,-35! 3,-35! 8,-40! 9,-30 7,-24! 13,-12 12,0!"
    with land.camera.card(layer, seat, 0.01):
        layer.line("4,-2 15,4 14,16 20,24", 4, "#201C34", (1, 1, 0.9, 0.6))
        layer.fill(shape, "#201C34")
        layer.edge(shape, -0.9, 0.7, "#D0C8C0", alpha=0.8)


def _stand(land: Landscape) -> None:
    land.layer.fill(oval(*land.camera.project(_TABLE), 190, 36), "#141030", 0.5, 14)
    for dx in (-0.5, 0.5):
        for dz in (0.26, -0.32):
            foot = _TABLE + X * dx + Z * dz
            land.beam(foot, foot + Y * 0.93, 0.06, _WOOD)
    land.beam(_TABLE + np.array([-0.6, 0.95, 0]), _TABLE + np.array([0.6, 0.95, 0]), 0.7, _WOOD, height=0.06)
    foot = np.array([BULB[0] - 0.42, 0, BULB[2]])
    land.beam(foot, foot + Y * 3.2, 0.045, "#C8B070")
    land.beam(foot + Y * 3, foot + Y * 3.1 + X * 0.5, 0.025, "#C8B070")


def _booth(land: Landscape) -> None:
    """In centimetres from the table top."""
    layer = land.layer
    with land.camera.card(layer, _TABLE + Y * 0.98, 0.01):
        layer.fill(rect(-34, -30, 58, 32, 1.5), linear(-34, -30, 24, 0, "#845838", "#402C30"))
        layer.stroke(rect(-32, -28, 54, 28, 1), 0.8, "#2C1C24")
        layer.text("电影队", -5, -10, 11, "#C8B498", serif=True, tracking=2, centred=True)
        for y in (-3, -7, -11):
            layer.fill(rect(28 + y % 3, y, 30, 3.6, 1), linear(28, 0, 58, 0, "#B4A498", "#484868"))
        _projector(layer)
        _thermos(layer)
    with land.camera.card(layer, BULB, 0.01):
        layer.stroke("0,-33 0,-6", 0.7, _IRON)
        layer.fill(oval(0, 0, 3.4, 4.4), "#FFF0C8")
        layer.fill("-2,-9! 2,-9! 13,-2! -13,-2!", "#345858")


def _thermos(layer: Layer) -> None:
    layer.stroke("-53,-22 -59,-18 -58,-8 -53,-5", 1.2, "#948C90")
    layer.fill(rect(-50.5, -34, 7, 9, 2), linear(-51, 0, -43, 0, "#D0BC9C", "#585068"))
    layer.fill(rect(-53, -27, 12, 30, 3), linear(-53, 0, -41, 0, "#BC4840", "#581C34"))
    layer.fill(oval(-48, -12, 3, 3.6), "#D0A898")


def _projector(layer: Layer) -> None:
    for x, y, wound in ((-27, -88, 10), (22, -90, 15)):
        layer.stroke([(x * 0.4, -62), (x, y)], 3.4, _IRON)
        layer.stroke([(x + wound * np.sign(x), y), (x * 0.7, -60)], 0.7, "#A87048")
        layer.fill(oval(x, y, wound), "#2C1C24")
        metal = linear(x - 18, y - 18, x + 18, y + 18, "#C4B098", "#585C80")
        layer.stroke(oval(x, y, 18), 2.6, metal)
        for turn in range(0, 360, 72):
            with layer.at(x, y, turn + x):
                layer.fill("-1.4,0! -3,-18! 3,-18! 1.4,0!", "#948C90")
        layer.fill(oval(x, y, 4), metal)
        layer.fill(oval(x, y, 1.2), _IRON)
    case = rect(-27, -67, 50, 35, 5)
    layer.fill(rect(-22, -33, 40, 3.4), _IRON)
    layer.fill(rect(20, -57, 21, 10, 1), linear(0, -57, 0, -47, "#8C8490", _IRON))
    layer.fill(case, linear(-27, -67, 10, -32, "#748470", "#28384C"))
    layer.edge(case, 0.8, 1, "#C8B080", alpha=0.8)
    for y in range(-61, -44, 3):
        layer.fill(rect(-22, y, 13, 1.1), "#FFC070")
    for x, y, radius in ((4, -58, 4), (6, -43, 4), (-18, -38, 2), (-11, -38, 2)):
        layer.fill(oval(x, y, radius), _IRON)
        layer.stroke(oval(x, y, radius), 0.7, "#A09CA0")
    layer.fill(oval(41.5, -52, 1.4, 4.6), "#FFF8E0")


def beam(camera: Camera, scale: float, rng: Generator) -> Array:
    """The light in the air: the projector's rays with their dust, and the glow of the bulb."""
    left, top, width, height = np.array(_PICTURE) / 100
    corners = [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
    target = camera.trace([_SHEET_CORNER + _ALONG * across - Y * down for across, down in corners])
    (lens_x, lens_y), cone = camera.project(_LENS), sheet(scale)
    cone.fill([(lens_x, lens_y - 7), *target, (lens_x, lens_y + 7)], "#FFFFFF", blur=3)
    x, y = pixel_grid(scale)
    reach = np.hypot(x - lens_x, y - lens_y)
    rays = 1 + 0.5 * Noise(rng).fractal(np.arctan2(y - lens_y, x - lens_x) * 34, reach / 2600, 3)
    for dust_x, dust_y in rng.uniform((lens_x, 280), (1300, 660), (420, 2)):
        cone.fill(oval(dust_x, dust_y, rng.uniform(0.6, 1.7)), "#FF0000", mode="atop")
    colour, cover = linear_pixels(cone)
    lit = cover * (rays * 0.8 / (1 + reach / 90) ** 1.1)[..., None] * (1 + 3 * (1 - colour[..., 1:2]))
    screen = sheet(scale)
    screen.fill(target, "#FFFFFF", blur=4)
    glare = lit + linear_pixels(screen)[1] * 0.04 + halo(lens_x, lens_y, 14, scale) * 1.6
    bulb = halo(*camera.project(BULB), 34, scale) * linear_rgb("#FFC070")
    return np.asarray(glare * linear_rgb("#FFF0D8") + bulb)
