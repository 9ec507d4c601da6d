"""A chestnut bob that will not lie down, in head space."""

from functools import cache

import numpy as np
from numpy.random import Generator

from assets.art.figure.lock import LockShape
from assets.art.kit.curves import Array, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import Colour, linear, rect

HEAD_AT = (446, 282, -6, 0.94)
"""Head space in body space: x, y, tilt, scale."""
INK, DARK, LIGHT = "#42180F", "#54221A", "#E8A468"
_TONE = ("#8A4428", (0.2, "#9E5430"), (0.5, "#8C4528"), (0.75, "#80402A"), "#B06438")
_BLUNT = (0.1, 0.55, 0.88, 1, 0.98, 0.8, 0.46, 0)
_CROWN = "-124,-6 -131,-54 -116,-112 -80,-152 -42,-164! -4,-176 60,-166 112,-122 134,-56 134,0"


def _halo(x: Array) -> Array:
    return np.asarray(-116 + (x + 4) ** 2 / 420)


class Lock(LockShape):
    def draw(self, layer: Layer, rng: Generator, colour: Colour | None = None) -> None:
        """One given a `colour` lies underneath, where the highlight does not reach."""
        root_y = self.spine[0, 1]
        layer.cast(self.shape, 3, 3, linear(0, root_y + 20, 0, root_y + 120, DARK + "00", DARK), 0.55, 0.5)
        layer.fill(self.shape, colour or linear(0, -180, 0, 130, *_TONE))
        with layer.clip(self.shape):
            layer.line(self.along(0.9, 0.35), self.width * 0.5, DARK, (0, 0.6, 1, 0.7, 0.2), alpha=0.36)
            layer.line(self.along(-0.45, 0.55, 0.97), self.width * 0.24, LIGHT, alpha=0.26, blur=0.8)
            if not colour:
                layer.fill(self.band(rng, lambda x: _halo(x) + 30, 18, 36, 0.1), DARK, 0.18, 0.4)
                layer.fill(self.band(rng, _halo, 24, 24), "#C87844", 0.55, 2)
                sheen = linear(-130, 0, 130, 0, LIGHT, (0.35, "#FFD8A4"), (0.7, LIGHT), "#C88C78")
                layer.fill(self.band(rng, _halo, 11, 13, 0.26), sheen, 0.66, 0.6)
            for strand in rng.uniform(-0.6, 0.7, int(self.width / 14)):
                layer.line(self.along(strand, rng.uniform(0.4, 0.6), 0.95), 0.9, INK, alpha=0.42)
        for strand, width in ((-1, 1.2), (1, 1.6)):
            edge = self.along(strand, rng.uniform(0.15, 0.36))
            layer.line(edge, width, INK, (0, 0.45, 0.85, 1, 0.9, 0.3), alpha=0.85)


def _locks(*rows: tuple[str, float]) -> list[Lock]:
    return [Lock(spec, width, _BLUNT) for spec, width in rows]


@cache
def fringe() -> list[Lock]:
    """Swept to the right from a side parting. The clip holds the rest off her forehead."""
    return _locks(
        ("-60,-112 -84,-56 -93,0 -90,48 -76,84", 17),
        ("-42,-150 -84,-122 -110,-70 -122,-10", 30),
        ("-42,-148 -70,-114 -92,-66 -112,-8", 28),
        ("-42,-146 -58,-112 -76,-74 -104,-30", 22),
        ("-30,-156 56,-134 102,-60 108,20 96,72 70,104", 34),
        ("-34,-154 44,-128 86,-70 96,-16 88,30", 32),
        ("-20,-140 44,-108 76,-62 92,-18", 18),
        ("-38,-152 20,-126 56,-82 78,-26", 40),
        ("-36,-146 8,-112 34,-74 58,-44", 18),
        ("-40,-150 -8,-122 12,-74 24,-14", 38),
        ("-42,-146 -24,-108 -12,-70 4,-44", 16),
        ("-42,-150 -34,-118 -30,-82 -20,-48", 28),
        ("-42,-146 -47,-114 -49,-84 -43,-58", 11),
    )


@cache
def _sides() -> list[Lock]:
    return _locks(
        ("-36,-162 60,-152 120,-80 138,-10 150,30 176,44", 26),
        ("-34,-162 64,-144 118,-60 130,20 122,80 96,122", 36),
        ("-44,-158 -94,-132 -124,-74 -136,-30 -160,-4", 24),
        ("-38,-160 40,-156 100,-112 128,-52 140,-16 160,2", 24),
    )


def front(layer: Layer) -> None:
    rng = np.random.default_rng(16)
    for lock in _locks(("-42,-158 -32,-180 -10,-192 20,-190", 7), ("-40,-158 -54,-174 -78,-174", 6)):
        lock.draw(layer, rng, "#9E5430")
    cap = _CROWN + "! 104,0! 84,-66 20,-92 -30,-104! -46,-122! -74,-84 -106,-22!"
    layer.fill(cap, linear(0, -180, 0, 130, *_TONE))
    layer.line(_CROWN, 2.2, INK, (0, 0.9, 1, 0.7, 1, 0.9, 0))
    for lock in _sides() + fringe():
        lock.draw(layer, rng)
    layer.fill(oval(10, -14, 74, 42), "#E88C60", 0.4, 16, "atop")  # skin glows through the tips
    layer.line("0,-170 60,-160 110,-118 132,-50", 18, "#B898D0", alpha=0.3, blur=7, mode="atop")
    layer.line("-50,-162 -82,-149 -115,-111 -130,-56", 5, "#FFD0A0", alpha=0.55, blur=0.8, mode="atop")
    for spec in ("-45,-126 -42,-146 -42,-164", "-40,-154 -6,-162 40,-156", "-44,-150 -66,-144 -90,-124"):
        layer.line(spec, 1.6, INK, alpha=0.6)
    for spec in (
        "-20,-172 40,-177 92,-153 124,-112",
        "-84,-150 -122,-124 -140,-86 -158,-74",
        "130,-40 146,10 150,60 170,78",
        "96,-20 94,30 82,62 66,76",
    ):
        layer.line(spec, 1.4, "#8C4528")
    _clip(layer)


def _clip(layer: Layer) -> None:
    with layer.at(-90, -72, 24):
        bar = rect(-27, -8, 54, 16, 8)
        layer.cast(bar, 2, 4, INK, 0.6, 0.8)
        layer.fill(bar, linear(0, -8, 0, 8, "#FFF08C", "#FFD42C", "#E8A018"))
        layer.stroke(bar, 1.5, "#74400F")
        layer.fill(rect(-15, -2, 32, 4, 2), "#9A5A18")
        layer.line("-22,-3 -16,-5.4 4,-5.4", 2, "#FFFFFF", alpha=0.9)


def back(layer: Layer) -> None:
    rng = np.random.default_rng(4)
    layer.fill("0,-160 -104,-110 -126,0 -116,76 -70,104 0,96 70,104 120,76 128,0 106,-110", "#421C1C")
    under = linear(0, 0, 0, 130, "#401A1A", "#70382C")
    for x in (-44, 46, -60, 62, -78, 82):
        Lock(f"{x * 1.1},-20 {x * 1.25},50 {x * 1.12},100 {x * 0.8},132", 36, _BLUNT).draw(layer, rng, under)
    for lock in _locks(
        ("-80,-110 -114,-20 -118,56 -126,100 -150,120", 30),
        ("-76,-130 -120,-50 -134,20 -146,62 -176,76", 32),
        ("-76,-130 -118,-40 -128,36 -114,92 -82,126", 36),
        ("-90,-60 -104,20 -98,76 -72,112", 22),
        ("80,-110 116,-20 120,60 128,104 152,124", 30),
        ("80,-130 122,-50 134,24 144,70 174,92", 32),
    ):
        lock.draw(layer, rng, linear(0, -180, 0, 130, *_TONE))
