"""The sprigged blouse with its round collar, and the indigo print skirt worn with it."""

import numpy as np

from assets.art.figure.cloth import Tube, cloth
from assets.art.kit.curves import EVEN, oval, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear
from assets.art.nana.wardrobe import INDIGO, POPLIN

_BLUE = "#6C8CC4"
_BODICE = (
    "414,412! 446,436! 485,406! 530,440! 540,640 528,770 524,800! 436,812 350,802! 346,770 346,640 366,448!"
)
_FRONT = Tube("330,410 326,640 338,810", "566,404 562,640 536,806")
_PLACKET = Tube("436,440 429,620 425,812", "455,440 449,620 444,812")
_COLLAR = (
    "417,398! 428,420 446,437! 437,464 414,476 392,458 390,432 402,414",
    "481,391! 468,418 446,437! 460,464 488,472 511,450 511,425 497,408",
)
_SKIRT = Tube("352,800 316,890 286,1040 240,1410", "526,800 570,884 610,1030 672,1410")


def blouse(layer: Layer) -> None:
    def sprigs() -> None:
        for row, along in enumerate(np.arange(0.1, 1, 0.075)):
            for column, (x, y) in enumerate(_FRONT.at(np.arange(-0.7, 0.7, 0.2) + row % 2 * 0.1, along)):
                with layer.at(x, y, row * 67 + column * 140):
                    layer.line("0,2 1,6 4,9", 1.3, "#84A890")
                    for dx, dy in (-3, 0), (3, 0), (0, -3.4):
                        layer.fill(oval(dx, dy, 1.9), _BLUE, 0.8)
        layer.fill(oval(440, 730, 120, 34), POPLIN.shade, 0.55, 16)

    layer.fill("420,414! 478,414! 446,442!", "#FBDDD0")
    cloth(
        layer,
        _BODICE,
        POPLIN,
        [
            "384,812! 378,742! 402,812!",
            "456,812! 474,724! 478,812!",
            "500,640! 482,680 452,698! 480,698 504,690!",
        ],
        folds=["386,806 380,756", "474,806 474,744", "410,808 412,776", "396,500 392,540 394,570"],
        pattern=sprigs,
    )
    layer.cast(_PLACKET.outline, 2.5, 0, POPLIN.shade, 0.7, 0.8)
    layer.fill(_PLACKET.outline, POPLIN.base)
    layer.fill(oval(436, 740, 10, 50), POPLIN.shade, 0.4, 10)
    for side in (-1, 1):
        layer.line(_PLACKET.seam(side), 1.3, POPLIN.ink, EVEN, alpha=0.7)
    for x, y in _PLACKET.at(0, np.linspace(0.12, 0.88, 6)):
        layer.fill(oval(x + 1, y + 1.5, 4.8), POPLIN.shade)
        layer.fill(oval(x, y, 4.4), linear(x - 4, y - 4, x + 4, y + 4, "#E4F0FF", _BLUE))
        layer.stroke(oval(x, y, 4.4), 1, POPLIN.ink)
    waistband = "350,796! 436,806 526,794! 530,818! 436,831 346,820!"
    cloth(layer, waistband, INDIGO, cast=(0, 6, INDIGO.ink, 0.5, 0.6), form=4)


def collar(layer: Layer) -> None:
    """It lies outside the cardigan."""
    for leaf in _COLLAR:
        cloth(layer, leaf, POPLIN, cast=(3, 7, "#7A4850", 0.42, 0.8), form=4)
    for piping in ("440,441 432,460 415,469 398,455 396,433", "452,441 464,459 487,465 505,448 505,427"):
        layer.line(piping, 2, _BLUE, EVEN, alpha=0.9)


def skirt(layer: Layer) -> None:
    def printed_folds() -> None:
        for row, along in enumerate(np.arange(0.05, 1, 0.06)):
            for around in np.arange(-1, 1, 0.25) + row % 2 * 0.125:
                x, y = _SKIRT.at(around, along + 0.006 * np.sin(around * 17))[0]
                with layer.at(x, y, 0, np.cos(around * 1.1), 1):
                    _blossom(layer, 5 if row % 2 else 2.6)
        for around, start in ((-0.72, 0.1), (-0.4, 0.04), (-0.1, 0.22), (0.18, 0.04), (0.5, 0.14), (0.8, 0)):
            fold = _SKIRT.seam(around, start)
            layer.line(shifted(fold, 9, 0), 40, INDIGO.shade, (0, 0.5, 0.8, 1), alpha=0.62, blur=1)
            layer.line(shifted(fold, -16, 0), 14, INDIGO.light, (0, 0.6, 1, 1), alpha=0.4, blur=3)
            layer.line(shifted(fold, -3, 0), 2, INDIGO.ink, (0, 1, 0.7, 1), alpha=0.85)

    cloth(layer, _SKIRT.outline, INDIGO, pattern=printed_folds)


def _blossom(layer: Layer, radius: float) -> None:
    for petal in range(5):
        with layer.at(degrees=petal * 72):
            layer.fill(oval(0, -radius, radius * 0.46, radius * 0.62), "#DCE6F4", 0.85)
