"""A tin of 16 mm film, around its own centre."""

from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, rect

_INK = "#343444"


def tin(layer: Layer) -> None:
    _leader(layer)
    layer.cast(oval(6, 3, 112), 4, 9, "#281838", 0.35, 2)
    layer.fill(oval(8, 4, 110), linear(0, -110, 0, 110, "#949CAC", "#585C74"))
    layer.stroke(oval(8, 4, 110), 2.2, _INK)
    lid = oval(0, 0, 110)
    layer.fill(lid, linear(-80, -80, 80, 80, "#E8ECEC", (0.35, "#B8C4CC"), (0.55, "#D0D8DC"), "#8890A8"))
    with layer.clip(lid):
        for turn in (-44, 136):
            with layer.at(degrees=turn):
                layer.fill("0,0! -22,-120! 22,-120!", "#FFFFFF", 0.4, 5)
        for spec in ("-84,30 -70,48 -52,58", "40,-84 58,-76 66,-64", "20,84 44,78"):
            layer.line(spec, 1.2, _INK, alpha=0.35)
    for radius in (102, 86, 70):
        layer.stroke(oval(1, 1.4, radius), 2, "#FFFFFF", alpha=0.7)
        layer.stroke(oval(0, 0, radius), 1.8, "#60687C", alpha=0.8)
    layer.stroke(lid, 2.2, _INK)
    with layer.at(-4, -14):
        _label(layer)


def _label(layer: Layer) -> None:
    label = rect(-48, -52, 92, 58, 3)
    layer.fill(label, "#FAF0D8")
    layer.stroke(label, 1.2, "#7C6858")
    layer.fill(rect(-48, -52, 92, 19, 3), "#C83C38")
    layer.text("县电影放映队", -2, -38, 12.5, "#FFF4E0", tracking=1, centred=True)
    layer.text("第三本", -2, -6, 23, "#38304C", serif=True, tracking=2, centred=True)


def _leader(layer: Layer) -> None:
    """The end that never goes back in."""
    with layer.at(16, 100, 7):
        layer.fill(rect(0, 0, 24, 88), "#3C2428")
        for y in range(6, 76, 15):
            layer.fill(rect(6, y, 12, 11), "#D89858", 0.75)
            for x in (1.6, 19.8):
                layer.fill(rect(x, y - 3, 2.6, 3), "#F0E0D0")
