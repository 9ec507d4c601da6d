"""From a hard seat on the coast line: the watch and the ticket, and the sea they were for."""

import numpy as np
from numpy.random import Generator
from PIL import Image

from assets.art.endings import corner
from assets.art.endings.corner import Daylight, Window
from assets.art.kit.camera import Camera, X, Y, Z
from assets.art.kit.curves import EVEN, HEAD, Array, oval, shifted
from assets.art.kit.interior import Interior, Lighting
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix, rect
from assets.art.kit.pixels import Noise, blend, develop, linear_pixels, linear_rgb, pixel_grid, ramp, sheet
from assets.art.props import stationery, watch
from assets.art.props.woollens import scarf

CAMERA = Camera(height=118, horizon=270)
TABLE, WALL, SEA_LEVEL = 86, 120, 320
WINDOW = Window((-62, 62), (90, 139), WALL)


def render(scale: float) -> Image.Image:
    rng = np.random.default_rng(76)
    room, props = Interior(CAMERA, scale, rng), sheet(scale)
    _carriage(room)
    with CAMERA.plane(room.layer, (0, TABLE, 97), X, -Z):
        room.layer.fill("-27,-1! -4,-1! -8,14! -34,14!", "#28305C", 0.5, 0.6)
        room.layer.fill(oval(12, 8, 8, 10, 20), "#28305C", 0.5, 0.6)
    keepsakes = sheet(scale)
    with keepsakes.at(770, 618, -4, 0.98, 0.88):
        stationery.ticket(keepsakes, rng)
    with keepsakes.at(1180, 596, 8, 0.88):
        watch.chain(keepsakes, "20,-146 76,-120 118,-30 140,70 210,74 250,50 200,34")
        watch.watch(keepsakes)

    def lamps(lighting: Lighting) -> Array:
        return np.asarray(
            lighting.lamp((0, 125, 95), "#D0E8FF", 0.8, 70) + lighting.lamp((0, 100, 70), "#FFE8C8", 0.6, 70)
        )

    day = Daylight("#7888A8", (0.3, 0.62, 0.7), "#FFF0D0", 1.7, 0.02)
    light = corner.expose(room, WINDOW, _sea(rng, scale), day, lamps, props)
    colour, cover = linear_pixels(keepsakes)
    return develop(blend(light, colour * 0.8, cover), rng)


def _carriage(room: Interior) -> None:
    with room.face((-120, 170, WALL), X, -Y, rect(0, 0, 240, 170), "#D8CCA4") as layer:
        layer.fill(rect(0, 86, 240, 90), "#8C6C4C")
        for width, colour in ((7, "#586468"), (5.4, "#C8D0CC"), (1.4, "#303840")):
            layer.stroke(rect(57, 30, 126, 51, 7), width, colour)
    WINDOW.cut(room, radius=6)
    for hand in (-1, 1):
        _curtain(room, hand)
        seat = rect(0, 0, 70, 110, 7)
        with room.face((hand * 78, 128, WALL - 2), -Z, -Y, seat, "#3C7864") as layer, layer.clip(seat):
            layer.edge(seat, 3, 3, "#183830", alpha=0.6, blur=2)
            layer.fill(rect(4, 0, 66, 20), "#F0F0E8")
    with room.face((-44, TABLE - 2.4, WALL), X, -Z, rect(0, 0, 88, 50, 9), "#687078"):
        pass
    with room.face((-44, TABLE, WALL), X, -Z, rect(0, 0, 88, 50, 7), "#D8C8A8") as layer:
        for x, z in room.rng.uniform((2, 2), (86, 48), (900, 2)):
            layer.fill(oval(x, z, 0.3), "#8C7858", 0.25)
        layer.stroke(rect(0, 0, 88, 50, 7), 1.2, "#B8C0C4")
        with layer.at(scale=0.1):
            scarf(layer, room.rng, "190,30 90,130 100,280 60,450", 130)


def _curtain(room: Interior, hand: int) -> None:
    drape = "0,0! 26,0! 20,24 7,42! 12,54 15,66! 7,67.5 0,66! -1,42"
    with room.face((hand * 75, 148, WALL - 4), X * -hand, -Y, drape, "#B8D4E8") as layer:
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
            noise.fractal(x / 260, y / 150, 6, 0.55) + (y - 230) / 170 + np.cos((x - 620) / 190) * 0.35
        )

    body = cloud(x, y)
    billows = blend(
        linear_rgb("#B0CCF4"), linear_rgb("#FFFCF4") * 1.5, ramp(body - cloud(x + 14, y - 16), 0, 0.26)
    )
    sky = blend(sky, billows, ramp(body, 0, 0.05) * ramp(y, SEA_LEVEL, SEA_LEVEL - 70))
    below = (y - SEA_LEVEL).clip(0) + 26
    waves = noise.fractal((x - 960) / below * 3.2, 2600 / below, 5, 0.7)
    water = blend(linear_rgb("#1870CC"), linear_rgb("#38D0D0"), ramp(below + waves * 34, 30, 300))
    water *= (1.1 + waves * 0.2)[..., None]
    sun_path = np.exp(-(((x - 1240) / (70 + below * 0.9)) ** 2))
    sparks = ramp(noise.fractal(x / 9, y / 2.2, 2) + waves * 0.3 + sun_path * 0.75, 1.15, 1.45)
    surf = ramp(abs(noise.fractal(x / 420, y / 40, 5, 0.6)), 0.09, 0.02) * ramp(y, 450, 540)
    water += (sparks * 2.2 + sun_path * 0.16 + surf * 0.7)[..., None]
    coast = sheet(scale)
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
    for x, y, size, tilt in ((1050, 130, 1.2, -12), (1150, 180, 0.8, 8), (960, 196, 0.55, -4)):
        with layer.at(x, y, tilt, size):
            for hand in (-1, 1):
                layer.line(f"0,0 {hand * 16},-12! {hand * 40},-6", 7, "#FFFFFF", HEAD)
                layer.line(f"{hand * 28},-9 {hand * 42},-5.5", 3, "#404C70", HEAD)
            layer.fill(oval(0, 1, 7, 4), "#E8F0FF")
