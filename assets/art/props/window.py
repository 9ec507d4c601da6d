"""What winter does to a pane of glass."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.layer import Layer
from assets.art.kit.paint import rect


def frost(layer: Layer, rng: Generator, width: float, height: float, colour: str, ferns: int = 0) -> None:
    """Mist round the edge of a pane at the origin, snow on its ledge, and ferns of ice."""
    layer.stroke(rect(0, 0, width, height, 9), 6, colour, alpha=0.2, blur=3)
    left, right = height - rng.uniform(3, 10), height - rng.uniform(2, 7)
    sag = f"{width * rng.uniform(0.35, 0.7)},{height - rng.uniform(1.5, 3)}"
    layer.fill(f"0,{height}! 0,{left}! {sag} {width},{right}! {width},{height}!", colour, 0.85, 0.4)
    for _ in range(ferns):
        x, y = (
            (rng.choice([0, width]), rng.uniform(0, height))
            if rng.random() < 0.6
            else (rng.uniform(0, width), height - 2)
        )
        inwards = np.degrees(np.arctan2(height / 2 - y, width / 2 - x)) + rng.normal(0, 28)
        length = rng.uniform(3, 11)
        with layer.at(x, y, inwards):
            for along in np.arange(0, length, 0.7).tolist():
                barb, bend = (length - along) * 0.24, along**2 / 40
                layer.stroke(
                    [(along + barb, bend - barb), (along, bend), (along + barb, bend + barb)],
                    0.16,
                    colour,
                    alpha=0.5,
                )
