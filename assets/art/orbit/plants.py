"""Strawberries: leaf, flower, fruit and the whole plant."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import curve, oval, resample
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix, path, radial

BERRY = path("0,-40 26,-44 44,-20 36,18 14,48 0,55 -14,48 -36,18 -44,-20 -26,-44")
_SEPAL = path("0,0! 9,14 0,38! -8,14")
_SEED = path("0,-3.2! 1.7,1 0,2.8 -1.7,1")
_BLADE = resample(curve("0,0 24,-28 34,-62 0,-100 -34,-62 -24,-28 0,0"), 45)
_TEETH = np.where(np.arange(45) % 2, 1.05, 0.95)[:, None]
_LEAFLET = path((_BLADE - (0, -35)) * _TEETH + (0, -35))
_HALF = path([(0, 0), (0, -104), (18, -92), (32, -64), (23, -28)])


def berry(layer: Layer, ripe: bool = True, close: bool = True) -> None:
    """About 100 tall, around the origin."""
    skin = ("#FF8672", "#F02C40", "#B4122E", "#680C34") if ripe else ("#FFFBD8", "#D8E49C", "#6C9C68")
    layer.fill(BERRY, radial(-14, -16, 74, *skin))
    if close:
        layer.edge(BERRY, -4, -2, "#FF8CC8", alpha=0.55, blur=2)
        layer.stroke(BERRY, 1.2, "#58102C", alpha=0.8)
        layer.fill(oval(-21, -10, 8, 17, 8), "#FFFFFF", 0.5, 4)
        for row, half in enumerate((39, 41, 38, 32, 24, 14)):
            for turn in np.arange(-1.2 + row % 2 * 0.24, 1.3, 0.48 if row < 5 else 0.96).tolist():
                with layer.at(half * np.sin(turn), row * 13 - 27 + 5 * np.cos(turn), turn * row * 5):
                    layer.fill(oval(0, 0, 3.2, 4.6), "#7C0C28", 0.4)
                    layer.fill(oval(0.6, 4.6, 2.2, 0.8), "#FFD8D0", 0.55 if turn < 0.3 else 0.15)
                    layer.fill(_SEED, "#FFDE8C")
    else:
        layer.fill(oval(-18, -12, 8, 14), "#FFE4DC", 0.7)
    for angle in (-104, 104, -68, 68, -24, 26):
        with layer.at(0, -44, angle, 1, 0.6 + abs(angle) / 220):
            layer.fill(_SEPAL, linear(-8, 0, 9, 24, "#A4DC68", "#2C7844"))
            layer.stroke(_SEPAL, 1, "#1A4834")
    layer.stroke([(0, -44), (1, -54), (6, -63)], 4.5, "#5CA04C")


def leaf(layer: Layer, lit: float, close: bool = True) -> None:
    """Three toothed leaflets, 100 long, which meet at the origin."""
    tip, base = mix("#16484C", "#A8E070", lit), mix("#0A2434", "#2C8850", lit)
    for angle, size in ((-78, 0.86), (78, 0.86), (0, 1)):
        with layer.at(0, 0, angle, size):
            layer.fill(_LEAFLET, linear(0, 0, 0, -100, base, tip))
            layer.fill(_HALF, "#0C3040", 0.2)
            layer.stroke(_LEAFLET, 1.8, "#0C2C30", alpha=0.6)
            if close:
                vein = mix(tip, "#F0FFC0", 0.5 * lit)
                layer.stroke([(0, 0), (0, -92)], 2, vein, alpha=0.7)
                for y in (-18, -36, -54, -70):
                    reach = 26 - abs(y + 42) * 0.35
                    layer.stroke([(-reach, y - 21), (0, y), (reach, y - 21)], 1.3, vein, alpha=0.45)


def flower(layer: Layer) -> None:
    for angle in range(0, 360, 72):
        with layer.at(0, 0, angle):
            layer.fill(oval(0, -28, 19, 22), linear(0, 0, 0, -44, "#C8B4CC", "#FFF6F0"))
    layer.fill(oval(0, 0, 14), radial(-3, -3, 18, "#FFEC80", "#D89830"))


def plant(layer: Layer, rng: Generator, close: bool = True, fruit: int = 2) -> None:
    """About 300 wide. It is rooted at the origin, and its fruit hangs below."""
    for lit in np.linspace(0.1, 1, 12).tolist():
        x, y = rng.uniform(-115, 115), rng.uniform(-150, 5)
        layer.stroke([(0, 0), (x * 0.4, y * 0.7), (x, y)], 4, mix("#16484C", "#6CA850", lit))
        with layer.at(x, y, x * 0.6 + rng.normal(0, 35), rng.uniform(0.55, 0.8), rng.uniform(0.42, 0.66)):
            leaf(layer, lit * rng.uniform(0.7, 1), close)
    if rng.random() < 0.6:
        with layer.at(rng.uniform(-90, 90), rng.uniform(-130, -20), rng.uniform(0, 70), 0.46, 0.4):
            flower(layer)
    for _ in range(fruit):
        x, y = rng.uniform(-110, 110), rng.uniform(45, 125)
        layer.stroke(f"0,0 {x * 0.7},{y * 0.05 - 8} {x},{y - 24}", 3.5, "#6CA850")
        ripe = rng.random() < 0.85
        with layer.at(x, y, rng.normal(0, 12), rng.uniform(0.5, 0.66) if ripe else 0.38):
            berry(layer, ripe, close)
