"""Round steel spectacles, in head space. They do some of his expressing for him."""

from assets.art.kit.curves import oval, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, path

LENSES = ((-53, 8, 31, 27), (37, 8, 34.5, 27.5))
KINDS = {"clear": (0, 0.12), "flashing": (0, 0.5), "slipped": (13, 0.12)}
"""How far down his nose they sit, and how much sky the glass catches."""


def spectacles(layer: Layer, kind: str) -> None:
    slip, glare = KINDS[kind]
    rims = [oval(x, y + slip, rx, ry) for x, y, rx, ry in LENSES]
    bridge = shifted("-22.5,2 -11,-3 3,2", 0, slip)
    arms = (f"71,{3 + slip} 77,{1 + slip}! 92,-6", f"-84,{3 + slip} -89,{2 + slip}")
    for rim, (x, y, _, _) in zip(rims, LENSES, strict=True):
        layer.stroke(shifted(rim[2:26], 1.5, 4), 2.2, "#C88C8A", alpha=0.4, blur=1)
        with layer.clip(path(rim)), layer.at(x, y + slip):
            layer.fill(oval(0, 0, 40), linear(0, -10, 0, 30, "#DCECFF00", "#E8F4FF"), 0.22)
            layer.stroke("-8,38 40,-14", 11, "#FFFFFF", alpha=glare * 1.4)
            layer.stroke("6,38 44,-3", 3, "#FFFFFF", alpha=glare * 1.4)
    steel = linear(0, -22 + slip, 0, 38 + slip, "#7C8298", (0.35, "#F4F6FF"), (0.6, "#8890A8"), "#D0D6E8")
    for width, colour in ((2.4, "#4C4660"), (0.9, steel)):
        for wire in (*rims, bridge, *arms):
            layer.stroke(wire, width, colour)
    for rim in rims:
        layer.line(rim[36:42], 2.2, "#FFFFFF", alpha=0.9)
