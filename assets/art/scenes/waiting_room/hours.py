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
        "#8CA8E0",
        "#4460B4",
        "#4868BC",
        3200,
        "#6888D4",
        -4,
        (Lamp((5.1, 2.6, 11), "#FFC070", 2.4, 1.8),),
    ),
    sky=Sky("#142060", "#5074C8", "#2C3C84", "#A8C4FF", (1668, 196), moon=21),
    snowing=True,
    ambient="#474F82",
    window="#6C9CFF",
    beam="#4C98FF",
    towards_beam=(0.42, 0.5, 0.76),
    beam_power=3.4,
    lamps=1,
    frost="#C4D6FC",
    dial=("#FBE2BC", "#BCA4A8"),
)
DAWN = Hour(
    air=Air((0.85, 0.24, 0.1), "#FFB890", "#8C8CCC", "#C8A8CC", 5200, "#F0C4C4", -4),
    sky=Sky("#6484CC", "#FFC4A4", "#B884B0", "#FFD8A0", (1690, 345), cover=0.5, stars=0),
    snowing=False,
    ambient="#7C78A4",
    window="#FFD0C4",
    beam="#FFC088",
    towards_beam=(0.5, 0.33, 0.8),
    beam_power=8,
    lamps=0.22,
    frost="#F0DCE8",
    dial=("#ECD8D0", "#D8BCC0"),
)
