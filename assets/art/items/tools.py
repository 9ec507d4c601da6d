"""Round items, turned on the lathe."""

from numpy.random import Generator

from assets.art.kit.curves import oval
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear
from assets.art.props import lantern as hurricane
from assets.art.props import tableware

_LATHE = Lathe("#A8A0C8", [((-0.7, 0.5, 0.6), "#FFE4C0", 0.9), ((1, 0.2, -0.1), "#90B0FF", 0.9)], 0.2)


def oil(layer: Layer, rng: Generator) -> None:
    """The can on the signal hut's desk, seen close."""
    with layer.at(40, 230, 0, 1.6):
        handle = "60,-168 124,-172 138,-100 84,-44"
        layer.stroke(handle, 15, "#34484C")
        layer.stroke(handle, 8, linear(80, -170, 140, -60, "#A8C8B0", "#5C80A0"))
        spout = "-70,-40 -122,-130 -152,-212 -186,-244"
        layer.line(spout, 38, "#5C3828", (1, 0.7, 0.48, 0.3))
        layer.line(spout, 31, linear(-190, -240, -70, -40, "#F8D888", "#B88040"), (1, 0.68, 0.44, 0.26))
        layer.line("-92,-62 -130,-136 -157,-210", 5, "#FFF4D0")
        layer.fill("-193,-236! -186,-216 -193,-208 -200,-216", "#FFC850")
        outline = "90,0! 90,-9! 85,-12! 85,-138! 90,-142! 85,-148! 28,-208! 28,-232"
        _LATHE.turn(layer, outline, "#649884", 1.1)
        _LATHE.turn(layer, "35,-226! 35,-246! 12,-252 0,-253", "#E0B060", 1.4)
        label = "-66,-100! -20,-93 34,-94! 34,-22! -20,-21 -50,-25! -57,-36! -66,-38!"
        layer.fill(label, linear(-66, 0, 34, 0, "#FFF0C8", "#D8BC98"))
        layer.text("灯油", -15, -54, 36, "#A82838", serif=True, centred=True)
        layer.text("不能喝", -12, -29, 18, "#303868", tracking=3, centred=True)
        dent = oval(63, -85, 20, 31, 14)
        layer.fill(dent, linear(42, -100, 78, -70, "#24444C", "#4C7878", "#B8DCC8"), 0.9, 4)
        layer.line("66,-116 48,-96 46,-66", 4, "#24444C", blur=1)
        layer.line("80,-100 76,-74 58,-54", 4, "#D0ECD8", blur=1)
        layer.fill(oval(87, -86, 7, 24), "#000000", mode="erase")
        for x, y in rng.uniform((-82, -3), (82, 3), (16, 2)):
            rim = float(rng.choice([-142, -6])) + (85**2 - x**2) ** 0.5 * 0.2
            layer.fill(oval(x, rim + y, rng.uniform(3, 9), rng.uniform(1.5, 4), x / -6), "#844828", 0.85)
        layer.line("10,-204 24,-168 32,-128 33,-108", 10, "#3C3018", (0.6, 1, 0.5, 0.7, 0), alpha=0.55)


def jar(layer: Layer, rng: Generator) -> None:
    with layer.at(0, 280, 0, 3.4):
        tableware.tea_jar(layer, rng, _LATHE)
        tableware.steam(layer, rng, -132, 44, 42, 0.55)


def lantern(layer: Layer, rng: Generator) -> None:
    with layer.at(0, 290, 0, 16):
        layer.glow(0, -14, 15, "#FFB860", 0.9)
        hurricane.lantern(layer, 0.16, frame="#B85450")
