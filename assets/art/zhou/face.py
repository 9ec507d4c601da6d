"""A weathered face and its mouths. Head space has its origin on the eye line."""

import numpy as np

from assets.art.kit.curves import HEAD, curve, oval, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, path

HEAD_AT = (456, 296, -3, 1.03)
SKIN, SHADE, DEEP, LIGHT, LINE = "#F0C6A6", "#CC9082", "#A86462", "#FFE0BC", "#6E3634"
JAW = "-96,-50 -96,-8 -100,22 -92,56 -84,88 -60,114 -36,131 -10,136 20,131 54,113 82,84 93,48 99,16 98,-50"
FACE = JAW.replace("-96,-50", "-96,-50!") + "! 0,-110"
BEARD = (
    "-100,36! -80,62 -58,74! -42,65 -24,62 -10,66 8,62 26,65 44,76! 70,60 88,26! 92,-10! 110,-10! 110,150! "
    "-100,150!"
)
EYES_AT = ((-52, -0.94), (38, 1.0))


def _wrinkle(layer: Layer, spec: str, width: float = 1.4, alpha: float = 0.7) -> None:
    layer.line(shifted(spec, 0.6, -1.2), width * 3.4, SHADE, alpha=alpha * 0.7, blur=1)
    layer.line(shifted(spec, -0.6, 2.2), width * 1.5, LIGHT, alpha=alpha * 0.6, blur=0.7)
    layer.line(spec, width, LINE, alpha=alpha)


def _ear(layer: Layer) -> None:
    ear = "92,0! 106,-14 121,-8 122,18 113,42 104,58 90,54!"
    layer.fill(ear, "#E4A08C")
    layer.fill("98,10! 110,2 111,24 98,40!", DEEP, 0.8, 0.8)
    layer.contour(ear, 2, LINE)
    layer.line("100,4 110,-6 116,8 108,34", 1.4, LINE)
    layer.line("99,18 104,24 100,36", 1.4, LINE)


def _nose(layer: Layer) -> None:
    layer.fill("2,-14! 0,10 7,30 15,46 8,57 -12,62 -30,54! -12,52 -2,42 -5,16", SHADE, 0.8, 0.9)
    layer.fill(oval(-13, 42, 16, 12), "#E8705E", 0.42, 5)
    layer.line("-14,2 -16,18 -19,32", 5, LIGHT, alpha=0.7, blur=1.5)
    layer.fill(oval(-18, 39, 4, 3, -30), "#FFF0DC", 0.8, 1)
    layer.line("-19,0 -22,18 -28,34", 1.5, LINE, alpha=0.7)
    layer.line("-28,34 -35,45 -30,53", 1.9, LINE)
    layer.line("6,35 14,45 8,54", 1.9, LINE)
    layer.line("-29,51 -22,52 -13,56.5 -3,52.5 5,52", 2.6, LINE, (0, 1, 0.4, 0.4, 1, 0))


def _stubble(layer: Layer) -> None:
    rng, beard = np.random.default_rng(5), path(BEARD)
    layer.fill(beard, "#8C8494", 0.5, 5)
    layer.fill(oval(-12, 122, 34, 14), "#DCD4D4", 0.45, 6)
    layer.fill(oval(-10, 71, 34, 6), "#DCD4D4", 0.45, 3)
    for x, y in rng.uniform((-100, 0), (100, 138), (2300, 2)):
        if beard.contains(x, y) and np.hypot((x + 9) / 34, (y - 90) / 11) > 1:
            colour = "#F4F0EC" if rng.random() < 0.6 else "#5E5260"
            layer.line([(x, y), (x + x / 60, y + rng.uniform(2.5, 5))], 1, colour, HEAD, alpha=0.55)


def base(layer: Layer) -> None:
    _ear(layer)
    layer.fill(FACE, linear(0, -40, 0, 130, "#EABC9E", SKIN, "#ECC0A2"))
    with layer.clip(FACE):
        layer.edge(FACE, -16, -4, SHADE, alpha=0.6, blur=8)
        layer.fill(
            "72,-60! 72,-10 80,18 66,46 58,80 30,118 -10,128! 0,150! 120,150! 120,-60!", SHADE, 0.75, 1
        )
        layer.fill("-102,30! -84,48 -74,80! -90,74", SHADE, 0.6, 1.5)
        for x, stretch in EYES_AT:
            with layer.at(x, 0, 0, stretch, 1):
                layer.fill(oval(-2, -5, 30, 15), SHADE, 0.7, 4)
                layer.fill(oval(13, 35, 22, 13), "#E4685C", 0.42, 7)
                layer.fill(oval(10, 29, 10, 4), LIGHT, 0.55, 3)
                _wrinkle(layer, "-17,13 0,20 22,15", 1.3)
                _wrinkle(layer, "-8,25 8,27.5 24,22", 1, 0.35)
                for crow_foot in ("28,0 35,-2 42,-7", "29,4 37,5 45,5", "27,9 35,13 41,20"):
                    _wrinkle(layer, crow_foot, 1.1, 0.6)
        _stubble(layer)
        _nose(layer)
        for fold in ("-35,44 -50,62 -55,92", "15,44 34,62 41,94"):
            _wrinkle(layer, fold, 1.8)
        for crease in (
            "-76,52 -73,74 -64,98",
            "62,52 60,76 52,98",
            "-13,-14 -13,-24 -16,-36",
            "-1,-14 -1,-24 2,-35",
        ):
            _wrinkle(layer, crease, 1.2, 0.5)
        _wrinkle(layer, "-64,-45 -34,-49 -8,-45 20,-49 56,-44", 1.2, 0.55)
        _wrinkle(layer, "-26,111 -10,107 8,111", 1.3, 0.5)
        for x, y, size in ((66, 22, 2.2), (72, 30, 1.3), (-82, -14, 1.6)):
            layer.fill(oval(x, y, size), DEEP, 0.5, 0.4)
        layer.fill("80,-60! 83,-24 90,12! 100,4! 104,-60!", "#9C96A4", 0.9, 1.5)
        for x, y in np.random.default_rng(1).uniform((82, -56), (98, 2), (46, 2)):
            layer.line([(x, y), (x + 3, y + 9)], 1.3, "#F0ECEC", alpha=0.65)
        layer.edge(FACE, 3, -4, "#FFD490", alpha=0.7, blur=1.5)  # the lantern, from below
    layer.line(JAW, 2.3, LINE, (0.4, 0.8, 1, 0.7, 1, 1.1, 0.7, 0.4))


LIPS = {
    "gruff": "-30,2 -18,0 0,.6 18,-.4 31,-1.5",
    "tight": "-29,8 -18,0 0,-2.4 18,0 30,8",
    "bitten": "-25,6 -12,1 2,2.6 14,0 26,2",
    "sad": "-28,9 -15,1.4 0,-1 15,1.4 28,10",
}
OPEN_MOUTHS = {
    "grin": "-36,-9! -18,-4 0,-3 20,-5 38,-11! 24,11 0,19 -22,12",
    "talk": "-24,1! -12,-3 0,-2.6 13,-3.4 25,0! 14,9 0,11 -13,9",
    "agape": "-17,8! -11,-3 0,-5 12,-3 18,8! 11,18 0,20 -10,18",
}


def mouth(layer: Layer, kind: str) -> None:
    with layer.at(-9, 84):
        drop = curve(OPEN_MOUTHS[kind], True)[:, 1].max() if kind in OPEN_MOUTHS else 1
        layer.line(shifted("-19,0 0,4 19,0", 0, drop), 8, "#D88C7C", alpha=0.85, blur=1)
        layer.line(shifted("-10,2 -3,3.4 4,3", 0, drop), 2, LIGHT, alpha=0.6, blur=0.5)
        if kind in LIPS:
            layer.line("-14,11 0,12.5 14,11", 3, DEEP, alpha=0.55, blur=0.8)
            layer.line(LIPS[kind], 2.8, "#582A2E", (0.4, 1, 0.7, 0.9, 0.7, 1, 0.4))
            for x, y in curve(LIPS[kind])[[0, -1]]:
                layer.line([(x, y - 4), (x * 1.1, y + 6)], 1.5, LINE, alpha=0.6)
            return
        opening = OPEN_MOUTHS[kind]
        layer.fill(opening, "#5A2430")
        with layer.clip(opening):
            layer.fill(oval(2, drop + 1, 16, drop * 0.45), "#C8646C", blur=0.8)
            teeth_end = 5 if kind == "grin" else 1
            layer.fill(oval(0, teeth_end - 12, 42, 12), "#F8ECD4")
            if kind == "grin":
                layer.fill("17,-10! 24,-10! 24,2! 17,5!", "#B8B4BC")  # a steel tooth
        layer.contour(opening, 2, "#582A2E")
        if kind == "grin":
            for dimple in ("-34,-15 -41,-9 -41,2", "36,-17 43,-11 43,0"):
                _wrinkle(layer, dimple)
