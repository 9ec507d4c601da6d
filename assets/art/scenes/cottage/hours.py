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
    towards_beam: tuple[float, float, float] = (-0.42, 0.64, 0.6)
    bulb: bool = False
    fire: float = 0.6
    """From 0 for banked embers to 1 for a blaze."""

    @property
    def asleep(self) -> bool:
        return self.outlook is None


_SUN = (-0.8, 0.5, -0.1)
_DAY_SKY = Sky("#2870D8", "#A0D0F8", "#F4F4FF", "#FFF4DC", (-260, 0), cover=0.52, stars=0)

WINTER = Hour(
    Outlook(Air(_SUN, "#FFF0DC", "#6C84C8", "#7CA0E0", 18000, "#B4C4EC", -4), _DAY_SKY, "winter"),
    ambient="#747AAC",
    window="#DCE8FF",
    window_power=1.7,
    beam="#FFE4C0",
    beam_power=5.4,
    fire=0.9,
)
GREEN = Hour(
    Outlook(Air(_SUN, "#98BC54", "#245450", "#5890C0", 16000, "#88B4B4", -4), _DAY_SKY, "green"),
    ambient="#7880A0",
    window="#FFF4DC",
    window_power=1.8,
    beam="#FFEEC4",
    beam_power=5.6,
)
AUTUMN = replace(
    GREEN,
    outlook=Outlook(Air(_SUN, "#E0A050", "#5C4860", "#7888C0", 16000, "#D0B09C", -4), _DAY_SKY, "autumn"),
    ambient="#7C7094",
    window="#FFE4C0",
    beam="#FFCC8C",
    beam_power=6.6,
)
NIGHT = Hour(
    Outlook(
        Air(_SUN, "#141C34", "#141C3C", "#22346C", 6000, "#2C4080", -4),
        Sky("#0C1654", "#3858AC", "#203078", "#88ACFF", (380, 330), cover=0.36),
        None,
    ),
    ambient="#3C4480",
    window="#6C9CFF",
    window_power=0.6,
    beam="#4090FF",
    beam_power=0.3,
    bulb=True,
    fire=1,
)
ASLEEP = Hour(
    None,
    ambient="#4C4C80",
    window="#FFC898",
    window_power=0.62,
    beam="#FFE4B0",
    beam_power=15,
    towards_beam=(-0.6, 0.5, 0.58),
    fire=0.1,
)

HOURS = {
    "cottage_winter": WINTER,
    "cottage_green": GREEN,
    "cottage_autumn": AUTUMN,
    "cottage_night": NIGHT,
    "cottage_asleep": ASLEEP,
}
