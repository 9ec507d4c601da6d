"""The colours of what Nana wears, and her brass buttons."""

from typing import Literal

from assets.art.figure.cloth import Fabric
from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear

Outfit = Literal["coat", "knit", "day"]
OUTFITS: tuple[Outfit, ...] = ("coat", "knit", "day")

NAVY = Fabric(linear(0, 450, 0, 1400, "#3A4680", "#323C70", "#282C5A"), "#1D2148", "#59649C", "#141533", 2.5)
FACING = NAVY._replace(base="#3E4A86")
KNIT = Fabric("#FBEEDC", "#D0B0B2", "#FFFFFF", "#8E5E62")
RED = Fabric("#D63C4C", "#962244", "#F4726C", "#5C1430")
PLUM = Fabric(linear(0, 820, 0, 1400, "#7A5060", "#553650"), "#3E2438", "#A87880", "#2A1626")
LEATHER = Fabric("#5A3430", "#341C26", "#A06A50", "#24121C")
MARIGOLD = Fabric("#EEC276", "#BE8258", "#FFE8B4", "#74402C", 2.1)
POPLIN = Fabric("#FAFAFA", "#BCB8DA", "#FFFFFF", "#6C648C", 1.6)
INDIGO = Fabric(linear(0, 820, 0, 1400, "#44689C", "#304C80"), "#20305C", "#7C9CC8", "#161E40")
GOLD = "#E8BC68"


def button(layer: Layer, x: float, y: float, radius: float = 10) -> None:
    layer.fill(oval(x + 2, y + 3.5, radius), NAVY.ink, 0.55, 1)
    layer.fill(
        oval(x, y, radius * 0.94, radius),
        linear(x - radius, y - radius, x + radius, y + radius, "#FFF2BC", "#DDA64C", "#8A5426"),
    )
    layer.stroke(oval(x, y, radius * 0.94, radius), 1.3, "#4E2E1E")
    layer.stroke(oval(x, y, radius * 0.58, radius * 0.62), 1, "#8A5426", alpha=0.8)
    layer.fill(oval(x - radius * 0.35, y - radius * 0.42, radius * 0.26, radius * 0.17, -35), "#FFFFFF")
