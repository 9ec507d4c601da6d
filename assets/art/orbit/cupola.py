"""The observation dome: one round window in a ring of eight."""

import numpy as np
from numpy.random import Generator
from PIL import Image

from assets.art.kit.curves import Array, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import Shape, linear, radial, rect
from assets.art.kit.pixels import halo, linear_rgb, sheet
from assets.art.orbit import plants
from assets.art.orbit.finishes import BRASS, CLAY, Finish, rod, screw, solid
from assets.art.orbit.space import earth, expose, motes, sunrise

HULL = Finish("#A8D0D4", "#48748C", "#203454", "#121830")


def _pane(degrees: float) -> Array:
    """A sector of the ring, with its corners rounded off."""
    inner = 452 * np.exp(1j * np.radians(np.linspace(-17.5, 17.5, 50)))
    outer = 1010 * np.exp(1j * np.radians(np.linspace(20, -20, 110)))
    edge = np.r_[inner, np.linspace(inner[-1], outer[0], 90), outer, np.linspace(outer[-1], inner[0], 90)]
    edge = np.mean([np.roll(edge, shift) for shift in range(-9, 10)], 0) * np.exp(1j * np.radians(degrees))
    edge = np.append(edge, edge[0])
    return np.column_stack([edge.real, edge.imag])


def glaze(layer: Layer, pane: Shape) -> None:
    """Cut a window, with its reveal and seal, in whatever has been painted."""
    layer.stroke(pane, 52, HULL.ink, alpha=0.6, blur=6)
    for width, colour in (
        (42, HULL.ink),
        (38, "#7CA4B4"),
        (33, HULL.body),
        (20, HULL.shade),
        (11, HULL.ink),
        (4, "#BCE4F0"),
    ):
        layer.stroke(pane, width, colour)
    layer.fill(pane, "#000000", mode="erase")
    layer.edge(pane, 9, 12, "#9CDCFF", alpha=0.14, blur=12)


def dome(layer: Layer) -> None:
    """Around the centre of the round window."""
    layer.fill(oval(0, 0, 1400), radial(0, 0, 1200, HULL.body, "#3C6078", HULL.shade))
    for degrees in range(0, 360, 45):
        glaze(layer, _pane(degrees))
        with layer.at(0, 0, degrees + 22.5):
            layer.stroke([(400, 0), (1300, 0)], 2.5, HULL.ink)
            for x in range(500, 1200, 70):
                screw(layer, x, 0, 5.5, HULL)
            rod(layer, [(660, 0), (830, 0)], 11, BRASS)
            for x in (654, 836):
                solid(layer, rect(x - 10, -12, 20, 24, 5), HULL, 5, 1.5)
    glaze(layer, oval(0, 0, 380))
    for degrees in range(0, 360, 9):
        with layer.at(0, 0, degrees):
            if degrees % 45:
                screw(layer, 416, 0, 5, BRASS)
            else:
                layer.glow(416, 0, 26, "#48F0D0", 0.7)
                layer.fill(rect(413, -11, 6, 22, 3), "#E8FFF8")


def potted(layer: Layer, rng: Generator) -> None:
    """A plant in a pot whose rim is at the origin."""
    layer.fill(oval(0, 150, 110, 20), HULL.ink, 0.7, 9)
    solid(layer, "-90,0! 90,0! 68,142! 0,154 -68,142!", CLAY, 32)
    solid(layer, rect(-100, -8, 200, 42, 10), CLAY, 14)
    plants.plant(layer, rng, fruit=0)
    plants.plant(layer, rng, fruit=3)


def _console(layer: Layer, rng: Generator) -> None:
    top = "-40,720! 960,850 1960,720! 1960,1100! -40,1100!"
    layer.fill(top, linear(0, 720, 0, 1080, "#486C84", "#243854", "#141830"))
    layer.edge(top, 0, 5, "#F0D0C0", alpha=0.7, blur=2)
    layer.stroke("-40,905 960,1040 1960,905", 16, "#FF58C8", alpha=0.5, blur=14)
    layer.stroke("-40,905 960,1040 1960,905", 4, "#FFB0EC")
    for x, y, tilt in ((70, 790, 11), (1560, 846, -11)):
        with layer.at(x, y, tilt):
            solid(layer, rect(0, 0, 290, 92, 12), HULL, 8)
            layer.fill(rect(12, 12, 150, 68, 7), "#0C2C38")
            layer.fill(oval(87, 46, 16), "#48B8E0")
            layer.stroke(oval(87, 46, 58, 20, -12), 2, "#78F8D8")
            for i in range(8):
                colour = ("#78F8D8", "#FF8CD0", "#FFD890", "#284058")[rng.integers(4)]
                layer.fill(rect(176 + i % 4 * 26, 18 + i // 4 * 32, 19, 22, 4), colour)
    with layer.at(1690, 650, 0, 0.9):
        potted(layer, rng)


def render(scale: float) -> Image.Image:
    rng, layer = np.random.default_rng(8), sheet(scale)
    with layer.at(960, 400):
        dome(layer)
    _console(layer, rng)
    motes(layer, rng, "#FFE8D0", 50)
    glare = sunrise(290, 415, -18)
    light = linear_rgb("#9C9CC0") + halo(290, 415, 620, 1) * linear_rgb("#FFB488") * 1.7
    outside = earth(1010, 2590, 2290, (-0.5, -0.5, -0.68), detail=9)
    return expose(outside + glare * 0.7, layer, rng, light, glare * 0.3)
