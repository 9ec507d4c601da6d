"""Heads and shoulders, cut from sprites."""

import asyncio
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageOps
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.window.stage.pictures import UNREADABLE, decode
from app.window.stage.stage import MediaSource, read_picture
from app.window.tasks import Tasks
from app.window.thumbnails import Thumbnails
from engine.view.stage import SpriteView

_LONGEST_SIDE, _SHORTEST_SIDE = 1400, 16
_TALLNESS = 1.25
_BUST, _ABOVE_THE_CROWN = 0.4, 0.025
"""As parts of a figure's height."""


class Faces:
    """Whoever draws one should repaint on `loaded`."""

    def __init__(self, source: MediaSource, tasks: Tasks) -> None:
        self._source = source
        self._sprites: dict[str, SpriteView] = {}
        self._thumbnails = Thumbnails(self._picture, tasks)
        self.loaded = self._thumbnails.loaded

    def draw(self, painter: QPainter, area: QRectF, sprite: SpriteView | None, radius: float) -> None:
        key = " ".join(sprite.layers) if sprite else ""
        if sprite:
            self._sprites[key] = sprite
        self._thumbnails.draw(
            painter, area, key, radius, icon="person", cameo=sprite.cameo if sprite else None
        )

    async def _picture(self, key: str) -> bytes:
        sprite = self._sprites[key]
        layers = tuple([await read_picture(self._source, ref) for ref in sprite.layers])
        return await asyncio.to_thread(_bust, layers, sprite.framing == "figure")


@lru_cache(maxsize=10)
def _bust(layers: tuple[bytes, ...], is_a_figure: bool) -> bytes:
    """Empty when a layer is damaged, or is the blank of a card with no portrait."""
    try:
        whole, *over = (decode(layer, _LONGEST_SIDE) for layer in layers)
    except UNREADABLE:
        return b""
    for layer in over:
        whole.alpha_composite(layer.resize(whole.size, Image.Resampling.LANCZOS))
    box = whole.getbbox() or (0, 0, 1, 1)
    if min(box[2] - box[0], box[3] - box[1]) < _SHORTEST_SIDE:
        return b""
    if is_a_figure:
        side, top = round(_BUST * whole.height), box[1] - round(_ABOVE_THE_CROWN * whole.height)
        box = ((whole.width - side) // 2, top, (whole.width + side) // 2, top + round(_TALLNESS * side))
    # As a brush it repeats, and without a clear border its hem would show above its head.
    ImageOps.expand(whole.crop(box), 4).save(saved := BytesIO(), "PNG", compress_level=1)
    return saved.getvalue()
