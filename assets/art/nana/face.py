"""Face and mouths. Head space has its origin on the eye line; the face is 195 wide."""

from assets.art.kit.curves import curve, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, radial
from assets.art.nana import hair

SKIN, SHADE, DEEP, LINE = "#FFECE4", "#F3C0B8", "#DC9A9F", "#96504F"
JAW = "-97,-20 -94,12 -90,40 -77,68 -50,94 -23,111 -11,114.5 1,112.5 36,95 66,69 86,33 97,-20"
FACE = "-97,-20! " + JAW.split(" ", 1)[1] + "! 90,-110 0,-155 -88,-110"
EYES_AT = ((-55, -0.92), (41, 1.0))  # x, horizontal scale (far eye is narrower)


def base(layer: Layer) -> None:
    ear = "88,6! 101,-5 112,3 110,24 100,42 92,48 85,41!"
    layer.fill(ear, "#F9D2C6")
    layer.fill("93,14! 103,4 105,20 93,36!", DEEP, 0.7, 0.6)
    layer.contour(ear, 1.6, LINE)
    layer.line("95,10 103,2 106.5,14 100,30", 1.2, LINE)
    layer.stroke("95,43 96,56", 0.9, "#C8903C")
    layer.fill("96,54! 99.5,63 96,66.5 92.8,63", radial(95, 61, 6, "#FFF0B8", "#E08A28"))
    layer.fill(FACE, linear(0, -40, 0, 115, "#FFE4DA", SKIN, "#FEE6DC"))
    with layer.clip(FACE):
        layer.edge(FACE, -13, -2, SHADE, alpha=0.55, blur=6)
        for x, stretch in EYES_AT:
            layer.fill(oval(x + 9 * stretch, 34, 27, 13), "#FF949C", 0.42, 9)
            layer.fill(oval(x + 4 * stretch, -17, 29, 10), "#EE9C94", 0.42, 4)
        layer.fill("74,-30! 78,20 70,52 40,96! 120,96! 120,-30!", SHADE, 0.8, 0.9)
        layer.fill(oval(0, -92, 110, 54), SHADE, 0.7, 12)
        for blur, colour, dy in ((0.9, "#FFA898", 11), (0.25, "#E9AEAE", 10)):
            with layer.at(4.5, dy):
                for lock in hair.fringe():
                    layer.fill(lock.shape, colour, 1, blur)
        layer.fill(oval(0, -112, 120, 50), "#C88898", 0.8, 12)
        layer.edge(FACE, -2.5, -1.5, "#FFF4F0", alpha=0.3, blur=0.8)
        layer.fill(oval(-13, 46, 8, 6), "#FFA79E", 0.4, 4)
        layer.fill("-14,36! -10.5,46 -8,51! -15,54! -16.5,49!", SHADE, 0.55, 0.6)
        layer.line("-15.6,43.5 -17.2,49 -14.8,52.5", 1.3, "#BC7770")
        layer.fill(oval(-19.5, 43, 1.4, 2.8, 15), "#FFFFFF", 0.9, 0.5)
        layer.fill(oval(-68, 36, 3, 1.8, -20), "#FFFFFF", 0.35, 1)
        layer.fill(oval(47, 38, 3.4, 1.9, -20), "#FFFFFF", 0.35, 1)
        layer.fill(oval(64, 31, 1.15), "#8A4E52", 0.85)  # beauty mark
    layer.line(JAW, 1.9, LINE, (0.3, 0.7, 1, 0.8, 0.5, 1, 1.1, 0.7, 0.3))


LIPS = {
    "calm": "-12,-1 -6,1.2 3,1.4 10,-.4 14.5,-3.8",
    "smile": "-17,-4.5 -9,1 2,2.6 12,0 19,-6",
    "smirk": "-11,2 -3,2.6 7,1 14,-2.6 18,-7.5",
    "flat": "-9,1.4 0,1 10,1.6",
    "sad": "-10,3.4 -4,.6 3,.4 11,3.6",
    "pout": "-8,3 -1,-1.6! 9,3.2",
    "shy": "-10,.4 -5,2 0,.6 5,2 11,-.6",
}
OPEN_MOUTHS = {
    "joy": "-15,-3! 1,-2 20,-7.5! 13,5 2,10.5 -9,6.5",
    "talk": "-10,-2! 0,-2 12,-2.4! 7,4.4 0,6.6 -6,4.4",
    "parted": "-9,2.4! 0,-1 10,2.4! 0,4.6",
    "oh": "0,-3 6.5,1 6,8 0,11 -6,8 -6.5,1",
    "shout": "-14,7! -8,-2 1,-4 10,-2 16,7.5! 1,10",
    "uneasy": "-12,4! -6,-.6 1,.4 8,-1 13,4! 6,5.6 0,4.8 -6,6",
}
TEETH = {"joy": -5, "shout": -4.4, "uneasy": -2.4}
"""The mouths that show the upper teeth, and at what height."""


def mouth(layer: Layer, kind: str) -> None:
    with layer.at(-10, 75):
        drop = curve(OPEN_MOUTHS[kind], True)[:, 1].max() - 1.5 if kind in OPEN_MOUTHS else 1
        layer.fill(oval(0, drop + 2.5, 9, 3.4), "#F58E92", 0.45, 2)
        if kind in LIPS:
            layer.fill(oval(-3, 4.4, 2.2, 0.8), "#FFFFFF", 0.7, 0.3)
            layer.line("-3.5,9 .5,9.6 4,9", 1.5, "#E2A09C", alpha=0.45, blur=0.6)
            layer.line(LIPS[kind], 4, "#F58E92", alpha=0.4, blur=1.2)
            layer.line(LIPS[kind], 1.8, "#93434A", (0.2, 1, 0.7, 0.35, 0.8, 1, 0.25))
            return
        opening = OPEN_MOUTHS[kind]
        layer.fill(opening, "#9E4050")
        with layer.clip(opening):
            layer.fill(oval(2, drop + 1, 12, drop * 0.65), "#F28C90", blur=0.6)
            if kind in TEETH:
                layer.fill(oval(1, TEETH[kind], 20, 5), "#FFF8F6")
        layer.contour(opening, 1.2, "#9A464C")
