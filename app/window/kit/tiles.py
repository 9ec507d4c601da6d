"""A scrolling grid of cards that draw themselves. Qt supplies the keyboard and the screen reader's view."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from app.window.kit.buttons import ENTER_KEYS
from app.window.kit.canvas import SMOOTH, place, unit
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, MUTED, TINT, faded, gradient
from app.window.kit.shapes import focus_ring, glow, rounded, stroke

GAP = 8
"""Around each card, for its glow."""
RADIUS = 18
_HEADING_HEIGHT = 68
_SCROLL_BAR_ROOM = 3
"""Pixels, besides the bar's own. With less, Qt wraps a line one card early."""
_SIDEWAYS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Tile(ABC):
    HEADING = False
    """A heading takes a whole line, has no card behind it and cannot be chosen."""

    @abstractmethod
    def spoken(self) -> str:
        """The card in words."""

    def searched(self) -> str:
        """What a search looks through, beginning with its name."""
        return self.spoken()

    @abstractmethod
    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None: ...


class TileGrid(QListWidget):
    """`chosen` gives the card that was double-clicked or confirmed with Enter."""

    chosen = Signal(int)

    def __init__(self, parent: QWidget, *, slots: bool = False) -> None:
        """With `slots`, the places that no card fills yet are outlined."""
        super().__init__(parent)
        self.tiles: Sequence[Tile] = ()
        self._columns, self._height, self._slots = 1, 100.0, slots
        self.setItemDelegate(_TilePainter(self))
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.doubleClicked.connect(lambda index: self.chosen.emit(index.row()))
        self.currentRowChanged.connect(self._reveal_heading)

    def show_tiles(self, tiles: Sequence[Tile], current: int = 0) -> None:
        scrolled = self.verticalScrollBar().value()
        self.clear()
        self.tiles = tiles
        self.addItems([tile.spoken() for tile in tiles])
        for index, tile in enumerate(tiles):
            if tile.HEADING:
                self.item(index).setFlags(Qt.ItemFlag.NoItemFlags)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self.setCurrentRow(min(current, len(tiles) - 1))

    def put(self, area: QRectF, columns: int, height: float) -> None:
        """The cards' edges line up with `area`, and the scroll bar stands outside it."""
        self._columns, self._height = columns, height
        outer = area.adjusted(-GAP, -GAP, GAP + self._bar_width() / unit(self), GAP)
        place(self, outer.x(), outer.y(), outer.width(), outer.height())
        for index, tile in enumerate(self.tiles):
            self.item(index).setText(tile.spoken())
        self.scheduleDelayedItemsLayout()

    def cell(self, *, heading: bool = False) -> QSize:
        width = max(1, (self.width() - self._bar_width()) // self._columns)
        if heading:
            return QSize(width * self._columns, int(_HEADING_HEIGHT * unit(self)))
        return QSize(width, max(1, int((self._height + 2 * GAP) * unit(self))))

    def _bar_width(self) -> int:
        extent = self.style().pixelMetric(
            QStyle.PixelMetric.PM_ScrollBarExtent, None, self.verticalScrollBar()
        )
        return extent + _SCROLL_BAR_ROOM

    def _reveal_heading(self, row: int) -> None:
        for index in range(max(0, row - self._columns), row):
            if self.tiles[index].HEADING:
                self.scrollToItem(self.item(index))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentRow()
        if event.key() in ENTER_KEYS:
            if row >= 0 and not event.isAutoRepeat():
                self.chosen.emit(row)
        elif step := _SIDEWAYS.get(event.key()):
            # In reading order, where Qt would stop at the end of a line.
            onward = range(row + step, len(self.tiles) if step > 0 else -1, step)
            self.setCurrentRow(next((index for index in onward if not self.tiles[index].HEADING), row))
        else:
            super().keyPressEvent(event)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(round(48 * unit(self)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.scheduleDelayedItemsLayout()
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        cell, scale = self.cell(), unit(self)
        places = self._columns * ((self.height() + 2) // cell.height()) if self._slots else 0
        with QPainter(self.viewport()) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(scale, scale)
            width, height = cell.width() / scale, cell.height() / scale
            for index in range(len(self.tiles), places):
                line, column = divmod(index, self._columns)
                slot = QRectF(column * width, line * height, width, height).adjusted(GAP, GAP, -GAP, -GAP)
                painter.fillPath(rounded(slot, RADIUS), faded(TINT, 0.05))
                stroke(painter, rounded(slot, RADIUS), faded(MUTED, 0.12))


class _TilePainter(QStyledItemDelegate):
    def __init__(self, grid: TileGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self._grid.cell(heading=self._grid.tiles[index.row()].HEADING)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        scale, tile = unit(self._grid), self._grid.tiles[index.row()]
        face = QRectF(0, 0, option.rect.width() / scale - 2 * GAP, option.rect.height() / scale - 2 * GAP)
        selected = index.row() == self._grid.currentRow()
        painter.save()
        painter.setRenderHints(SMOOTH)
        painter.translate(option.rect.topLeft())
        painter.scale(scale, scale)
        painter.translate(GAP, GAP)
        if not tile.HEADING:
            hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
            self._draw_card(painter, face, selected=selected, hovered=hovered)
        tile.draw(painter, face, selected=selected)
        painter.restore()

    def _draw_card(self, painter: QPainter, face: QRectF, *, selected: bool, hovered: bool) -> None:
        shape = rounded(face, RADIUS)
        if not selected:
            painter.fillPath(shape, faded(TINT, 0.28 if hovered else 0.14))
            stroke(painter, shape, faded(MUTED, 0.8 if hovered or look.high_contrast else 0.25))
            return
        painter.fillPath(
            shape, gradient(0, face.bottom(), face.right(), 0, faded(ACCENT, 0.2), faded(TINT, 0.2))
        )
        if self._grid.hasFocus():
            glow(painter, shape, ACCENT, 0.45, 7)
            focus_ring(painter, rounded(face.adjusted(-5, -5, 5, 5), RADIUS + 5))
        stroke(painter, shape, ACCENT, 2.2)
