"""What Nana holds: her exercise book, a pencil and the telephone's receiver."""

import numpy as np

from assets.art.figure.cloth import Fabric, cloth
from assets.art.kit.curves import EVEN, curve, normals, oval, resample
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, rect

CARD = Fabric(linear(-80, -100, 80, 100, "#8FB8A4", "#5E8C88"), "#456A74", "#C4DCC0", "#263C4C")
PAGES = Fabric("#FFF4DC", "#D8BCA8", "#FFFFFF", "#8E6A60", 1.3)
BAKELITE = Fabric("#2E2838", "#16101F", "#7A6C88", "#0E0A18", 2)


def book(layer: Layer) -> None:
    with layer.at(482, 640, 11):
        layer.fill("30,-122! 48,-120! 46,-90! 28,-90!", "#E8A8A0")  # a ticket keeps her place
        layer.contour("30,-122! 48,-120! 46,-90! 28,-90!", 1.2, PAGES.ink)
        cloth(layer, "-74,-102! 0,-107 80,-107! 82,98! -72,104!", PAGES, form=2)
        layer.line("-60,-102 10,-104 77,-103! 78,96", 0.9, PAGES.ink, EVEN, alpha=0.6)
        cloth(layer, "-76,-101! 0,-100 60,-100! 74,-86! 75,104! -76,106!", CARD, form=6)
        cloth(layer, "60,-100! 61,-87! 74,-86!", PAGES, form=1, cast=(-1, 2, CARD.ink, 0.4, 1))
        layer.fill(rect(-76, -101, 13, 207), "#34485C")
        layer.fill(rect(-46, -80, 100, 50, 2), "#FBF0D8")
        layer.stroke(rect(-42, -76, 92, 42), 1, "#A84448")
        layer.text("练习本", 4, -50, 21, "#A84448", serif=True, tracking=4, centred=True)
        layer.stroke("-30,-42 38,-42", 0.8, "#A84448")
        layer.line("-58,-94 -59,0 -57,98", 1.4, CARD.light, alpha=0.6)


def pencil(layer: Layer) -> None:
    with layer.at(408, 520, 9):
        barrel = "-4.5,-84! 4.5,-84! 4.5,84! 0,104! -4.5,84!"
        layer.fill(barrel, "#F4D8B0")
        layer.fill(rect(-4.5, -84, 9, 168), linear(-4.5, 0, 4.5, 0, "#FFDC78", "#F0B030", "#B87428"))
        layer.stroke("1.5,-70 1.5,84", 0.7, "#8A5426", alpha=0.7)
        layer.fill("-1.8,96! 1.8,96! 0,105!", "#3A3242")
        layer.fill(rect(-4.5, -92, 9, 12, 3), "#F08C94")
        layer.fill(rect(-4.8, -82, 9.6, 10), linear(-5, 0, 5, 0, "#FFFFFF", "#8C88A4"))
        layer.contour("-4.6,-88! 0,-92.5 4.6,-88! 4.6,84! 0,105! -4.6,84!", 1.4, "#4E2E1E")


def receiver(layer: Layer) -> None:
    _cord(layer)
    # Upright, with both cups facing left; then leant along the jaw.
    with layer.at(546, 362, 30):
        handle = "-6,-88! 16,-80 27,-44 29,0 26,46 14,80 -8,88! -6,52! 1,30 2,0 1,-30 -6,-52!"
        cloth(layer, handle, BAKELITE, form=4)
        layer.line("14,-76 23,-42 25,0 22,46 12,74", 3.2, "#A9C0FF", alpha=0.75, blur=0.5)
        for y, tilt in ((-68, -12), (68, 16)):
            with layer.at(-8, y, tilt):
                cloth(layer, "-12,-30! 4,-26 16,-12 18,0 16,12 4,26 -12,30!", BAKELITE, form=4)
                cloth(layer, "-22,-30! -16,-33 -9,-31! -6,0 -9,31! -16,33 -22,30! -25,0", BAKELITE, form=2)
                layer.line("-18,-28 -19.5,-8 -19,14", 2.8, "#FFDCC0", alpha=0.8, blur=0.4)
                layer.line("-3,-24 6,-18 11,-8", 3.6, "#FFF4EC", alpha=0.85, blur=0.4)
                layer.line("0,24 10,15 14,3", 2.4, "#A9C0FF", alpha=0.6, blur=0.6)
                layer.fill(oval(1, -11, 1.4), "#FFFFFF", 0.7)


def _cord(layer: Layer) -> None:
    """It hangs down her front and leaves by the foot of the picture."""
    path = resample(curve("496,436 482,490 476,600 452,780 380,1000 250,1240 120,1440"), 3000)
    turn = np.linspace(0, 1, len(path)) ** 0.85 * 2 * np.pi * 104
    swell = np.clip((np.arange(len(path)) - 70) / 30, 0, 1)[:, None]
    coil = path + (normals(path) * np.cos(turn)[:, None] * 6.5 + np.outer(np.sin(turn), (0, 4))) * swell
    layer.stroke(coil, 4.4, BAKELITE.ink)
    layer.stroke(coil - 0.7, 1.3, "#8478A0", alpha=0.8)
