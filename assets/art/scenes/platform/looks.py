"""What differs on the platform from hour to hour and from season to season."""

from dataclasses import dataclass, replace

import numpy as np

from assets.art.kit.camera import Z
from assets.art.scenery import daybreak, daylight, station, verdure
from assets.art.scenery.air import Air, Lamp
from assets.art.scenery.sky import Sky
from assets.art.scenery.verdure import Verdure
from assets.art.scenes.platform.site import HOUSE, POST


@dataclass(frozen=True)
class Look:
    air: Air
    sky: Sky
    verdure: Verdure | None = None
    """None under snow."""
    smoke: tuple[str, str] | None = None
    """Lit and shaded."""
    lamp: float = 0
    """The strength of its halo. At 0 the house is unlit too."""
    exposure: float = 1
    snowing: bool = False
    train: bool = False
    washing: bool = False
    harvest: bool = False
    pass_lamp: bool = False


_LAMPS = (
    Lamp(POST + station.BULB, "#FFC060", 2.6, 2.2),
    # Stands for the shade, which throws the light down in a pool.
    Lamp(POST + np.array([0.4, 1.7, -1.6]), "#FFC030", 2.3, 2.3),
    Lamp(HOUSE + station.WINDOW - Z * 1.4, "#FFA840", 1.7, 1.7),
)
_SUMMER_CLOUD = ((1560, 330, 620, 290), (640, 300, 520, 190), (330, 110, 380, 70))
_SPRING_CLOUD = ((1620, 190, 420, 105), (520, 190, 440, 100), (830, 300, 260, 60), (1330, 84, 170, 34))
_AUTUMN_CLOUD = ((1560, 215, 460, 75), (760, 230, 300, 50))

NIGHT = Look(
    Air((0.7, 0.42, 0.3), "#7090C4", "#344890", "#344C94", 6000, "#4C68B0", -4, _LAMPS),
    Sky("#0C1444", "#3C58A8", "#202A60", "#A0C0FF", (1560, 120), moon=24, cover=0.55),
    smoke=("#8098D0", "#44549C"),
    lamp=0.9,
    snowing=True,
)
DAWN = Look(
    replace(daybreak.SUNRISE, towards_key=(0.8, 0.36, -0.3), key="#FFC888", lamps=()),
    daybreak.sky((1960, 330)),
    smoke=("#FFF0E0", "#9888C0"),
    lamp=0.2,
    train=True,
)
GREEN_DAWN = replace(DAWN, air=replace(DAWN.air, ambient="#7880B4"), verdure=verdure.SUMMER, exposure=1.15)
STARRY = Look(
    replace(daylight.STARLIGHT, lamps=_LAMPS),
    daylight.STARRY_SKY,
    verdure.MOONLIT,
    lamp=0.9,
    exposure=1.2,
    pass_lamp=True,
)
WINTER = Look(
    daylight.WINTER_AIR, daylight.WINTER_SKY, smoke=("#F0ECE4", "#A0B4D8"), exposure=daylight.EXPOSURE
)
SUMMER = Look(
    daylight.SUMMER_AIR,
    replace(daylight.BLUE_SKY, heaps=_SUMMER_CLOUD),
    verdure.SUMMER,
    exposure=daylight.EXPOSURE,
    washing=True,
)
SPRING = replace(
    SUMMER, sky=replace(daylight.BLUE_SKY, zenith="#3878CC", heaps=_SPRING_CLOUD), verdure=verdure.SPRING
)
AUTUMN = replace(
    SUMMER,
    air=daylight.AUTUMN_AIR,
    sky=replace(daylight.BLUE_SKY, low="#B8D8EC", heaps=_AUTUMN_CLOUD),
    verdure=verdure.AUTUMN,
    smoke=WINTER.smoke,
    harvest=True,
)
