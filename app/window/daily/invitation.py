"""The question that is put before an open conversation is taken into daily life."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window.kit.buttons import Button
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY
from app.window.kit.look import quiet
from app.window.kit.palette import EMPHASIS, TINT, faded
from app.window.kit.shapes import circle
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell

_WIDTH, _INDENT, _GAP, _BUTTON = 940, 76, 26, 54
_POINTS = {
    "sun": phrase("From here the story keeps your clock, and {name}'s days go by while you are away."),
    "heart": phrase("Memories, your relationship and what you hold all come along."),
    "branch": phrase("Everything so far stays on the timeline. Rewinding to before this moment undoes it."),
}


class InvitationSheet(Sheet):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.stage, phrase("Begin daily life?"))
        self._points = {icon: tr(point, name=shell.game.view().lead) for icon, point in _POINTS.items()}
        self.later_button = Button(self, phrase("Not now"))
        self.begin_button = Button(self, phrase("Begin daily life"), "sun", primary=True)
        self.later_button.clicked.connect(self.closed)
        self.begin_button.clicked.connect(lambda: shell.go(partial(go_on, shell)))
        self.setAccessibleDescription("\n".join(self._points.values()))
        self.setFocusProxy(self.begin_button)

    def card(self) -> QRectF:
        """As tall as its words."""
        card = super().card()
        middle, width = card.center(), card.width() if self.narrow else _WIDTH
        across = width - (56 if self.narrow else 112) - _INDENT
        words = sum(_height(point, across) + _GAP for point in self._points.values())
        card = QRectF(0, 0, width, 140 + words + _BUTTON + 56)
        card.moveCenter(middle)
        return card

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        x, y = self.body().right() - 8, self.body().bottom() - _BUTTON - 6
        for button in (self.begin_button, self.later_button):
            width = max(190, button.natural_width())
            button.put(x - width, y, width, _BUTTON)
            x -= width + 16

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        page = self.body().adjusted(8, 16, -8, 0)
        top, across = page.top(), page.width() - _INDENT
        for icon, point in self._points.items():
            middle = top + _height(point, across) / 2
            painter.fillPath(circle(page.left() + 27, middle, 27), faded(TINT, 0.22))
            draw_icon(painter, icon, page.left() + 27, middle, EMPHASIS, 30)
            above = middle - BODY.height(point, across) / 2
            BODY.draw_wrapped(painter, page.left() + _INDENT, above, across, point, quiet())
            top += _height(point, across) + _GAP


def _height(point: str, width: float) -> float:
    return max(54, BODY.height(point, width))


async def go_on(shell: Shell) -> None:
    await shell.enter_story(shell.game.go_on, read=False)
