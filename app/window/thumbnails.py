"""Small copies of a pack's pictures, loaded when they are first drawn."""

import asyncio

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform

from app.window.kit.icons import draw_icon
from app.window.kit.palette import MUTED, TINT, faded
from app.window.kit.shapes import rounded
from app.window.stage.cameos import draw_cameo
from app.window.stage.pictures import contained
from app.window.stage.stage import MediaSource, read_picture
from app.window.tasks import Tasks
from engine.view.base import MediaRef
from engine.view.stage import CameoView

_SIZES = (160, 320, 640, 1280, 2560)
_MOST_BYTES = 48_000_000
_TALLEST = 2
"""A size is a width, so that an upright picture is sharp when it fills a wide area."""
_FACE = 0.3
"""How far down an upright picture its face is taken to be."""


class Thumbnails(QObject):
    """Whoever draws one should repaint on `loaded`."""

    loaded = Signal()

    def __init__(self, source: MediaSource, tasks: Tasks) -> None:
        super().__init__()
        self._source, self._tasks = source, tasks
        self._images: dict[tuple[MediaRef, int], QImage | None] = {}
        """None while it loads, and for good if it is damaged."""
        self._waiting: list[tuple[MediaRef, int]] = []
        self._one_at_a_time = asyncio.Lock()

    def draw(
        self,
        painter: QPainter,
        area: QRectF,
        ref: MediaRef | None,
        radius: float = 10,
        *,
        whole: bool = False,
        icon: str = "picture",
        cameo: CameoView | None = None,
    ) -> None:
        """It fills `area`, or fits inside when it must be `whole`. The icon stands in for a missing one."""
        if cameo and not ref:
            draw_cameo(painter, area, cameo, radius)
            return
        pixels = max(area.width(), area.height()) * painter.deviceTransform().m11()
        image = (
            self._image(ref, next((size for size in _SIZES if size >= pixels), _SIZES[-1])) if ref else None
        )
        if image is None:
            painter.fillPath(rounded(area, radius), faded(TINT, 0.22))
            side = min(area.width(), area.height())
            draw_icon(painter, icon, area.center().x(), area.center().y(), faded(MUTED, 0.8), side * 0.45)
            return
        fit = Qt.AspectRatioMode.KeepAspectRatio if whole else Qt.AspectRatioMode.KeepAspectRatioByExpanding
        placed = QRectF(area.topLeft(), image.size().toSizeF().scaled(area.size(), fit))
        placed.moveCenter(area.center())
        if not whole and image.height() >= image.width():
            face = area.center().y() - _FACE * placed.height()
            placed.moveTop(min(area.top(), max(area.bottom() - placed.height(), face)))
        brush, scale = QBrush(image), placed.width() / image.width()
        brush.setTransform(QTransform.fromTranslate(placed.x(), placed.y()).scale(scale, scale))
        painter.fillPath(rounded(area & placed, radius), brush)

    def _image(self, ref: MediaRef, size: int) -> QImage | None:
        """Another size serves until this one is ready."""
        if (ref, size) not in self._images:
            self._images[ref, size] = None
            self._waiting.append((ref, size))
            self._tasks.start(self._load_latest())
        return next(filter(None, (self._images.get((ref, each)) for each in (size, *_SIZES[::-1]))), None)

    async def _load_latest(self) -> None:
        """What is in view comes before what a long list has scrolled past."""
        async with self._one_at_a_time:
            ref, size = self._waiting.pop()
            image = await asyncio.to_thread(
                contained, await read_picture(self._source, ref), (size, _TALLEST * size)
            )
        kept = {key: each.sizeInBytes() for key, each in self._images.items() if each}
        while sum(kept.values()) > _MOST_BYTES:
            oldest = next(iter(kept))
            del kept[oldest], self._images[oldest]
        self._images[ref, size] = image
        self.loaded.emit()
