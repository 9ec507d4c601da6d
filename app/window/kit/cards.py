"""A scrolling list of cards, which may lie side by side, and the plain ones that every page uses."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from app.window.kit.canvas import SMOOTH, unit
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, CAPTION
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, EMPHASIS, MUTED, TEXT, TINT, faded, gradient
from app.window.kit.rows import Row, RowList
from app.window.kit.shapes import polyline, rounded, stroke


class Card(Row):
    selectable = True

    @property
    def node(self) -> str | None:
        """The turn that it leads back to."""
        return None

    @property
    def beat(self) -> str | None:
        """Where in that turn, if not at its end."""
        return None

    def across(self, width: float) -> int:
        """How many of its kind lie side by side in a list this wide."""
        return 1

    def face(self, area: QRectF) -> QRectF:
        """The part that lights up."""
        return area.adjusted(2, 3, -2, -3)


@dataclass
class Heading(Card):
    icon: str
    title: str
    selectable = False

    def spoken(self) -> str:
        return self.title

    def height(self, width: float) -> float:
        return 58

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_icon(painter, self.icon, 22, 32, EMPHASIS, 22)
        left, right = CAPTION.draw(painter, 44, 32, self.title, EMPHASIS) + 16, area.right() - 10
        fading = gradient(left, 0, right, 0, faded(MUTED, 0.45), faded(MUTED, 0))
        stroke(painter, polyline((left, 32), (right, 32)), fading)


@dataclass
class Blank(Card):
    """Stands where there is nothing yet."""

    text: str
    selectable = False

    def spoken(self) -> str:
        return self.text

    def height(self, width: float) -> float:
        return BODY.height(self.text, width - 56) + 16

    def draw(self, painter: QPainter, area: QRectF) -> None:
        BODY.draw_wrapped(painter, 44, 4, area.width() - 56, self.text, MUTED)


def draw_vacancy(painter: QPainter, area: QRectF, icon: str, text: str) -> None:
    """Fills the place of a whole list that is empty."""
    x, y = area.center().x(), area.center().y() - 70
    draw_icon(painter, icon, x, y, faded(MUTED, 0.7), 72)
    width = min(area.width() - 60, 560)
    BODY.draw_wrapped(painter, x - width / 2, y + 60, width, text, MUTED, most=5, align=0.5)


class CardList(RowList):
    def __init__(self, parent: QWidget, *, side_by_side: bool = False) -> None:
        super().__init__(parent, selectable=True)
        self.cards: Sequence[Card] = ()
        self.setItemDelegate(_CardPainter(self))
        if side_by_side:
            self.setFlow(self.Flow.LeftToRight)
            self.setWrapping(True)

    @property
    def card(self) -> Card | None:
        """The selected one."""
        return self.cards[self.currentRow()] if self.currentRow() >= 0 else None

    def show_cards(self, cards: Sequence[Card], selected: int | None = None) -> None:
        """From the top. By default the first that can be is selected."""
        self.clear()
        self.cards = cards
        # With nothing in it, it could not show that it had the focus.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if cards else Qt.FocusPolicy.NoFocus)
        self.show_rows(cards)
        for row, card in enumerate(cards):
            if not card.selectable:
                self.item(row).setFlags(Qt.ItemFlag.NoItemFlags)
            elif selected is None:
                selected = row
        self.setAutoScroll(False)
        self.setCurrentRow(-1 if selected is None else selected)
        self.setAutoScroll(True)
        self.scrollToTop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        way = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()), 0)
        bar, before = self.verticalScrollBar(), self.currentRow()
        shown, room = self.visualRect(self.currentIndex()), self.viewport().rect()
        cut_off = shown.top() < 0 if way < 0 else shown.bottom() > room.bottom()
        if not (way and cut_off and shown.height() > room.height() and shown.intersects(room)):
            super().keyPressEvent(event)
        # The arrows also reach the rest of a tall card, and whatever lies beyond the first and the last.
        if way and self.currentRow() == before:
            bar.setValue(bar.value() + way * room.height() // 3)
            event.accept()


class _CardPainter(QStyledItemDelegate):
    def __init__(self, view: CardList) -> None:
        super().__init__(view)
        self._view = view

    def _width(self, card: Card) -> float:
        whole = self._view.row_width() - 4
        return whole / card.across(whole)

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        card, scale = self._view.cards[index.row()], unit(self._view)
        width = self._width(card)
        return QSize(int(width * scale), ceil(card.height(width) * scale))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        card, scale = self._view.cards[index.row()], unit(self._view)
        area = QRectF(0, 0, self._width(card), option.rect.height() / scale)
        painter.save()
        painter.setRenderHints(SMOOTH)
        painter.translate(option.rect.topLeft())
        painter.scale(scale, scale)
        shape = rounded(card.face(area), 16)
        if option.state & QStyle.StateFlag.State_Selected:
            focused = self._view.hasFocus()
            strength = 0.2 if focused else 0.1
            wash = gradient(0, 0, area.width(), 0, faded(ACCENT, strength), faded(TINT, strength * 0.7))
            painter.fillPath(shape, wash)
            edge = ACCENT if focused else faded(MUTED, 1 if look.high_contrast else 0.5)
            stroke(painter, shape, edge, 2.4 if focused else 1.2)
        elif card.selectable and option.state & QStyle.StateFlag.State_MouseOver:
            painter.fillPath(shape, faded(TEXT, 0.06))
        card.draw(painter, area)
        painter.restore()
