"""What differs between the pictures of the cottage."""

from dataclasses import dataclass, replace
from typing import Literal

from assets.art.scenery.air import Air
from assets.art.scenery.sky import Sky

Season = Literal["winter", "green", "autumn"]


@dataclass(frozen=True)
class Outlook:
    air: Air
    sky: Sky
    season: Season | None
    """None after dark, when only the skyline shows."""


@dataclass(frozen=True)
class Hour:
    outlook: Outlook | None
    """None when the curtains are drawn, because she is asleep."""
    ambient: str
    window: str
    """The soft light of the whole sky."""
    window_power: float
    beam: str
    beam_power: float
    towards_beam: tuple[float, float, float] = (-0.62, 0.56, 0.52)
    bulb: bool = False
    fire: float = 0.6
    """From 0 for banked embers to 1 for a blaze."""

    @property
    def asleep(self) -> bool:
        return self.outlook is None


_SUN = (-0.8, 0.5, -0.1)
_DAY_SKY = Sky("#3C84E0", "#C4E4FC", "#F4F4FF", "#FFF4DC", (-260, 0), cover=0.46, stars=0)

WINTER = Hour(
    Outlook(Air(_SUN, "#FFF0DC", "#8CA4E0", "#A4C0F0", 12000, "#D0DCF8", -4), _DAY_SKY, "winter"),
    ambient="#8488B0",
    window="#DCE8FF",
    window_power=1.7,
    beam="#FFE4C0",
    beam_power=4.4,
    fire=0.9,
)
GREEN = Hour(
    Outlook(Air(_SUN, "#A8CC5C", "#386C68", "#84B8DC", 11000, "#B0D4D4", -4), _DAY_SKY, "green"),
    ambient="#8C92A4",
    window="#F8FCE4",
    window_power=1.8,
    beam="#FFEEC4",
    beam_power=4.6,
)
AUTUMN = replace(
    GREEN,
    outlook=Outlook(Air(_SUN, "#F0A854", "#74607C", "#A0B0DC", 11000, "#ECD4BC", -4), _DAY_SKY, "autumn"),
    ambient="#90849C",
    window="#FFE4C0",
    beam="#FFCC8C",
    beam_power=5.4,
)
NIGHT = Hour(
    Outlook(
        Air(_SUN, "#141C34", "#141C3C", "#22346C", 6000, "#2C4080", -4),
        Sky("#0C1654", "#3858AC", "#203078", "#88ACFF", (450, 215), moon=17, cover=0.36),
        None,
    ),
    ambient="#485088",
    window="#6C9CFF",
    window_power=0.6,
    beam="#4090FF",
    beam_power=0.7,
    bulb=True,
    fire=1,
)
ASLEEP = Hour(
    None,
    ambient="#686894",
    window="#FFC898",
    window_power=0.95,
    beam="#FFE4B0",
    beam_power=11,
    towards_beam=(-0.42, 0.5, 0.7),
    fire=0.1,
)

HOURS = {
    "cottage_winter": WINTER,
    "cottage_green": GREEN,
    "cottage_autumn": AUTUMN,
    "cottage_night": NIGHT,
    "cottage_asleep": ASLEEP,
}
