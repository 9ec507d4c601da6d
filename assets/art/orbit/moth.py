"""Moth, the gardener robot. The body is drawn about x = 0."""

from functools import partial

import numpy as np
from PIL import Image

from assets.art.figure.canvas import HEIGHT, WIDTH, Drawing, reduced
from assets.art.kit.curves import curve, normals, oval, profile, resample
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix, radial, rect
from assets.art.orbit import moth_face, plants
from assets.art.orbit.finishes import (
    BRASS,
    CANVAS,
    CLAY,
    CREAM,
    MINT,
    PAPER,
    RUBBER,
    STEEL,
    Finish,
    gleam,
    rod,
    screw,
    solid,
    stitches,
    tuft,
)

_HEAD_AT = (0, 336, -5, 0.96)
_WING = Finish("#DCFFE4", "#8CDCB8", "#3C8C94", "#1C4850")
_RUFF = Finish("#FFFFF8", "#F6E6C4", "#B89488", "#70503E")
_THREAD, _SHADOW = "#E4F0B4", "#1A2440"


def _wing(layer: Layer) -> None:
    """A solar panel in the shape of a luna moth's wing."""
    for outline, tips in (
        (
            "90,640! 290,780 322,930 270,1030 268,1160! 214,1050 120,940",
            ((300, 860), (290, 980), (250, 1060)),
        ),
        (
            "70,540! 210,452 350,402 398,440 376,580 310,716 200,736 80,660",
            ((370, 410), (392, 520), (345, 660)),
        ),
    ):
        solid(layer, outline, _WING, 26, ink=0)
        with layer.clip(outline):
            layer.fill(outline, radial(90, 660, 320, "#143C58", (0.4, "#1C5868C0"), "#3C8C9400"))
            for radius in range(150, 620, 44):
                layer.stroke(oval(70, 570, radius), 1.4, "#2C7880", alpha=0.3)
            for tip in tips:
                layer.line([(70, 570), tip], 5, "#2C7880", alpha=0.6)
            layer.stroke(curve(outline, True), 20, "#C4569C", alpha=0.9)
        layer.stroke(curve(outline, True), 3, _WING.ink)
    for radius, colour in ((29, "#8C3C78"), (24, "#FFE49C"), (15, "#F070B0"), (7, "#402850")):
        layer.fill(oval(340, 466, radius, radius * 0.85, -20), colour)


def _antenna(layer: Layer) -> None:
    spine = resample(curve("62,-132 98,-216 170,-272 262,-286"), 46)
    across, widths = normals(spine), profile((0, 6, 36, 48, 44, 30, 5), 46)
    along = np.column_stack([-across[:, 1], across[:, 0]])
    for width, pale in ((8, False), (4.6, True)):
        for i in range(7, 46):
            for side in (-1, 1):
                out, ahead = across[i] * side * widths[i], along[i] * widths[i]
                barb = [spine[i] + out * t + ahead * 0.7 * t**2 for t in np.linspace(0, 1, 7)]
                colour = mix("#E8B060", "#FFF8DC", i / 46 + 0.25 * (i % 2)) if pale else "#8A5634"
                layer.line(barb, width, colour, (1, 1, 0.8, 0.15))
    layer.line(spine, 11, BRASS.ink, (1, 0.7, 0.5, 0.1))
    layer.line(spine, 6, BRASS.body, (1, 0.7, 0.5, 0.1))
    solid(layer, oval(64, -138, 24, 19, 18), BRASS, 8)


def _head(layer: Layer) -> None:
    for side in (-1, 1):
        with layer.at(0, 0, 0, side):
            _antenna(layer)
        solid(layer, oval(side * 202, 14, 22, 40), BRASS, 9)
        solid(layer, oval(side * 182, 14, 28, 62), MINT, 14)
    shell = "0,-146 130,-118 186,0 156,108 0,144 -156,108 -186,0 -130,-118"
    solid(layer, shell, CREAM, 28, 3.2)
    with layer.clip(shell):
        solid(layer, "-42,-160! 42,-160! 30,-108! -30,-108!", MINT, 8)
    screw(layer, 0, -126, 6)
    screen = "0,-92 112,-78 150,4 122,92 0,112 -122,92 -150,4 -112,-78"
    layer.stroke(curve(screen, True), 19, BRASS.ink)
    layer.stroke(curve(screen, True), 14, linear(-120, -100, 100, 120, BRASS.light, BRASS.body, BRASS.shade))
    layer.fill(screen, radial(0, 30, 170, "#16424C", "#0E2636", "#0C1228"))
    layer.edge(screen, 0, 10, "#060818", blur=6)
    layer.edge(screen, -7, -5, "#C458B0", alpha=0.4, blur=4)
    with layer.clip(screen):
        layer.fill("-160,-100! 50,-100! -60,-40 -160,50!", "#BCE8FF", 0.08)
    gleam(layer, "-136,-6 -122,-52 -82,-74", 7, 0.5)
    gleam(layer, "-160,-62 -122,-108 -66,-128", 11)
    layer.fill("128,-104! 140,-98! 143,-87! 132,-93!", "#6C7488", 0.7)


def _apron(layer: Layer) -> None:
    cloth = (
        "-92,574! 0,582 92,574! 112,720 186,816! 196,960 176,1120!"
        " 0,1150 -176,1120! -196,960 -186,816! -112,720"
    )
    layer.cast(cloth, 5, 8, _SHADOW, 0.4, 6)
    solid(layer, cloth, CANVAS, 26)
    with layer.clip(cloth):
        for x in range(-200, 200, 7):
            layer.stroke([(x, 570), (x, 1160)], 1, _THREAD, alpha=0.07)
        for fold in ("-130,850 -146,980 -132,1130", "120,850 142,990 126,1130", "20,1030 26,1090 20,1150"):
            layer.line(fold, 18, CANVAS.shade, alpha=0.6, blur=4)
    stitches(layer, "-172,824 -103,724 -83,586! 0,593 83,586! 103,724 172,824", _THREAD)
    stitches(layer, "-168,1108 0,1137 168,1108", _THREAD)
    for side in (-1, 1):
        solid(layer, [(side * x, y) for x, y in ((78, 500), (106, 506), (84, 604), (58, 602))], CLAY, 6)
        screw(layer, side * 71, 600, 12)
    with layer.at(-34, 690, -9):
        solid(layer, "0,-88! 19,-48 15,-14! -15,-14! -19,-48", STEEL, 8)
        layer.stroke([(0, -66), (0, -14)], 2, STEEL.shade)
        rod(layer, [(0, -12), (0, 30)], 11, BRASS)
    with layer.at(4, 690, 3):
        solid(layer, "0,-72! 6,-54! 6,20! -6,20! -6,-54!", BRASS, 4, 2)
    for x, y in ((30, 650), (54, 657)):
        rod(layer, [(x, y + 14), (36, 710)], 5, STEEL)
        layer.stroke(oval(x, y, 10, 15, 12), 9, "#58102C")
        layer.stroke(oval(x, y, 10, 15, 12), 5, "#F0546C")
    for pocket, seam in (
        ("-66,684! 66,684! 60,750 0,772 -60,750", "-57,694 -52,744 0,763 52,744 57,694"),
        ("-120,900! 120,900! 106,1010 0,1034 -106,1010", "-110,912 -98,1002 0,1023 98,1002 110,912"),
    ):
        layer.cast(pocket, 3, 5, _SHADOW, 0.4, 4)
        solid(layer, pocket, CANVAS, 10)
        stitches(layer, seam, _THREAD)
    with layer.at(0, 729, 10, 0.42):
        plants.berry(layer)
    solid(layer, "-190,806! 0,824 190,806! 194,836! 0,856 -194,836!", CLAY, 8)
    for x in (-70, -30, 60):
        with layer.at(x, 902, x / 6):
            solid(layer, rect(-14, -52, 28, 54, 4), PAPER, 5, 2)
            layer.fill(oval(0, -34, 7), "#E8485C")


def _hose(layer: Layer, spine: str) -> None:
    rod(layer, spine, 50, RUBBER)
    points = resample(curve(spine), 9)
    for point, across in zip(points, normals(points), strict=True):
        layer.stroke([point - across * 24, point + across * 24], 3, RUBBER.ink, alpha=0.7)


def _arms(layer: Layer) -> None:
    """One finger is raised to count, and the other hand carries a plant."""
    for side in (-1, 1):
        _hose(layer, f"{side * 176},580 {side * 222},670 {side * 236},770")
        with layer.at(side * 168, 572, side * 32):
            solid(layer, "-56,26! -44,-30 0,-50 44,-30 56,26! 0,38", MINT, 16)
            screw(layer, 0, 6, 9)
        gleam(layer, f"{side * 168 - 34},570 {side * 168 - 24},544 {side * 168},534", 7)
        solid(layer, oval(side * 236, 780, 36), BRASS, 14)
    with layer.at(-238, 776, -14):
        solid(layer, "-30,-130! 30,-130! 43,-50 0,16 -43,-50", CREAM, 17)
        gleam(layer, "-22,-112 -30,-64 -22,-20", 7)
        rod(layer, [(-18, -204), (-22, -238)], 20, CREAM)
        rod(layer, [(-22, -243), (-23, -268)], 18, CREAM)
        solid(layer, rect(-36, -214, 72, 76, 26), CREAM, 12)
        for x, y in ((27, -200), (7, -208)):
            rod(layer, [(x, y), (x - 1, y + 27)], 19, CREAM)
        rod(layer, "-31,-160 -24,-176 -2,-172", 19, CREAM)
        solid(layer, rect(-36, -146, 72, 24, 9), MINT, 8)
    with layer.at(240, 784, -72):
        solid(layer, "-26,-70! 26,-70! 38,-24 0,24 -38,-24", CREAM, 14)
        solid(layer, rect(-32, -84, 64, 22, 9), MINT, 7)
    with layer.at(172, 680):
        pot = "-48,0! 48,0! 36,84! 0,90 -36,84!"
        layer.cast(pot, -8, 8, _SHADOW, 0.4, 8)
        solid(layer, pot, CLAY, 15)
        solid(layer, rect(-56, -10, 112, 26, 6), CLAY, 8)
        for x, y, angle, lit in (
            (26, -62, 24, 0.7),
            (-30, -48, -38, 0.85),
            (46, -26, 66, 0.9),
            (0, -24, 0, 1),
        ):
            layer.stroke([(0, -10), (x, y)], 4, "#4C9048")
            with layer.at(x, y, angle, 0.46):
                plants.leaf(layer, lit)
        with layer.at(22, -58, 0, 0.36):
            plants.flower(layer)
        with layer.at(-38, 10, 14, 0.46):
            plants.berry(layer)
        for x, y in ((-16, 60), (6, 52), (27, 50)):
            rod(layer, [(x + 12, 92), (x, y)], 19, CREAM)


def _body(layer: Layer) -> None:
    rng = np.random.default_rng(5)
    for side in (-1, 1):
        with layer.at(0, 0, 0, side):
            _wing(layer)
        _hose(layer, f"{side * 80},1100 {side * 84},1190 {side * 84},1280")
        with layer.at(side * 88, 1260, 0, side):
            solid(layer, "-48,0! 44,0! 50,60 92,92 96,122! -52,122!", MINT, 18)
            solid(layer, rect(-56, 114, 158, 22, 9), RUBBER, 6)
            solid(layer, rect(-54, -10, 104, 26, 9), CREAM, 8)
    solid(
        layer, "0,480 130,520 176,680 204,900 150,1110 0,1160 -150,1110 -204,900 -176,680 -130,520", CREAM, 36
    )
    _apron(layer)
    _arms(layer)
    for lift, reach, radius in ((0, 130, 33), (-18, 108, 30)):
        for t in sorted(np.linspace(-1, 1, 11).tolist(), key=abs, reverse=True):
            tuft(layer, rng, t * reach, 526 + lift - 38 * t * t, radius, _RUFF)
    layer.cast(oval(8, 452, 140, 46), 0, 0, "#5C4060", 0.5, 10)
    with layer.at(*_HEAD_AT):
        _head(layer)


_FEATURES: dict[str, Drawing] = {
    **{f"eyes_{kind}": partial(moth_face.eyes, kind=kind) for kind in moth_face.EYES},
    **{f"mouth_{kind}": partial(moth_face.mouth, kind=kind) for kind in moth_face.MOUTHS},
}
LAYERS = ("body", *_FEATURES)


def render(name: str, scale: float) -> Image.Image:
    layer = Layer(WIDTH, HEIGHT, scale)
    with layer.at(WIDTH / 2, 0):
        if name in _FEATURES:
            with layer.at(*_HEAD_AT), layer.at(0, 10):
                _FEATURES[name](layer)
        else:
            _body(layer)
    return reduced(layer.image())
