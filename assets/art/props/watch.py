"""A nickel railway pocket watch with its lid open. Its case has a radius of 100."""

import numpy as np

from assets.art.kit.curves import Curve, curve, oval, resample
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, radial, rect

_INK, _EDGE = "#2C2440", "#443C60"
_NICKEL = ("#FFF8EC", "#C4C4D4", (0.55, "#74749C"), (0.78, "#C8D0EC"), "#64608C")


def watch(layer: Layer) -> None:
    """It shows ten past six, when the train is due."""
    _lid(layer)
    layer.stroke(oval(0, -138, 28, 23), 10, _EDGE)
    layer.stroke(oval(0, -138, 28, 23), 6, linear(-28, -160, 28, -115, *_NICKEL))
    layer.fill(rect(-9, -116, 18, 20), linear(-9, 0, 9, 0, *_NICKEL))
    crown = rect(-16, -133, 32, 21, 8)
    layer.fill(crown, linear(-16, 0, 16, 0, "#FFE8B0", "#D8A050", "#845030"))
    for x in range(-11, 12, 4):
        layer.stroke([(x, -130), (x, -115)], 1, "#6C4028", alpha=0.7)
    layer.stroke(crown, 1.6, _EDGE)
    layer.fill(oval(4, 3, 101), _EDGE)
    layer.fill(oval(0, 0, 100), linear(-70, -70, 70, 70, *_NICKEL))
    layer.stroke(oval(0, 0, 100), 2, _EDGE)
    layer.fill(oval(0, 0, 90), linear(-60, -60, 60, 60, "#585478", "#B8B8D0", "#FFFFFF"))
    _dial(layer)
    layer.line("-92,-24 -72,-62 -34,-89", 4.5, "#FFFFFF")
    layer.fill("-74,-18! -52,-56 -8,-77 34,-68! -22,-52", "#FFFFFF", 0.35, 1)


def chain(layer: Layer, spec: Curve) -> None:
    points = curve(spec)
    links = resample(points, int(np.hypot(*np.diff(points, axis=0).T).sum() / 12))
    for i, ((x, y), (dx, dy)) in enumerate(zip(links, np.gradient(links, axis=0), strict=True)):
        link = oval(x, y, 8, (5, 1.2)[i % 2], np.degrees(np.arctan2(dy, dx)))
        layer.stroke(link, 4.8, _EDGE)
        layer.stroke(link, 2.6, linear(x - 5, y - 5, x + 5, y + 5, "#FFF8EC", "#9898BC"))


def _lid(layer: Layer) -> None:
    lid = oval(-138, 0, 46, 97)
    layer.fill(oval(-143, 1, 47, 98), "#74749C")
    layer.fill(lid, linear(-180, -70, -100, 70, *_NICKEL))
    layer.stroke(lid, 2, _EDGE)
    layer.fill(oval(-137, 0, 38, 85), linear(-170, -60, -100, 60, "#64608C", "#B4B4D0", "#FFF4E4"))
    for share in (1, 0.72, 0.66):
        layer.stroke(oval(-137, 0, 38 * share, 85 * share), 1, _EDGE, alpha=0.6)


def _dial(layer: Layer) -> None:
    dial = oval(0, 0, 84)
    layer.fill(dial, radial(-20, -24, 120, "#FFFCF0", "#F8ECD8", "#DCC4B0"))
    layer.edge(dial, 4, 5, "#70587C", alpha=0.45, blur=3)
    for minute in range(60):
        with layer.at(degrees=minute * 6):
            layer.stroke([(0, -80), (0, -75)], 0.8 if minute % 5 else 2.6, _INK)
    for hour in (1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12):
        x, y = 61 * np.sin(hour * np.pi / 6), 7 - 61 * np.cos(hour * np.pi / 6)
        layer.text(str(hour), x, y, 19, "#C02C44" if hour == 12 else _INK, serif=True, centred=True)
    layer.text("铁路", 0, -24, 11, "#843848", serif=True, tracking=2, centred=True)
    layer.stroke(oval(0, 50, 18), 0.9, _INK)
    layer.stroke("4,47 -13,59", 1.2, "#C02C44")
    for degrees, length, width in ((185, 47, 8), (60, 73, 6)):
        with layer.at(degrees=degrees):
            layer.line([(0, 12), (0, -length)], width, "#202858", (0.6, 0.5, 0.55, 1, 0.1))
    layer.fill(oval(0, 0, 5), "#202858")
    layer.fill(oval(-0.5, -0.5, 2.2), "#E8BC68")
