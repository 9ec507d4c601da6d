"""A scrolling list of rows that draw themselves. Qt supplies the keyboard and the screen reader's view."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from app.window.kit.buttons import ENTER_KEYS
from app.window.kit.canvas import SMOOTH, unit
from app.window.kit.lettering import BODY
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, MUTED, TEXT, TINT, faded, gradient
from app.window.kit.shapes import focus_ring, rounded, stroke

_SCROLL_BAR_ROOM = 14


class Row(ABC):
    @abstractmethod
    def spoken(self) -> str:
        """The row in words."""

    @abstractmethod
    def height(self, width: float) -> float: ...

    @abstractmethod
    def draw(self, painter: QPainter, area: QRectF) -> None: ...


@dataclass
class Remark(Row):
    """A quiet line, such as the one that stands for an empty section."""

    text: str

    def spoken(self) -> str:
        return self.text

    def height(self, width: float) -> float:
        return BODY.height(self.text, width - 24) + 14

    def draw(self, painter: QPainter, area: QRectF) -> None:
        BODY.draw_wrapped(painter, 12, 4, area.width() - 24, self.text, faded(TEXT, 0.55))


class RowList(QListWidget):
    """`chosen` gives the row that was double-clicked or confirmed with Enter."""

    chosen = Signal(int)

    def __init__(self, parent: QWidget, *, selectable: bool) -> None:
        super().__init__(parent)
        self.rows: Sequence[Row] = ()
        self.selectable = selectable
        if not selectable:
            self.setSelectionMode(self.SelectionMode.NoSelection)
            self.setAutoScroll(False)
        self.setItemDelegate(_RowPainter(self))
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover, selectable)
        self.doubleClicked.connect(lambda index: self.chosen.emit(index.row()))

    def show_rows(self, rows: Sequence[Row]) -> None:
        self.clear()
        self.rows = rows
        self.addItems([row.spoken() for row in rows])

    def row_width(self) -> float:
        return (self.width() - _SCROLL_BAR_ROOM) / unit(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.selectable:
            # With no visible cursor to move, the arrows should scroll at once.
            self.verticalScrollBar().keyPressEvent(event)
            # An unseen one moves all the same, for whoever has the rows read out.
            row = self.currentRow() + {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key(), 0)
            if 0 <= row < self.count():
                self.setCurrentRow(row)
        elif event.key() in ENTER_KEYS and self.currentRow() >= 0:
            self.chosen.emit(self.currentRow())
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.scheduleDelayedItemsLayout()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.verticalScrollBar().setSingleStep(round(32 * unit(self)))
        self.scheduleDelayedItemsLayout()
        super().resizeEvent(event)


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: RowList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(1, ceil(self._view.rows[index.row()].height(self._view.row_width()) * unit(self._view)))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        scale = unit(self._view)
        area = QRectF(0, 0, self._view.row_width(), option.rect.height() / scale)
        painter.save()
        painter.setRenderHints(SMOOTH)
        painter.translate(option.rect.topLeft())
        painter.scale(scale, scale)
        if self._view.selectable:
            shape = rounded(area.adjusted(1, 3, -1, -3), 14)
            if option.state & QStyle.StateFlag.State_Selected:
                painter.fillPath(
                    shape, gradient(0, 0, area.width(), 0, faded(ACCENT, 0.2), faded(TINT, 0.14))
                )
                stroke(painter, shape, ACCENT if self._view.hasFocus() else faded(MUTED, 0.5))
                if look.high_contrast and self._view.hasFocus():
                    focus_ring(painter, rounded(area.adjusted(2, 3, -2, -3), 14))
            elif option.state & QStyle.StateFlag.State_MouseOver:
                painter.fillPath(shape, faded(TEXT, 0.06))
        self._view.rows[index.row()].draw(painter, area)
        painter.restore()
