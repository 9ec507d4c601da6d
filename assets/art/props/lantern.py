"""A hurricane lantern, 36 centimetres tall."""

from assets.art.kit.curves import HEAD, oval
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import radial

FLAME_HEIGHT = 13
_GLOBE = "-3.6,-22! 3.6,-22! 6.2,-14 4.4,-7.5! 0,-6.8 -4.4,-7.5! -6.2,-14"


def lantern(layer: Layer, pitch: float = 0.12, burning: bool = True, frame: str = "#54242A") -> None:
    glow = "#FFC070" if burning else "#D8B8C8"
    tin = Lathe("#8880A8", [((0, 1, 0.3), glow, 1.5), ((1, 0.2, 0.2), "#6C9CFF", 0.5)], pitch)
    tin.turn(layer, "8,0! 8,-1! 7.4,-1.2! 7.2,-4 4,-5.6! 4.2,-7.6! 0,-7.6", "#9A4038", 0.8)
    if burning:
        layer.fill(_GLOBE, radial(0, -13, 10, "#FFF0C0", (0.35, "#F4B860"), "#C06C30"))
        layer.line("0,-9 0.3,-13 -0.2,-18", 3, "#FFFFF4", (0.4, 1, 0.7, 0))
    else:
        layer.fill(_GLOBE, "#C8B8C8", 0.45)
    layer.line("-3,-20.5 -4.9,-15 -4.2,-10.5", 0.8, "#FFFFFF", alpha=0.6)
    for hand in (-1, 1):
        with layer.at(scale=hand):
            layer.stroke("-4.6,-8 1.5,-12.5 5.6,-18", 0.28, "#5A2C20")
            layer.stroke("6.6,-4 8.8,-8! 8.4,-22! 6.6,-26 2.5,-27", 1.4, frame)
            layer.line("8,-8 7.9,-16 7.6,-22", 0.5, glow, HEAD, alpha=0.85)
    cap = Lathe("#8880A8", [((0, -1, 0.5), glow, 1.2), ((1, 0.4, 0.2), "#6C9CFF", 0.5)], pitch)
    cap.turn(layer, "5,-21.6! 3.2,-24! 3,-28! 4.6,-28.4! 2.5,-30 0,-30.4", "#9A4038", 0.8)
    layer.stroke("-8.4,-23 -6,-33 0,-37 6,-33 8.4,-23", 0.5, frame)
    layer.fill(oval(3, -5.4, 0.9), "#E8BC68")
