"""Round hazel-green eyes under thick, busy brows, in head space."""

import numpy as np

from assets.art.figure.eye import EyeStyle, Lids, open_eye, shut_eye
from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear
from assets.art.xiaoman.face import EYES_AT

_LOWER = "-24,6 -15,13.5 2,16 19,12 27,3"
OPEN: dict[str, Lids] = {
    "open": ("-24,6 -17,-7 1,-13.5 18,-8.5 27,3", _LOWER, (-1, 0.5), 0.96),
    "wide": ("-24,5 -18,-11 1,-19 19,-13 27,1", "-24,5 -16,15 2,19 19,14 27,1", (0, -0.5), 0.8),
    "starry": ("-24,6 -18,-10 1,-17.5 19,-11.5 27,3", "-24,6 -15,13 2,14.5 19,12 27,3", (-1, -1), 1),
    "half": ("-24,6 -16,-2 1,-5 18,-3.5 28,2", _LOWER, (4, 1), 0.96),
    "sad": ("-24,5 -18,-5 -2,-8 16,-2 27,8", "-24,5 -16,14 1,17.5 18,15.5 27,8", (2, 5), 0.96),
    "aside": ("-24,6 -17,-4.5 1,-10 18,-6.5 27,3", "-24,6 -15,12.5 2,14.5 19,11.5 27,3", (-8, 2.5), 0.94),
    "up": ("-24,6 -17,-8 1,-14.5 18,-9.5 27,2", "-24,6 -15,12 2,14 19,11 27,2", (-7, -5), 0.9),
    "soft": ("-24,7 -16,-4 1,-9 18,-5 27,5", "-24,7 -15,11 2,11.5 18,10 27,5", (-1, 1), 0.96),
    "brimming": ("-24,6 -18,-6.5 0,-12 17,-6 27,6", "-24,6 -15,12 2,13 18,12 27,6", (-1, 0), 1),
    "sharp": ("-24,7 -16,-5 2,-11.5 19,-9.5 28,-1", "-24,7 -15,13.5 2,15 19,10.5 28,-1", (6, 0.5), 0.82),
    "glare": ("-24,8 -14,0 2,-6.5 19,-8.5 28,-2", "-24,8 -15,13.5 2,15 19,10.5 28,-2", (-1, 0), 0.82),
    "heavy": ("-24,6 -15,2 2,0 18,2 27,7", "-24,6 -15,14 2,17 19,14 27,7", (0, 4.5), 0.95),
}
_WET = ("sad", "brimming")
SHUT = {"blink": "-23,6 -13,11.5 3,13.5 18,11 28,5", "smile": "-22,11 -13,1 3,-3 18,2 27,12"}


def _iris(layer: Layer, wet: bool) -> None:
    iris = oval(0, 0, 16.4, 18)
    layer.fill(iris, linear(0, -16, 0, 18, "#201C14", (0.3, "#40482C"), (0.62, "#6C8440"), "#B0B85C"))
    with layer.clip(iris):
        layer.fill(oval(0, 12, 10.5, 5.5), "#ECF09C", 0.9, 2.2)
        layer.fill(oval(0, 0, 9.6, 10.6), "#8C6C24", 0.6, 0.9)
        for angle in (20, 52, 90, 124, 158):
            with layer.at(degrees=angle):
                layer.fill(oval(11.5, 0, 3, 0.9), "#F8FCC8", 0.55, 0.3)
        layer.fill("-20,-24! 20,-24! 20,-1! 0,-4.5 -20,-1!", "#1C2024", 0.5, 0.6)
        layer.fill(oval(0, -0.5, 6, 7), "#1E1814", blur=0.3)
        layer.stroke(iris, 4, "#28401C", alpha=0.55, blur=1.2)
        layer.fill(oval(7.5, -6, 4.6, 2, 18), "#A8D0FF", 0.5, 0.8)
        if wet:
            layer.line("-14,6 -6,11 4,10 14,6", 3, "#FFFFFF", alpha=0.65)
    layer.stroke(iris, 1.3, linear(0, -10, 0, 20, "#20180F", "#4C5C24"))


_STYLE = EyeStyle(
    _iris,
    ink="#381A14",
    gleam="#D8E890",
    weight=(0.4, 3, 5, 6, 6.4, 5),
    wing=(6, 1),
    lashes=((74, 11, -2, 3.4), (62, 9, -5, 2.4)),
    lower_lashes=(),
    shut_lashes=((76, (9, 1)),),
)


def eyes(layer: Layer, kind: str) -> None:
    for x, stretch in EYES_AT:
        side = np.sign(stretch)
        with layer.at(x, 3, 0, stretch * 1.06, 0.99):
            if kind in SHUT:
                shut_eye(layer, _STYLE, SHUT[kind], 8 if kind == "smile" else 13)
            else:
                open_eye(layer, _STYLE, OPEN[kind], side, kind in _WET)
            if kind == "starry":
                layer.fill("3,-5! 5,2! 11,4! 5,6! 3,13! 1,6! -5,4! 1,2!", "#FFFCE0")


_CALM, _LOW = "-21,-31 6,-38 30,-31", "-22,-29 2,-33 29,-30"
BROWS = {
    "calm": (_CALM, _CALM),
    "raised": ("-20,-43 3,-51 28,-41",) * 2,
    "worried": ("-21,-45 -3,-37 28,-29",) * 2,
    "cross": ("-24,-23 -4,-30 27,-41",) * 2,
    "level": ("-23,-29 0,-34 29,-35",) * 2,
    "soft": ("-20,-39 2,-39 29,-30",) * 2,
    "arched": ("-20,-41 5,-52 29,-42", _LOW),
}
"""The left brow of the picture, and the right."""


def brows(layer: Layer, kind: str) -> None:
    for (x, stretch), brow in zip(EYES_AT, BROWS[kind], strict=True):
        with layer.at(x, 3, 0, stretch, 1):
            layer.line(brow, 9, "#F4BC9C", alpha=0.55, blur=1.2)  # keeps the brow legible over hair
            layer.line(brow, 5.4, "#5E2818", (0.45, 1, 0.95, 0.6, 0))
