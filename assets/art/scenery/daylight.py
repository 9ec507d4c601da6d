"""The fair afternoons and the starlit night that the platform and the waiting room share."""

from dataclasses import replace

from assets.art.scenery.air import Air
from assets.art.scenery.sky import Sky

EXPOSURE = 1.4
"""Paint cannot be brighter than white, so a day is painted dim and multiplied by this."""

SUMMER_AIR = Air((-0.72, 0.6, -0.3), "#E4D0A0", "#7084B0", "#6494CC", 11000, "#84ACD0", -4)
AUTUMN_AIR = Air((-0.76, 0.5, -0.4), "#ECD4A0", "#747CAC", "#7090C4", 11000, "#98ACCC", -4)
WINTER_AIR = Air((-0.86, 0.38, -0.32), "#E0CC9C", "#6080C0", "#6494D4", 16000, "#90B4E0", -4)
STARLIGHT = Air((0.6, 0.7, 0.2), "#5468A4", "#4050A0", "#24346C", 5000, "#344C8C", -4)

BLUE_SKY = Sky("#2C6CC4", "#A8D4F0", "#D8E4F4", "#FFF4E0", (-700, -300), cover=0, stars=0, rise=2)
WINTER_SKY = replace(BLUE_SKY, zenith="#2860BC", low="#B0D4F0")
STARRY_SKY = Sky("#080E34", "#304888", "#202A60", "#5070B0", (1400, 420), cover=0, galaxy=(1330, 230))
