"""The question that is asked once, when closing the window would silence her."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from app.translations import phrase, tr
from app.window.kit.buttons import Button
from app.window.kit.lettering import BODY
from app.window.kit.palette import TEXT
from app.window.sheets.overlay import Overlay


class ClosingQuestion(Overlay):
    """`on_answer` is told whether to stay in the tray. Esc is no answer."""

    SIZE = (820, 320)

    def __init__(self, window: QWidget, on_answer: Callable[[bool], object], *, has_tray: bool) -> None:
        super().__init__(window, tr("Keep the game in the tray?") if has_tray else tr("Before you go"))
        self.text = (
            tr(
                "Reminders fire only while the game runs. In the tray it waits quietly, and they can still "
                "reach you. You can change this under Settings > Daily life."
            )
            if has_tray
            else tr(
                "Reminders fire only while the game runs, and this desktop has no tray for it to wait in. "
                "Minimize the window to keep them. Any that you miss will fire at the next start."
            )
        )
        self.setAccessibleDescription(self.text)
        self.cancel_button = Button(self, phrase("Cancel")).on_key("Esc")
        self.quit_button = Button(self, phrase("Quit"), primary=not has_tray)
        self.stay_button = Button(self, phrase("Keep in the tray"), primary=True)
        self.stay_button.setVisible(has_tray)
        self.cancel_button.clicked.connect(self.leave)
        for button, stays in ((self.quit_button, False), (self.stay_button, True)):
            button.clicked.connect(self.leave)
            button.clicked.connect(lambda _checked=False, stays=stays: on_answer(stays))
        self._covered = [each for each in self._covered if not each.isWindow()]  # The tray's menu is one.
        self.present(self.stay_button if has_tray else self.quit_button)

    def leave(self) -> None:
        """Unlike a sheet's parts, the window's can go while it is up."""
        self._covered = list(filter(isValid, self._covered))
        if self._focused and not isValid(self._focused):
            self._focused = self.window()
        super().leave()

    def card(self) -> QRectF:
        card = super().card()
        more = BODY.height(self.text, card.width() - 76) - 3 * BODY.leading
        return card.adjusted(0, -more / 2, 0, more / 2)

    def arrange(self, area: QRectF) -> None:
        card = self.card()
        right = card.right() - 36
        for button in (self.stay_button, self.quit_button, self.cancel_button):
            if button.isVisibleTo(self):
                width = max(150, button.natural_width())
                button.put(right - width, card.bottom() - 86, width)
                right -= width + 16

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        card = self.card()
        BODY.draw_wrapped(painter, card.left() + 38, card.top() + 90, card.width() - 76, self.text, TEXT)
