"""The oil signal lamp of the pass: a drum with a stepped lens, 135 centimetres to the top of its cowl."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import oval
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, radial

LENS_HEIGHT = 52
_GLASS = "-27,-22! 0,-26.5 27,-22! 33,-52 27,-80! 0,-85 -27,-80! -33,-52"


def signal_lamp(layer: Layer, rng: Generator, lit: bool) -> None:
    moon = ((0.9, 0.5, -0.1), "#A0B8F0", 1.4)
    flame = 2.2 if lit else 0
    base = Lathe("#7880B8", [moon, ((0, 1, 0.5), "#FFB060", flame)], -0.17)
    hood = Lathe("#7880B8", [moon, ((0, -1, 0.6), "#FFB060", flame)], -0.17)
    hood.turn(layer, "9,-104! 9,-120! 16,-121! 8,-129 1.5,-132! 1,-141", "#503C48", 0.8)
    hood.turn(layer, "0,-80! 42,-80! 42,-84! 28,-98 9,-109", "#5C3C48", 0.8)
    _lens(layer, lit)
    for x in (-34, -17, 17, 34):
        bar = f"{x * 0.9},-20 {x * 1.04},-52 {x * 0.9},{-88 + abs(x) / 6}"
        layer.stroke(bar, 2.6, "#5C2818" if lit else "#1A1830")
    base.turn(layer, "0,0! 20,0! 20,-4! 15,-6! 26,-13! 33,-16! 33,-22! 30,-23", "#5C3C48", 0.8)
    snow = "-43,-85! -34,-98 -20,-108 -8,-112! 6,-108 24,-103 40,-88! 26,-94 12,-94 -6,-97 -24,-92"
    layer.fill(snow, linear(-40, 0, 40, 0, "#4C5C9C", "#6074B4", "#94ACE0"))
    layer.line("-16,-123 -6,-131 9,-129", 5, "#7C90CC")
    for x in rng.uniform(-41, 41, 20):
        top, length = -80 - 7 * np.sqrt(1 - (x / 42) ** 2), rng.uniform(0.4, 1) ** 3 * 26
        spike = [(x - 1.3, top), (x + 1.3, top), (x + length * 0.2, top + length)]
        layer.fill(spike, "#FFD8A0" if lit else "#8CA0D8", 0.85)


def _lens(layer: Layer, lit: bool) -> None:
    burning = radial(0, -LENS_HEIGHT, 44, "#FFFFF0", (0.3, "#FFE098"), (0.65, "#F8A040"), "#B85420")
    layer.fill(_GLASS, burning if lit else linear(-33, 0, 33, 0, "#303C68", "#121430", "#1C2444", "#5C70A8"))
    with layer.clip(_GLASS):
        for y in range(-76, -20, 6):
            prism = f"-34,{y} 0,{y - 5} 34,{y}"
            layer.stroke(prism, 1, "#C86424" if lit else "#0A0A1C", alpha=0.6)
            layer.line(
                f"8,{y - 3} 20,{y - 1.8} 32,{y + 1.2}", 1.4, "#FFF0C8" if lit else "#8CA4DC", alpha=0.6
            )
        layer.fill(oval(0, -55, 15), "#FFECB0" if lit else "#161A38")
        for radius in (15, 11, 7):
            ring = (
                linear(-10, -68, 10, -42, "#E89040", "#FFF8E0")
                if lit
                else linear(-10, -68, 10, -42, "#6C80B8", "#0C0C20", "#44548C")
            )
            layer.stroke(oval(0, -55, radius), 1.2, ring)
        if lit:
            layer.line("0,-46 0.6,-55 -0.4,-66", 7, "#FFFFFF", (0.5, 1, 0.6, 0))
        else:
            layer.fill(oval(-33, -40, 17, 30), "#8C9CD0", 0.5, 5)
