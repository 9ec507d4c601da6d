"""Shown instead of the game when its save cannot be opened."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window.advice import advice_for
from app.window.kit.buttons import Button
from app.window.kit.canvas import place
from app.window.kit.lettering import HEADING
from app.window.kit.palette import GROUND, PANEL, TEXT, gradient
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
        self.quit_button = Button(self, phrase("Quit"), primary=True).on_key("Esc")
        self.quit_button.clicked.connect(self.close)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        centre, height = area.center(), self.notice.natural_height(_WIDTH)
        place(self.notice, centre.x() - _WIDTH / 2, centre.y() - 120, _WIDTH, height)
        self.quit_button.put(centre.x() - 110, centre.y() - 70 + height, 220)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        painter.fillRect(area, gradient(0, 0, 0, area.height(), PANEL, GROUND))
        HEADING.draw(
            painter, area.center().x(), area.center().y() - 190, tr("Nana Story cannot start"), TEXT, 0.5
        )
