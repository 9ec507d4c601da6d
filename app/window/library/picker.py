"""Choosing among many cards, over a sheet."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.hotkeys import SEARCH
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button
from app.window.kit.canvas import bounds, place
from app.window.kit.fields import Field
from app.window.kit.lettering import BODY, SMALL
from app.window.kit.palette import CAUTION, MUTED
from app.window.kit.tiles import GAP, Tile, TileGrid
from app.window.library.casting_tiles import TickTile
from app.window.sheets.overlay import Overlay

_FEW = 6
_LONGEST_QUERY = 100
_SEARCH_ROW, _HEAD, _FOOT, _REMARK_ROW = 72, 96, 116, 50


class Picker(Overlay):
    """`on_pick` is given the index of a card, which is about as large as `cell`."""

    def __init__(
        self,
        sheet: QWidget,
        heading: str,
        tiles: Sequence[Tile],
        cell: tuple[float, float],
        current: int,
        on_pick: Callable[[int], object],
        *,
        remark: str = "",
    ) -> None:
        super().__init__(sheet, heading)
        self.remark, self._is_a_refusal = remark, False
        self.setAccessibleDescription(remark)
        self._tiles, self._cell, self._on_pick = tiles, cell, on_pick
        self._words = [tile.searched().casefold() for tile in tiles]
        self._found = list(range(len(tiles)))
        self._searchable = len(tiles) > _FEW
        self.search, self.grid = Field(self), TileGrid(self)
        self.search.setMaxLength(_LONGEST_QUERY)
        self.search.setAccessibleName(tr("Search"))
        self.search.setPlaceholderText(tr("Search"))
        self.search.setVisible(self._searchable)
        self.grid.setAccessibleName(heading)
        self.cancel_button = Button(self, phrase("Cancel")).on_key("Esc")
        self.choose_button = Button(self, phrase("Choose"), "tick", primary=True)
        self.choose_button.setEnabled(bool(tiles))
        self.cancel_button.clicked.connect(self.leave)
        self.choose_button.clicked.connect(self._confirm)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(lambda: self._pick(self.grid.currentRow()))
        self.grid.chosen.connect(self._pick)
        QShortcut(QKeySequence(SEARCH), self).activated.connect(self.search.setFocus)
        self.refresh()
        self.grid.show_tiles(tiles, current)
        self.present(self.search if self._searchable else self.grid)
        self.grid.scrollToItem(self.grid.currentItem())

    def card(self) -> QRectF:
        area = bounds(self)
        card = QRectF(0, 0, min(area.width() - 40, 1460 if self._searchable else 1100), 0)
        lines = max(1, -(-len(self._tiles) // self._columns(card.width())))
        needed = self._head() + lines * (self._cell[1] + 2 * GAP) + _FOOT - GAP
        card.setHeight(min(needed, area.height() - 40 if self.narrow else 940))
        card.moveCenter(area.center())
        return card

    def arrange(self, area: QRectF) -> None:
        card = self.card()
        inside = card.adjusted(36, self._head(), -36, -_FOOT)
        place(self.search, inside.left(), inside.top() - _SEARCH_ROW - 6, inside.width(), 54)
        self.grid.put(inside, self._columns(card.width()), self._cell[1])
        self.cancel_button.put(card.right() - 392, card.bottom() - 84, 170)
        self.choose_button.put(card.right() - 206, card.bottom() - 84, 170)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        card, ink = self.card(), CAUTION if self._is_a_refusal else MUTED
        SMALL.draw_wrapped(painter, card.left() + 38, card.top() + 76, card.width() - 76, self.remark, ink, 2)
        if not self._found:
            nothing = (
                tr("Nothing matches that search.") if self._tiles else tr("There are no more to choose from.")
            )
            BODY.draw(painter, card.center().x(), card.center().y(), nothing, MUTED, 0.5)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.grid.setFocus()

    def _columns(self, width: float) -> int:
        return max(1, round((width - 72) / self._cell[0]))

    def _head(self) -> int:
        remark = bool(self.remark) * (_REMARK_ROW if self.narrow else _REMARK_ROW // 2)
        return _HEAD + remark + _SEARCH_ROW * self._searchable

    def _filter(self, query: str) -> None:
        """A card's words begin with its name, so those that are named by the query come first."""
        words = query.casefold().split()
        found = (index for index, text in enumerate(self._words) if all(word in text for word in words))
        self._found = sorted(found, key=lambda index: self._words[index].find(words[0]) if words else 0)
        self.grid.show_tiles([self._tiles[index] for index in self._found])
        self.grid.scrollToTop()
        self.update()

    def _confirm(self) -> None:
        self._pick(self.grid.currentRow())

    def _pick(self, row: int) -> None:
        if row >= 0:
            self.leave()
            self._on_pick(self._found[row])


class TickPicker(Picker):
    """A click, Enter or Space ticks a card. `on_done` is given the ids, in the order of their ticking."""

    def __init__(
        self,
        sheet: QWidget,
        heading: str,
        tiles: Sequence[TickTile],
        cell: tuple[float, float],
        on_done: Callable[[list[str]], object],
        *,
        remark: str = "",
    ) -> None:
        super().__init__(sheet, heading, tiles, cell, 0, self._tick, remark=remark)
        self._tickable, self._on_done = tiles, on_done
        self.ticked = [tile for tile in tiles if tile.ticked]
        self.grid.clicked.connect(lambda index: self._pick(index.row()))
        space = QShortcut(QKeySequence("Space"), self.grid, context=Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(lambda: self._pick(self.grid.currentRow()))

    def refusal(self, tile: TickTile) -> str:
        """Why it cannot be ticked, if it cannot."""
        return ""

    def tally(self) -> str:
        """The remark for what is ticked now."""
        return ""

    def _confirm(self) -> None:
        self.leave()
        self._on_done([tile.pack.id for tile in self.ticked])

    def _pick(self, row: int) -> None:
        if row >= 0:
            self._tick(self._found[row])
            self.grid.item(row).setText(self.grid.tiles[row].spoken())

    def _tick(self, index: int) -> None:
        tile = self._tickable[index]
        refusal = "" if tile.ticked else self.refusal(tile)
        if not refusal:
            tile.ticked = not tile.ticked
            self.ticked = [each for each in (*self.ticked, tile) if each.ticked]
        self.remark, self._is_a_refusal = refusal or self.tally(), bool(refusal)
        announce(self, self.remark)
        self.update()
