"""Fur: a tufted outline filled with short strokes that follow the lie of the pelt."""

import numpy as np
from numpy.random import Generator

from assets.art.figure.cloth import Fabric
from assets.art.kit.curves import Array, curve, resample
from assets.art.kit.layer import Layer
from assets.art.kit.paint import path


def fur(layer: Layer, rng: Generator, shape: str, pelt: Fabric, parting: tuple[float, float]) -> None:
    """The hairs lie away from `parting`."""
    smooth = curve(shape, closed=True)
    rim = resample(smooth, int(np.hypot(*np.diff(smooth, axis=0).T).sum() / 10))
    outline = _tufted(rng, rim, np.array(parting))
    layer.cast(outline, 3, 9, "#24142C", 0.4, 1.5)
    layer.stroke(path(outline), pelt.ink_width * 1.6, pelt.ink)
    layer.fill(outline, pelt.base)
    low, high = rim.min(0), rim.max(0)
    with layer.clip(outline):
        layer.edge(outline, -12, -16, pelt.shade, alpha=0.85, blur=9)
        layer.edge(outline, 9, 12, pelt.light, alpha=0.6, blur=8)
        layer.edge(outline, -6, -11, pelt.shade, alpha=0.5, blur=0.6)
        for root in rng.uniform(low, high, (int(np.prod(high - low) / 170), 2)):
            # Pale tufts gather at the top, where the light falls.
            pale = rng.random() > (root[1] - low[1]) / (high[1] - low[1]) * 0.7 + 0.2
            heading = np.angle(complex(*(root - parting))) + rng.normal(0, 0.25)
            with layer.at(root[0], root[1], np.degrees(heading), rng.uniform(0.6, 1.2)):
                tuft = "0,-5! 9,-6 17,-3! 9,-2! 22,2! 10,2.5! 15,7! 6,5 0,2! 4,-1!"
                layer.fill(tuft, pelt.light if pale else pelt.shade, rng.uniform(0.2, 0.5), 0.4)


def _tufted(rng: Generator, rim: Array, parting: Array) -> Array:
    steps = np.diff(rim, axis=0)
    clockwise = np.sign((rim[:-1, 0] * steps[:, 1] - rim[:-1, 1] * steps[:, 0]).sum())
    points = []
    for start, step in zip(rim, steps, strict=False):
        outward = np.array([step[1], -step[0]]) * clockwise
        lie = (start - parting) / np.hypot(*(start - parting))
        reach = rng.uniform(0.05, 0.75) ** 1.5
        points += [start, start + step / 2 + outward * reach + lie * 9 * reach]
    return np.array(points)
