"""Choosing the installed character that sprites or a chat log belong to."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.kit.buttons import Button
from app.window.kit.canvas import place
from app.window.kit.fields import Field
from app.window.kit.tiles import TileGrid
from app.window.packs.covers import CoverTile, matching
from app.window.sheets.overlay import Overlay
from app.window.thumbnails import Thumbnails
from engine.view.packs import PackCard


class CharacterPicker(Overlay):
    SIZE = (900, 800)

    def __init__(
        self,
        sheet: QWidget,
        characters: Sequence[PackCard],
        thumbnails: Thumbnails,
        on_pick: Callable[[PackCard | None], object],
    ) -> None:
        super().__init__(sheet, tr("Whose is it?") if characters else tr("No character is installed yet"))
        self._characters, self._thumbnails, self._on_pick = characters, thumbnails, on_pick
        self._shown: list[PackCard] = []
        self.search, self.grid = Field(self), TileGrid(self)
        self.search.setPlaceholderText(tr("Search"))
        self.search.setAccessibleName(tr("Search"))
        self.grid.setAccessibleName(tr("Characters"))
        self.by_name_button = Button(self, phrase("Go by the name"))
        self.cancel_button = Button(self, phrase("Cancel")).on_key("Esc")
        self.choose_button = Button(self, phrase("Choose"), "tick", primary=True)
        self.search.textChanged.connect(self._list)
        self.search.returnPressed.connect(self.choose_button.click)
        self.grid.chosen.connect(self.choose_button.click)
        self.by_name_button.clicked.connect(lambda: self._pick(None))
        self.cancel_button.clicked.connect(self.leave)
        self.choose_button.clicked.connect(lambda: self._pick(self._shown[self.grid.currentRow()]))
        self._list()
        self.present(self.search)

    def arrange(self, area: QRectF) -> None:
        inner = self.card().adjusted(36, 88, -36, -34)
        place(self.search, inner.left(), inner.top(), inner.width(), 54)
        self.grid.put(inner.adjusted(0, 76, 0, -76), 3 if self.narrow else 4, 240)
        self.by_name_button.put(inner.left(), inner.bottom() - 52, 220)
        self.cancel_button.put(inner.right() - 336, inner.bottom() - 52, 150)
        self.choose_button.put(inner.right() - 170, inner.bottom() - 52, 170)

    def _list(self) -> None:
        self._shown = matching(self._characters, self.search.text())
        self.grid.show_tiles([CoverTile(pack, self._thumbnails) for pack in self._shown])
        self.choose_button.setEnabled(bool(self._shown))

    def _pick(self, character: PackCard | None) -> None:
        self.leave()
        self._on_pick(character)
