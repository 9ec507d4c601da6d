"""The wizard's steps as a row or a column of tabs."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.window.kit.buttons import Option
from app.window.kit.canvas import is_narrow
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, CAUTION, MUTED, ORCHID, TEXT, TINT, faded, gradient
from app.window.kit.shapes import focus_ring, polygon, rounded, stroke
from app.window.words import compact_count

_NAME, _SHORT, _COUNT = Lettering(21, serif=True, bold=True), Lettering(17), Lettering(16, bold=True)


class StepTab(Option):
    HALO = 0
    count = 0
    """Of what waits for the player there."""

    def __init__(self, parent: QWidget, label: str, icon: str) -> None:
        super().__init__(parent, label, _NAME.size)
        self._icon = icon

    @property
    def spoken(self) -> str:
        return f"{self.caption}, {self.count}" if self.count else self.caption

    def show_count(self, count: int) -> None:
        self.count = count
        self.setAccessibleName(self.spoken)
        self.update()

    def natural_width(self) -> float:
        return _SHORT.width(self.caption) + 8

    def draw(self, painter: QPainter, face: QRectF) -> None:
        width, height, is_open = face.width(), face.height(), self.isChecked()
        plate = (
            rounded(face.adjusted(2, 2, -2, -2), 12)
            if is_narrow(self)
            else polygon((14, 2), (width - 2, 2), (width - 14, height - 2), (2, height - 2))
        )
        if is_open or self.hot:
            strength = (0.3 if look.light or look.high_contrast else 0.7) * (1 if is_open else 0.3)
            colours = (faded(ACCENT, strength), faded(ORCHID, strength * 0.6), faded(TINT, strength * 0.25))
            painter.fillPath(plate, gradient(0, 0, width, 0, *colours))
        if self.hasFocus():
            focus_ring(painter, plate)
        elif is_open and look.high_contrast:
            stroke(painter, plate, ACCENT)
        ink, count = TEXT if is_open else MUTED, compact_count(self.count) if self.count else ""
        if is_narrow(self):
            x = (width - _COUNT.width(count) - 4 * bool(count)) / 2
            draw_icon(painter, self._icon, x, 23, ink, 24)
            _COUNT.draw(painter, x + 16, 23, count, TEXT if is_open else CAUTION)
            _SHORT.draw(painter, width / 2, height - 18, self.caption, TEXT, 0.5)
        else:
            draw_icon(painter, self._icon, 32, height / 2, ink, 24)
            _NAME.draw(painter, 54, height / 2, self.caption, TEXT)
            _COUNT.draw(painter, width - 16, height / 2, count, TEXT if is_open else CAUTION, 1)
