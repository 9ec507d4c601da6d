"""From a hard seat on the coast line: the watch and the ticket, and the sea they were for."""

import numpy as np
from numpy.random import Generator
from PIL import Image

from assets.art.endings import corner
from assets.art.endings.corner import Daylight, Window
from assets.art.kit.camera import Camera, X, Y, Z
from assets.art.kit.curves import EVEN, HEAD, Array, oval, shifted
from assets.art.kit.interior import Interior, Lighting
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix, rect
from assets.art.kit.pixels import (
    Noise,
    blend,
    blur,
    develop,
    linear_pixels,
    linear_rgb,
    pixel_grid,
    ramp,
    sheet,
)
from assets.art.kit.wood import grain
from assets.art.props import stationery, tableware, watch

CAMERA = Camera(height=124, horizon=100)
TABLE, WALL, SEA_LEVEL = 86, 120, 250
WINDOW = Window((-62, 62), (90, 150), WALL)


def render(scale: float) -> Image.Image:
    rng = np.random.default_rng(76)
    room, props = Interior(CAMERA, scale, rng), sheet(scale)
    _carriage(room)
    room.block((-37, -29), (TABLE, TABLE + 13), (98, 106))
    with CAMERA.card(props, (-33, TABLE, 102), 0.115):
        corner.contact(props, 44, 0.3)
        tableware.tea_jar(props, rng, Lathe("#B0B0C0", [((0.8, 0.7, 0), "#FFF0D0", 1)], 0.28))

    def lamps(lighting: Lighting) -> Array:
        sky = lighting.lamp((0, 125, 100), "#D0E8FF", 0.7, 70)
        return np.asarray(sky + lighting.lamp((0, 110, 70), "#FFE0B0", 0.6, 90))

    day = Daylight("#9898A8", (0.4, 0.8, 0.62), "#FFF0D0", 2.2, 0.03)
    light = corner.expose(room, WINDOW, _sea(rng, scale), day, lamps, props)
    colour, cover = linear_pixels(_keepsakes(rng, scale))
    shadow = blur(np.roll(cover, (round(11 * scale), round(-8 * scale)), (0, 1)), 4 * scale)
    return develop(blend(light * (1 - shadow * 0.85), colour**1.25 * 1.05, cover), rng)


def _keepsakes(rng: Generator, scale: float) -> Layer:
    """They lie on the table, less foreshortened than it is, so that they can be read."""
    layer = sheet(scale)
    with layer.at(0, 600, 0, 1, 0.66):
        with layer.at(830, 34, -11, 1.1):
            stationery.ticket(layer, rng)
        with layer.at(1250, 6, 24, 1.08):
            watch.chain(layer, "22,-146 70,-160 130,-130 140,-60 136,10 176,40 200,0")
            layer.fill(oval(7, 15, 100), linear(-100, 0, 100, 0, "#484468", "#B8B8D0", "#484468"))
            watch.watch(layer)
    return layer


def _carriage(room: Interior) -> None:
    with room.face((-120, 170, WALL), X, -Y, rect(0, 0, 240, 170), "#D8CCA4") as layer:
        layer.fill(rect(0, 84, 240, 90), "#4C7064")
        layer.stroke("0,84 240,84", 1.4, "#C8D0CC")
        for width, colour in ((7, "#586468"), (5.4, "#C8D0CC"), (1.4, "#303840")):
            layer.stroke(rect(57, 19, 126, 62, 7), width, colour)
    WINDOW.cut(room, radius=6)
    for hand in (-1, 1):
        _curtain(room, hand)
        for origin, down, height in (((82, 126, WALL - 2), -Y, 70), ((54, 58, WALL - 2), X * hand, 30)):
            seat = rect(0, 0, 70, height, 6)
            with (
                room.face(np.multiply(origin, (hand, 1, 1)), -Z, down, seat, "#40886C") as layer,
                layer.clip(seat),
            ):
                for seam in range(0, 70, 8):
                    layer.stroke([(seam, 0), (seam, height)], 1.4, "#183830", alpha=0.6, blur=0.5)
                    layer.stroke([(seam + 4, 4), (seam + 4, height)], 2, "#B8E8D0", alpha=0.25, blur=1)
                layer.edge(seat, 3, 3, "#183830", alpha=0.6, blur=2)
    top = rect(0, 0, 92, 62, 8)
    with room.face((-46, TABLE, WALL), X, -Z, top, "#785038") as layer:
        with layer.clip(top):
            for z in range(0, 62, 8):
                with layer.at(0, z):
                    grain(layer, room.rng, 92, 8)
                    grain(layer, room.rng, 92, 8)
        layer.stroke(rect(0, 0, 92, 62, 8), 1.2, "#B8C0C4")


def _curtain(room: Interior, hand: int) -> None:
    drape = "0,0! 26,0! 20,24 7,42! 12,54 15,66! 7,67.5 0,66! -1,42"
    with room.face((hand * 75, 150, WALL - 4), X * -hand, -Y, drape, "#B8D4E8") as layer:
        with layer.clip(drape):
            for i in range(6):
                fold = f"{i * 4.6},0 {i * 3.6},24 {i * 1.2},42! {i * 2.8},68"
                layer.line(fold, 2, "#4C70A8", EVEN, alpha=0.55, blur=0.35)
                layer.line(shifted(fold, 1.6, 0), 1.1, "#FFFFFF", alpha=0.8, blur=0.25)
        layer.stroke("-1,41 3,42.6 7.4,42", 1.8, "#F4F0E0")


def _sea(rng: Generator, scale: float) -> Array:
    noise, (x, y) = Noise(rng), pixel_grid(scale)
    sky = blend(linear_rgb("#3C94F0"), linear_rgb("#E0F4FF"), ramp(y, -60, SEA_LEVEL + 30) ** 1.6) * 1.25

    def cloud(x: Array, y: Array) -> Array:
        return np.asarray(
            noise.fractal(x / 260, y / 150, 6, 0.55) + (y - 160) / 170 + np.cos((x - 620) / 190) * 0.35
        )

    body = cloud(x, y)
    billows = blend(
        linear_rgb("#C8DCFC") * 1.1, linear_rgb("#FFFCF4") * 1.5, ramp(body - cloud(x + 14, y - 16), 0, 0.26)
    )
    sky = blend(sky, billows, ramp(body, 0, 0.05) * ramp(y, SEA_LEVEL, SEA_LEVEL - 70))
    below = (y - SEA_LEVEL).clip(0) + 26
    waves = noise.fractal((x - 960) / below * 3.2, 2600 / below, 5, 0.7)
    water = blend(linear_rgb("#1870CC"), linear_rgb("#38D0D0"), ramp(below + waves * 34, 30, 300))
    water *= (1.1 + waves * 0.2)[..., None]
    sun_path = np.exp(-(((x - 1240) / (70 + below * 0.9)) ** 2))
    sparks = ramp(noise.fractal(x / 9, y / 2.2, 2) + waves * 0.3 + sun_path * 0.75, 1.3, 1.6)
    surf = ramp(abs(noise.fractal(x / 420, y / 40, 5, 0.6)), 0.09, 0.02) * ramp(y, 360, 450)
    water += (sparks * 2.2 + sun_path * 0.16 + surf * 0.7)[..., None]
    coast = sheet(scale)
    with coast.at(0, SEA_LEVEL - 320):
        _coast(coast, rng)
    return blend(blend(sky, water, ramp(y, SEA_LEVEL - 1, SEA_LEVEL + 1)), *linear_pixels(coast))


def _coast(layer: Layer, rng: Generator) -> None:
    layer.fill("560,322! 660,300 720,304 830,322!", "#88B4DC")
    headland = "280,236! 380,240 470,272 560,280 610,312! 650,338! 480,346 280,356!"
    layer.fill(headland, linear(0, 270, 0, 350, "#58A094", "#5C90A0", "#D8CCB8"))
    with layer.clip(headland):
        for x, y in rng.uniform((280, 230), (640, 312), (260, 2)):
            layer.fill(oval(x, y, rng.uniform(4, 11), 4), mix("#34747C", "#8CC49C", rng.random()), 0.7)
    layer.line("280,357 480,347 670,339", 4, "#FFFFFF")
    layer.fill("540,280! 543,246! 551,246! 554,282!", "#FFFFFF")
    layer.fill("541,247! 547,236! 553,247!", "#E05860")
    for x, y, size in ((930, 372, 1), (1040, 340, 0.5)):
        with layer.at(x, y, 0, size):
            layer.fill("-24,-5! 26,-7! 18,3! -18,3!", "#384868")
            layer.fill("-2,-8! -4,-58! 12,-46 22,-10!", "#FFF4E0")
            layer.fill("-6,-8! -9,-40! -22,-10!", "#E8A888")
    for x, y, size, tilt in ((720, 400, 1.2, -12), (800, 366, 0.8, 8), (1460, 130, 0.8, -4)):
        with layer.at(x, y, tilt, size):
            for hand in (-1, 1):
                layer.line(f"0,0 {hand * 16},-12! {hand * 40},-6", 7, "#FFFFFF", HEAD)
                layer.line(f"{hand * 28},-9 {hand * 42},-5.5", 3, "#404C70", HEAD)
            layer.fill(oval(0, 1, 7, 4), "#E8F0FF")
