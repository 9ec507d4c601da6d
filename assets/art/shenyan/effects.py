"""Signs of feeling on the skin, in head space. His ears give him away first."""

from assets.art.figure.canvas import Drawing
from assets.art.figure.marks import bead
from assets.art.kit.curves import oval, ribbon, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear
from assets.art.shenyan.face import EAR, EYES_AT, FACE


def flush(layer: Layer) -> None:
    with layer.clip(FACE):
        for x, stretch in EYES_AT:
            layer.fill(oval(x + 5 * stretch, 36, 24, 9), "#F86870", 0.17, 7)


def blush(layer: Layer) -> None:
    with layer.clip(FACE, outside=True):
        layer.fill(EAR, linear(104, -6, 82, 44, "#F04858", "#F0485830"), 0.42)
    with layer.clip(FACE):
        layer.fill(oval(-8, 34, 72, 12), "#F86870", 0.3, 8)
        for x, _ in EYES_AT:
            for left in range(x - 12, x + 14, 7):
                layer.line([(left + 2, 24), (left - 2, 33)], 1.1, "#D85464", alpha=0.6)


def tear(layer: Layer) -> None:
    flush(layer)
    layer.fill(oval(-14, 51, 9, 6), "#F86870", 0.25, 4)
    for x, stretch in EYES_AT:
        layer.fill(oval(x + 3 * stretch, 19, 22, 3.5), "#F06870", 0.3, 2.5)
    trail = ribbon("52,13 54,32 51,54 46,72", 4.6, (0.6, 0.3, 0.3, 0.45, 1, 0.5))
    layer.fill(shifted(trail, 1, 0.8), "#B87080", 0.65, 0.5)
    layer.fill(trail, "#F4FAFF", 0.9)


def shadows(layer: Layer) -> None:
    """The two o'clock reading."""
    for x, stretch in EYES_AT:
        with layer.at(x, 2, 0, stretch, 1):
            layer.line("-19,14 2,19 24,14", 9, "#8C6C9C", alpha=0.42, blur=2.5)
            layer.line("-17,16 -6,21 9,22", 1.1, "#986478", alpha=0.75)


def sweat(layer: Layer) -> None:
    with layer.at(64, 52, 6, 0.42):
        bead(layer)


def gloom(layer: Layer) -> None:
    """Anger comes over him as weather does over a hill."""
    with layer.clip(FACE):
        layer.fill(oval(0, -40, 120, 70), linear(0, -60, 0, 30, "#48305C", "#48305C00"), 0.45)
    for furrow in ("-15,-30 -13,-21 -15,-12", "-3,-30 -4,-21 -1,-12"):
        layer.line(furrow, 1.3, "#7E4442", alpha=0.8)


ON_SKIN: dict[str, Drawing] = {
    effect.__name__: effect for effect in (flush, blush, tear, shadows, sweat, gloom)
}
