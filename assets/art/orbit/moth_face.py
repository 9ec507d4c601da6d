"""What Moth's screen shows, around its centre."""

from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import Shape, linear, path, rect

_GLOW, _CORE = "#38F0C0", "#D8FFEC"
EYES = {
    "calm": ("0,-36 24,-16 24,16 0,34 -24,16 -24,-16", "-18,-54 2,-59 22,-54"),
    "happy": ("-31,14! -20,-14 0,-24 20,-14 31,14! 17,2 0,-6 -17,2", "-18,-50 2,-57 22,-50"),
    "worried": ("-20,-31! 26,-12! 22,20 0,33 -22,18", "-22,-60 0,-47 26,-42"),
    "surprised": ("0,-39 35,-3 0,35 -35,-3", "-20,-60 2,-69 24,-60"),
    "stern": ("-28,-3! 28,-21! 24,14 0,28 -21,18", "-30,-22 0,-34 30,-43"),
    "sad": ("-24,-10! 28,8! 18,28 0,34 -21,22", "-22,-42 2,-28 28,-22"),
    "shut": ("-30,4! 0,14 30,4! 18,20 0,25 -18,20", "-18,-46 2,-50 22,-46"),
}
"""The outline and the brow of the eye on the right. The other is its mirror image."""
MOUTHS = {
    "flat": "-18,58 0,59 18,58",
    "smile": "-26,51 0,65 26,51",
    "frown": "-21,65 0,54 21,65",
    "open": "-21,49! 0,47 21,49! 14,69 0,75 -14,69",
}


def _lit(layer: Layer, shape: Shape) -> None:
    layer.fill(shape, _GLOW, 0.75, 12)
    layer.fill(shape, linear(0, -30, 0, 70, _CORE, "#64F4C8"))
    with layer.clip(shape):
        for y in range(-42, 80, 5):
            layer.fill(rect(-40, y, 80, 1.3), "#12A490", 0.25)


def _trace(layer: Layer, line: str, width: float) -> None:
    layer.stroke(line, width * 1.8, _GLOW, alpha=0.6, blur=7)
    layer.stroke(line, width, "#A8FCDC")


def eyes(layer: Layer, kind: str) -> None:
    outline, brow = EYES[kind]
    for side in (-1, 1):
        with layer.at(side * 68, -6, 0, side):
            _lit(layer, path(outline))
            _trace(layer, brow, 5)
            if kind not in ("happy", "shut"):
                with layer.clip(outline):
                    size = 10 if kind == "surprised" else 15
                    y = {"sad": 17, "surprised": -2}.get(kind, 3)
                    layer.fill(oval(-3, y, size, size * 1.3), "#0E4450")
                    layer.fill(oval(-3 - side * size * 0.35, y - size * 0.5, size * 0.38), "#FFFFFF")
            layer.fill(oval(30, 48, 22, 10), "#FF6CB4", 0.85 if kind == "happy" else 0.4, 6)
    if kind == "sad":
        layer.fill("98,32! 106,50 98,57 90,50", "#9CE0FF")
    if kind == "worried":
        layer.fill("120,-52! 129,-32 120,-24 111,-32", "#9CE0FF")


def mouth(layer: Layer, kind: str) -> None:
    if kind == "open":
        _lit(layer, path(MOUTHS[kind]))
    else:
        _trace(layer, MOUTHS[kind], 6.5)
