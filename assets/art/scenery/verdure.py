"""What covers the land when the snow has gone, season by season."""

from dataclasses import dataclass

import numpy as np

from assets.art.kit.curves import Array
from assets.art.kit.pixels import Noise, blend, linear_rgb, ramp

_CRAG = "#948C88"


@dataclass(frozen=True)
class Verdure:
    grass: tuple[str, str, str]
    """Rank, ordinary and dry."""
    larch: tuple[str, str]
    """In shade and in sun. Firs are the same all year."""
    shrubs: tuple[str, ...]
    flowers: tuple[str, ...]
    woods: str
    """On far slopes."""
    snowline: float

    def albedo(self, noise: Noise, position: Array, bare: Array, tone: Array, snowy: Array) -> Array:
        """The ground's colour at each pixel. `snowy` is its winter colour, which the summits keep."""
        x, y, z = np.moveaxis(position, 2, 0)
        rank, ordinary, dry = map(linear_rgb, self.grass)
        patches = noise.fractal(x / 7, z / 9, 6, 0.68)
        turf = blend(blend(ordinary, rank, ramp(patches, 0, -0.7)), dry, ramp(patches, 0.1, 0.8))
        ground = blend(turf, linear_rgb(_CRAG) * tone[..., None], bare)
        level = y + noise.fractal(x / 170, (y + z * 0.2) / 170, 6, 0.7) * 110
        upland = blend(
            ordinary * 0.7, linear_rgb(_CRAG) * tone[..., None], ramp(level + bare * 220, 520, 680)
        )
        upland = blend(upland, linear_rgb(self.woods), ramp(level, 440, 390))
        upland = blend(upland, snowy, ramp(level - self.snowline, -12, 12) * (1 - bare))
        return blend(ground, upland, ramp(z, 250, 450))


SPRING = Verdure(
    ("#5C9448", "#8CB850", "#BCC870"),
    ("#4C8448", "#B8DC68"),
    ("#F098C0", "#F8C8D8", "#88B850", "#E878B0"),
    ("#FFE050", "#FFFFFF", "#FFE050", "#B8A0F0"),
    "#407058",
    560,
)
SUMMER = Verdure(
    ("#3C7844", "#689C44", "#A8B458"),
    ("#346C40", "#98C454"),
    ("#5C9C44", "#78AC48", "#48884C"),
    ("#FFFFFF", "#FFD840", "#F088B8", "#9890F0", "#FFFFFF"),
    "#30604C",
    850,
)
MOONLIT = Verdure(
    ("#40706C", "#648C74", "#94A888"),
    ("#386060", "#80A488"),
    ("#588474", "#6C9078", "#487870"),
    ("#FFFFFF", "#F8E090", "#E0A8C8", "#FFFFFF"),
    "#284050",
    850,
)
"""Summer by night, when the eye loses most of its green."""
AUTUMN = Verdure(
    ("#84803C", "#B89C50", "#DCBC74"),
    ("#A86428", "#FFCC48"),
    ("#D85030", "#E88838", "#B83838"),
    ("#F8ECD0", "#B8A0E8", "#F8ECD0"),
    "#987038",
    700,
)
