"""Short black hair, parted at the side and lifted a little by the wind. In head space."""

from functools import cache

import numpy as np
from numpy.random import Generator

from assets.art.figure.lock import LockShape
from assets.art.kit.curves import Array, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import Colour, linear

INK, DARK, SHEEN = "#0E0E1C", "#14162A", "#5C6C94"
CAP = (
    "-88,10! -102,-24 -109,-68 -98,-114 -60,-148 -6,-161 34,-157! 70,-146 102,-112 113,-66 108,-24 99,-6! "
    "88,-4 84,8! 81,24! 76,-10 72,-50 58,-82 34,-96! -10,-86 -60,-62 -83,-28"
)


def _tone() -> Colour:
    return linear(0, -165, 0, 20, "#2C3048", (0.3, "#343A54"), (0.62, "#262A40"), "#2E2A3C")


def _ring(x: Array) -> Array:
    """The height of the highlight."""
    return np.asarray(-110 + (x - 4) ** 2 / 520)


def _tuft(spec: str, width: float, *splits: tuple[float, ...]) -> list[LockShape]:
    lock = LockShape(spec, width)
    return [*(lock.split(*split) for split in splits), lock]


@cache
def fringe() -> list[LockShape]:
    return [
        *_tuft("60,-110 83,-70 86,-24 80,28", 19),
        *_tuft("38,-130 74,-102 94,-58 97,-6", 28, (-0.5, 6, 0.9)),
        *_tuft("34,-126 59,-102 72,-66 71,-26", 25, (-0.5, -8, 0.86)),
        *_tuft("-30,-130 -78,-90 -95,-36 -87,24", 26),
        *_tuft("20,-140 -44,-122 -86,-74 -101,-10", 36, (0.5, 9, 0.95)),
        *_tuft("28,-134 -24,-118 -61,-78 -80,-22", 38, (-0.6, -8, 0.95)),
        *_tuft("36,-128 25,-106 17,-76 22,-42", 20),
        *_tuft("32,-130 -6,-112 -35,-76 -54,-33", 38, (0.6, 8, 0.92)),
        *_tuft("34,-130 6,-106 -13,-64 -15,-10", 33, (-0.6, -12, 0.92)),
    ]


def _crown() -> list[LockShape]:
    return [
        *_tuft("70,-120 101,-82 111,-46 113,-12", 22),
        *_tuft("44,-146 87,-122 108,-86 123,-52", 27),
        *_tuft("36,-146 66,-146 94,-128 116,-100", 22),
        *_tuft("34,-136 70,-121 95,-86 107,-36", 28),
        *_tuft("-30,-140 -85,-106 -105,-64 -117,-26", 28),
        *_tuft("34,-148 -18,-152 -74,-128 -119,-74", 30, (0.5, 6, 0.85)),
        *_tuft("36,-146 6,-158 -38,-157 -84,-138", 20),
        *_tuft("34,-138 -16,-138 -70,-106 -108,-48", 33),
    ]


def _draw(layer: Layer, rng: Generator, lock: LockShape) -> None:
    layer.cast(lock.shape, 2, 3, linear(0, -135, 0, -80, DARK + "00", DARK), 0.7, 0.5)
    layer.fill(lock.shape, _tone())
    with layer.clip(lock.shape):
        layer.line(lock.along(0.9, 0.25), lock.width * 0.45, DARK, (0, 0.6, 1, 0.7, 0.2), alpha=0.5)
        if lock.spine[0, 1] < _ring(lock.spine[0, :1])[0] and lock.spine[-1, 1] > -100:
            layer.fill(lock.band(rng, _ring, 24, 28), SHEEN, 0.42, 2)
            glint = linear(-110, 0, 110, 0, "#8890B0", (0.3, "#B4BCD8"), (0.7, "#7C8CB8"), "#6478B0")
            layer.fill(lock.band(rng, _ring, 13, 16, 0.24), glint, 0.5, 0.6)
        if lock.width > 18:
            layer.line(lock.along(-0.5, 0.45, 0.96), lock.width * 0.2, SHEEN, alpha=0.3, blur=0.7)
            layer.line(lock.along(rng.uniform(-0.3, 0.5), 0.4, 0.95), 0.9, INK, alpha=0.55)
    for strand, width in ((-1, 1.1), (1, 1.5)):
        pressure = (0, 0.45, 0.85, 1, 0.8, 0.05)
        layer.line(lock.along(strand, rng.uniform(0.08, 0.3)), width, INK, pressure, alpha=0.85)


def nape(layer: Layer) -> None:
    shape = "60,-40! 104,-30! 99,10 88,40! 60,40!"
    layer.fill(shape, "#1E2034")
    layer.contour(shape, 1.4, INK)


def front(layer: Layer) -> None:
    rng = np.random.default_rng(31)
    layer.fill(CAP, _tone())
    layer.contour(CAP, 1.8, INK)
    for lock in (*fringe(), *_crown()):
        _draw(layer, rng, lock)
    layer.fill(oval(-10, -4, 70, 36), "#A87078", 0.3, 14, "atop")  # skin shows through the tips
    layer.line("34,-112 34,-132 35,-156", 1.6, INK, alpha=0.45)
    layer.line("66,-148 104,-116 118,-70 115,-24", 7, "#8CA0E8", alpha=0.4, blur=1, mode="atop")
    layer.line("-10,-164 -66,-147 -104,-106 -116,-50", 5, "#C8C0D8", alpha=0.35, blur=1, mode="atop")
    for stray in (
        "30,-155 -2,-167 -44,-164",
        "-84,-130 -111,-106 -124,-76",
        "24,-116 2,-76 4,-36",
    ):
        layer.line(stray, 1.3, "#2C3048")
