"""Neck, top and neckerchief, and the order in which the body is dressed."""

import numpy as np

from assets.art.figure.cloth import Tube, cloth
from assets.art.kit.curves import EVEN, curve, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, rect
from assets.art.xiaoman import arms
from assets.art.xiaoman.face import SKIN
from assets.art.xiaoman.overalls import INSIDE_POCKET, overalls
from assets.art.xiaoman.poses import Pose
from assets.art.xiaoman.wardrobe import KERCHIEF, STRIPE, Outfit

_TORSO = (
    "402,428! 448,468 494,428! 534,444 571,463! 572,520 566,570 572,634 554,704 551,750 558,790! 338,790! "
    "345,750 342,704 324,634 330,570 324,520 325,463! 362,444"
)
_FRONT = Tube("312,420 318,630 330,800", "584,420 578,630 566,800")
_NECKBAND = "404,425! 420,452 448,462 476,452 492,425! 505,431! 486,464 448,477 410,464 391,431!"


def _neck(layer: Layer) -> None:
    shape = "414,330! 418,390 414,416 396,432! 448,480! 500,432! 483,414 480,386 486,326!"
    layer.fill(shape, "#FBD8C0")
    with layer.clip(shape):
        layer.fill("400,320! 500,320! 500,384! 476,402 454,406 400,376!", "#E0A08C", 1, 0.8)
    layer.contour(shape, 1.9, SKIN.ink)


def _top(layer: Layer, outfit: Outfit) -> None:
    fabric = outfit.top

    def pattern() -> None:
        layer.fill(oval(470, 452, 100, 44), fabric.shade, 0.5, 9)
        if outfit.knitted:
            for around in np.linspace(-0.95, 0.95, 26):
                layer.line(_FRONT.seam(around), 1.5, fabric.shade, EVEN, alpha=0.4)
        else:
            for along in np.arange(0.03, 1, 0.056):
                layer.stroke(_FRONT.ring(along), 8.5, STRIPE, alpha=0.88)

    cloth(
        layer,
        _TORSO,
        fabric,
        [
            "580,540! 552,600 546,660 530,700! 530,800! 580,800!",
            "326,640! 346,672 366,684! 366,800! 326,800!",
        ],
        folds=["329,560 338,582 352,594", "567,560 558,582 544,594", "341,716 350,728 360,732"],
        pattern=pattern,
        cast=(3, 4, "#50282C", 0.2, 1),
    )
    cloth(layer, _NECKBAND, fabric if outfit.knitted else fabric._replace(base=STRIPE), form=3)


def _neckerchief(layer: Layer) -> None:
    """Spotted, and knotted at the side."""

    def spots() -> None:
        for row in range(9):
            for column in range(11):
                layer.fill(oval(400 + column * 15 + row % 2 * 7.5, 410 + row * 12, 2), "#FFF0E0", 0.9)

    for shape, folds in (
        ("413,408! 446,423 485,408! 494,426! 474,450 440,455 414,444 403,426!", ["412,423 444,438 478,432"]),
        ("486,438! 514,432 534,444 552,466! 520,468 498,458", ["496,444 514,448 530,456"]),
        ("482,442! 498,464 500,490 488,518! 470,494 468,466", ["481,456 484,476 485,494"]),
        ("474,432 488,428 497,440 490,454 475,452", ["480,433 484,442 482,451"]),
    ):
        cloth(layer, shape, KERCHIEF, folds=folds, cast=(2, 5, "#50202C", 0.4, 1), form=4, pattern=spots)


def draw(layer: Layer, pose: Pose, outfit: Outfit) -> None:
    _neck(layer)
    for arm in pose.arms:
        arms.behind(layer, arm, outfit)
    _top(layer, outfit)
    overalls(layer, outfit)
    _neckerchief(layer)
    if pose.held:
        pose.held(layer)
    for arm in pose.arms:
        with layer.clip(arm.place(curve(INSIDE_POCKET, closed=True)), outside=True):
            arms.in_front(layer, arm, outfit)
    layer.fill(rect(0, 900, 900, 600), linear(0, 900, 0, 1300, "#30245A00", "#30245A70"), mode="atop")
