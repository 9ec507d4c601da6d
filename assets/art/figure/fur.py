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
    rim = resample(smooth, int(np.hypot(*np.diff(smooth, axis=0).T).sum() / 13))
    outline = _tufted(rng, rim, np.array(parting))
    layer.cast(outline, 3, 9, "#24142C", 0.4, 1.5)
    layer.stroke(path(outline), pelt.ink_width * 1.6, pelt.ink, alpha=0.9)
    layer.fill(outline, pelt.base)
    low, high = rim.min(0), rim.max(0)
    with layer.clip(outline):
        layer.edge(outline, -12, -16, pelt.shade, alpha=0.85, blur=9)
        layer.edge(outline, 9, 12, pelt.light, alpha=0.6, blur=8)
        layer.edge(outline, -6, -11, pelt.shade, alpha=0.5, blur=0.6)
        for root in rng.uniform(low, high, (int(np.prod(high - low) / 150), 2)):
            # Pale tufts gather at the top, where the light falls.
            pale = rng.random() > (root[1] - low[1]) / (high[1] - low[1]) * 0.7 + 0.2
            heading = np.angle(complex(*(root - parting))) + rng.normal(0, 0.25)
            with layer.at(root[0], root[1], np.degrees(heading), rng.uniform(0.6, 1.2)):
                for across in (-4, 0, 4):
                    hair = f"0,{across} 9,{across * 1.2 - 1.5} {22 - abs(across)},{across * 0.6 + 2}"
                    layer.line(hair, 2.8, pelt.light if pale else pelt.shade, alpha=rng.uniform(0.15, 0.45))


def _tufted(rng: Generator, rim: Array, parting: Array) -> Array:
    """Each tuft swells, curls to a point and falls back. Straight-sided ones look like a saw."""
    steps = np.diff(rim, axis=0)
    clockwise = np.sign((rim[:-1, 0] * steps[:, 1] - rim[:-1, 1] * steps[:, 0]).sum())
    t = np.linspace(0, 1, 6)[:, None]
    tufts = []
    for start, step in zip(rim, steps, strict=False):
        outward = np.array([step[1], -step[0]]) * clockwise
        reach = rng.choice((0.06, 0.12, 0.25, 0.42))
        run = t if step @ (start - parting) > 0 else 1 - t
        tufts.append(start + step * t + outward * reach * (1 - (1 - run) ** 2))
    return np.vstack(tufts)
