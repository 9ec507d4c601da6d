"""A round, sunned face that turns a little to the right, and its mouths. The origin is on the eye line."""

from assets.art.figure.hand import Skin
from assets.art.kit.curves import curve, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear
from assets.art.xiaoman import hair

SKIN = Skin("#FFE2CC", "#E8AC98", "#FF9484", "#94503F")
_JAW = "-98,-20 -96,14 -89,44 -71,75 -39,101 -7,116 9,118.5 24,115 54,95 80,66 92,36 95,8 98,-20"
FACE = "-98,-20! " + _JAW.split(" ", 1)[1] + "! 90,-110 0,-155 -90,-110"
EYES_AT = ((-40, -1.0), (52, 0.93))
"""Each eye's x and its horizontal scale."""
_FRECKLES = (
    "-62,35 -53,41 -46,33 -39,42 -31,35 -56,49 -21,39 -68,43 -5,30 3,26 17,29 "
    "33,38 42,34 49,42 58,34 66,41 74,35 58,49"
)


def base(layer: Layer) -> None:
    ear = "-90,4! -103,-6 -115,3 -113,24 -104,40 -95,46 -87,40!"
    layer.fill(ear, "#FBD0B8")
    layer.fill("-96,14! -106,4 -108,20 -96,35!", "#DC9484", 0.7, 0.6)
    layer.contour(ear, 1.6, SKIN.ink)
    layer.line("-98,9 -106,1 -109.5,13 -103,29", 1.2, SKIN.ink)
    layer.fill(oval(-99, 39, 3.4), "#74400F")
    layer.fill(oval(-99.2, 38.8, 2.5), "#F8D878")
    layer.fill(FACE, linear(0, -40, 0, 115, "#FFDEC8", "#FFE8D4", SKIN.base))
    with layer.clip(FACE):
        layer.edge(FACE, -12, -3, SKIN.shade, alpha=0.5, blur=6)
        layer.edge(FACE, 6, -2, SKIN.shade, alpha=0.3, blur=5)
        for x, stretch in EYES_AT:
            layer.fill(oval(x + 10 * stretch, 40, 27, 16), "#FF8C78", 0.4, 9)
            layer.fill(oval(x + 3 * stretch, -15, 27, 9), "#E89C80", 0.36, 4)
        layer.fill("82,-30! 84,24 75,58 46,98! 120,98! 120,-30!", SKIN.shade, 0.55, 0.9)
        layer.fill(oval(10, -106, 110, 44), SKIN.shade, 0.7, 12)
        for blur, colour, dy in ((0.9, "#FFAC8C", 10), (0.25, "#EAB09C", 9)):
            with layer.at(3.5, dy):
                for lock in hair.fringe():
                    layer.fill(lock.shape, colour, 1, blur)
        layer.fill(oval(8, 42, 13, 8), "#FF9C84", 0.34, 5)
        layer.fill("11,14! 15,36 19,49 9,55! 13,45", SKIN.shade, 0.6, 0.6)
        layer.line("15,42 17,48 13,52.5", 1.4, "#B8705C")
        layer.line("2,50.5 4.5,51.8 7,52", 1.3, "#B8705C", alpha=0.7)
        layer.fill(oval(9, 43, 2, 2.6), "#FFFFFF", 0.85, 0.6)
        for i, (across, down) in enumerate(map(float, spot.split(",")) for spot in _FRECKLES.split()):
            layer.fill(oval(across, down, (1.7, 1.2, 1.45)[i % 3]), "#B86840", (0.7, 0.55)[i % 2], 0.35)
    layer.line(_JAW, 1.9, SKIN.ink, (0.3, 0.7, 1, 0.8, 0.5, 1, 1.1, 0.8, 0.3))


LIPS = {
    "calm": "-19,-5 -10,1 2,2.8 12,.4 19,-5.6",
    "smile": "-16,-3 -8,1.6 2,2.8 10,1 16,-3.4",
    "smirk": "-20,-7.5 -14,-1.6 -4,2 6,2.6 13,1",
    "sad": "-12,5 -5,1 3,.6 12,5",
    "pout": "-3,4 4,-1.4! 13,3.6",
    "pursed": "-15,-.6 -9,1.6 -2,1 4,2.6",
    "shy": "-12,0 -6,2.4 0,.6 6,2.4 12,-.6",
    "wobbly": "-15,4.6 -9,1 -3,2.4 3,.4 9,1.6 14,4.6",
}
OPEN_MOUTHS = {
    "laugh": "-24,-8! 0,-5 23,-9! 16,8 1,16 -15,9",
    "cheer": "-19,-7! 0,-7 19,-8! 14,9 1,18 -13,10",
    "grin": "-23,-4! 0,-2 21,-6.5! 14,5 0,8.6 -15,6",
    "talk": "-14,-3! 0,-2.6 14,-3.8! 9,5.6 0,9 -9,5.8",
    "parted": "-9,2.6! 0,-.6 9,2.4! 0,5.4",
    "oh": "0,-5 8.5,0 8,10 0,15 -8,10 -8.5,0",
    "shout": "-18,10! -12,-3 0,-6 12,-3 18,10! 0,13",
    "uneasy": "-16,6! -9,-.6 0,.4 9,-1 16,6! 7,6.6 0,5.6 -8,7",
}
_TEETH = {"laugh": 0.5, "cheer": -1.5, "grin": 6, "talk": 0.4, "shout": -1, "uneasy": 3.4}
"""The mouths that show the upper teeth, and how far down they reach."""


def mouth(layer: Layer, kind: str) -> None:
    with layer.at(8, 78):
        if kind in LIPS:
            middle = curve(LIPS[kind])[:, 0].mean()
            layer.fill(oval(middle, 5, 12, 4), "#E8706C", 0.55, 1.4)
            layer.fill(oval(middle - 3, 5.6, 2.6, 0.8), "#FFFFFF", 0.65, 0.3)
            layer.fill(oval(middle, 11.5, 5, 0.9), SKIN.shade, 0.7, 0.7)
            layer.line(LIPS[kind], 4, "#F0807C", alpha=0.4, blur=1.2)
            layer.line(LIPS[kind], 2, "#8C3C38", (0.3, 1, 0.8, 0.5, 0.8, 1, 0.3))
            return
        opening = OPEN_MOUTHS[kind]
        lowest = curve(opening, True)[:, 1].max()
        layer.fill(oval(0, lowest + 1.5, 10, 3.4), "#F0807C", 0.5, 2)
        layer.fill(opening, "#8E3440")
        with layer.clip(opening):
            layer.fill(oval(2, lowest, 14, lowest * 0.55), "#F28884", blur=0.6)
            if kind in _TEETH:
                layer.fill(oval(0, _TEETH[kind] - 9, 30, 9), "#FFFAF4")
        layer.contour(opening, 1.4, "#8C3C38")
