"""A wall clock without hands: the game draws those, at story time."""

import numpy as np

from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear

FACE_RADIUS = 24.3
_INK = "#3A2430"


def clock(layer: Layer, lit: str, shaded: str) -> None:
    layer.fill(oval(3, 4, 31), "#1A1024", 0.5, 2.5)
    layer.fill(oval(0, 0, 30), linear(-30, -20, 30, 20, "#9A5C38", "#3A2028"))
    layer.stroke(oval(0, 0, 28), 0.8, linear(-25, -20, 15, 15, "#E0A068", "#3A2028"), alpha=0.7)
    layer.fill(oval(0, 0, 25.5), linear(-25, -20, 25, 20, "#F0C878", "#8A5C38"))
    face = oval(0, 0, FACE_RADIUS)
    layer.fill(face, linear(-24, 0, 24, 8, lit, shaded))
    layer.edge(face, 1.4, 1.4, "#5A3838", alpha=0.4, blur=0.9)
    for minute in range(60):
        with layer.at(degrees=minute * 6):
            layer.stroke([(0, -23), (0, -21.6)], 0.3 if minute % 5 else 0.9, _INK)
    for hour in range(1, 13):
        angle = hour * np.pi / 6
        layer.text(
            str(hour), 17.4 * np.sin(angle), 2.1 - 17.4 * np.cos(angle), 5.8, _INK, serif=True, centred=True
        )
    layer.fill(oval(0, 0, 0.9), _INK)
