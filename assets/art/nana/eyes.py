"""Eyes and brows, in head space. An open eye derives from its two lids, so a variant is one row."""

import numpy as np

from assets.art.figure.eye import EyeStyle, Lids, open_eye, shut_eye
from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear
from assets.art.nana.face import EYES_AT

OPEN: dict[str, Lids] = {
    "open": ("-26,5 -17,-6.5 1,-11.5 18,-9 29.5,-1", "-26,5 -17,13.5 2,16.3 20,12.5 29.5,-1", (1, 0.5), 1),
    "half": ("-27,6 -17,-2 1,-6 19,-5.5 31,-1", "-27,6 -17,13.5 2,17 20,12.5 31,-1", (-1, 1), 1),
    "wide": ("-27,5 -19,-10.5 1,-18 19,-14.5 30,-4", "-27,5 -18,14.5 1,19 20,14 30,-4", (1, -0.5), 0.88),
    "sad": ("-27,4 -19,-5.5 -2,-8 17,-3 31,6", "-27,4 -18,13.5 1,17.5 20,15.5 31,6", (-3, 5), 1),
    "aside": ("-27,6 -18,-5 1,-10.5 19,-8 31,0", "-27,6 -17,13 2,15.5 20,12 31,0", (8.5, 2), 1),
    "down": ("-26,6 -15,5 2,5.5 19,5 31,2", "-26,6 -16,15 2,19 20,14.5 31,2", (-3, 11), 0.98),
    "up": ("-26,5 -17,-6.5 1,-11.5 18,-9 29.5,0", "-26,5 -17,12.5 2,14.5 20,11.5 29.5,0", (7, -4.5), 0.96),
    "soft": ("-26,7 -17,-3.5 1,-8.5 18,-6 30,3", "-26,7 -16,11 2,11.5 19,9.5 30,3", (1, 1), 1),
    "brimming": ("-26,6 -18,-5.5 0,-10 17,-6 30,4", "-26,6 -16,11.5 2,12.5 19,11 30,4", (1, 0), 1),
    "sharp": ("-27,7 -16,-3 2,-9.5 19,-10 31,-5", "-27,7 -16,13 2,14.5 20,9.5 31,-5", (-7, 0.5), 0.86),
    "glare": ("-27,8 -15,0 2,-6 19,-9 31,-6", "-27,8 -16,13.5 2,15 20,10 31,-6", (1, -0.5), 0.84),
    "heavy": ("-27,6 -16,2.5 2,1 19,2 31,5", "-27,6 -17,13.5 2,17 20,14 31,5", (0, 4.5), 0.97),
}
WET = ("sad", "brimming")
SHUT = {
    "blink": "-26,6 -14,11.5 4,13.5 20,10.5 32,3",
    "smile": "-24,11 -13,3.5 3,1 19,4.5 31,12",
}


def _iris(layer: Layer, wet: bool) -> None:
    iris = oval(0, 0, 17.6, 19.5)
    layer.fill(iris, linear(0, -16, 0, 19, "#3A1420", (0.3, "#80321E"), (0.62, "#D27822"), "#F8B446"))
    with layer.clip(iris):
        layer.fill(oval(0, 13, 11, 6.5), "#FFE48E", 0.95, 2.2)
        for angle, size in ((0.5, 1.5), (0.95, 2), (1.5, 1.4), (2.05, 2.2), (2.6, 1.4)):
            layer.fill(
                oval(np.cos(angle) * 11, np.sin(angle) * 12.5, 3.4, size * 0.7, np.degrees(angle)),
                "#FFF4B8",
                0.55,
                0.3,
            )
        layer.fill(oval(0, -1, 9.5, 11), "#9A421A", 0.5, 0.7)
        layer.fill("-20,-24! 20,-24! 20,1! 0,-2.5 -20,1!", "#3C1428", 0.5, 0.6)
        layer.fill(oval(0, -0.5, 5.8, 7.4), linear(0, -7, 0, 7, "#260C1C", "#6A2418"), blur=0.3)
        layer.stroke(iris, 4.5, "#6E2818", alpha=0.55, blur=1.2)
        layer.fill(oval(8, -5, 5, 2.2, 18), "#B0A4FF", 0.5, 0.8)
        if wet:
            layer.line("-15,7 -6,12 4,11 15,7", 3, "#FFFFFF", alpha=0.65)
    layer.stroke(iris, 1.3, linear(0, -10, 0, 20, "#2E1020", "#8A421E"))


_STYLE = EyeStyle(
    _iris,
    ink="#2E1424",
    gleam="#FF9A6A",
    weight=(0.3, 3, 5.2, 6.4, 7, 5.5),
    wing=(8.5, 0.5),
    lashes=((74, 14, -1.5, 3.6), (60, 13, -5, 3), (26, -6, -4.5, 1.6)),
    lower_lashes=(56, 63),
    shut_lashes=((66, (9, 7)), (76, (11, 4))),
)


def eyes(layer: Layer, kind: str) -> None:
    for x, stretch in EYES_AT:
        with layer.at(x, 4, 0, stretch * 1.02, 1.1):
            if kind in SHUT:
                shut_eye(layer, _STYLE, SHUT[kind], 8 if kind == "smile" else 13)
            else:
                open_eye(layer, _STYLE, OPEN[kind], np.sign(stretch), kind in WET)


_CALM, _RAISED = "-23,-35 2,-39.5 31,-34", "-23,-42 1,-49 30,-40"
# the far brow and the near one
BROWS = {
    "calm": (_CALM, _CALM),
    "raised": (_RAISED, _RAISED),
    "worried": ("-24,-44 -6,-35.5 30,-28",) * 2,
    "cross": ("-26,-24 -6,-30 30,-41",) * 2,
    "level": ("-25,-28 -2,-31 31,-33",) * 2,
    "soft": ("-23,-39 0,-38.5 31,-30",) * 2,
    "arched": ("-24,-28 0,-30 30,-29", "-23,-39 6,-51 31,-43"),
}


def brows(layer: Layer, kind: str) -> None:
    for (x, stretch), brow in zip(EYES_AT, BROWS[kind], strict=True):
        with layer.at(x, 2, 0, stretch, 1):
            layer.line(brow, 7, "#E8A8A8", alpha=0.55, blur=1.2)  # keeps the brow legible over hair
            layer.line(brow, 3.6, "#3A1832", (0, 1, 0.95, 0.55, 0))
