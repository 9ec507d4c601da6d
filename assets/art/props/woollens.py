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
    """Slung over the back of a bench whose top rail is at the origin, in millimetres."""
    skirt = (
        "-300,6! -240,-16 -40,-20 150,-16 230,10! 250,220 300,410! 350,470! 344,600 350,720! "
        "280,748 210,734! 140,770 70,762! 0,780 -70,756! -200,770! -230,620 -250,470! "
        "-310,420! -296,220"
    )
    shoulder = "-310,4! -230,-34 -60,-44 70,-24! 40,120 -30,300! -150,330 -318,290! -326,140"
    sleeve = "-316,60! -200,110! -190,300 -226,480 -220,720! -290,738 -352,716! -366,480 -340,260"
    for part, folds in (
        (
            skirt,
            (
                "170,0 180,220 250,430",
                "90,40 70,260 130,440",
                "-20,320 -40,390 -10,450",
                "-240,462 40,452 340,462",
                "230,480 220,600 200,740",
                "60,480 84,620 70,790",
                "-110,480 -100,620 -70,756",
            ),
        ),
        (shoulder, ("-200,-20 -170,120 -190,300", "-90,-20 -80,110 -120,290")),
        (sleeve, ("-270,110 -270,280 -316,450", "-352,450 -300,486 -236,462", "-280,510 -286,600 -270,680")),
    ):
        layer.cast(part, 6, 14, "#0C081C", 0.7, 12)
        layer.fill(part, linear(-360, 0, 340, 200, "#1E2450", "#2C3060", "#443C68"))
        with layer.clip(part):
            for fold in folds:
                layer.line(fold, 40, "#0E102C", alpha=0.6, blur=5)
                layer.line(shifted(fold, 32, -12), 20, "#806888", alpha=0.5, blur=7)
        layer.edge(part, 0, 14, "#6880C8", alpha=0.6, blur=6)
        layer.edge(part, -12, 0, "#D88868", alpha=0.5, blur=6)
        layer.contour(part, 5, "#100E28")
    layer.stroke("-354,664 -290,684 -222,668", 8, "#A8804C")
    collar = "70,-26! 46,120 -28,300! -70,190! -30,150! -80,110! -20,-40!"
    layer.cast(collar, -6, 10, "#0C081C", 0.7, 6)
    layer.fill(collar, "#3C3C70")
    layer.contour(collar, 5, "#A8804C")
    for x, y in ((270, 540), (268, 650), (-250, 640)):
        layer.fill(oval(x, y, 14), linear(x - 14, 0, x + 14, 0, "#60402C", "#E8B060"))
    scarf(layer, rng, "214,-10 236,150 262,300 310,410", 110)
    scarf(layer, rng, "170,-22 176,160 168,380 186,560", 130)
    layer.line("108,-18 180,-28 266,-8", 26, "#B83848", (0.7, 1, 0.7))
