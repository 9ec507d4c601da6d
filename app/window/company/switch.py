"""A page about one character's mind, with a row of names that turns it to another's."""

from collections.abc import Awaitable, Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.company.colours import Colours, colours_of
from app.window.company.members import members_of
from app.window.journal.page import JournalPage
from app.window.kit.buttons import Button
from app.window.kit.lettering import Lettering
from app.window.kit.look import look
from app.window.kit.palette import MUTED, TEXT, WHITE, faded, gradient
from app.window.kit.shapes import focus_ring, rounded, stroke
from app.window.shell import Shell
from engine.view.play import CompanionView

_NAME, _CHOSEN = Lettering(18), Lettering(18, bold=True)
_ROW, _HEIGHT, _GAP, _WIDEST = 54, 38, 8, 190


class _NameTab(Button):
    HALO = 5

    def __init__(self, parent: QWidget, member: CompanionView, colours: Colours) -> None:
        self._member, self._colours = member, colours
        super().__init__(parent)
        self.setCheckable(True)

    @property
    def spoken(self) -> str:
        return f"{tr('Character')}: {self._member.name}"

    def nextCheckState(self) -> None:
        """The page that it opens has tabs of its own."""

    def draw(self, painter: QPainter, face: QRectF) -> None:
        shape, on = rounded(face, face.height() / 2), self.isChecked()
        if on:
            colours = (each.darker(210 if look.high_contrast else 110) for each in self._colours)
            painter.fillPath(shape, gradient(face.left(), 0, face.right(), 0, *colours))
        else:
            painter.fillPath(shape, faded(self._colours[0], 0.34 if self.hot else 0.14))
            stroke(painter, shape, faded(MUTED, 0.5))
        if self.hasFocus():
            focus_ring(painter, rounded(face.adjusted(-3, -3, 3, 3), face.height() / 2 + 3))
        style = _CHOSEN if on else _NAME
        name = style.elided(self._member.called, face.width() - 14)
        style.draw(painter, face.center().x(), face.center().y(), name, WHITE if on else TEXT, 0.5)


class MindPage(JournalPage):
    """`who` is one of the company, or None for the lead. `turn_to` shows the same page for another."""

    def __init__(
        self, shell: Shell, heading: str, who: str | None, turn_to: Callable[[str], Awaitable[None]]
    ) -> None:
        super().__init__(shell, heading)
        view = shell.game.view()
        members = members_of(view)
        self.member = next((each for each in members if each.id == who), members[0])
        self.who = self.member.id or None
        self.name_tabs = {
            each.id: _NameTab(self, each, colours_of(members, each.id)) for each in view.company
        }
        for each, tab in self.name_tabs.items():
            tab.setChecked(each == self.who)
            if each != self.who:
                tab.clicked.connect(lambda _checked=False, each=each: shell.go(partial(turn_to, each)))

    def set_tab_round(self, *controls: QWidget) -> None:
        super().set_tab_round(*controls, *self.name_tabs.values())

    @property
    def switch_height(self) -> float:
        return _ROW if self.name_tabs else 0

    def body(self) -> QRectF:
        return super().body().adjusted(0, self.switch_height, 0, 0)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        body = self.body().adjusted(8, 0, -8, 0)
        step = min(_WIDEST, (body.width() + _GAP) / max(1, len(self.name_tabs)))
        for index, tab in enumerate(self.name_tabs.values()):
            tab.put(body.left() + index * step, body.top() - _ROW - 2, step - _GAP, _HEIGHT)
