"""What the play screen's widgets share to stay legible and cheap over a moving picture."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from app.window.kit.canvas import SMOOTH, unit
from app.window.kit.look import look
from app.window.kit.palette import faded


def backing(colour: QColor, opacity: float) -> QColor:
    """The tint behind text. A dark picture shows through a pale one more, and in high contrast not at all."""
    return faded(colour, 1 if look.high_contrast else 0.5 + opacity / 2 if look.light else opacity)


class Imprint:
    """A drawing that is kept as pixels, since a widget repaints whenever the picture under it moves."""

    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self._key: object = None
        self._pixmap = QPixmap()

    def stamp(self, painter: QPainter, subject: object, draw: Callable[[QPainter], object]) -> None:
        """`draw` runs again only when `subject`, the size or the look has changed."""
        widget = self._widget
        scale, ratio = unit(widget), widget.devicePixelRatioF()
        key = subject, widget.size(), scale, ratio, tuple(vars(look).values())
        if key != self._key:
            self._key, self._pixmap = key, QPixmap(widget.size() * ratio)
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(self._pixmap) as own:
                own.setRenderHints(SMOOTH)
                own.scale(scale, scale)
                draw(own)
        painter.save()
        painter.resetTransform()
        painter.drawPixmap(0, 0, self._pixmap)
        painter.restore()
