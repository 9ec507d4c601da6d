"""What the player can carry: one object on a clear square."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageFilter

from assets.art.items import coat, pocket, tools
from assets.art.kit.layer import Layer

SIZE, _MARGIN = 512, 26
ITEMS: dict[str, Callable[[Layer, Generator], None]] = {
    "watch": pocket.watch,
    "ticket": pocket.ticket,
    "page": pocket.page,
    "exercise_book": pocket.exercise_book,
    "matches": pocket.matches,
    "sweets": pocket.sweets,
    "oil": tools.oil,
    "jar": tools.jar,
    "lantern": tools.lantern,
    "coat": coat.folded,
}
"""Each draws within 350 of the origin, and is then fitted to the square."""


def render(name: str, scale: float) -> Image.Image:
    return fitted(ITEMS[name], scale)


def fitted(drawing: Callable[[Layer, Generator], None], scale: float) -> Image.Image:
    layer = Layer(700, 700, scale)
    with layer.at(350, 350):
        drawing(layer, np.random.default_rng(87))
    drawn = layer.image()
    drawn = drawn.crop(drawn.getbbox())
    fit = (SIZE - 2 * _MARGIN) / max(drawn.size)
    drawn = drawn.resize((round(drawn.width * fit), round(drawn.height * fit)), Image.Resampling.LANCZOS)
    square = Image.new("RGBA", (SIZE, SIZE))
    square.paste(drawn, ((SIZE - drawn.width) // 2, (SIZE - drawn.height) // 2))
    # A faint lilac aura keeps dark edges from sinking into the panel.
    aura = Image.new("RGBA", square.size, "#BCAEFF")
    aura.putalpha(
        square.getchannel("A").filter(ImageFilter.GaussianBlur(8)).point(lambda cover: cover * 0.45)
    )
    return Image.alpha_composite(aura, square)
