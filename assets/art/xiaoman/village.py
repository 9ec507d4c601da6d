"""What stands round the threshing floor: tiled houses, straw ricks and the stone roller."""

from functools import partial

import numpy as np

from assets.art.kit.camera import Y
from assets.art.kit.curves import Array, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix, rect
from assets.art.scenery.landscape import Landscape

_LAMPLIGHT, _TELEVISION = "#FFC068", "#A0DCFF"
_HOUSES = (
    (-17.5, 27, _LAMPLIGHT),
    (-11.4, 36, _TELEVISION),
    (-2, 44, _LAMPLIGHT),
    (7, 40, _LAMPLIGHT),
    (-24, 56, _LAMPLIGHT),
    (21, 30, _LAMPLIGHT),
)
_RICKS = ((-4.4, 23, 1), (-1.9, 25, 0.8), (3.4, 23, 0.9), (12.2, 17, 1.25), (-13.2, 18, 1.05))
_FACING = (0, 0.2, -1)


def build(land: Landscape) -> None:
    for x, z, window in _HOUSES:
        land.add(z - 1, partial(_house, land, land.ground.spot(x, z), window))
    for x, z, size in _RICKS:
        foot = land.ground.spot(x, z)
        land.add(z - 1, partial(_rick, land, foot, size))
    land.add(7.2, partial(_roller, land, land.ground.spot(5.1, 7.6)))


def _house(land: Landscape, foot: Array, window: str) -> None:
    """In centimetres."""
    layer = land.layer
    wall, tile = land.air.tone("#D8BC9C", foot, _FACING, 0), land.air.tone("#747488", foot, Y, 0.6)
    dark = mix(tile, "#100C24", 0.65)
    with land.camera.card(layer, foot, 0.01):
        layer.fill(rect(-340, -260, 680, 290), linear(0, -250, 0, -130, dark, wall))
        for row in range(3):
            for x in range(-340 + row % 2 * 20, 300, 44):
                layer.fill(rect(x, -50 + row * 20, 40, 17, 6), mix(wall, dark, land.rng.uniform(0.2, 0.6)))
        layer.fill(rect(200, -470, 40, 90), mix(wall, dark, 0.5))
        roof = "-366,-424! -300,-408 0,-402 300,-408 366,-424! 372,-330 410,-252! 0,-240 -410,-252! -372,-330"
        layer.fill(roof, linear(0, -420, 0, -240, tile, mix(tile, dark, 0.5)))
        with layer.clip(roof):
            for x in range(-360, 361, 24):
                layer.line(f"{x},-400 {x * 1.03},-320 {x * 1.11},-240", 7, dark, (0.6, 1), alpha=0.6)
        layer.edge(roof, 0, 9, "#B098B8", alpha=0.5)
        layer.fill(rect(-48, -200, 96, 210), dark)
        for x in (-76, 56):
            layer.fill(rect(x, -196, 20, 130), land.air.tone("#F04848", foot, _FACING, 0))
        for x, colour in ((-270, mix(window, dark, 0.3)), (130, window)):
            _lattice(layer, x, colour, dark)
        for x in (-316, -100, 100, 310):
            for y in range(-232, -120, 16):
                layer.fill(oval(x + y % 32 / 2 - 8, y, 12, 8, 50), mix("#D89838", wall, 0.5))
        if window == _TELEVISION:
            layer.stroke([(-120, -400), (-120, -680)], 6, dark)
            layer.stroke([(-190, -650), (-50, -672)], 5, dark)
            for x, y in ((-180, -652), (-140, -658), (-100, -664), (-60, -670)):
                layer.stroke([(x - 12, y - 24), (x + 12, y + 24)], 4, dark)


def _lattice(layer: Layer, x: float, light: str, bars: str) -> None:
    layer.glow(x + 70, -140, 200, light, 0.35)
    layer.fill(rect(x, -195, 140, 110), light)
    for step in range(6):
        layer.stroke([(x + step * 28, -195), (x + step * 28, -85)], 5, bars)
        layer.stroke([(x, -195 + step * 22), (x + 140, -195 + step * 22)], 4, bars)


def _rick(land: Landscape, foot: Array, size: float) -> None:
    layer, rng = land.layer, land.rng
    lit = land.air.tone("#F0C878", foot + Y * 2, (-np.sign(foot[0]) * 0.5, 0.7, -0.5))
    shade = mix(lit, "#181434", 0.62)
    with land.camera.card(layer, foot, 0.01 * size):
        layer.fill(oval(0, 2, 170, 14), "#141030", 0.55, 8)
        layer.fill(
            "-118,4! -136,-140! 136,-140! 118,4! 0,12", linear(0, -130, 0, 0, shade, mix(lit, shade, 0.5))
        )
        for x, y in rng.uniform((-118, -110), (118, -10), (200, 2)):
            layer.line([(x, y), (x + rng.normal(0, 8), y + 24)], 3, mix(lit, shade, rng.uniform(0.3, 1)))
        layer.fill(
            "0,-290! 84,-228 152,-124! 0,-112 -152,-124! -84,-228", linear(-120, 0, 160, 0, lit, shade)
        )
        for across, down in rng.uniform((-1, 0), (1, 0.88), (520, 2)):
            straw = [(across * 156 * t**0.72, -292 + t * 180) for t in (down, down + 0.16)]
            layer.line(straw, 3, mix(lit, shade, rng.uniform(-0.2, 0.7) + across * 0.3))


def _roller(land: Landscape, foot: Array) -> None:
    layer, stone = land.layer, land.air.tone("#B4B49C", foot + Y * 0.6, (-0.3, 1, 0.2))
    dark = mix(stone, "#141030", 0.75)
    with land.camera.card(layer, foot, 0.01):
        layer.fill(oval(4, 0, 70, 9), "#141030", 0.6, 4)
        drum = "-40,-56! 44,-58! 57,-30 44,-2! -40,2!"
        layer.fill(drum, linear(0, -58, 0, 0, stone, dark))
        for y in (-52, -44, -33, -21, -10):
            layer.line([(-36, y + 1), (52, y - 1)], 2.2, dark, alpha=0.6)
        layer.fill(oval(-40, -27, 17, 29), mix(stone, dark, 0.45))
        layer.fill(oval(-41, -27, 4, 6), dark)
        for x, y, size in land.rng.uniform((-56, -58, 0.5), (56, 0, 2), (260, 3)):
            layer.fill(oval(x, y, size), mix(stone, dark, land.rng.random()), 0.45, mode="atop")
        for width, colour in ((5.5, dark), (3, land.air.tone("#D8A868", foot))):
            layer.stroke("-41,-27 -74,2! 28,7! 54,-22", width, colour)
