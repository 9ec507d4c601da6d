"""The round and glowing things in the cottage, which carry their own shading."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import HEAD, oval
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix, radial, rect
from assets.art.props import kitchenware, stove, tableware
from assets.art.scenes.cottage.hours import Hour
from assets.art.scenes.cottage.plan import BACK, BULB, CAMERA, FIRE, HOB, RIGHT, SILL, TABLE

_NOTE = ("睡了。", "壶里有热水，", "锅里有馍。")
_WITH_STEAM = rect(-60, -100, 90, 110)
_KETTLE_ALONE = "-30,10! -30,-20! -10,-20! -10,-32! 30,-32! 30,10!"
"""Over a banked fire it does not boil."""


def paint(layer: Layer, hour: Hour) -> None:
    key = ("#FFC880", 1.0) if hour.bulb else (hour.window, hour.window_power * 0.42)
    rim = ((-0.8, 0.5, -0.3), hour.window, hour.window_power * 0.8)
    by_window = Lathe(hour.ambient, [((0.6, 0.6, 0.6), *key), rim], 0.22)
    by_range = Lathe(hour.ambient, [((-0.8, 0.4, 0.5), key[0], key[1] * 1.05)], 0.17)
    _table(layer, np.random.default_rng(7), by_window, hour)
    _range(layer, np.random.default_rng(8), by_range, hour)
    with CAMERA.card(layer, BULB):
        _bulb(layer, replace(by_window, pitch=-0.18), lit=hour.bulb)
    if hour.asleep:
        _dust(layer, np.random.default_rng(9))


def _dust(layer: Layer, rng: Generator) -> None:
    """Only in the blade of sun: against open panes it would look like snow."""
    for x, y in rng.multivariate_normal((450, 490), ((5000, 4200), (4200, 8000)), 60):
        layer.fill(oval(x, y, rng.uniform(0.7, 1.9)), "#FFE4B0", rng.uniform(0.15, 0.5), 0.8)


def _table(layer: Layer, rng: Generator, lathe: Lathe, hour: Hour) -> None:
    with CAMERA.card(layer, (-76, SILL, BACK - 13)):
        kitchenware.geranium(layer, rng, replace(lathe, pitch=0.13))
    for place, colour in (((-153, TABLE, 352), "#4C9484"), ((-137, TABLE, 334), "#D83C40")):
        with CAMERA.card(layer, place):
            kitchenware.thermos(layer, lathe, colour)
    with CAMERA.card(layer, (-136, TABLE, 296)):
        kitchenware.bowls(layer, lathe, 2)
    with CAMERA.card(layer, (-116, TABLE, 326), 0.1):
        kitchenware.footing(layer, lathe, 44)
        tableware.enamel_cup(layer, lathe)
    with CAMERA.card(layer, (-48, TABLE, 326), 0.11):
        kitchenware.footing(layer, lathe, 45)
        tableware.tea_jar(layer, rng, lathe)
        if not hour.asleep:
            tableware.steam(layer, rng, -140, 70, 240, 0.16)
    if hour.asleep:
        with CAMERA.card(layer, (-88, TABLE, 300)):
            _note(layer)


def _note(layer: Layer) -> None:
    """A page folded to stand up."""
    layer.fill("-13,0! 13,1! 20,5! -7,5!", "#301820", 0.5, 0.8)
    layer.fill("11,-18! 16,-1.6! 11,0!", "#7C6460")
    page = "-12,-18.6! 11,-18! 13,1! -13,0!"
    layer.fill(page, linear(-13, 0, 13, -4, "#94848C", "#BCA894", "#D0B894"))
    layer.contour(page, 0.25, "#7C5C54")
    with layer.at(-10.4, -13, 1.5):
        for row, words in enumerate(_NOTE):
            layer.text(words, 0, row * 5.2, 3.9, "#141030", serif=True)


def _range(layer: Layer, rng: Generator, lathe: Lathe, hour: Hour) -> None:
    with CAMERA.plane(layer, FIRE):
        _fire(layer, np.random.default_rng(1), hour.fire)
    with CAMERA.card(layer, (247, HOB, 318)):
        kitchenware.steamer(layer, lathe)
        if hour.bulb:
            tableware.steam(layer, rng, -26, 26, 60, 0.07)
    with CAMERA.card(layer, (203, HOB, 320)), layer.clip(_KETTLE_ALONE if hour.asleep else _WITH_STEAM):
        stove.kettle(layer, lathe)
    level = replace(lathe, pitch=0.05)
    for z, glass in ((282, "#402820"), (273, "#487850")):
        with CAMERA.card(layer, (RIGHT - 9, 134.5, z), 0.85):
            kitchenware.bottle(layer, level, glass)
    with CAMERA.card(layer, (RIGHT - 9, 134.5, 256)):
        kitchenware.bowls(layer, level, 4)
    with CAMERA.card(layer, (RIGHT - 9, 134.5, 238), 0.55):
        kitchenware.crock(layer, level, "#A86C40")
    with CAMERA.card(layer, (RIGHT - 30, 0, 240)):
        kitchenware.water_vat(layer, replace(lathe, pitch=0.26))
    with CAMERA.card(layer, (166, 0, 306), 1.2):
        stove.coal_bucket(layer, np.random.default_rng(1), replace(lathe, pitch=0.36))


def _fire(layer: Layer, rng: Generator, fire: float) -> None:
    mouth = "-11,22! -11,8! 0,0 11,8! 11,22!"
    layer.stroke("-11,22 -11,8! 0,0 11,8! 11,22! -11,22", 3.4, "#281C24")
    layer.fill(mouth, radial(0, 23, 7 + 18 * fire, "#FFE89C", "#F88428", mix("#18101C", "#481418", fire * 2)))
    with layer.clip(mouth):
        for x in range(-9, 10, 3):
            tip = 19 - rng.uniform(6, 18) * fire
            layer.line(f"{x},23 {x + 1.2},{tip / 2 + 11} {x - 1},{tip}", 4, "#FFE088", HEAD, alpha=0.7 * fire)
        for x in range(-10, 11, 3):
            layer.fill(oval(x, 21.4 - rng.uniform(0, 1.6), 2.3, 1.7), mix("#40140C", "#D85018", rng.random()))
    layer.fill(rect(-9, 36, 18, 12, 1), "#1C121C")


def _bulb(layer: Layer, lathe: Lathe, *, lit: bool) -> None:
    layer.stroke("0,-80 0,-12", 0.6, "#281C24")
    lathe.turn(layer, "2.2,-8! 2.2,-13! 0.6,-15", "#3C2C2C", 0.8)
    lathe.turn(layer, "15,-3! 14.4,-4! 2.4,-9", "#E8E8DC", 0.9)
    underside = radial(0, -3, 16, "#FFFBE8", "#FFD490") if lit else lathe.tone("#D8D0C8")
    layer.fill(oval(0, -3, 15, 2.7), underside)
    layer.stroke(oval(0, -3, 15, 2.7), 0.5, lathe.tone("#38508C"))
    layer.fill("-1.4,-4! 1.4,-4! 3,1 0,4 -3,1", "#FFFFFF" if lit else lathe.tone("#F8F0E0"))
    layer.line("-1.2,-1.4 -2,1 -1,2.8", 0.6, "#FFFFFF", alpha=0.7)
