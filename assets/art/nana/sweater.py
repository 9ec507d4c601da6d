"""The cream cable sweater. Its stitches are laid on tubes, so they turn with the body."""

from functools import partial

import numpy as np

from assets.art.figure.cloth import Tube, cloth
from assets.art.kit.curves import EVEN, oval
from assets.art.kit.layer import Layer
from assets.art.nana.wardrobe import KNIT

STITCH = "#BC9894"
TORSO = (
    "414,420! 384,440 346,457 312,475! 322,540 324,596 317,650 333,712 340,762 339,786 354,803! "
    "392,811 436,811 484,809 526,801! 540,782 541,754 553,704 570,640 569,584 570,530 582,466! "
    "548,449 512,433 484,414!"
)
FRONT = Tube("310,420 316,560 308,650 330,730 338,810", "590,414 578,560 574,650 550,730 536,806")
COLLAR = Tube(
    "415,394 414,414 407,438", "483,387 484,408 495,431", ["466,380! 470,420 464,460! 510,460! 510,380!"]
)


def ribs(layer: Layer, tube: Tube, count: int) -> None:
    for around in np.linspace(-0.9, 0.9, count):
        layer.line(tube.seam(around), 1.4, STITCH, EVEN, alpha=0.65)


def cable(layer: Layer, tube: Tube, around: float, half_width: float, pitch: float = 24) -> None:
    """A rope of twisted strands, standing in a groove."""
    for side in (-1, 1):
        layer.line(tube.seam(around + side * half_width * 1.25), 4.5, KNIT.shade, EVEN, alpha=0.5, blur=1)
        layer.line(tube.seam(around + side * half_width * 1.6), 1.1, STITCH, EVEN, alpha=0.5)
    step, t = pitch / tube.length, np.linspace(0, 1, 14)
    for start in np.arange(-step, 1, step):
        strand = tube.at(around + half_width * np.cos(t * np.pi), start + t * step * 1.7)
        layer.line(strand + np.array([1, 2.5]), 5, KNIT.shade, alpha=0.55, blur=0.8)
        layer.line(strand, 1.5, STITCH, alpha=0.85)
        layer.line(strand - np.array([1, 4]), 3.5, KNIT.light, alpha=0.55, blur=0.6)


def sleeve_stitches(layer: Layer, tube: Tube) -> None:
    cable(layer, tube, 0, 0.17)
    for around in (-0.75, -0.52, 0.52, 0.75):
        layer.line(tube.seam(around), 1.2, STITCH, EVEN, alpha=0.45)


def _lattice(layer: Layer, around: float, half_width: float) -> None:
    along = np.linspace(0, 1, 160)
    for phase in (0, np.pi):
        strand = FRONT.at(around + half_width * np.sin(along * 19 + phase), along)
        layer.stroke(strand + np.array([1.5, 2]), 7, KNIT.shade, alpha=0.6, blur=1)
        layer.stroke(strand, 7.5, STITCH, alpha=0.65)
        layer.stroke(strand, 5.3, "#FFF6E8")


def torso(layer: Layer) -> None:
    def stitches() -> None:
        _lattice(layer, -0.08, 0.1)
        for around in (-0.36, 0.2, -0.7, 0.56):
            cable(layer, FRONT, around, 0.055)
        for around in (-0.9, -0.53, 0.38, 0.74, 0.86):
            layer.line(FRONT.seam(around), 1.2, STITCH, EVEN, alpha=0.5)
        layer.fill(oval(440, 726, 130, 32), KNIT.shade, 0.65, 16)
        layer.fill(oval(456, 452, 62, 20), KNIT.shade, 0.7, 7)
        layer.fill(oval(392, 612, 50, 40), KNIT.light, 0.3, 18)

    cloth(
        layer,
        TORSO,
        KNIT,
        [
            "580,510! 556,580 550,650 520,694 474,708! 500,716 524,712! 512,750 496,780! 514,768! 508,812! "
            "600,812! 600,510!",
            "316,664! 344,696 384,706! 356,710! 356,750! 342,730! 320,730!",
            "378,812! 370,764! 394,812!",
            "418,814! 428,778! 436,814!",
            "456,812! 478,760! 474,812!",
        ],
        folds=[
            "379,808 372,772",
            "470,808 477,766",
            "424,810 427,786",
            "516,802 526,772",
            "568,590 556,612 540,626",
        ],
        pattern=stitches,
        cast=(7, 5, "#6A3860", 0.3, 1),
    )


def collar(layer: Layer) -> None:
    layer.cast(COLLAR.outline, 2, 6, KNIT.shade, 0.9, 0.6)
    COLLAR.draw(layer, KNIT, partial(ribs, layer, COLLAR, 11), form=5)
