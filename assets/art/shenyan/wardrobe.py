"""What his clothes are made of."""

from typing import Literal

from assets.art.figure.cloth import Fabric
from assets.art.kit.paint import linear

Outfit = Literal["work", "summer"]
OUTFITS: tuple[Outfit, ...] = ("work", "summer")

PADDING = Fabric(
    linear(0, 380, 0, 1000, "#384C74", "#303F64", "#283454"), "#1A2244", "#6080AC", "#10142C", 2.2
)
CORDUROY = Fabric("#8A6448", "#503434", "#C09868", "#2E1C20")
WOOL = Fabric("#A4A6B0", "#6C6C88", "#D8D8DC", "#3C3A50")
POPLIN = Fabric("#E4EEF4", "#A4B0D0", "#FFFFFF", "#505878")
SERGE = Fabric("#484A5A", "#282838", "#747890", "#161622")
DRILL = Fabric("#6C745C", "#3C4444", "#9CA480", "#222828")
LEATHER = Fabric("#5C3C2E", "#34202A", "#946848", "#22141A")
