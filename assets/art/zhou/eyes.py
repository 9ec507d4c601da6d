"""Small hooded eyes under bushy brows, in head space."""

import numpy as np

from assets.art.kit.curves import EVEN, curve, oval, resample, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear
from assets.art.zhou.face import DEEP, EYES_AT, LINE

LASH = "#3A1C24"

# upper lid, lower lid (both inner -> outer corner), gaze
OPEN: dict[str, tuple[str, str, tuple[float, float]]] = {
    "open": ("-20,6 -11,-3 4,-5 17,-1.5 26,5", "-20,6 -8,7.5 8,7.5 26,5", (0, 0.5)),
    "narrow": ("-20,5 -9,-.5 5,-4 17,-4 25,0", "-20,5 -8,7.5 8,7 25,0", (0, 0.5)),
    "away": ("-20,5 -10,3.5 5,4 17,5.5 25,8", "-20,5 -8,11 8,12.5 25,8", (5, 9)),
    "wet": ("-20,3 -12,-7 2,-6.5 15,0 25,9", "-20,3 -8,9 8,10.5 25,9", (-1, 2)),
    "wide": ("-20,5 -12,-7.5 3,-11 17,-7 25,3", "-20,5 -9,10 8,10.5 25,3", (0, 0)),
}
SHUT = {"blink": "-20,4 -8,7.5 8,8 25,5", "crinkled": "-20,7 -9,-1 6,-2.5 18,2 27,9"}

# the far brow and the near one
BROWS = {
    "gruff": ("-26,-14 2,-22 36,-17", "-25,-16 4,-27 36,-21"),
    "raised": ("-22,-30 4,-39 35,-26",) * 2,
    "knitted": ("-29,-9 -2,-19 35,-29",) * 2,
    "sorry": ("-26,-33 -2,-24 35,-11",) * 2,
}


def eyes(layer: Layer, kind: str) -> None:
    for x, stretch in EYES_AT:
        with layer.at(x, 0, 0, stretch, 1):
            if kind in SHUT:
                layer.line(SHUT[kind], 4, LASH, (0.2, 0.9, 1, 0.8, 0.2))
                layer.line(shifted(SHUT[kind], 1, -8), 1.3, LINE, alpha=0.6)
            else:
                _open(layer, kind, np.sign(stretch))


def _open(layer: Layer, kind: str, side: float) -> None:
    upper_lid, lower_lid, (gaze_x, gaze_y) = OPEN[kind]
    upper, lower = resample(curve(upper_lid)), resample(curve(lower_lid))
    white = np.vstack([upper, lower[::-1]])
    layer.fill(white, "#F8ECE0")
    with layer.clip(white):
        with layer.at(1 + gaze_x * side, gaze_y, 0, side * (0.88 if kind == "wide" else 1)):
            layer.fill(oval(0, 0, 10), linear(0, -7, 0, 10, "#2A141C", "#5E3420", "#C08440"))
            layer.stroke(oval(0, 0, 10), 1.2, LASH)
            layer.fill(oval(0, 0, 4.2), "#200E18")
        layer.line(shifted(upper, 0, 1), 7, "#6A3848", EVEN, alpha=0.4, blur=0.8)
    layer.line(upper, 4, LASH, (0.3, 0.9, 1, 1, 0.6))
    layer.line(lower, 1.5, LINE, (0.3, 0.5, 1, 0.8))
    hood = shifted(upper[12:], 3, -5)
    layer.line(hood, 5, DEEP, alpha=0.5, blur=1)
    layer.line(hood, 1.6, LINE)
    with layer.at(1 + gaze_x * side, 0, 0, side):
        layer.fill(oval(-4, max(upper[40, 1] + 5, gaze_y - 4), 2.5, 2), "#FFFFFF")
        layer.fill(oval(4, gaze_y + 4.5, 1.6, 1), "#FFDC98", 0.9)
    if kind == "wet":
        layer.line(shifted(lower[14:], 0, -0.6), 2.8, "#F0F6FF", alpha=0.9)
        layer.fill(oval(21, 11, 2.4, 3.2), "#E4F0FF", 0.9)


def brows(layer: Layer, kind: str) -> None:
    rng = np.random.default_rng(2)
    for (x, stretch), brow in zip(EYES_AT, BROWS[kind], strict=True):
        spine = resample(curve(brow), 26)
        with layer.at(x, 0, 0, stretch, 1):
            layer.line(shifted(spine, 0, 4), 13, DEEP, alpha=0.55, blur=2)
            layer.line(spine, 14, "#6E6270", (0.2, 0.9, 1, 0.85, 0), blur=0.6)
            layer.line(shifted(spine, 0, -0.5), 11, "#ACA4AC", (0.1, 0.9, 1, 0.85, 0))
            for i, (root, ahead) in enumerate(zip(spine, spine[5:], strict=False)):
                # The hairs bristle upwards by the nose and droop at the temple.
                start = root + np.array([0, rng.uniform(-3, 5)])
                tip = ahead + np.array([0, rng.uniform(-4, 3) - 9 + i * 0.7])
                layer.line([start, tip], 4.4, "#5A4C58", alpha=0.4)
                layer.line([start, tip], 3.2, "#E8E2E0" if i % 3 else "#C8C2C8")
