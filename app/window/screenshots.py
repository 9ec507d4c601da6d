"""Saving a picture of the window, and saying where it went."""

import asyncio
from itertools import count
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QDateTime, QRectF, QStandardPaths, Qt, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.announcing import announce
from app.window.kit.canvas import Canvas, place
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import CAPTION, SMALL
from app.window.kit.palette import EMPHASIS, PANEL, TEXT, faded
from app.window.kit.shapes import rounded, stroke

_WIDTH, _HEIGHT = 700, 112
_SHOWN_MS = 3500


def screenshot_folder() -> Path:
    return Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation), "Nana Story"
    )


class Camera(Canvas):
    """The card that shows for a moment after a screenshot. It is never in one."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.saved: Path | None = None
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    async def shoot(self) -> None:
        """Raises `OSError`."""
        self.hide()
        name = QDateTime.currentDateTime().toString("yyyy-MM-dd HH.mm.ss")
        self.saved = await asyncio.to_thread(_save, self.window().grab().toImage(), screenshot_folder(), name)
        self.show()
        self.raise_()
        self._timer.start()
        announce(self, f"{tr('Screenshot saved')}: {self.saved}")

    def stand_in(self, area: QRectF) -> None:
        place(self, (area.width() - _WIDTH) / 2, 24, _WIDTH, _HEIGHT)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        path, room = str(self.saved), area.width() - 110
        height = 58 + SMALL.leading * len(SMALL.wrap(path, room, 2))
        shape = rounded(QRectF(1, 1, area.width() - 2, height - 2), 18)
        painter.fillPath(shape, PANEL)
        stroke(painter, shape, faded(EMPHASIS, 0.6))
        draw_icon(painter, "camera", 44, height / 2, EMPHASIS, 32)
        CAPTION.draw(painter, 84, 28, tr("Screenshot saved"), EMPHASIS)
        SMALL.draw_wrapped(painter, 84, 44, room, path, TEXT, 2)


def _save(picture: QImage, folder: Path, name: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    picture.convertTo(QImage.Format.Format_RGBX8888)
    # Pillow lets other threads run while it encodes, and says why a write failed.
    pixels = Image.frombytes("RGB", (picture.width(), picture.height()), picture.constBits(), "raw", "RGBX")
    for take in count(1):
        path = folder / (f"{name}.png" if take == 1 else f"{name} ({take}).png")
        try:
            with path.open("xb") as file:
                pixels.save(file, "PNG", compress_level=3)
        except FileExistsError:
            continue
        break
    return path
