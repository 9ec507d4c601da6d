"""Shown instead of the game when its save cannot be opened."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window.advice import advice_for
from app.window.kit.buttons import Button
from app.window.kit.canvas import bounds, place
from app.window.kit.lettering import HEADING
from app.window.kit.palette import ACCENT, GROUND, PANEL, TEXT, faded, gradient
from app.window.kit.shapes import pulse, stroke
from app.window.notice import Notice
from app.window.top_window import TopWindow
from engine.errors import GameError

_WIDTH = 1000


class FailedStart(TopWindow):
    def __init__(self, error: GameError, save: Path) -> None:
        super().__init__()
        self.notice = Notice(self)
        detail = error.message if str(save) in error.message else f"{save}\n{error.message}"
        self.notice.tell(replace(advice_for(error), detail=detail))
        self.notice.setEnabled(False)  # There is nothing behind it to go back to.
        self.notice.close_button.hide()
        self.quit_button = Button(self, phrase("Quit"), primary=True).on_key("Esc")
        self.quit_button.clicked.connect(self.close)
        self.quit_button.setAccessibleDescription(self.notice.accessibleName())

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        card = self._card()
        place(self.notice, card.x(), card.y(), card.width(), card.height())
        self.quit_button.put(card.center().x() - 110, card.bottom() + 50, 220)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        card = self._card()
        painter.fillRect(area, gradient(0, 0, 0, area.height(), PANEL, GROUND))
        HEADING.draw(painter, card.center().x(), card.top() - 120, tr("Nana Story cannot start"), TEXT, 0.5)
        fade = gradient(card.left(), 0, card.right(), 0, faded(ACCENT, 0), ACCENT, faded(ACCENT, 0))
        stroke(painter, pulse(card.left(), card.right(), card.top() - 48, card.center().x() - 32), fade, 2)

    def _card(self) -> QRectF:
        area = bounds(self)
        width = min(_WIDTH, area.width() - 40)
        card = QRectF(0, 0, width, self.notice.natural_height(width))
        card.moveCenter(area.center())
        return card
