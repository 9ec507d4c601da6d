"""Signs of feeling that anyone may wear, around their own origin."""

from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, path


def drop(layer: Layer, shape: str, x: float, y: float, glint: float) -> None:
    layer.fill(shape, linear(x, y - glint * 6, x, y + glint * 4, "#F4FAFF", "#A8CCF8"), 0.92)
    layer.stroke(path(shape), glint * 0.5, "#7478C0", alpha=0.85)
    layer.fill(oval(x, y, glint * 0.8, glint * 1.2), "#FFFFFF")


def bead(layer: Layer) -> None:
    drop(layer, "0,-24! 7,-8 13,8 0,21 -13,8 -7,-8", -5, 7, 3.4)


def vein(layer: Layer) -> None:
    for colour, width in (("#FFF0F0", 12), ("#F0384C", 7)):
        for angle in range(0, 360, 90):
            with layer.at(degrees=angle):
                layer.line("6,-26 10,-10 26,-6", width, colour, (0.5, 0.9, 1, 0.9, 0.5))
