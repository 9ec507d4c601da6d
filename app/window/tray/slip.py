"""A reminder as one line on a sheet's top edge, where it covers nothing. A click opens its card."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import ACCENT, EMPHASIS, GROUND
from app.window.kit.shapes import focus_ring, rounded, stroke
from app.window.tray.cards import bell
from app.window.tray.reminders import Card

_WORDS = Lettering(21, bold=True)
_END, _WIDEST, _HEIGHT = 52, 900, 46
_ABOVE_THE_HEADER = 26
"""No sheet has a control this near its top."""


class Slip(Button):
    HALO = 0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._words, self._count = "", ""
        self.setCheckable(True)
        self.hide()

    @property
    def spoken(self) -> str:
        return self.accessibleName()

    def present(self, cards: list[Card], sheet: QRectF) -> float:
        """Returns where its bottom is."""
        card, former = cards[0], self._words
        self._words = f"{card.speaker or tr('Reminder')}: {' '.join(card.text.split())}"
        self._count = f"  +{len(cards) - 1}" * (len(cards) > 1)
        width = min(_WORDS.width(self._words + self._count) + 2 * _END + 8, _WIDEST, sheet.width() - 48)
        bottom = sheet.top() + _ABOVE_THE_HEADER
        top = max(1, bottom - _HEIGHT)
        self.put(sheet.center().x() - width / 2, top, width, bottom - top)
        self.setAccessibleName(self._words)
        self.show()
        self.raise_()
        self.update()
        if self._words != former and not self.isChecked():
            announce(self, self._words)
        return bottom

    def withdraw(self) -> None:
        self._words = ""
        self.setChecked(False)
        self.hide()

    def draw(self, painter: QPainter, face: QRectF) -> None:
        middle, shape = face.center().y(), rounded(face.adjusted(2, 2, -2, -2), face.height() / 2 - 2)
        painter.fillPath(shape, EMPHASIS if self.hot else ACCENT)
        stroke(painter, bell().translated(30, middle), GROUND, 2)
        words = _WORDS.elided(self._words, face.width() - 2 * _END - _WORDS.width(self._count))
        _WORDS.draw(painter, _END, middle, words + self._count, GROUND)
        draw_icon(painter, "up" if self.isChecked() else "down", face.right() - 28, middle, GROUND, 22)
        if self.hasFocus():
            focus_ring(painter, shape)
