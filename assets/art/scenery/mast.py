"""The signal mast at the pass, and the cairn beside it."""

from functools import partial
from itertools import pairwise

import numpy as np

from assets.art.kit.camera import X, Y, Z
from assets.art.kit.curves import Array, curve, oval
from assets.art.kit.paint import linear, mix
from assets.art.props.signal_lamp import LENS_HEIGHT, signal_lamp
from assets.art.scenery import railway
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.terrain import SNOW

IRON = "#585064"
_DECK, _SEAT = 4.3, 5.05
FLAME = Y * (_SEAT + LENS_HEIGHT / 100 * 1.15)
"""From the foot of the mast."""


def mast(land: Landscape, base: Array, lit: bool) -> None:
    """A tapering lattice with a ladder, a railed deck and guy wires."""

    def ring(y: float, half: float) -> list[Array]:
        return [
            base + np.array([dx * half, y, dz * half])
            for dx, dz in ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
        ]

    for low, high in pairwise([ring(y, 0.4 - y * 0.05) for y in np.linspace(0.1, _DECK, 7)]):
        for i in range(4):
            land.beam(low[i], high[i], 0.07, IRON)
            land.beam(low[i], high[i + 1], 0.03, IRON)
            land.beam(low[i + 1], high[i], 0.03, IRON)
            land.beam(high[i], high[i + 1], 0.04, IRON, snow=0.04)
    deck, rail = ring(_DECK, 0.7), ring(_DECK + 0.62, 0.7)
    land.beam(base + Y * _DECK - X * 0.7, base + Y * _DECK + X * 0.7, 1.4, railway.TARRED, height=0.06)
    for i in range(4):
        land.beam(deck[i], deck[i + 1], 0.09, IRON, snow=0.07)
        land.beam(deck[i], rail[i], 0.035, IRON)
        land.beam(rail[i], rail[i + 1], 0.03, IRON, snow=0.025)
        land.beam(deck[i], ring(_DECK - 0.65, 0.22)[i], 0.035, IRON)
    railway.icicles(land, deck[0], deck[1], 0.5)
    land.beam(base + Y * _DECK + Z * 0.05, base + Y * _SEAT + Z * 0.05, 0.2, IRON)
    ladder = np.linspace(base + np.array([1.3, 0.05, -0.8]), deck[1] - X * 0.1, 15)
    for shift in (X * 0.19, X * -0.19):
        land.beam(ladder[0] + shift, ladder[-1] + shift, 0.04, IRON)
    for rung in ladder[2:-1]:
        land.beam(rung - X * 0.19, rung + X * 0.19, 0.028, IRON, snow=0.035)
    for corner, (x, z) in zip(deck, ((-4.7, -1.4), (3.7, 2.6), (2, 6.6), (-5.5, 4.6)), strict=False):
        stake = land.ground.spot(base[0] + x, base[2] + z)
        railway.wire(land, corner, stake + Y * 0.25, 0.15, 1.4)
        land.beam(stake - Y * 0.05, stake + Y * 0.35 + X * 0.08, 0.06, IRON)
    for foot, head in zip([*ring(0.3, 0.4)[:4], ladder[0]], [*ring(_DECK, 0.2)[:4], ladder[-1]], strict=True):
        land.shadow([foot - X * 0.06, head - X * 0.06, head + X * 0.06, foot + X * 0.06], 3)
    land.add(base[2] - 0.05, partial(_lamp, land, base, lit))


def cairn(land: Landscape, x: float, z: float) -> None:
    """Flat stones, waist high, round a stick with a strip of red wool."""
    foot, layer, rng = land.ground.spot(x, z), land.layer, land.rng

    def draw() -> None:
        with land.camera.card(layer, foot, 0.01):
            layer.fill(oval(0, 2, 60, 9), land.air.tone(SNOW, foot, -Y, 0), 0.7, 4)
            layer.stroke("0,-60 4,-118", 3.4, land.air.tone(railway.TARRED, foot))
            layer.fill("-42,0! -34,-42 0,-68 34,-42 42,0!", land.air.tone("#383044", foot, -Y, 0))
            for course, count in enumerate((4, 3, 3, 2, 1)):
                half = (48, 46, 38, 30, 15)[course]
                for i in range(count):
                    middle = (2 * i + 1 - count) / count * half + rng.normal(0, 2.5)
                    stone = oval(
                        middle, -7 - course * 15, half / count * 1.22, rng.uniform(9, 12), rng.normal(0, 9)
                    )[:-1:7]
                    stone += rng.normal(0, 0.9, stone.shape)
                    colour = mix("#6C6478", "#B0A8B0", rng.random())
                    tones = [land.air.tone(colour, foot + Y, (side, 0.4, -0.6)) for side in (-1, 1)]
                    layer.fill(stone, linear(-half, 0, half, 0, *tones))
                    layer.edge(stone, 0, -3.5, "#14102C", alpha=0.7, blur=1)
                    layer.edge(stone, 0, rng.uniform(1, 4), land.air.tone(SNOW, foot + Y))
            land.snow_ridge(np.array([(-14, -74), (14, -74)]), 6, foot + Y)
            layer.line("-66,6 -20,5 20,7 68,5", 11, land.air.tone(SNOW, foot, Y, 0.5), blur=1.5)
            with layer.at(3, -108, 0, 0.75):
                _wool(land, foot + Y)

    land.add(z - 0.3, draw)


def _lamp(land: Landscape, base: Array, lit: bool) -> None:
    with land.camera.card(land.layer, base + Y * _SEAT, 0.0115):
        signal_lamp(land.layer, land.rng, lit)


def _wool(land: Landscape, knot: Array) -> None:
    """Narrow and drooping, or it would read as a flag."""
    for strip, colour in (("0,2 9,16 10,32 22,48", "#A82C44"), ("0,0 20,10 36,26 56,26 76,38", "#F04858")):
        # Blue light would turn it black, and it has to be seen.
        wool = mix(colour, land.air.tone(colour, knot), 0.55)
        for thread in range(-2, 3):
            spine = curve(strip)[: land.rng.integers(-8, -1)]
            frayed = spine + np.outer(np.linspace(0.7, 1.3, len(spine)) ** 2, (-0.4 * thread, thread))
            land.layer.line(frayed, 3, mix(wool, "#501828", land.rng.uniform(0, 0.4)), (0.8, 1, 1, 0.1))
    land.layer.fill(oval(0, 1, 5.5), wool)
