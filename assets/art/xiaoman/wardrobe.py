"""What she wears: a jumper for the road, a sailor's stripes for summer, and overalls over either."""

from typing import NamedTuple

from assets.art.figure.cloth import Fabric


class Outfit(NamedTuple):
    top: Fabric
    overalls: Fabric
    thread: str
    knitted: bool
    """Otherwise the top is striped, with short sleeves."""


STRIPE = "#3468A8"
LEATHER = Fabric("#6C4030", "#40242C", "#A06A50", "#2C181C", 1.4)
KERCHIEF = Fabric("#DC4038", "#9C2430", "#F88068", "#5C1420")
OUTFITS = {
    "work": Outfit(
        Fabric("#E2AC40", "#A8682C", "#FADA84", "#643414", 2.2),
        Fabric("#4A74A8", "#283E74", "#84ACD4", "#18244C", 2.2),
        "#F0C880",
        knitted=True,
    ),
    "summer": Outfit(
        Fabric("#FAF8F2", "#B4B0D0", "#FFFFFF", "#4C4C74", 2),
        Fabric("#D0AC70", "#94684C", "#F4DCA8", "#54341F", 2.2),
        "#FFF4D8",
        knitted=False,
    ),
}
