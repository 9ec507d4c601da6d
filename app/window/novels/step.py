"""What the wizard's steps share. One exists only while it is shown, and only for one anchor."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.window.advice import advice_for
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button, put_in_line
from app.window.kit.canvas import Canvas, bounds, place, tab_through
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, NAME, SMALL
from app.window.kit.look import quiet
from app.window.kit.palette import ACCENT, MUTED, TEXT, TINT, faded
from app.window.kit.shapes import circle, rounded
from app.window.novels.desk import Desk
from app.window.tasks import TaskSlot

Result = TypeVar("Result")
_MARGIN, _RIGHT_MARGIN = 14, 30
"""Around its content, for the glow of what stands at the edge, and for a scroll bar."""


class Step(Canvas):
    LIST_SHARE = 0.38
    """Of the height, in a narrow window."""
    told = Signal(str)
    """News for the status line."""
    confirmed = Signal()
    """Enter was pressed to go on."""

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent)
        self.desk = desk
        self.first: QWidget = self
        """Where the focus starts."""
        self.is_shown = True
        self._asking = TaskSlot(desk.shell.tasks)

    @property
    def is_asking(self) -> bool:
        return self._asking.running

    @property
    def sheet(self) -> QWidget:
        """For an overlay to cover."""
        sheet = self.parent().parent()  # type: ignore[union-attr]
        assert isinstance(sheet, QWidget)
        return sheet

    @property
    def controls(self) -> list[QWidget]:
        """In the order in which they were made, which is Tab's."""
        return self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)

    @property
    def lead(self) -> str:
        """What the step is for, in a line or two."""
        return ""

    def reload(self) -> None:
        """The record has changed."""

    def leave(self) -> None:
        self.is_shown = False
        self._asking.stop()

    def ask(self, question: Callable[[], Awaitable[Result]], on_answer: Callable[[Result], None]) -> None:
        """In place of any that is still open. It goes ahead of waiting changes, after which `reload` runs."""
        if self.is_shown:
            self._asking.start(question, on_answer, lambda error: self.desk.shell.tell(advice_for(error)))

    def tell(self, news: str) -> None:
        self.told.emit(news)
        announce(self, news)

    def offer(self, widget: QWidget, *, when: bool) -> None:
        """Hiding what has the focus would send it out of the step."""
        if widget.hasFocus() and not when:
            (self if widget is self.first or self.first.isHidden() else self.first).setFocus()
        widget.setVisible(when)
        if when and widget is self.first and self.hasFocus():
            widget.setFocus()

    def put(self, area: QRectF) -> None:
        place(self, *area.adjusted(-_MARGIN, -_MARGIN, _RIGHT_MARGIN, _MARGIN).getRect())  # type: ignore[misc]

    def inside(self) -> QRectF:
        """Below the lead."""
        area = bounds(self).adjusted(_MARGIN, _MARGIN, -_RIGHT_MARGIN, -_MARGIN)
        lines = len(SMALL.wrap(self.lead, area.width() - 4, 3))
        return area.adjusted(0, lines * SMALL.leading + 16 * bool(lines), 0, 0)

    def panes(self) -> tuple[QRectF, QRectF]:
        """A list's, and that of the well which tells of its current row."""
        inside = self.inside()
        if self.narrow:
            height = inside.height() * self.LIST_SHARE
            return inside.adjusted(0, 0, 0, height - inside.height()), inside.adjusted(0, height + 22, 0, 0)
        return inside.adjusted(0, 0, 420 - inside.width(), 0), inside.adjusted(452, 0, 0, 0)

    def arrange(self, area: QRectF) -> None:
        self.setAccessibleDescription(self.lead)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        width = self.inside().width() - 4
        SMALL.draw_wrapped(painter, _MARGIN + 2, _MARGIN, width, self.lead, quiet(), 3)


def tab_through_focusable(widgets: Sequence[QWidget]) -> None:
    tab_through(each for each in widgets if each.focusPolicy() != Qt.FocusPolicy.NoFocus)


def put_in_lines(buttons: Sequence[Button], area: QRectF) -> float:
    """At the foot of `area`, on two lines if one is too short. Returns their top."""
    fits = sum(button.natural_width() + 12 for button in buttons) <= area.width()
    half = len(buttons) if fits else (len(buttons) + 1) // 2
    top = area.bottom()
    for line in filter(None, (buttons[half:], buttons[:half])):
        top -= 58
        put_in_line(line, QRectF(area.left(), top + 12, area.width(), 46), 12)
    return top


def draw_remark(painter: QPainter, area: QRectF, icon: str, heading: str, remark: str) -> None:
    """In the middle of an empty place."""
    x, y, width = area.center().x(), area.center().y() - 110, min(620, area.width() - 40)
    painter.fillPath(circle(x, y, 58), faded(TINT, 0.22))
    draw_icon(painter, icon, x, y, MUTED, 56)
    bottom = NAME.draw_wrapped(painter, x - width / 2, y + 76, width, heading, TEXT, 2, 0.5)
    BODY.draw_wrapped(painter, x - width / 2, bottom + 8, width, remark, quiet(), 4, 0.5)


def draw_progress(painter: QPainter, track: QRectF, share: float) -> None:
    painter.fillPath(rounded(track, track.height() / 2), faded(TINT, 0.3))
    done = track.adjusted(0, 0, track.width() * (min(1, share) - 1), 0)
    painter.fillPath(rounded(done, track.height() / 2), ACCENT)
