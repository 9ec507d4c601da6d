"""What a track-walker keeps in a tunnel, and the ice that grows there."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import HEAD, oval
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix, radial


def brazier(layer: Layer, rng: Generator, lathe: Lathe) -> None:
    """An oil drum's end, punched with holes and stood on three legs."""
    layer.fill(oval(0, 0, 28, 6), "#140A18", 0.7, 2)
    for leg in ("-13,-16 -20,1", "13,-16 20,1", "2,-16 3,4"):
        layer.stroke(leg, 2.2, "#241820")
    lathe.turn(layer, "16,-13! 17,-15! 20,-40! 21.5,-41! 21,-42!", "#483838", 0.6)
    layer.fill(oval(0, -42, 20, 3.8), radial(0, -42, 20, "#FFE090", "#E86020"))
    for row, y in enumerate((-19, -26, -33)):
        for angle in np.arange(-1.2 + row % 2 * 0.2, 1.3, 0.4):
            hole = oval((17 + row) * np.sin(angle), y + 3 * np.cos(angle), 1.6 * np.cos(angle), 1.7)
            layer.fill(hole, mix("#F06820", "#FFD070", rng.random()))
    for colour, width, reach in (("#F07828", 9, 30), ("#FFD878", 6, 19)):
        for x in np.linspace(-13, 13, 7):
            tip = -44 - reach * rng.uniform(0.5, 1) * (1 - abs(x) / 24)
            flame = f"{x},-41 {x * 0.9 + rng.normal(0, 1.5)},{tip / 2 - 21} {x * 0.6},{tip}"
            layer.line(flame, width, colour, HEAD, alpha=0.8, blur=0.4)
    for x in range(-16, 17, 4):
        layer.fill(oval(x, -40.5, 3, 2.2, rng.uniform(0, 180))[::11], mix("#38140C", "#C84418", rng.random()))
    for x, y in rng.normal((2, -84), (9, 16), (16, 2)):
        layer.fill(oval(x, y, 0.35, 0.8, 20), "#FFC868")


def upturned_bucket(layer: Layer, lathe: Lathe) -> None:
    layer.fill(oval(5, 0, 21, 5), "#140A18", 0.7, 2)
    outline = "16,0! 16,-1.6! 15,-2! 13.8,-12! 14.4,-13! 13.4,-14! 10.4,-27! 11,-29! 9.8,-29! 0,-29"
    lathe.turn(layer, outline, "#9098A4", 1)
    layer.stroke("-15,-4 -12,4 4,7 15,-3", 0.8, "#302830")
    layer.line("3,-24 6,-19! 4,-15", 1.4, "#282030", alpha=0.6)


def icicle(layer: Layer, length: float, glint: str) -> None:
    width, spine = 2.4 + length * 0.055, [(0, -3), (0, length)]
    ice = linear(0, -3, 0, length, "#34447C00", (0.12, "#3C5090"), mix("#5C78C0", glint, 0.6))
    layer.line(spine, width, ice, (1.5, 0.8, 0.66, 0.42, 0.3, 0), alpha=0.9)
    layer.line([(-width * 0.25, 2), (0, length * 0.94)], width * 0.24, glint, (0, 1, 0.4, 0.9, 0.3, 0.5, 0))
