"""Paper pinned to a wall."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, rect


def handwriting(
    layer: Layer, rng: Generator, x: float, y: float, width: float, size: float, ink: str = "#3C3458"
) -> None:
    """One line of marks that reads as writing, in no language."""
    for left in np.arange(x, x + width - size, size * 1.15):
        if rng.random() < 0.88:
            layer.stroke(rng.uniform((left, y - size), (left + size, y), (5, 2)), size * 0.15, ink, alpha=0.9)


def characters(layer: Layer, rng: Generator, x: float, y: float, width: float, size: float) -> None:
    """As `handwriting`, to be seen close: level, upright and sweeping strokes in square cells."""
    for left in np.arange(x, x + width - size, size * 1.12).tolist():
        if rng.random() < 0.1:
            continue
        split = rng.choice([0, 0.4])
        with layer.at(left, y - size, rng.normal(-4, 3), size):
            strokes = [
                [(split + rng.uniform(0, 0.2), level), (rng.uniform(0.75, 1), level - 0.06)]
                for level in np.linspace(0.2, rng.uniform(0.55, 0.95), rng.integers(2, 4))
            ]
            stem = rng.uniform(split + 0.25, 0.75)
            strokes.append([(stem, 0), (stem, 0.6), (stem - rng.uniform(0, 0.3), 1)])
            if split:
                strokes += [[(0.26, 0.05), (0, 0.5)], [(0.17, 0.3), (0.15, 1)]]
            elif rng.random() < 0.6:
                strokes.append([(stem, 0.55), (0.95, 1)])
            for stroke in strokes:
                layer.stroke(stroke, 0.075, "#3C3458", alpha=0.85)


def note(layer: Layer, rng: Generator, x: float, y: float, width: float, height: float) -> None:
    """A letter, or a postcard when it is wider than tall."""
    with layer.at(x, y, rng.uniform(-7, 7)):
        layer.fill(rect(0.6, 0.8, width, height), "#2A1620", 0.4)
        layer.fill(rect(0, 0, width, height), str(rng.choice(["#FFF6E4", "#FFE0DC", "#E8E4FF", "#F6E6BC"])))
        if width > height:
            sky = str(rng.choice(["#5C8CC8", "#58A8A0", "#C87888"]))
            layer.fill(rect(1, 1, width - 2, height - 2), linear(0, 0, 0, height, sky, "#F8C8A0"))
            hills = np.column_stack([np.linspace(1, width - 1, 6), rng.uniform(0.35, 0.8, 6) * height])
            layer.fill(np.vstack([hills, [(width - 1, height - 1), (1, height - 1)]]), "#44547C")
        else:
            for line in np.arange(4.5, height - 1.5, 2.4).tolist():
                handwriting(layer, rng, 1.5, line, width * rng.uniform(0.55, 0.88), 1.3)
        layer.fill(oval(width / 2, 1, 0.8), "#D63C4C")
