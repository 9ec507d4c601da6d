"""The map's small buttons."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.window.kit.buttons import Button
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, MUTED, TEXT, TINT, faded
from app.window.kit.shapes import focus_ring, rounded, stroke

SIDE = 46
_WORD = Lettering(19)
_SMALL_WORD = Lettering(17)


class Tool(Button):
    """An icon, with its word beside it or below it if it is given the room."""

    HALO = 4

    def natural_width(self) -> float:
        return _WORD.width(self.caption) + SIDE + 14

    def word_width(self) -> float:
        return _SMALL_WORD.width(self.caption)

    def draw(self, painter: QPainter, face: QRectF) -> None:
        shape, on = rounded(face, 14), self.isChecked()
        painter.fillPath(shape, faded(ACCENT if on else TINT, 0.4 if self.hot else 0.16))
        stroke(painter, shape, ACCENT if on else faded(MUTED, 1 if look.high_contrast else 0.35))
        if self.hasFocus():
            focus_ring(painter, shape)
        (x, y), ink = (face.center().x(), face.center().y()), TEXT if self.hot else MUTED
        if face.height() > SIDE + 10:
            draw_icon(painter, self._icon, x, y - 13, ink)
            _SMALL_WORD.draw(
                painter, x, y + 16, _SMALL_WORD.elided(self.caption, face.width() - 6), TEXT, 0.5
            )
        elif face.width() > SIDE + 10:
            draw_icon(painter, self._icon, face.left() + 25, y, ink, 22)
            _WORD.draw(painter, face.left() + 45, y, self.caption, TEXT)
        else:
            draw_icon(painter, self._icon, x, y, ink, 22)
