"""A button that is only an icon."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.window.kit.buttons import Button
from app.window.kit.icons import draw_icon
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, EMPHASIS, GROUND, MUTED, TEXT, faded
from app.window.kit.shapes import circle, focus_ring, stroke


class RoundButton(Button):
    HALO = 0

    def __init__(
        self, parent: QWidget, label: str, icon: str, *, primary: bool = False, bare: bool = False
    ) -> None:
        super().__init__(parent, label, icon, primary=primary)
        self._bare = bare

    def draw(self, painter: QPainter, face: QRectF) -> None:
        x, y, radius = face.center().x(), face.center().y(), face.height() / 2 - 3
        shape = circle(x, y, radius)
        if self.primary:
            painter.fillPath(shape, EMPHASIS if self.hot else ACCENT)
        elif not self._bare:
            painter.fillPath(shape, faded(GROUND, 1 if look.high_contrast or self.hot else 0.86))
            stroke(painter, shape, ACCENT if self.hot else faded(MUTED, 0.6), 2)
        colour = GROUND if self.primary else MUTED if self._bare and not self.hot else TEXT
        draw_icon(painter, self._icon, x, y, colour, radius * 1.08)
        if self.hasFocus():
            focus_ring(painter, shape)
