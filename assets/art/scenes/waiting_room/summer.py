"""What the warm months bring into the waiting room: wild flowers and moths."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import HEAD, oval
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import mix, rect

_PETALS = ("#FFFFFF", "#FFD040", "#F080B0", "#FFFFFF", "#9888F0")


def posy(layer: Layer, rng: Generator, lathe: Lathe, count: int) -> None:
    """Stems that stand in a vessel at the origin."""
    for angle in rng.uniform(-48, 48, count):
        with layer.at(0, -12, angle):
            green = lathe.tone(mix("#38703C", "#90B858", rng.random()))
            layer.line(f"0,0 {angle / 40},-9 {angle / 10},{-rng.uniform(14, 22)}", 1.8, green)
    for i, angle in enumerate(rng.permutation(np.linspace(-36, 36, count))):
        length = rng.uniform(12, 27)
        with layer.at(0, -12, angle):
            layer.line(f"0,0 0.8,{-length / 2} 0,{-length}", 0.7, lathe.tone("#487840"), HEAD)
            with layer.at(0, -length, rng.normal(0, 20), 1, rng.uniform(0.6, 1)):
                for turn in np.arange(9) * 0.7:
                    petal = lathe.tone(_PETALS[i % len(_PETALS)], (np.cos(turn) * 0.6, 0.6, 0.7))
                    layer.fill(
                        oval(np.cos(turn) * 1.7, np.sin(turn) * 1.7, 1.3, 0.62, np.degrees(turn)), petal
                    )
                layer.fill(oval(0, 0, 0.85), lathe.tone("#E8A020"))


def jar(layer: Layer, rng: Generator, lathe: Lathe) -> None:
    for x in np.linspace(-3.5, 3.5, 6):
        layer.stroke([(x, -1), (-x * 0.4, -13)], 0.6, lathe.tone("#487840"))
    posy(layer, rng, lathe, 20)
    glass = "-5.5,0! -6,-10 -4.4,-13! -4.6,-15! 4.6,-15! 4.4,-13! 6,-10 5.5,0!"
    layer.fill(glass, lathe.tone("#C8E8E0"), 0.35)
    layer.fill(rect(-5.5, -8, 11, 8, 1), lathe.tone("#78A8A0"), 0.4)
    layer.contour(glass, 0.5, lathe.tone("#E8F8F8"))
    layer.line("-4,-11 -4.4,-6 -4,-2", 1, "#E0E8E8", alpha=0.7)


def moths(layer: Layer, rng: Generator, spots: tuple[tuple[float, float], ...], size: float) -> None:
    """Round a light at the origin."""
    for x, y in spots:
        with layer.at(x, y, np.degrees(np.arctan2(-x, y)) + rng.normal(0, 35), size * rng.uniform(0.8, 1.15)):
            for hand in (-1, 1):
                with layer.at(scale=hand * rng.uniform(0.6, 1), scale_y=1):
                    layer.fill("0,0! 1.9,0.8 1.4,2 0,1.2!", "#785030")
                    layer.fill("0,-0.5! 1.6,-1.3 3,-1.1! 2.2,0.7! 0,0.4!", "#A88050")
                    layer.stroke("1.8,-1.2 1.7,-0.3 1.3,0.5", 0.25, "#503020")
                    layer.stroke("0,-0.9 0.3,-1.6 0.8,-2", 0.12, "#584030")
            layer.fill(oval(0, 0.3, 0.36, 1.3), "#483020")
