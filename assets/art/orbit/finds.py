"""What the player can carry on the station."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix, radial, rect
from assets.art.orbit import plants
from assets.art.orbit.finishes import BRASS, CLAY, CREAM, MINT, PAPER, RUBBER, Finish, gleam, rod, solid, tuft

INSULATION = Finish("#FFF4EC", "#F4C4C8", "#A8688C", "#70503E")


def torch(layer: Layer, rng: Generator) -> None:
    with layer.at(0, 0, 42):
        layer.fill(
            "-70,-170! -130,-300! 0,-330 130,-300! 70,-170!",
            linear(0, -170, 0, -320, "#FFF0B0D0", "#FFF0B000"),
            1,
            7,
        )
        rod(layer, "0,240 -50,280 -112,250 -96,206 -50,236 0,240", 11, CLAY)
        solid(layer, rect(-54, -50, 108, 270, 22), MINT, 28, 4)
        for y in range(70, 180, 22):
            solid(layer, f"-57,{y}! 0,{y + 9} 57,{y}! 57,{y + 13}! 0,{y + 22} -57,{y + 13}!", RUBBER, 6)
        solid(layer, "-59,196! 0,205 59,196! 54,232! 0,246 -54,232!", BRASS, 14, 4)
        solid(layer, "-96,-160! 96,-160! 86,-90 56,-36! 0,-26 -56,-36! -86,-90", CREAM, 28, 4)
        solid(layer, oval(0, -160, 102, 50), BRASS, 14, 4)
        layer.fill(oval(0, -166, 84, 35), radial(0, -166, 90, "#FFFFFF", "#FFF4B8", "#F0B858"))
        solid(layer, oval(0, 22, 27), BRASS, 7)
        solid(layer, oval(0, 21, 18), Finish("#FFB8DC", "#F0549C", "#98286C", "#58183C"), 8)
        gleam(layer, "-38,-14 -39,24 -38,66", 10)
        gleam(layer, "-72,-108 -60,-76 -42,-52", 11)
        layer.glow(0, -172, 130, "#FFF8D0", 0.8)


def strawberry(layer: Layer, rng: Generator) -> None:
    bites = ((45, -4, 13), (36, 9, 12), (34, 23, 11))
    with layer.at(0, 10, 14, 4.6):
        plants.berry(layer)
        for grown, colour in ((10, "#A8142E"), (9, "#FF7C7C"), (6, "#FFBCB0"), (3, "#FFE8D8")):
            for x, y, radius in bites:
                layer.fill(oval(x, y, radius + grown), colour, mode="atop")
        for x, y, radius in bites:
            for turn in np.linspace(1.9, 4.4, 7):
                way = np.array([np.cos(turn), np.sin(turn)])
                layer.line(
                    [(x, y) + way * radius, (x, y) + way * (radius + 8)], 1, "#E8606C", alpha=0.6, mode="atop"
                )
        for x, y, radius in bites:
            layer.fill(oval(x, y, radius), "#000000", mode="erase")
        for x, y in ((40, 38), (47, 27), (33, 48)):
            layer.fill(oval(x, y, rng.uniform(1.8, 3), 1.8, x * 9), "#FF8C88")


def seed_label(layer: Layer, colour: str) -> None:
    """A stake with a picture of its crop, pointing at the origin."""
    solid(layer, "0,0! 16,-26! 16,-92! 36,-98! 36,-170! -36,-170! -36,-98! -16,-92! -16,-26!", PAPER, 8)
    layer.fill(rect(-34, -168, 68, 13), colour)
    with layer.at(0, -122, 0, 0.42):
        plants.berry(layer, close=False)


def nest(layer: Layer, rng: Generator) -> None:
    colours = ("#58B8A4", "#E868A8", "#8CC45C", "#F0B858")
    layer.fill(oval(0, 50, 230, 135), "#8C5870", 1, 5)
    for i, (x, angle) in enumerate(((-120, -34), (-30, -8), (100, 26))):
        with layer.at(x, -40, angle, 1.1):
            seed_label(layer, colours[i])
    for turn in np.linspace(np.pi, 2 * np.pi, 11):
        tuft(layer, rng, 190 * np.cos(turn), 10 + 76 * np.sin(turn), rng.uniform(42, 54), INSULATION)
    layer.fill(oval(0, 20, 150, 58), "#4C2848", 0.9, 14)
    with layer.at(30, 4, 40, 0.7):
        plants.leaf(layer, 0.9)
    for drop, reach in ((64, 160), (16, 196)):
        for turn in np.linspace(0, np.pi, 11):
            tuft(layer, rng, reach * np.cos(turn), drop + 92 * np.sin(turn), rng.uniform(44, 56), INSULATION)
    for _ in range(34):
        arc = rng.uniform(-0.3, 2.6) + np.linspace(0, 0.8, 12)
        span, sag = rng.uniform(170, 245), np.linspace(rng.uniform(10, 96), rng.uniform(10, 96), 12)
        strip = np.column_stack([span * np.cos(arc), sag + 105 * np.sin(arc)])
        layer.line(strip, 10, PAPER.ink, alpha=0.6)
        layer.line(strip, 7, mix(PAPER.light, BRASS.body, rng.random()))
    for colour, x, y, angle in ((colours[3], -10, 170, -68), (colours[0], 30, 176, 62)):
        with layer.at(x, y, angle, 1.05):
            seed_label(layer, colour)


ITEMS: dict[str, Callable[[Layer, Generator], None]] = {
    "torch": torch,
    "strawberry": strawberry,
    "nest": nest,
}
