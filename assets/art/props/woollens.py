"""The red scarf and the railway coat when nobody is wearing them."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import HEAD, Curve, curve, normals, oval, resample, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix


def scarf(layer: Layer, rng: Generator, spec: Curve, width: float) -> None:
    """A length of plaid along a curve, with a fringe at its end."""
    spine = resample(curve(spec), 60)
    side = normals(spine) * width / 2 * (0.9 + 0.08 * np.sin(np.linspace(0, 7, 60)))[:, None]
    cloth = np.vstack([spine + side, (spine - side)[::-1]])
    onward = (spine[-1] - spine[-2]) / np.linalg.norm(spine[-1] - spine[-2]) * width * 0.4
    for across in np.linspace(-0.92, 0.92, 12):
        root = spine[-2] + side[-1] * across
        tassel = [root, root + onward * rng.uniform(0.9, 1.2) + rng.normal(0, width * 0.03, 2)]
        layer.line(tassel, width * 0.085, mix("#E04858", "#962244", rng.random()), HEAD)
    layer.cast(cloth, -width * 0.05, width * 0.06, "#180C28", 0.55, width * 0.06)
    layer.fill(cloth, "#DC4050")
    with layer.clip(cloth):
        checks = [spine + side * across for across in (-0.5, 0.4)]
        checks += [np.array([spine[i] - side[i], spine[i] + side[i]]) for i in range(5, 60, 9)]
        for check in checks:
            layer.stroke(check, width * 0.16, "#8C1C40", alpha=0.35)
            layer.stroke(check + width * 0.12, width * 0.018, "#FFD0B0", alpha=0.7)
        layer.line((spine + side * 0.15)[:46], width * 0.2, "#701838", alpha=0.6, blur=width * 0.03)
        layer.line((spine - side * 0.2)[:40], width * 0.14, "#FF9088", alpha=0.5, blur=width * 0.04)
        layer.stroke(cloth, width * 0.14, "#701838", alpha=0.5, blur=width * 0.05)
    layer.stroke(np.vstack([cloth, cloth[:1]]), width * 0.025, "#5C1430")


def draped_coat(layer: Layer, rng: Generator) -> None:
    """Thrown over the back of a bench whose top rail is at the origin, in millimetres."""
    body = "-250,10 -170,-34 0,-46 170,-32 245,14! 262,220 300,420! 250,480 120,470! 20,520 -120,500! -290,470! -262,240"
    sleeve = "-250,6! -160,40 -150,260 -176,470 -160,690! -290,700! -304,470 -292,200"
    for part, folds in (
        (body, ("150,30 170,240 230,440", "-90,90 -100,280 -70,490", "60,200 90,340 110,466")),
        (sleeve, ("-240,60 -230,260 -262,450", "-290,440 -236,476 -180,452", "-220,500 -226,580 -210,640")),
    ):
        layer.cast(part, 10, 14, "#100C24", 0.6, 12)
        layer.fill(part, linear(-300, 0, 300, 200, "#3C4888", "#5060A4"))
        with layer.clip(part):
            for fold in folds:
                layer.line(fold, 44, "#1C2050", alpha=0.8, blur=7)
                layer.line(shifted(fold, 26, 0), 16, "#8894D0", alpha=0.6, blur=5)
        layer.edge(part, 0, 12, "#98A8E8", alpha=0.7, blur=5)
        layer.contour(part, 6, "#141533")
    layer.stroke("-292,640 -226,648 -164,632", 9, "#E8BC68")
    for hand in (-1, 1):
        with layer.at(scale=hand):
            collar = "0,-44! 110,-46! 156,50! 90,70! 110,110! 4,220! 40,40"
            layer.cast(collar, 4, 12, "#100C24", 0.6, 6)
            layer.fill(collar, "#5464A8")
            layer.contour(collar, 6, "#C8A060")
    for y in (260, 350, 440):
        layer.fill(oval(-10, y, 15), "#F0C870")
    scarf(layer, rng, "170,-40 196,120 190,320 214,540", 130)
