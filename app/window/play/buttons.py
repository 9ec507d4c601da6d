"""The buttons on and in the dialogue panel."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.window.kit.buttons import Button
from app.window.kit.canvas import is_narrow
from app.window.kit.icons import draw_icon
from app.window.kit.palette import GROUND, TEXT
from app.window.kit.shapes import rounded
from app.window.play.surface import Imprint


class PanelButton(Button):
    """A pill that hides the panel's edge behind it."""

    _imprint: Imprint | None = None

    def draw(self, painter: QPainter, face: QRectF) -> None:
        self._imprint = self._imprint or Imprint(self)
        subject = self.caption, self.hot, self.hasFocus(), self.isDown(), self.isEnabled(), self.primary
        self._imprint.stamp(painter, subject, lambda own: self.draw_face(own, face))

    def draw_face(self, painter: QPainter, face: QRectF) -> None:
        painter.fillPath(rounded(face, face.height() / 2), GROUND)
        super().draw(painter, face)


class FoldingButton(PanelButton):
    """In a narrow window it is only its icon."""

    _wordless = False

    @property
    def caption(self) -> str:
        return "" if self._wordless else super().caption

    def natural_width(self) -> float:
        return 64 if is_narrow(self) else super().natural_width()

    def draw_face(self, painter: QPainter, face: QRectF) -> None:
        if not is_narrow(self):
            super().draw_face(painter, face)
            return
        icon, self._icon, self._wordless = self._icon, "", True
        super().draw_face(painter, face)
        self._icon, self._wordless = icon, False
        colour = GROUND if self.primary and self.isEnabled() else TEXT
        draw_icon(painter, icon, face.center().x(), face.center().y(), colour, 26)
