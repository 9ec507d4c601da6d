"""The railway coat, folded with its collar up and the red scarf laid over it."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import oval, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, radial
from assets.art.props.woollens import scarf

_LIT, _NAVY, _SHADE, _INK, _BRASS = "#6878BC", "#46549C", "#283068", "#181838", "#F0C870"
_HEM = "172,128! 166,144 150,150! 0,153 -152,150! -167,144 -172,128!"


def folded(layer: Layer, rng: Generator) -> None:
    with layer.at(0, 0, -7, 1.25):
        for drop in (44, 22):
            with layer.at(0, drop):
                _cloth(layer, f"-170,40! 170,40! {_HEM}")
        _cloth(
            layer, f"-168,-100! -163,-122 -148,-136! -66,-160! 66,-160! 148,-136! 163,-122 168,-100! {_HEM}"
        )
        for crease in ("-150,-110 -140,-10 -146,120", "-140,132 -90,122 -40,134", "-130,-60 -104,-30 -92,4"):
            layer.line(crease, 9, _SHADE, alpha=0.7, blur=1.5)
            layer.line(shifted(crease, -6, -3), 4, _LIT, alpha=0.7, blur=1)
        layer.fill("-66,-160! 0,-184 66,-160! 0,-50!", _INK)
        layer.line("-64,-162 0,-178 64,-162", 20, _NAVY, (0.6, 1, 0.6))
        layer.line("-8,10 -78,16! -78,150", 3, _INK, (1, 1))
        for hand in (1, -1):
            with layer.at(scale=hand):
                for part in ("84,-152! 148,-133! 142,-113! 80,-130!", "50,-112! 100,-84! -8,10! 2,-48!"):
                    _cloth(layer, part, piped=True)
                _cloth(layer, "58,-172! 92,-146 110,-104! 50,-88! 26,-96! 48,-134", piped=True)
        for x, y in np.ndindex(2, 2):
            _button(layer, x * 84 - 50, 46 + y * 60)
        scarf(layer, rng, "128,-140 136,-40 160,60 196,150", 70)
        scarf(layer, rng, "116,-150 118,-40 106,80 98,206", 84)
        layer.line("76,-146 116,-154 164,-138", 16, "#E8505C", (0.7, 1, 0.7))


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
