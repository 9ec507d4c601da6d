"""Signs of feeling, in head space: some on the skin, and some over everything."""

from assets.art.figure.canvas import Drawing, placed
from assets.art.figure.marks import bead, drop, vein
from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.xiaoman.face import EYES_AT, FACE

_ROSE = "#FF6468"


def flush(layer: Layer) -> None:
    with layer.clip(FACE):
        for x, stretch in EYES_AT:
            layer.fill(oval(x + 9 * stretch, 39, 24, 12), _ROSE, 0.24, 7)


def blush(layer: Layer) -> None:
    """She reddens from ear to ear."""
    flush(layer)
    layer.fill(oval(-105, 16, 6, 17), _ROSE, 0.45, 3)
    with layer.clip(FACE):
        layer.fill(oval(4, 36, 86, 15), _ROSE, 0.3, 9)
        for x, _ in EYES_AT:
            for dx in (-14, -5, 4, 13):
                layer.line([(x + dx + 3, 30), (x + dx - 2, 42)], 1.2, "#DC4C58", alpha=0.55)


def tears(layer: Layer) -> None:
    flush(layer)
    layer.fill(oval(9, 45, 10, 7), _ROSE, 0.3, 4)
    for (x, stretch), fall in zip(EYES_AT, (30, 14), strict=True):
        with layer.at(x, 2, 0, stretch, 1):
            layer.line("-15,16 2,18.5 23,15", 3, "#E8F2FF", alpha=0.9)
            drop(layer, "12,18! 24,12 28,17 22,22", 23, 16, 1.3)
            layer.line(f"22,21 23,{20 + fall / 2} 21,{24 + fall}", 3, "#F4FAFF", (1, 0.6, 0.8), alpha=0.75)
            with layer.at(21, 28 + fall, 0, 0.36):
                bead(layer)


def shadows(layer: Layer) -> None:
    """Three villages in three nights."""
    for x, stretch in EYES_AT:
        with layer.at(x, 3, 0, stretch, 1):
            layer.line("-18,19 2,24 24,19", 8, "#987098", alpha=0.42, blur=2.5)
            layer.line("-16,21 -6,25.5 8,26.5", 1.1, "#A86C70", alpha=0.7)


def sparkle(layer: Layer) -> None:
    for x, y, size in ((172, -118, 1), (200, -72, 0.55), (-168, -112, 0.7)):
        with layer.at(x, y, 6, size):
            star = "0,-26! 6,-7 20,0! 6,7 0,26! -6,7 -20,0! -6,-7"
            layer.fill(star, "#FFD040", 0.6, 6)
            layer.fill(star, "#FFF0A0")
            layer.contour(star, 2, "#C07C20")


ON_SKIN: dict[str, Drawing] = {"flush": flush, "blush": blush, "tears": tears, "shadows": shadows}
MARKS: dict[str, Drawing] = {
    "sweat": placed(bead, (112, -66, -6, 0.9)),
    "anger": placed(vein, (88, -118, 14, 1)),
    "sparkle": sparkle,
}
