"""Where things stand at the halt, and the lie of its ground."""

import numpy as np

from assets.art.kit.camera import Camera
from assets.art.kit.curves import Array
from assets.art.kit.pixels import Noise, ramp
from assets.art.scenery import railway
from assets.art.scenery.relief import drifts, mountains

CAMERA = Camera(height=3.3, horizon=510)


def _climb(z: Array) -> Array:
    return np.asarray(np.interp(z, (30, 42, 60, 130, 200), (0, 0.4, 2.2, 13, 15)))


LINE = railway.route("9.4,3 6.6,14 3.2,28 1.2,44 4,62 13,82 18,104 12,128")
LINE[:, 1] = _climb(LINE[:, 2])
HOUSE, BOARD, POST = np.array([-6.3, 0.3, 18.5]), np.array([-4.3, 0.25, 12.8]), np.array([-3.3, 0.3, 15.6])
BENCH = np.array([-9.6, 0.3, 15])
SUMMITS = ((1130, 150, 3400), (1600, 230, 3000), (800, 250, 4200), (330, 210, 3000), (1900, 330, 1500))
DECK = 0.3
"""The platform's height when it is bare."""
PASS_LAMP = (1376, 274)
"""In the picture."""


def relief(noise: Noise, snowy: bool, x: Array, z: Array) -> Array:
    off_line = railway.offset_from(LINE)(x, z)
    deck = ramp(off_line, -2.1, -2.5) * ramp(z, 36, 32)
    lumps = (drifts(noise, x, z) + 0.24) * (0.08 + 0.92 * ramp(abs(off_line), 1.1, 4))
    if snowy:
        surface = lumps * (1 - 0.6 * deck) - 0.04 + deck * 0.24
    else:
        surface = (lumps * (0.45 + 0.55 * ramp(z, 30, 40)) - 0.04) * (1 - deck) + deck * DECK
    banks = (abs(x - 4) - 13 - z * 0.1).clip(0, 60) * (0.2 + noise.ridged(x / 40, z / 40, 5) * 0.4)
    near = (_climb(z) + banks * ramp(z, 20, 60)) * ramp(z, 420, 200)
    return np.asarray(surface + near + mountains(noise, CAMERA, x, z, SUMMITS))
