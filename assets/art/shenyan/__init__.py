"""Shen Yan, the weather observer: his layers, his summit and his cover."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from assets.art.shenyan import cover, sprite, summit

PICTURES: dict[str, tuple[Callable[[float], Image.Image], float, int]] = {
    **{f"sprites/shenyan/{name}": (partial(sprite.render, name), 2, 95) for name in sprite.LAYERS},
    "scenes/summit": (summit.render, 1.5, 88),
    "cover": (cover.render, 1.5, 86),
}
"""By path under his pack's media folder: the render, scale and quality of a `Picture` of the catalog."""
