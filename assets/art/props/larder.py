"""Food hung up to dry, and a bamboo tray. In centimetres, from a nail at the origin."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix


def _twine(layer: Layer, length: float, width: float) -> None:
    layer.cast(oval(0, length / 2 + 6, width, length / 2), 3, 3, "#40243C", 0.4, 2.6)
    layer.stroke([(0, 0), (0, length)], 0.6, "#8C6C44")
    layer.fill(oval(0, 0, 0.8), "#30242C")


def chillies(layer: Layer, rng: Generator, length: float) -> None:
    _twine(layer, length, 7)
    for y in np.arange(length, 6, -0.55).tolist():
        bend = rng.normal(0, 1.3)
        pod = f"0,0 {bend},5 {bend * -0.6},{rng.uniform(9, 12)}"
        with layer.at(rng.normal(0, 0.6), y, rng.uniform(-52, 52)):
            layer.line(pod, 2.7, "#5C1420", (0.6, 1, 0.7, 0.1))
            layer.line(pod, 2.1, mix("#A82028", "#F05434", rng.random()), (0.6, 1, 0.7, 0))
            layer.line([(-0.4, 1.4), (bend - 0.4, 5.4)], 0.55, "#FFC0A0", alpha=0.7)
            layer.fill(oval(0, 0, 0.7), "#687038")


def maize(layer: Layer, rng: Generator, length: float) -> None:
    _twine(layer, length + 10, 10)
    cob = "-2.2,4! -2.9,11 -1.8,20 0,22.4 1.8,20 2.9,11 2.2,4!"
    for i, y in enumerate(np.arange(length, 3, -3.4).tolist()):
        with layer.at(0, y, (-30, 28, -4)[i % 3] + rng.normal(0, 6)):
            layer.cast(cob, 0.6, 1, "#502818", 0.5, 0.7)
            layer.fill(
                cob, linear(-3, 0, 3, 0, "#FFDC68", mix("#F4B438", "#E88828", rng.random()), "#B06424")
            )
            with layer.clip(cob):
                for x in (-1.7, -0.6, 0.6, 1.7):
                    layer.stroke(f"{x * 0.8},4 {x},11 {x * 0.4},22", 0.2, "#8C4C1C", alpha=0.6)
                for row in np.arange(5, 22, 1.1).tolist():
                    layer.stroke(f"-3,{row} 0,{row + 0.5} 3,{row}", 0.16, "#8C4C1C", alpha=0.5)
            layer.contour(cob, 0.3, "#70381C")
            for x in (-2, 2, 0):
                layer.line(
                    f"{x},5.4 {x * 0.8},1 {rng.normal(0, 1.4)},-4",
                    2.2,
                    mix("#F8ECC4", "#C0A06C", rng.random()),
                )


def garlic(layer: Layer, rng: Generator, length: float) -> None:
    _twine(layer, length, 5)
    layer.line([(0, 2), (0, length + 12)], 3, "#C8AC78")
    bulb = "0,-4.4! 1.2,-2.2 3.2,0.6 0,3 -3.2,0.6 -1.2,-2.2"
    for i, y in enumerate(np.arange(length, 8, -2.6).tolist()):
        side = (-1, 1, 0)[i % 3]
        with layer.at(side * 3.2, y, side * -28 + rng.normal(0, 8)):
            layer.fill(bulb, linear(-3, -2, 3, 2, "#FFFCF0", "#F0E0D4", "#B898A8"))
            layer.contour(bulb, 0.3, "#806070")
            for x in (-1.3, 1.1):
                layer.line(f"0,-3 {x},0 {x * 0.5},2.8", 0.3, "#A07890")


def bamboo_tray(layer: Layer, radius: float) -> None:
    rim = oval(0, radius + 3, radius)
    layer.cast(rim, -2, 3, "#40243C", 0.45, 2)
    layer.stroke([(0, 0), (0, 4)], 0.6, "#8C6C44")
    layer.fill(rim, "#DCB474")
    with layer.clip(rim), layer.at(0, radius + 3, 40):
        steps = np.arange(-radius, radius, 2.2).tolist()
        for row, y in enumerate(steps):
            for x in steps[row % 4 :: 4]:
                layer.stroke([(x, y), (x + 3, y)], 1.6, "#A47440", alpha=0.65)
    layer.edge(rim, 3, 3, "#6C4428", alpha=0.5, blur=2)
    layer.stroke(rim, 3, "#7C502C")
    layer.stroke(rim, 1.8, "#D4A464")
