"""The loose marigold cardigan, worn open, without its sleeves."""

from functools import partial

import numpy as np

from assets.art.figure.cloth import Tube, cloth
from assets.art.kit.curves import EVEN, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear
from assets.art.nana.wardrobe import MARIGOLD

_STITCH = "#A8683C"
_LEFT = Tube("300,440 306,640 314,780 296,930", "404,420 392,640 388,790 380,950")
_RIGHT = Tube("596,430 584,640 570,780 596,922", "494,410 490,640 490,790 508,948")
_PANELS = (
    (
        _LEFT,
        "408,418! 376,438 338,456 300,484! 312,560 310,640 317,720 311,800 296,880 297,912 306,930! "
        "380,950! 388,790 392,640 394,520",
        [
            "306,650! 334,690 376,704! 346,708! 352,760 340,820! 334,770! 322,850 314,930! 280,930!",
            "346,944! 352,900! 362,948!",
        ],
        ["322,580! 326,630 350,664! 338,624", "360,730! 362,790 354,840! 368,790"],
        ["318,694 336,740 334,790", "312,560 322,590 324,616", "322,928 318,904", "350,938 352,912"],
    ),
    (
        _RIGHT,
        "490,411! 522,430 558,448 596,476! 582,550 582,640 571,720 576,800 595,874 596,904 588,924! "
        "508,948! 490,790 490,640 496,520",
        [
            "590,500! 564,580 562,650 540,690 506,706! 526,712 544,706! 538,760 548,820! 554,776! "
            "566,850 570,930! 620,930! 620,500!",
            "536,942! 536,900! 550,940!",
        ],
        ["520,560! 522,620 514,664! 534,620", "518,740! 520,790 528,836! 528,786"],
        ["570,690 554,736 556,786", "580,566 566,596 562,626", "572,924 576,898", "542,936 538,910"],
    ),
)
_HEMS = (
    Tube("304,924 304,944 305,964", "381,944 380,964 379,984"),
    Tube("590,918 592,938 594,958", "507,942 510,962 513,982"),
)
_BANDS = (
    Tube("396,424 376,520 372,640 368,790 358,982", "413,416 397,520 393,640 389,790 380,987"),
    Tube("503,417 516,520 511,640 511,790 534,979", "486,408 495,520 490,640 490,790 512,985"),
)
_POCKETS = (
    Tube("318,826 311,866 311,902", "360,836 359,876 354,914"),
    Tube("570,822 579,860 581,896", "524,834 529,874 536,912"),
)


def stitches(layer: Layer, tube: Tube, columns: int = 9) -> None:
    """Plain knitting, with chevrons between the ribs."""
    for column, around in enumerate(np.linspace(-0.88, 0.88, columns)):
        if column % 2 == 0:
            layer.line(tube.seam(around), 1.2, _STITCH, EVEN, alpha=0.4)
            layer.line(tube.seam(around + 0.05), 2, MARIGOLD.light, EVEN, alpha=0.35)
            continue
        for along in np.arange(0, 1, 13 / tube.length):
            vee = tube.at(around + np.array([-0.07, 0, 0.07]), along + np.array([0, 5, 0]) / tube.length)
            layer.stroke(vee, 1.1, _STITCH, alpha=0.38)


def ribbed(layer: Layer, tube: Tube, count: int) -> None:
    def ribs() -> None:
        for around in np.linspace(-0.9, 0.9, count):
            layer.line(tube.seam(around), 1.5, _STITCH, EVEN, alpha=0.65)

    tube.draw(layer, MARIGOLD, ribs, form=4)


def cardigan(layer: Layer) -> None:
    for hem in _HEMS:
        layer.cast(hem.outline, 3, 10, "#141533", 0.45, 1)
        ribbed(layer, hem, 12)
    for tube, shape, shadows, lights, folds in _PANELS:
        knitting = partial(stitches, layer, tube)
        cast = (6, 5, "#6A3850", 0.3, 1)
        cloth(layer, shape, MARIGOLD, shadows, lights, folds, cast=cast, form=9, pattern=knitting)
    for pocket in _POCKETS:
        layer.cast(pocket.outline, 2, 4, MARIGOLD.shade, 0.8, 0.8)
        pocket.draw(layer, MARIGOLD, partial(stitches, layer, pocket, 5), form=4)
        layer.line(pocket.ring(0.2), 1.5, MARIGOLD.ink, EVEN, alpha=0.7)
    for band, reach in zip(_BANDS, (10, -4), strict=True):
        layer.cast(band.outline, reach, 3, "#5A3C70", 0.28, 0.8)
        band.draw(layer, MARIGOLD, partial(_garter, layer, band), form=3)
    for along in np.linspace(0.3, 0.94, 6):
        layer.line(_BANDS[0].seam(0, along - 0.013, along + 0.013), 3, MARIGOLD.ink)
        _wooden_button(layer, *_BANDS[1].at(0, along)[0])


def _garter(layer: Layer, band: Tube) -> None:
    for along in np.arange(0, 1, 6 / band.length):
        layer.line(band.ring(along), 1.3, _STITCH, alpha=0.5)


def _wooden_button(layer: Layer, x: float, y: float) -> None:
    layer.fill(oval(x + 1.5, y + 3, 8), MARIGOLD.ink, 0.45, 1)
    layer.fill(oval(x, y, 7.4, 8), linear(x - 7, y - 7, x + 7, y + 7, "#C08458", "#6C3C2C"))
    layer.stroke(oval(x, y, 7.4, 8), 1.3, "#4A2620")
    layer.line([(x - 5, y - 1), (x - 3.6, y - 4.4), (x, y - 5.6)], 1.6, "#F4D0A0")
    for hole in (-2, 2):
        layer.fill(oval(x + hole, y + 0.4, 1.1), "#3A1C1C")
