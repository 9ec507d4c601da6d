"""Grain and boards, painted on any flat surface in centimetres."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import rect


def grain(layer: Layer, rng: Generator, width: float, height: float) -> None:
    """Streaks along the longer side of a rectangle at the origin."""
    length, breadth = max(width, height), min(width, height)
    if length < 3 * breadth:
        return
    with layer.clip(rect(0, 0, width, height)):
        for _ in range(min(90, int(length * breadth / 70))):
            start, offset, run = rng.uniform(-20, length), rng.uniform(0, breadth), rng.uniform(15, 80)
            sway, swell = rng.uniform(-0.8, 0.8), rng.uniform(0.12, 0.5)
            streak = np.array([(0, 0), (run / 2, sway - swell), (run, 0), (run / 2, sway + swell)])
            streak += start, offset
            colour = "#2A1418" if rng.random() < 0.7 else "#FFE0B8"
            layer.fill(streak if width > height else streak[:, ::-1], colour, rng.uniform(0.08, 0.26))


def boards(
    layer: Layer, rng: Generator, width: float, height: float, step: float, *, rough: bool = False
) -> None:
    """Upright boards over a painted rectangle. Rough ones have joints, nails and knots."""
    for x in np.arange(0, width, step).tolist():
        with layer.at(x, 0):
            layer.fill(
                rect(0, 0, step, height), "#2A1418" if rng.random() < 0.5 else "#FFD8A0", rng.uniform(0, 0.14)
            )
            grain(layer, rng, step, height)
            layer.stroke([(0, 0), (0, height)], 0.7, "#24121A", alpha=0.75)
            layer.stroke([(0.7, 0), (0.7, height)], 0.4, "#FFE0B8", alpha=0.2)
            for y in np.arange(rng.uniform(0, 160), height - 5, 170).tolist() if rough else ():
                layer.stroke([(0, y), (step, y)], 0.6, "#24121A", alpha=0.6)
                for nail in (0.25, 0.75):
                    layer.fill(oval(step * nail, y + 3, 0.45), "#1A1018", 0.8)
                knot_x, knot_y = rng.uniform(3, step - 3), rng.uniform(10, height - 10)
                for radius in (0.4, 1.1, 2):
                    layer.stroke(
                        oval(knot_x, knot_y, radius, radius**1.5 * 2.4),
                        0.45,
                        "#2A1418",
                        alpha=0.4 / radius**0.5,
                    )
