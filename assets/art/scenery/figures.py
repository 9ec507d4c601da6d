"""People too far off to have faces."""

from functools import partial
from typing import Literal

from assets.art.kit.camera import X, Y
from assets.art.kit.curves import Array, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import Shape, mix
from assets.art.props.lantern import lantern
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.terrain import SNOW

Who = Literal["nana", "traveller", "waving", "signalling"]
RED_LANTERN = X * 0.62 + Y * 1.75
"""From the feet of a figure who is signalling."""

_COAT = "-9,-146! -19,-139! -19,-108 -25,-50! 2,-46 29,-53! 18,-108 19,-139! 9,-146!"


def figure(land: Landscape, foot: Array, who: Who, rim: str) -> None:
    land.shadow([foot - X * 0.2, foot - X * 0.3 + Y, foot + Y * 1.7, foot + X * 0.3 + Y, foot + X * 0.2], 1.5)
    land.add(foot[2] - 2.2, partial(_draw, land, foot, who, rim))


def _draw(land: Landscape, foot: Array, who: Who, rim: str) -> None:
    layer = land.layer
    coat = mix(land.air.tone("#323C70" if who == "nana" else "#484858", foot, -Y, 0), "#20204C", 0.5)

    def part(shape: Shape, colour: str) -> None:
        layer.fill(shape, colour)
        layer.edge(shape, -2.2, 1.2, rim, alpha=0.75)

    with land.camera.card(layer, foot, 0.0094 if who == "nana" else 0.01):
        layer.fill(oval(0, 1, 30, 4), land.air.tone(SNOW, foot, -Y, 0), 0.8, 2)
        layer.line("-9,-56 -11,-26 -12,2", 15, "#1C1834", (1, 0.75, 0.8))
        layer.line("10,-56 12,-30 10,-3", 15, "#1C1834", (1, 0.75, 0.8))
        layer.line("-15,-137 -24,-112 -25,-84", 12, coat, (1, 0.95, 0.7))
        raised = who in ("waving", "signalling")
        layer.line("13,-134 38,-154 50,-188" if raised else "15,-137 24,-112 23,-86", 12, coat, (1, 0.9, 0.6))
        for x, y, size in (
            (-13, 0, 8),
            (12, -3, 8),
            (-25, -81, 5),
            (50, -190, 5) if raised else (23, -83, 5),
        ):
            layer.fill(oval(x, y, size, 5.5), "#1C1834")
        part(_COAT, coat)
        if who == "nana":
            part("0,-173 12,-164 16,-138 27,-104! 12,-108! 8,-98! -10,-108 -14,-138 -12,-164", "#38203C")
            _scarf(layer)
        else:
            part(oval(0, -158, 9, 12.5), "#282038")
            part("-11,-154! -11,-167 0,-174 11,-167 12,-154! 8,-162! -8,-162!", coat)
        if who == "signalling":
            with layer.at(50, -192, -32, 1.15), layer.at(0, 33):
                lantern(layer)
                layer.fill(oval(0, -14, 7, 9), "#FF4838", 0.85)


def _scarf(layer: Layer) -> None:
    layer.line("-14,-148 0,-144 14,-148", 12, "#D83048", (0.8, 1, 0.8))
    layer.line("10,-147 30,-140 48,-143 68,-131", 11, "#E83C50", (0.8, 1, 0.8, 1))
    layer.line("10,-145 26,-130 42,-120", 9, "#A82440", (0.8, 1, 0.9))
