"""The lines that are held back because their speaker is in doubt."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window import hotkeys
from app.window.novels.controls import Answer
from app.window.novels.desk import Desk
from app.window.novels.people import NameTile, pick_card
from app.window.novels.ruling import LineTile, RulingStep
from app.window.novels.step import draw_remark
from engine.view.novels import LineView, PersonView

_PAGE, _OVERLAP = 50, 10
_KEPT_AHEAD = 1
"""Rows past the current one that stay as they are: the player may be about to rule on them."""


class LinesStep(RulingStep):
    """Lines that were ruled on or skipped stay in the list. Those still to come follow the record."""

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, desk)
        self.whose: PersonView | None = None
        self._is_loaded = self._has_more = False
        self.filter_button = Answer(self, cap=hotkeys.SEARCH).on_key(hotkeys.SEARCH)
        self.skip_button = Answer(self, phrase("Skip it"), "↓")
        self.furnish(self.skip_button)
        self.filter_button.clicked.connect(self._pick_whose)
        self.skip_button.clicked.connect(self.advance)
        space = QShortcut(QKeySequence("Space"), self.list, context=Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(self.advance)
        self.list.currentRowChanged.connect(lambda _row: self._look_ahead())
        self._filter(None)

    @property
    def lead(self) -> str:
        review = self.desk.review
        return tr(
            "Optional. Of {all} lines, {held} are held back because the speaker is in doubt."
            " They reach nobody, and you can play without them.",
            all=review.lines if review else 0,
            held=review.quarantined if review else 0,
        )

    def reload(self) -> None:
        kept = self._lines[: self.list.currentRow() + 1 + _KEPT_AHEAD]
        self._fetch(kept)

    def advance(self) -> None:
        if (row := self.list.currentRow() + 1) < len(self.tiles):
            self.list.setCurrentRow(row)
        elif not self._has_more:
            self.tell(tr("That was the last line."))

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        shelf = self.panes()[0]
        self.filter_button.put(shelf.left(), shelf.top(), shelf.width(), 46)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        if self._is_loaded and not self.tiles:
            remark = tr("A line that went to the wrong person can be corrected under Scenes.")
            draw_remark(painter, self.panes()[1], "tick", tr("No line is held back"), remark)

    @property
    def _lines(self) -> list[LineTile]:
        return [tile for tile in self.tiles if isinstance(tile, LineTile)]

    def _look_ahead(self) -> None:
        if self._has_more and not self.is_asking and self.list.currentRow() >= len(self.tiles) - 2 * _OVERLAP:
            self._fetch(self._lines)

    def _fetch(self, kept: list[LineTile]) -> None:
        last, open_ones = kept[-1].line.id if kept else -1, sum(not tile.ruling for tile in kept)
        self.ask(partial(self._lines_after, last, open_ones), partial(self._extend, len(kept)))

    async def _lines_after(self, last: int, offset: int) -> tuple[list[LineView], bool]:
        """`offset` is a guess at where they start: one ruling can release or hold back other lines."""
        who = self.whose.id if self.whose else ""
        page_at = partial(self.desk.novels.lines, self.desk.novel.id, who=who, limit=_PAGE)
        offset = max(0, offset - _OVERLAP)
        page = await page_at(offset=offset)
        while offset and not (page.lines and page.lines[0].id <= last):
            page = await page_at(offset=(offset := max(0, offset - _PAGE + _OVERLAP)))
        while offset + _PAGE < page.total and page.lines[-_OVERLAP].id <= last:
            page = await page_at(offset=(offset := offset + _PAGE - _OVERLAP))
        return [line for line in page.lines if line.id > last], offset + _PAGE < page.total

    def _extend(self, kept: int, found: tuple[list[LineView], bool]) -> None:
        (lines, self._has_more), row, self._is_loaded = found, max(0, self.list.currentRow()), True
        ruled = max((index + 1 for index, tile in enumerate(self._lines) if tile.ruling), default=0)
        tiles = self._lines[: max(kept, ruled, row + 1 + _KEPT_AHEAD)]
        fresh = [LineTile.of(line) for line in lines if not tiles or line.id > tiles[-1].line.id]
        was_waiting = bool(fresh and tiles) and row == len(tiles) - 1 and tiles[row].ruling is not None
        self.show_tiles(tiles + fresh, row + was_waiting)

    def _pick_whose(self) -> None:
        people = [None, *self.desk.people]
        tiles = [NameTile.of(person) if person else NameTile(tr("Everyone")) for person in people]
        pick_card(
            self.sheet, tr("Whose lines might they be?"), tiles, lambda index: self._filter(people[index])
        )

    def _filter(self, whose: PersonView | None) -> None:
        self.whose, self._is_loaded = whose, False
        self.filter_button.say(tr("Show: {whose}", whose=whose.name if whose else tr("Everyone")))
        self.show_tiles([], 0)
        self._fetch([])
