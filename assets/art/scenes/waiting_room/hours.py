"""What differs in the waiting room from hour to hour and from season to season."""

from dataclasses import dataclass, replace

from assets.art.scenery import daylight, verdure
from assets.art.scenery.air import Air, Lamp
from assets.art.scenery.sky import Sky
from assets.art.scenery.verdure import Verdure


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
    """How much the room's own lights count, from just above 0 to 1."""
    fire: float
    frost: str
    dial: tuple[str, str]
    verdure: Verdure | None = None
    """None under snow. With it, the window is ajar and there are flowers."""
    exposure: float = 1
    """Of the view."""

    @property
    def dark(self) -> bool:
        return self.lamps > 0.5

    @property
    def broad_day(self) -> bool:
        return self.lamps < 0.1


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
    fire=1,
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
    fire=0.22,
    frost="#F0DCE8",
    dial=("#ECD8D0", "#D8BCC0"),
)
STARRY = replace(
    NIGHT,
    air=replace(daylight.STARLIGHT, key="#7890B8", lamps=NIGHT.air.lamps),
    sky=replace(daylight.STARRY_SKY, glow_at=(1668, 196), moon=17, lining="#88ACFF", galaxy=(1300, 300)),
    snowing=False,
    window="#6088DC",
    beam_power=3,
    fire=0.3,
    verdure=verdure.MOONLIT,
    exposure=1.25,
)
_SUN = (0.78, 0.52, -0.1)
WINTER = Hour(
    air=replace(daylight.WINTER_AIR, towards_key=(0.82, 0.44, -0.05)),
    sky=replace(daylight.WINTER_SKY, glow_at=(2600, -200)),
    snowing=False,
    ambient="#B4B8CC",
    window="#E4F0FF",
    beam="#FFF0D8",
    towards_beam=(0.56, 0.42, 0.72),
    beam_power=8,
    lamps=0.06,
    fire=0.8,
    frost="#F0F6FF",
    dial=("#F8F4EC", "#DCD8DC"),
    exposure=daylight.EXPOSURE,
)
SUMMER = replace(
    WINTER,
    air=replace(daylight.SUMMER_AIR, towards_key=_SUN),
    sky=replace(daylight.BLUE_SKY, glow_at=(2600, -200), heaps=((1690, 350, 380, 170), (1170, 270, 300, 80))),
    ambient="#C4C0BC",
    window="#F4F8E8",
    beam="#FFF0C8",
    towards_beam=(0.54, 0.52, 0.66),
    fire=0.02,
    dial=("#FCF4E4", "#E0D8CC"),
    verdure=verdure.SUMMER,
)
AUTUMN = replace(
    SUMMER,
    air=replace(daylight.AUTUMN_AIR, towards_key=_SUN),
    sky=replace(daylight.BLUE_SKY, glow_at=(2600, -200), heaps=((1640, 250, 320, 60),)),
    ambient="#BCB4B4",
    window="#FFECD4",
    beam="#FFE0A8",
    towards_beam=(0.56, 0.45, 0.7),
    fire=0.4,
    verdure=verdure.AUTUMN,
)
