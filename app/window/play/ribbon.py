"""The row above the box that says when a line would not simply carry the story on."""

from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.kit.announcing import announce
from app.window.kit.canvas import Canvas
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import MUTED, PLAYER
from app.window.play.buttons import PanelButton

HEIGHT = 60
Mode = Literal["past", "editing", "watching"]
_HEADING, _DETAIL = Lettering(20, bold=True, tracking=0.5), Lettering(19)
_WORDS: dict[Mode, tuple[str, str, str]] = {
    "past": ("rewind", phrase("An earlier moment"), phrase("A line sent here starts a new branch.")),
    "editing": (
        "pencil",
        phrase("Editing your last line"),
        phrase("The first version stays on the timeline."),
    ),
    "watching": ("people", phrase("Listening in: {title}"), phrase("Type to cut in.")),
}


class Ribbon(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.mode: Mode | None = None
        self.wait_button = PanelButton(self, phrase("Wait here"), size=18)
        self.latest_button = PanelButton(self, phrase("To the latest"), "skip", primary=True, size=18)
        self.cancel_button = PanelButton(self, phrase("Cancel"), "close", size=18)
        self.stop_button = PanelButton(self, phrase("Stop watching"), "stop", size=18)
        self._words_end, self._watched = 0.0, ""
        self.hide()

    def present(self, mode: Mode | None, *, can_wait: bool, watched: str = "") -> None:
        """`watched` is what the company are talking about."""
        changed, self.mode, self._watched = mode != self.mode, mode, watched
        self.stop_button.setVisible(mode == "watching")
        self.wait_button.setVisible(mode == "past" and can_wait)
        self.latest_button.setVisible(mode == "past")
        self.cancel_button.setVisible(mode == "editing")
        self.setVisible(mode is not None)
        if mode:
            self.refresh()
            if changed:
                announce(self, self.accessibleName())

    def arrange(self, area: QRectF) -> None:
        x = area.right() - PanelButton.HALO
        for button in (self.stop_button, self.cancel_button, self.latest_button, self.wait_button):
            if button.isVisibleTo(self):
                button.put(x - button.natural_width(), 10, button.natural_width(), 40)
                x -= button.natural_width() + 14
        self._words_end = x
        if self.mode:
            self.setAccessibleName(". ".join(self._words(self.mode)[1:]))

    def _words(self, mode: Mode) -> tuple[str, str, str]:
        icon, heading, detail = _WORDS[mode]
        return icon, tr(heading, title=self._watched), tr(detail)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if self.mode:
            (icon, heading, detail), middle = self._words(self.mode), area.center().y()
            draw_icon(painter, icon, 24, middle, PLAYER, 24)
            right = _HEADING.draw(painter, 46, middle, _HEADING.elided(heading, self._words_end - 46), PLAYER)
            if right + 18 + _DETAIL.width(detail) < self._words_end:
                _DETAIL.draw(painter, right + 18, middle, detail, MUTED)
