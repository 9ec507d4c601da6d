"""The ending in which the thief is paid in strawberries."""

import numpy as np
from numpy.random import Generator
from PIL import Image

from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix, radial, rect
from assets.art.kit.pixels import blur, halo, linear_rgb, sheet
from assets.art.orbit import plants
from assets.art.orbit.cupola import HULL, glaze, potted
from assets.art.orbit.finds import seed_label
from assets.art.orbit.finishes import BRASS, CREAM, MINT, Finish, gleam, rod, screw, solid, tuft
from assets.art.orbit.space import earth, expose, motes

_FUR = Finish("#FFDCA0", "#E8A458", "#A85C38", "#643424")
_PINK = Finish("#FFE0D4", "#F4ACA4", "#C06C78", "#7C4040")


def _furred(layer: Layer, rng: Generator, x: float, y: float, rx: float, ry: float) -> None:
    solid(layer, oval(x, y, rx, ry), _FUR, ry * 0.3, ink=0)
    for _ in range(700):
        way = np.exp(1j * rng.uniform(0, 2 * np.pi))
        reach = rng.uniform(0.3, 1) ** 0.5 * 0.97
        root = np.array([x + way.real * rx * reach, y + way.imag * ry * reach])
        lie = way * np.exp(1j * rng.normal(0.3, 0.2)) * 11
        colour = mix(_FUR.light, _FUR.shade, 0.36 + 0.3 * (way.real * 0.6 + way.imag) + rng.normal(0, 0.13))
        layer.stroke([root, root + np.array([lie.real, lie.imag])], 1.4, colour, alpha=0.6)


def _dormouse_in_cup(layer: Layer, rng: Generator) -> None:
    """The middle of the rim is the origin."""
    layer.fill(oval(14, 176, 225, 34), "#20142C", 0.65, 12)
    solid(layer, oval(0, 160, 205, 38), CREAM, 12, 2)
    layer.stroke(oval(0, 157, 186, 30), 3, BRASS.body)
    layer.fill(oval(8, 160, 104, 18), "#40304C", 0.6, 7)
    rod(layer, "140,34 204,24 214,84 112,122", 20, CREAM)
    solid(layer, oval(0, 0, 156, 36), CREAM, 16, 2)
    layer.stroke(oval(0, 0, 154, 35), 5, BRASS.body)
    _furred(layer, rng, 42, -30, 100, 84)
    cup = "-156,0! -110,25 0,36 110,25 156,0! 130,100 70,158! 0,166 -70,158! -130,100"
    solid(layer, cup, CREAM, 38, 2)
    layer.stroke("-148,42 -100,66 0,77 100,66 148,42", 13, MINT.body)
    layer.stroke("-155,1 -110,25 0,36 110,25 155,1", 6, BRASS.body)
    gleam(layer, "-128,70 -108,108 -76,136", 10)
    with layer.at(-10, 122, 10, 0.42):
        plants.berry(layer)
    for t in np.linspace(0, 1, 26).tolist():
        tuft(layer, rng, 112 + 18 * np.sin(t * 4.6) - 22 * t * t, 2 + 128 * t, 17 + 8 * np.sin(t * 2.6), _FUR)
    with layer.at(-38, -32, -10):
        layer.cast(oval(8, 8, 84, 66), 0, 0, "#6C3424", 0.55, 9)
        for side in (-1, 1):
            solid(layer, oval(side * 60, -56, 29, 32), _FUR, 8, 1.6)
            layer.fill(oval(side * 60, -55, 18, 21), radial(side * 56, -46, 30, _PINK.shade, _PINK.body))
        _furred(layer, rng, 0, 0, 78, 62)
        layer.fill(oval(0, 36, 48, 25), "#FFF0D4", 0.95, 7)
        for side in (-1, 1):
            with layer.at(0, 0, 0, side):
                layer.fill(oval(52, 24, 16, 9), "#FF7C80", 0.55, 5)
                layer.line("19,-1 34,11 52,-1", 6, "#3C2020")
                layer.stroke("0,32 6,40 15,38", 2, _FUR.ink)
                for y in (14, 32, 50):
                    layer.line(f"22,32 64,{22 + y / 4} 112,{y}", 1.9, "#FFF8E8", (1, 0.8, 0.2))
        solid(layer, "0,19 10,22 0,33! -10,22", _PINK, 3, 1.4)
    for x, y in ((-84, 36), (14, 40)):
        solid(layer, oval(x, y, 17, 13), _PINK, 5, 1.5)
        for toe in (-5, 5):
            layer.stroke([(x + toe, y + 3), (x + toe, y + 12)], 1.4, _PINK.ink)


def _bowl(layer: Layer, rng: Generator) -> None:
    layer.fill(oval(20, 172, 230, 30), "#20142C", 0.7, 14)
    solid(layer, oval(0, 0, 256, 50), MINT, 24)
    layer.fill(oval(0, 6, 236, 42), "#38081C", 0.9, 8)
    for y, count in ((-124, 2), (-84, 4), (-42, 5), (10, 6)):
        for i in rng.permutation(count).tolist():
            x = (i - (count - 1) / 2) * 78 + rng.normal(0, 6)
            with layer.at(x, y + rng.normal(0, 7) - abs(x) * 0.06, rng.normal(0, 65), rng.uniform(0.95, 1.1)):
                layer.cast(plants.BERRY, 0, 0, "#38081C", 0.8, 10)
                plants.berry(layer)
    solid(layer, rect(-96, 140, 192, 38, 16), MINT, 14)
    solid(layer, "-256,0! -180,36 0,50 180,36 256,0! 190,116 0,166 -190,116", MINT, 48)
    rod(layer, "-255,1 -180,36 0,50 180,36 255,1", 10, CREAM)
    gleam(layer, "-222,48 -190,92 -140,122", 13, 0.7)
    for x in (-130, -65, 0, 65, 130):
        with layer.at(x, 104 - x * x / 1300, x, 0.3):
            plants.flower(layer)


def _room(layer: Layer, rng: Generator) -> None:
    layer.fill(rect(0, 0, 1920, 1080), linear(0, 0, 1920, 0, "#543860", "#2C5468", "#28485C"))
    for x in range(0, 1920, 160):
        layer.stroke([(x, 0), (x, 620)], 3, HULL.ink, alpha=0.6)
    glaze(layer, rect(330, 40, 1260, 640, 250))
    for y in range(290, 600, 70):
        for x in (290, 1630):
            screw(layer, x, y, 7)
    layer.fill(rect(0, 580, 1920, 500), linear(0, 580, 0, 1080, "#A88C88", (0.2, "#B07C58"), "#40283C"))
    for _ in range(260):
        left, level = rng.uniform(-200, 1920), rng.uniform(586, 1080)
        streak = f"{left},{level} {left + 200},{level + rng.normal(0, 2)} {left + 460},{level}"
        layer.line(streak, level / 260, "#48242C" if rng.random() < 0.6 else "#FFD8A8", alpha=0.16)
    layer.stroke([(0, 581), (1920, 581)], 3, "#C8E4F0")
    for y in (640, 740, 890):
        layer.stroke([(0, y), (1920, y)], 2.5, "#38202C", alpha=0.4)
    for x in (30, 200, 370, 1560, 1720, 1890):
        with layer.at(x, 70 + abs(x - 960) * 0.07, 0, 0.9):
            plants.plant(layer, rng, fruit=3)


def render(scale: float) -> Image.Image:
    rng, layer = np.random.default_rng(11), sheet(scale)
    _room(layer, rng)
    with layer.at(1730, 520, 0, 1.1):
        potted(layer, rng)
    with layer.at(650, 490):
        _bowl(layer, rng)
    with layer.at(1210, 462, 0, 1.15):
        _dormouse_in_cup(layer, rng)
    with layer.at(400, 860, 0, 1.3, 0.65), layer.at(0, 0, -54):
        layer.fill(rect(-36, -166, 50, 156), "#20142C", 0.6, 8)
        seed_label(layer, "#58B8A4")
    for x, y, angle in ((900, 654, -70), (340, 690, 60), (1580, 790, 110)):
        layer.fill(oval(x + 8, y + 38, 54, 12), "#20142C", 0.7, 7)
        with layer.at(x, y, angle, 0.95):
            plants.berry(layer)
    motes(layer, rng, "#FFE8C0", 60)
    light = linear_rgb("#8884B0") + halo(960, 430, 620, 1) * linear_rgb("#FFE0B0") * 1.1
    return expose(blur(earth(960, 620, 520, (-0.6, -0.7, 0.1)), 1.6) * 0.75, layer, rng, light)
