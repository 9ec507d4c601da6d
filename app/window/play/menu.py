"""The menu under the panel, and the card that holds what does not fit in it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase
from app.window.kit.buttons import Button, MenuButton
from app.window.kit.canvas import Canvas, place
from app.window.kit.icons import draw_icon
from app.window.kit.palette import ACCENT, EMPHASIS, GROUND, PANEL, TEXT, faded
from app.window.kit.shapes import rounded, stroke
from app.window.play.surface import Imprint, backing
from app.window.stage.stage import Stage

ENTRIES = {
    "backlog": (phrase("Backlog"), "backlog"),
    "auto": (phrase("Auto"), "play"),
    "skip": (phrase("Skip"), "skip"),
    "drawer": (phrase("Belongings"), "bag"),
    "company": (phrase("Company"), "people"),
    "relationship": (phrase("Relationship"), "heart"),
    "album": (phrase("Album"), "book"),
    "daily": (phrase("Daily"), "sun"),
    "timeline": (phrase("Timeline"), "branch"),
    "settings": (phrase("Settings"), "gear"),
    "more": (phrase("More"), "up"),
    "go_on": (phrase("Begin daily life"), "onward"),
    "newer": (phrase("Newer version"), "plus"),
    "companion": (phrase("Companion mode"), "person"),
    "hide": (phrase("Hide"), "hide"),
    "help": (phrase("Keys"), "help"),
    "title": (phrase("Title"), "home"),
}
_PAGES = ("drawer", "company", "relationship", "album")
WIDE_BAR = ("backlog", "auto", "skip", *_PAGES, "timeline", "settings", "more")
DAILY_BAR = ("backlog", "auto", *_PAGES, "daily", "timeline", "settings", "more")
NARROW_BAR = ("backlog", "auto", "company", "timeline", "more")
NARROW_DAILY_BAR = ("backlog", "auto", "company", "daily", "more")
SPARE = ("album", "drawer", "settings")
"""They leave a wide bar in this order when the storyteller's name and cost need the room."""
_ROW, _PADDING = 56, 14


class Entry(MenuButton):
    """It is lit while it is checked."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, *ENTRIES[name])
        self.setCheckable(name in ("auto", "skip", "more"))
        self._imprint = Imprint(self)

    def draw(self, painter: QPainter, face: QRectF) -> None:
        subject = self.caption, self.hot, self.hasFocus(), self.isChecked()
        self._imprint.stamp(painter, subject, lambda own: self._draw_face(own, face))

    def _draw_face(self, painter: QPainter, face: QRectF) -> None:
        if not self.isChecked():
            super().draw(painter, face)
            return
        middle = face.center().y()
        pill = rounded(QRectF(2, middle - 18, face.width() - 4, 36), 18)
        painter.fillPath(pill, EMPHASIS if self.hot else ACCENT)
        if self.hasFocus():
            stroke(painter, pill, TEXT, 2.5)
        draw_icon(painter, self._icon, 23, middle, GROUND, 20)
        self.LETTERING.draw(painter, 41, middle, self.caption, GROUND)


class MoreCard(Canvas):
    """It lies under its buttons, which stay where they are in the order of Tab."""

    def __init__(self, parent: QWidget, stage: Stage) -> None:
        super().__init__(parent)
        self._stage = stage
        self.hide()

    def hold(self, buttons: Sequence[Button], right: float, bottom: float) -> None:
        width = max(200, *(button.natural_width() + 8 for button in buttons))
        height = len(buttons) * _ROW + 2 * _PADDING
        left, top = right - width - 2 * _PADDING, bottom - height
        place(self, left, top, width + 2 * _PADDING, height)
        for index, button in enumerate(buttons):
            button.put(left + _PADDING, top + _PADDING + index * _ROW, width, _ROW)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        shape = rounded(area.adjusted(1, 1, -1, -1), 20)
        self._stage.draw_glass(self, painter, shape, backing(PANEL, 0.94), faded(EMPHASIS, 0.7))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click between its buttons is not a click on the picture."""
