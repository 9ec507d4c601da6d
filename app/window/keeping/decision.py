"""The page that sets out both sides before anything is erased or replaced."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from app.translations import phrase
from app.window.keeping.entries import Entry
from app.window.kit.buttons import Button
from app.window.kit.canvas import place, tab_through
from app.window.kit.lettering import CAPTION, Lettering
from app.window.kit.look import quiet
from app.window.kit.rows import RowList
from app.window.kit.shapes import draw_well, focus_ring, rounded
from app.window.kit.switch import Switch
from app.window.sheets.wide_sheet import InnerSheet
from app.window.shell import Shell, Step

_REMARK = Lettering(21)
_GAP = 24


@dataclass
class Side:
    caption: str
    colour: QColor
    entries: Sequence[Entry]


class _Safety(Switch):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of the click that opened the page must not turn it on."""


class Decision(InnerSheet):
    """Cancel has the focus. What is `final` cannot be pressed until a switch has been turned on."""

    SIZE = (1380.0, 860.0)

    def __init__(
        self,
        shell: Shell,
        heading: str,
        back: Step,
        remark: str,
        sides: Sequence[Side],
        verb: str,
        *,
        final: bool,
    ) -> None:
        super().__init__(shell, heading, back)
        self.remark, self._sides = remark, sides
        self.lists = [RowList(self, selectable=False) for _ in sides]
        for side, rows in zip(sides, self.lists, strict=True):
            rows.show_rows(side.entries)
            rows.setAccessibleName(side.caption)
            rows.installEventFilter(self)
        self.sure = _Safety(self, phrase("I know that this cannot be undone"), on=not final)
        self.sure.setVisible(final)
        self.cancel_button = Button(self, phrase("Cancel"), primary=True)
        self.yes_button = Button(self, verb, "bin" if final else "rewind")
        self.yes_button.setEnabled(not final)
        self.sure.toggled.connect(self.yes_button.setEnabled)
        self.cancel_button.clicked.connect(self.closed)
        order = (*self.lists, self.sure, self.cancel_button, self.yes_button, self.close_button)
        tab_through(order)
        self.setAccessibleDescription(remark)
        self.setFocusProxy(self.cancel_button)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        page = self.page()
        for rows, well in zip(self.lists, self._wells(), strict=True):
            place(rows, well.left() + 16, well.top() + 56, well.width() - 24, well.height() - 68)
        if self.narrow:
            self.sure.put(page.left(), page.bottom() - 124, page.width(), 48)
            half = (page.width() - _GAP) / 2
            self.cancel_button.put(page.left(), page.bottom() - 56, half, 60)
            self.yes_button.put(page.right() - half, page.bottom() - 56, half, 60)
        else:
            self.sure.put(page.left(), page.bottom() - 50, (page.width() - _GAP) / 2, 48)
            self.cancel_button.put(page.right() - 484, page.bottom() - 52, 190)
            self.yes_button.put(page.right() - 270, page.bottom() - 52, 270)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        page = self.page()
        _REMARK.draw_wrapped(painter, page.left(), page.top(), page.width(), self.remark, quiet())
        for side, rows, well in zip(self._sides, self.lists, self._wells(), strict=True):
            draw_well(painter, well)
            caption = CAPTION.elided(side.caption, well.width() - 52)
            CAPTION.draw(painter, well.left() + 26, well.top() + 33, caption, side.colour)
            if rows.hasFocus():
                focus_ring(painter, rounded(well, 18))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.update()
        return False

    def _wells(self) -> list[QRectF]:
        page = self.page()
        footer = 148 if self.narrow and not self.sure.isHidden() else 80
        room = page.adjusted(0, _REMARK.height(self.remark, page.width()) + 18, 0, -footer)
        if self.narrow:
            height = (room.height() - _GAP) / 2
            return [QRectF(room.x(), room.y() + i * (height + _GAP), room.width(), height) for i in (0, 1)]
        width = (room.width() - _GAP) / 2
        return [QRectF(room.x() + i * (width + _GAP), room.y(), width, room.height()) for i in (0, 1)]
