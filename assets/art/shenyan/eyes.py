"""Long, level eyes and straight brows, in head space. They move little, so each row changes one thing."""

from typing import NamedTuple

import numpy as np

from assets.art.kit.curves import EVEN, HEAD, curve, normals, oval, profile, resample, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear
from assets.art.shenyan.face import EYES_AT

LASH, CREASE = "#1E1422", "#A4685E"


class Eye(NamedTuple):
    upper: str
    lower: str
    """Both lids run from the inner corner to the outer."""
    gaze: tuple[float, float] = (0, 0)
    iris: float = 1
    catchlight: bool = True
    wet: bool = False


_LOWER = "-23,5 -12,9.2 3,10.2 17,7.8 26,0"
OPEN = {
    "open": Eye("-23,5 -14,-2.4 1,-5.4 16,-4.6 26,0", _LOWER, (1, 0)),
    "level": Eye("-23,3 -13,-.6 1,-1.4 16,-1.4 26,0", _LOWER, (1, 1), 0.9, catchlight=False),
    "half": Eye("-23,5 -13,-1 1,-3.4 16,-3.4 26,-1", "-23,5 -12,8 3,8.4 17,5.6 26,-1", (1, 0)),
    "wide": Eye("-23,5 -16,-6 0,-11 16,-8.6 26,-1", "-23,5 -13,10.4 2,12 17,9 26,-1", (1, 0), 0.88),
    "sad": Eye("-23,3 -14,-2 0,-3 15,0 26,6", "-23,3 -13,10 2,12.4 17,11 26,6", (-3, 5)),
    "aside": Eye("-23,5 -14,-2.6 1,-6 16,-4.6 26,1", _LOWER, (9, 2)),
    "askance": Eye("-23,4 -13,-.6 1,-2.4 16,-2.4 26,0", _LOWER, (-9, 1.5), 0.95),
    "down": Eye("-23,5 -12,3 2,2.4 16,2.4 26,3", "-23,5 -12,11.4 3,13 17,10 26,3", (-5, 8)),
    "far": Eye(
        "-23,5 -14,-2.4 1,-5.6 16,-4 26,2", "-23,5 -12,8 3,8.6 17,7 26,2", (8, -1.5), catchlight=False
    ),
    "soft": Eye("-23,6 -14,-2 1,-5.4 16,-3.4 26,3", "-23,6 -12,7.4 3,7.4 17,6 26,3", (1, 0.5), 1.04),
    "brimming": Eye("-23,4 -15,-4 0,-6.4 15,-3 26,4", "-23,4 -12,9 3,10 17,8.6 26,4", (0, 1), 1.04, wet=True),
    "sharp": Eye("-23,6 -13,-3 2,-8 16,-8 26,-3", "-23,6 -12,9.4 3,10 17,6 26,-3", (-6, -0.5), 0.86),
    "glare": Eye("-23,7 -12,1 2,-3.4 16,-5.6 26,-4", "-23,7 -12,9.6 3,9.6 17,5.6 26,-4", (1, -0.5), 0.8),
    "heavy": Eye("-23,5 -12,2 2,1.4 16,2.4 26,5", "-23,5 -12,10.4 3,12 17,10 26,5", (0, 4)),
}
SHUT = {"blink": "-23,5 -11,8.6 4,9.6 17,7.4 27,2.6", "smile": "-22,7 -11,1.4 3,-.6 17,1.6 27,7.6"}

_STRAIGHT = "-23,-26 2,-28.5 19,-28.5 34,-24"
# the far brow and the near one
BROWS = {
    "calm": (_STRAIGHT, _STRAIGHT),
    "level": ("-24,-23 4,-23.5 20,-23.5 34,-22.5",) * 2,
    "soft": ("-23,-32 2,-34 19,-32 34,-25",) * 2,
    "raised": ("-23,-37 0,-44 19,-43 33,-35",) * 2,
    "worried": ("-25,-38 -8,-31.5 12,-28 33,-22",) * 2,
    "knitted": ("-27,-22 -8,-26 16,-31 34,-29",) * 2,
    "musing": ("-25,-24 -4,-25 16,-27 34,-24", "-24,-31 -4,-31 16,-33 34,-27"),
    "cross": ("-28,-14 -6,-23 16,-33 33,-36",) * 2,
    "arched": ("-24,-24 4,-27 20,-27.5 34,-25", "-23,-33 2,-42 20,-44 34,-35"),
}


def eyes(layer: Layer, kind: str) -> None:
    for x, stretch in EYES_AT:
        with layer.at(x, 2, 0, stretch, 1.08):
            if kind in SHUT:
                layer.line(shifted(SHUT[kind], 0, -1.5), 6, "#CC8478", alpha=0.4, blur=1.2)
                layer.line(SHUT[kind], 3.8, LASH, (0, 0.6, 0.95, 1, 0.8, 0.1))
                layer.line(shifted(resample(curve(SHUT[kind]))[16:70], 0, -8), 1, CREASE, alpha=0.55)
            else:
                _open(layer, OPEN[kind], np.sign(stretch))


def _iris(layer: Layer) -> None:
    iris = oval(0, 0, 12.6, 12.6)
    layer.fill(iris, linear(0, -9, 0, 12, "#12141F", (0.42, "#262E44"), (0.78, "#4C607C"), "#7C98AC"))
    layer.fill(oval(0, 8, 6.5, 3), "#B8D4DC", 0.6, 1.4)
    layer.fill(oval(0, -0.5, 4.2, 5), "#0E1020", blur=0.3)
    layer.stroke(iris, 1.4, "#182038")


def _open(layer: Layer, eye: Eye, side: float) -> None:
    upper, lower = resample(curve(eye.upper)), resample(curve(eye.lower))
    white, (gaze_x, gaze_y) = np.vstack([upper, lower[::-1]]), eye.gaze
    layer.line(shifted(lower[26:], 1, 2), 5, "#E49C8C", alpha=0.4, blur=1.8)
    layer.fill(white, "#FFFAF6", blur=0.4)
    with layer.clip(white):
        with layer.at(gaze_x * side, gaze_y, 0, side * eye.iris):
            _iris(layer)
        layer.line(shifted(upper, 0, 1), 8, "#483858", EVEN, alpha=0.3, blur=0.7)
    outward = normals(upper)
    top = upper + outward * profile((0.4, 2.8, 4.2, 4.8, 5, 3.4), 90)[:, None]
    ink = linear(-25, 0, 32, 0, "#8E5048", (0.18, LASH), (0.85, LASH), "#5E3034")
    layer.line(top, 3, "#C87C70", alpha=0.5, blur=1)
    layer.fill(np.vstack([upper, [shifted(upper[-1], 5, 0.8)], top[::-1][2:]]), ink)
    layer.line(lower[::-1][:18], 2.4, "#4E2C30", HEAD)
    layer.line(shifted(lower[22:76], 0, 0.4), 1.5, "#7E4442", (0, 0.5, 0.9, 1, 0))
    layer.line((upper + outward * profile((3, 5.8, 7.6, 8, 7.6), 90)[:, None])[8:76], 1.1, CREASE, alpha=0.85)
    if eye.wet:
        layer.line(shifted(lower[10:], 0, -0.6), 3.2, "#F0F6FF", alpha=0.9)
    if eye.catchlight:
        with layer.at(gaze_x * side, 0, 0, side):
            layer.fill(oval(-4.6, max(upper[42, 1] + 3.8, gaze_y - 5), 2.8, 2.1, -20), "#FFFFFF")
            layer.fill(oval(6 * eye.iris, gaze_y + 4, 1.4, 1, -40), "#FFFFFF", 0.85)


def brows(layer: Layer, kind: str) -> None:
    for (x, stretch), brow in zip(EYES_AT, BROWS[kind], strict=True):
        with layer.at(x, 0, 0, stretch, 1):
            layer.line(brow, 8.5, "#DDA69E", (0.7, 1, 1, 0.8, 0), alpha=0.5, blur=1)
            layer.line(brow, 5.4, "#2A2434", (0.3, 1, 1, 0.9, 0.6, 0))
