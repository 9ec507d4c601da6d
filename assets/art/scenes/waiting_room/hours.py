"""What differs between night and dawn in the waiting room."""

from dataclasses import dataclass

from assets.art.scenery.air import Air, Lamp
from assets.art.scenery.sky import Sky


@dataclass(frozen=True)
class Hour:
    air: Air
    sky: Sky
    snowing: bool
    ambient: str
    window: str
    """The soft light of the whole sky."""
    beam: str
    """The moon or the sun, through the panes."""
    towards_beam: tuple[float, float, float]
    beam_power: float
    lamps: float
    """How much the room's own lights count, from 0 to 1."""
    frost: str
    dial: tuple[str, str]


NIGHT = Hour(
    air=Air(
        (0.8, 0.45, 0.1),
        "#90B0E8",
        "#3450A4",
        "#3454A8",
        6500,
        "#5478C8",
        -4,
        (Lamp((5.1, 2.6, 11), "#FFC070", 2.4, 1.8),),
    ),
    sky=Sky("#0C1654", "#3458B4", "#203078", "#88ACFF", (1668, 196), moon=21, cover=0.42),
    snowing=True,
    ambient="#4A548C",
    window="#6C9CFF",
    beam="#4090FF",
    towards_beam=(0.42, 0.5, 0.76),
    beam_power=5.2,
    lamps=1,
    frost="#C4D6FC",
    dial=("#FBE2BC", "#BCA4A8"),
)
DAWN = Hour(
    air=Air((0.85, 0.24, 0.1), "#FFB488", "#6C74BC", "#9890CC", 9000, "#C8A4C4", -4),
    sky=Sky("#3C6CC8", "#F8BCA4", "#C088B0", "#FFC888", (1690, 385), cover=0.47, rise=2.6, stars=0),
    snowing=False,
    ambient="#7078AC",
    window="#E8CCD8",
    beam="#FFD0A0",
    towards_beam=(0.5, 0.33, 0.8),
    beam_power=8,
    lamps=0.22,
    frost="#F0DCE8",
    dial=("#ECD8D0", "#D8BCC0"),
)
