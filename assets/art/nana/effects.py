"""Signs of feeling, in head space: some on the skin, under the fringe, and some over everything."""

from assets.art.figure.canvas import Drawing
from assets.art.figure.marks import bead, drop, vein
from assets.art.kit.curves import oval, ribbon, shifted
from assets.art.kit.layer import Layer
from assets.art.nana.face import EYES_AT, FACE


def flush(layer: Layer) -> None:
    with layer.clip(FACE):
        for x, stretch in EYES_AT:
            layer.fill(oval(x + 3 * stretch, 35, 25, 9), "#FF6A80", 0.24, 7)


def blush(layer: Layer) -> None:
    with layer.clip(FACE):
        layer.fill(oval(-8, 33, 70, 10), "#FF7E8D", 0.25, 8)
        for x, stretch in EYES_AT:
            layer.fill(oval(x + 7 * stretch, 36, 26, 12), "#FF6A80", 0.42, 7)
            for i in range(5):
                hatch_x = x + 7 * stretch - 13 + i * 7
                layer.line([(hatch_x + 2, 30 + i % 2), (hatch_x - 3, 41 - i % 2)], 1.1, "#E4566E", alpha=0.6)


def tears(layer: Layer) -> None:
    flush(layer)
    layer.fill(oval(-13, 46, 9, 6), "#FF6A80", 0.25, 4)
    for x, stretch in EYES_AT:
        with layer.at(x, 2, 0, stretch, 1):
            layer.line("-16,17 2,19.5 25,15", 3, "#E8F2FF", alpha=0.9)
            drop(layer, "14,19! 25,13 28,16 23,20", 25, 16, 1.2)
    for spec in ("63,23 64,40 59,58 52,74", "-75,23 -74,36 -70,50"):
        trail = ribbon(spec, 5.6, (0.5, 0.3, 0.3, 0.45, 1, 0.4))
        layer.fill(shifted(trail, 1, 0.8), "#C87890", 0.6, 0.5)
        layer.fill(trail, "#F4FAFF", 0.8)


def shadows(layer: Layer) -> None:
    """A night without sleep."""
    for x, stretch in EYES_AT:
        with layer.at(x, 4, 0, stretch, 1):
            layer.line("-20,19 2,25 26,19", 9, "#9C78B0", alpha=0.42, blur=2.5)
            layer.line("-17,22 -6,27 9,28", 1.1, "#A87088", alpha=0.7)


def sweat(layer: Layer) -> None:
    with layer.at(-100, -62, 8, 0.9):
        bead(layer)


def anger(layer: Layer) -> None:
    with layer.at(-84, -112, -14):
        vein(layer)


def music(layer: Layer) -> None:
    for colour, spread in (("#5A2848", 3.6), ("#FFDC8C", 0)):
        with layer.at(-182, 6, -18):
            _note(layer, 0, 0, colour, spread)
            layer.stroke("7,-34 13,-27 20,-21 19,-11", 3.6 + spread, colour)
        with layer.at(-216, -66, -4):
            _note(layer, 0, 0, colour, spread)
            _note(layer, 27, -6, colour, spread)
            layer.stroke("8.5,-33 32.5,-39", 6.5 + spread, colour)


def _note(layer: Layer, x: float, y: float, colour: str, spread: float) -> None:
    layer.fill(oval(x, y, 9 + spread / 2, 6.5 + spread / 2, -22), colour)
    layer.stroke([(x + 7, y - 2), (x + 7, y - 34)], 3 + spread, colour)


ON_SKIN: dict[str, Drawing] = {"flush": flush, "blush": blush, "tears": tears, "shadows": shadows}
MARKS: dict[str, Drawing] = {"sweat": sweat, "anger": anger, "music": music}
