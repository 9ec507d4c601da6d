"""A setting that is on or off."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.buttons import Button
from app.window.kit.lettering import BODY
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, GROUND, MUTED, TEXT, TINT, faded
from app.window.kit.shapes import circle, focus_ring, glow, rounded, stroke


class Switch(Button):
    """Its label at the left and its knob at the right. The whole row takes the click."""

    def __init__(self, parent: QWidget, label: str, *, on: bool) -> None:
        super().__init__(parent, label)
        self.setCheckable(True)
        self.setChecked(on)

    def draw(self, painter: QPainter, face: QRectF) -> None:
        on, middle = self.isChecked(), face.center().y()
        track = QRectF(face.right() - 72, middle - 18, 72, 36)
        shape = rounded(track, 18)
        BODY.draw(painter, face.left(), middle, self.caption, TEXT)
        BODY.draw(painter, track.left() - 18, middle, tr("On") if on else tr("Off"), TEXT if on else MUTED, 1)
        if on or self.hot:
            glow(painter, shape, ACCENT if on else TINT, 0.5 if self.hot else 0.2)
        if on:
            painter.fillPath(shape, ACCENT)
        else:
            painter.fillPath(shape, faded(TINT, 0 if look.high_contrast else 0.2))
            stroke(painter, shape, faded(MUTED, 0.7), 1.3)
        painter.fillPath(
            circle(track.right() - 18 if on else track.left() + 18, middle, 12), GROUND if on else MUTED
        )
        if self.hasFocus():
            focus_ring(painter, rounded(track.adjusted(-5, -5, 5, 5), 23))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """On and straight off again is two clicks."""
        self.mousePressEvent(event)
