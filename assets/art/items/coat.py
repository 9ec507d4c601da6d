"""The railway coat, folded with its collar up and the red scarf laid over it."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import oval, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, radial
from assets.art.props.woollens import scarf

_LIT, _NAVY, _SHADE, _INK, _BRASS = "#6878BC", "#46549C", "#283068", "#181838", "#F0C870"


def folded(layer: Layer, rng: Generator) -> None:
    with layer.at(0, 0, -7, 1.25):
        for drop in (52, 28):
            fold = f"-168,60! 172,60! 184,{120 + drop} 160,{150 + drop} 0,{154 + drop} -162,{150 + drop}"
            _cloth(layer, f"{fold} -182,{120 + drop}")
        _cloth(
            layer,
            "-66,-160! 66,-160! 150,-132 170,-96! 176,110 152,148 0,153 -154,148 -176,110 -170,-96! -150,-132",
        )
        for crease in ("-160,-90 -140,-10 -150,90", "160,-80 144,0 152,70", "-140,126 -90,116 -40,128"):
            layer.line(crease, 10, _SHADE, alpha=0.7, blur=2)
            layer.line(shifted(crease, -6, -3), 4, _LIT, alpha=0.7, blur=1)
        layer.fill("-66,-160! 0,-184 66,-160! 0,-50!", _INK)
        layer.line("-64,-162 0,-178 64,-162", 20, _NAVY, (0.6, 1, 0.6))
        layer.line("-30,-20 -72,6! -72,150", 3, _INK, (1, 1))
        for hand in (1, -1):
            with layer.at(scale=hand):
                for part in ("84,-152! 150,-130! 144,-110! 80,-130!", "50,-112! 100,-84! -8,10! 2,-48!"):
                    _cloth(layer, part, piped=True)
                _cloth(layer, "58,-172! 92,-146 110,-104! 50,-88! 26,-96! 48,-134", piped=True)
        for x, y in np.ndindex(2, 2):
            _button(layer, x * 84 - 46, 40 + y * 62)
        scarf(layer, rng, "190,20 130,60 60,150 30,226", 72)
        scarf(layer, rng, "140,-128 128,-40 128,80 132,200", 84)


def _cloth(layer: Layer, shape: str, piped: bool = False) -> None:
    layer.cast(shape, 3, 7, _INK, 0.6, 4)
    layer.fill(shape, linear(-170, -170, 150, 190, _LIT, _NAVY, "#38448C"))
    layer.edge(shape, -4, -11, _SHADE, alpha=0.8, blur=5)
    layer.edge(shape, 3, 3, "#A8B4EC", alpha=0.7, blur=1)
    layer.contour(shape, 3, _BRASS if piped else _INK)


def _button(layer: Layer, x: float, y: float) -> None:
    layer.fill(oval(x + 2, y + 3, 14), _INK, 0.7, 1.5)
    layer.fill(oval(x, y, 13), radial(x - 4, y - 5, 20, "#FFF4C8", _BRASS, "#8C5428"))
    layer.stroke(oval(x, y, 8), 1.2, "#8C5428")
