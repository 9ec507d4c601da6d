"""The round things of a country kitchen, in centimetres around the middle of their foot."""

from itertools import product

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import HEAD, oval
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix
from assets.art.props.textiles import blossom


def footing(layer: Layer, lathe: Lathe, radius: float) -> None:
    """The shadow in which something stands."""
    layer.fill(
        oval(radius * 0.25, 0.4, radius * 1.3, radius * lathe.pitch * 1.3), "#241020", 0.55, radius / 8
    )


def thermos(layer: Layer, lathe: Lathe, colour: str) -> None:
    footing(layer, lathe, 6.5)
    layer.stroke("6,-26 11,-25.4! 11.4,-12! 6,-9", 1.2, lathe.tone("#B8BCC8"))
    lathe.turn(layer, "6.6,0! 6.6,-2.2!", "#C8CCD8", 1.4)
    lathe.turn(layer, "6.3,-2.2! 6.3,-27!", colour, 0.9)
    lathe.turn(layer, "6.5,-27! 5.6,-30 3.4,-32.4! 3.4,-33! 3.7,-33.2! 3.4,-38! 0,-38.4", "#C8CCD8", 1.4)
    for x, y, tilt in ((-3, -8, -30), (3, -9, 30), (3, -17, -50)):
        layer.fill(oval(x, y, 2.4, 1.1, tilt), lathe.tone("#68A868"))
    for radius, petal in ((4.6, "#FFD8D8"), (3, "#F890A0"), (1.2, "#FFE080")):
        blossom(layer, -0.6, -13, radius, lathe.tone(petal), 6)
    blossom(layer, 2, -20.4, 2, lathe.tone("#FFE8E0"))


def steamer(layer: Layer, lathe: Lathe) -> None:
    """Two tiers of bamboo, in a wok sunk to its rim."""
    footing(layer, lathe, 22)
    lathe.turn(layer, "22,0! 25,-3! 24,-3.6! 0,-3", "#3A3438", 0.8)
    for y in (-3, -11):
        lathe.turn(layer, f"19,{y}! 19,{y - 0.8}!", "#60402C")
        lathe.turn(
            layer, f"19.6,{y - 0.8}! 19.6,{y - 2.4}! 19,{y - 2.6}! 19,{y - 6}! 19.6,{y - 8}", "#D8AC6C"
        )
    lathe.turn(layer, "20,-19! 19.6,-21! 11,-25.6 0,-27", "#C89858")
    for turn in np.linspace(0, np.pi, 15):
        layer.stroke(
            [(0, -27), (19 * np.cos(turn), -21 + 19 * lathe.pitch * np.sin(turn))], 0.25, "#60402C", alpha=0.5
        )
    layer.stroke("-4,-26 0,-30.4 4,-26", 1.1, lathe.tone("#8C6038"))


def crock(layer: Layer, lathe: Lathe, glaze: str) -> None:
    """A pickle jar with a water seal, 30 tall."""
    footing(layer, lathe, 8)
    lathe.turn(
        layer, "7,0! 11.6,-12 10,-19 6,-22! 8.6,-25! 5.4,-25! 5,-28 1.6,-30! 1.8,-31.4 0,-32", glaze, 1.2
    )


def bowls(layer: Layer, lathe: Lathe, count: int) -> None:
    footing(layer, lathe, 4)
    for y in np.arange(count) * -2.2:
        lathe.turn(layer, f"3,{y}! 3,{y - 0.8}! 6,{y - 3.4} 7.2,{y - 5.6}", "#F0ECE4", 0.7)
        lathe.turn(layer, f"7.2,{y - 5.6}! 7.4,{y - 6.3}", "#4868B0")
    layer.fill(oval(0, count * -2.2 - 4.1, 6.8, 6.8 * abs(lathe.pitch)), lathe.tone("#D8D4D4"))


def bottle(layer: Layer, lathe: Lathe, glass: str) -> None:
    footing(layer, lathe, 3.4)
    lathe.turn(layer, "3.4,0! 3.4,-4!", glass, 1.6)
    lathe.turn(layer, "3.5,-4! 3.5,-11!", "#E8D4A8", 0)
    lathe.turn(layer, "3.4,-11! 3.4,-14! 1.3,-19! 1.2,-24! 0,-24", glass, 1.6)
    layer.fill(oval(0, -7, 1.7), lathe.tone("#C03838"))


def water_vat(layer: Layer, lathe: Lathe) -> None:
    """Under a wooden lid, with an enamel basin on top."""
    footing(layer, lathe, 20)
    lathe.turn(layer, "17,0! 26,-36 28,-58 25,-70! 27.4,-72 27,-76! 0,-76", "#6C4430", 1.2)
    lathe.turn(layer, "28,-76! 28,-79! 0,-79", "#B88858", 0)
    with layer.clip(oval(0, -79, 28, 28 * lathe.pitch)):
        for x in range(-24, 30, 10):
            layer.stroke([(x - 8, -92), (x + 8, -66)], 0.4, "#40241C", alpha=0.7)
    with layer.at(-2, -78):
        footing(layer, lathe, 12)
        lathe.turn(layer, "10,0! 14,-4 16,-10", "#F0ECE4", 0.9)
        for x in (-9, -1, 7):
            blossom(layer, x, -3.4 - abs(x) * 0.12, 2.2, lathe.tone("#E05860"))
        lathe.turn(layer, "17.6,-10! 18,-10.8!", "#C83840")
        inside = oval(0, -10.8, 16, 16 * lathe.pitch)
        layer.fill(inside, linear(-16, 0, 16, 0, lathe.tone("#9890A0"), lathe.tone("#F8F4EC")))
        for x, tilt in ((-3, -118), (2, -62), (0, -88)):
            with layer.at(x, -8.6, tilt), layer.at(degrees=90):
                _cabbage_leaf(layer, lathe)


def _cabbage_leaf(layer: Layer, lathe: Lathe) -> None:
    leaf = "-2.6,0! -4.6,-7 -5.4,-12! -3,-15! -1,-17.4! 2,-16! 4.8,-13! 4.4,-7 2.6,0!"
    layer.fill(leaf, linear(0, 0, 0, -16, *map(lathe.tone, ("#F4F4D8", "#A8C868", "#588C44"))))
    layer.contour(leaf, 0.3, lathe.tone("#38582C"))
    layer.line("0,0 0.2,-7 -0.4,-15", 2.6, lathe.tone("#F8F8E4"), HEAD)
    for y, side in product((-4, -7, -10), (-1, 1)):
        layer.line([(0, y), (side * 3.6, y - 3.6)], 0.5, lathe.tone("#F0F4D0"), HEAD)


def geranium(layer: Layer, rng: Generator, lathe: Lathe) -> None:
    lathe.turn(layer, "4.6,0! 6.4,-9! 7.2,-9.2! 7.2,-11.4! 0,-11", "#C87450", 0.1)
    heads = ((-6, -31), (5, -35), (10, -26))
    for x, y in heads:
        layer.stroke(f"0,-11 {x * 0.4},{y * 0.7} {x},{y}", 0.5, lathe.tone("#588044"))
    for x, y in rng.uniform((-9, -24), (9, -12), (22, 2)):
        leaf = oval(x, y, 3.2, 2.2, rng.normal(0, 30))
        layer.fill(leaf, lathe.tone(mix("#2C5C3C", "#88B858", rng.random())))
        layer.edge(leaf, 0.4, 0.5, lathe.tone("#D0E890"), alpha=0.6)
    for head in heads:
        for x, y in rng.normal(head, 1.6, (14, 2)):
            blossom(layer, x, y, 1.6, lathe.tone(mix("#D82840", "#FF8880", rng.random())))
