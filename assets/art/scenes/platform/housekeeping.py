"""Signs that someone lives here: washing, a window box, and the harvest hung up to dry."""

from functools import partial

import numpy as np

from assets.art.kit.camera import X, Y, Z
from assets.art.kit.curves import Array, oval
from assets.art.kit.paint import linear, mix, rect
from assets.art.scenery import meadow, railway, station
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.verdure import SUMMER
from assets.art.scenes.platform.site import CAMERA, DECK, HOUSE

_LINE_ENDS, _SAG = np.array([(-8.75, 2.2, 12.2), (-5.65, 2.15, 12.4)]), 0.14
_SHEET = "0,0! 50,1 104,0! 109,56 122,112! 92,116 64,110 36,119 12,115! 3,58"
_SHIRT = "0,0! 48,0! 52,30 68,62! 58,67! 50,48! 53,66! 30,70 10,68! 8,48! 4,72! -7,69! -3,30"
_TOWEL = "0,0! 34,0! 37,32 44,62! 26,66 9,64! 2,32"
_SOCK = "0,0! 9,0! 11,22! 20,29 17,35 2,27!"
_WASH = (
    (0.07, _SHEET, 104, "#F8F4EC", "#88A8D8"),
    (0.48, _SHIRT, 48, "#78A4D8", ""),
    (0.71, _TOWEL, 34, "#F8E0B0", "#E05858"),
    (0.86, _SOCK, 9, "#D84848", ""),
    (0.92, _SOCK, 9, "#D84848", ""),
)
"""How far along the line each hangs, its shape and width in centimetres, its colour, and its stripes'."""


def washing(land: Landscape) -> None:
    start, end = _LINE_ENDS
    for top in _LINE_ENDS:
        foot = top * (1, 0, 1) + Y * DECK
        land.beam(foot - Y * 0.1, top + Y * 0.12, 0.06, railway.TIMBER)
        land.post_shadow(foot, top[1] - DECK, 0.06)
    railway.wire(land, start, end, _SAG, 1.4)
    for along, shape, width, colour, stripes in _WASH:
        left, right = (
            start + (end - start) * t - Y * _SAG * 4 * t * (1 - t) for t in (along, along + width / 310)
        )
        land.add(left[2] - 0.3, partial(_garment, land, left, right, shape, width, colour, stripes))
        drop = Y * min(width / 60, 1.1)
        land.shadow([left, right, right - drop, left - drop], level=DECK)


def _garment(
    land: Landscape, left: Array, right: Array, shape: str, width: float, colour: str, stripes: str
) -> None:
    layer, rng = land.layer, land.rng
    lit, shaded = (land.air.tone(colour, left, (-0.4, 0.5, -1), sun) for sun in (1, 0.15))
    with CAMERA.plane(layer, left, (right - left) / width, -Y / 100):
        layer.fill(shape, linear(0, 0, width * 1.3, 40, lit, mix(lit, shaded, 0.4)))
        with layer.clip(shape):
            for y in (44, 52, 94, 101)[2 * (width > 60) :] if stripes else ():
                layer.stroke(
                    f"-5,{y} {width * 0.4},{y + 2} {width * 0.7},{y - 1} {width + 20},{y}",
                    3,
                    land.air.tone(stripes, left, -Z),
                )
            for x in np.linspace(2, width - 2, 2 + int(width / 22)):
                fold = f"{x},0 {x + rng.uniform(0, 8)},55 {x + rng.uniform(6, 20)},135"
                layer.line(fold, rng.uniform(6, 13), shaded, (0, 0.6, 1, 0.9), alpha=0.6, blur=1)
        layer.edge(shape, -1.5, -1.5, shaded, alpha=0.8)
        for x in (2, width - 4):
            layer.fill(rect(x, -4, 2.2, 9), land.air.tone("#B88850", left))


def window_box(land: Landscape) -> None:
    middle = HOUSE + station.WINDOW * (1, 0, 1) + Y * 0.82 - Z * 0.25
    land.beam(middle - X * 1.05, middle + X * 1.05, 0.24, "#50706C", height=0.2)
    for i, x in enumerate(np.linspace(-0.9, 0.9, 9)):
        petals = ("#F05050", "#F890B0", "#F05050", "#FFFFFF")[i % 4]
        land.add(
            middle[2] + 0.05, partial(meadow.clump, land, SUMMER, middle + X * x + Y * 0.05, 0.48, petals)
        )


def harvest(land: Landscape) -> None:
    """Ropes of maize and of chillies on the gable."""
    for x, colour, size in (
        (-5.6, "#FFC838", 15),
        (-2.3, "#D83028", 9),
        (-1.8, "#FFC838", 15),
        (-1.3, "#D83028", 9),
    ):
        land.add(HOUSE[2] - 0.1, partial(_rope, land, HOUSE + X * x + Y * 2.95, colour, size))


def _rope(land: Landscape, nail: Array, colour: str, size: float) -> None:
    layer, rng = land.layer, land.rng
    with CAMERA.card(layer, nail, 0.01):
        layer.fill(rect(2, 24, size * 2.4, 125, size), "#201838", 0.4, 3)
        layer.stroke([(0, 0), (0, 30)], 2, "#483028")
        for y in np.linspace(128, 22, int(700 / size)):
            turn = rng.uniform(-1, 1)
            pod = oval(turn * size * 0.7, y, size, size * 0.3, 90 - turn * 38)
            layer.fill(pod, land.air.tone(colour, nail, (turn, 0.4, -1), rng.uniform(0.5, 1)))
            layer.edge(pod, -1, -1, "#602018", alpha=0.5)
