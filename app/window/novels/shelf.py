"""The player's novels."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window import hotkeys
from app.window.advice import advice_for
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button
from app.window.kit.emblems import draw_cover
from app.window.kit.lettering import BODY, NOTE, SMALL
from app.window.kit.palette import CAUTION, EMPHASIS, MUTED
from app.window.kit.rows import Row
from app.window.kit.shapes import draw_well
from app.window.kit.tiles import Tile, TileGrid
from app.window.novels import wording
from app.window.novels.chapters import volumes_of
from app.window.novels.rows import paragraphs
from app.window.novels.step import put_in_lines, tab_through_focusable
from app.window.progress import working
from app.window.sheets.confirm import Confirm
from app.window.sheets.details import Details, Masthead, Passage
from app.window.sheets.wide_sheet import InnerSheet
from app.window.shell import Shell, Step
from app.window.tasks import TaskSlot
from app.window.words import language_name
from engine.view.novels import NovelCard, NovelView


@dataclass
class NovelTile(Tile):
    novel: NovelCard

    @property
    def standing(self) -> str:
        return tr("Damaged") if self.novel.damaged else wording.place_in(self.novel)

    def spoken(self) -> str:
        return f"{self.novel.title}, {self.standing}"

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        novel = self.novel
        read = None if novel.damaged else novel.anchor / novel.chapters
        draw_cover(painter, face.adjusted(14, 16, -14, -48), novel.title, read)
        standing, ink = NOTE.elided(self.standing, face.width() - 8), CAUTION if novel.damaged else MUTED
        NOTE.draw(painter, face.center().x(), face.bottom() - 23, standing, ink, 0.5)


class ShelfSheet(InnerSheet):
    def __init__(self, shell: Shell, back: Step, novels: list[NovelCard], selected: str | None) -> None:
        super().__init__(shell, phrase("Step into a novel"), back)
        self.novels, self.news = novels, ""
        self._viewing = TaskSlot(shell.tasks)
        self.grid, self.details = TileGrid(self, slots=True), Details(self)
        self.open_button = Button(self, phrase("Step in"), "onward", primary=True, size=19)
        self.remove_button = Button(self, phrase("Remove"), "bin", size=19).on_key(*hotkeys.DELETE)
        self.volume_button = Button(self, phrase("Add a volume"), "plus", size=19)
        self.last_volume_button = Button(self, phrase("Remove the last volume"), size=19)
        self.add_button = Button(self, phrase("Choose a book"), "book", primary=not novels)
        self._actions = (self.open_button, self.remove_button, self.volume_button, self.last_volume_button)
        tab_through_focusable((self.grid, self.details, *self._actions, self.add_button, self.close_button))
        self.setFocusProxy(self.grid if novels else self.add_button)
        self.grid.currentRowChanged.connect(lambda _row: self._describe())
        self.grid.chosen.connect(self.open_button.click)
        self.remove_button.clicked.connect(self._ask_to_remove)
        self.last_volume_button.clicked.connect(self._ask_to_remove_volume)
        self._list(next((row for row, novel in enumerate(novels) if novel.id == selected), 0))

    @property
    def current(self) -> NovelCard:
        return self.novels[self.grid.currentRow()]

    def leave(self) -> None:
        super().leave()
        self._viewing.stop()

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        page, (shelf, well) = self.page(), self._panes()
        self.grid.put(shelf, 3 if self.narrow else 4, 318)
        self.grid.setAccessibleName(tr("Your novels"))
        top = put_in_lines(
            [each for each in self._actions if not each.isHidden()], well.adjusted(18, 0, -18, -16)
        )
        self.details.put(well.adjusted(0, 0, 0, top - well.bottom() + 10))
        if self.novels:
            self.add_button.put(page.left(), page.bottom() - 52, page.width() if self.narrow else 260)
        else:
            top = page.center().y() + 76 + BODY.height(_invitation(), 600)
            self.add_button.put(page.center().x() - 160, top, 320, 60)
        self.add_button.setAccessibleDescription("" if self.novels else _invitation())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        page, (shelf, well) = self.page(), self._panes()
        if not self.novels:
            self.draw_nothing_here(painter, "book", tr("Meet the people of a book you own"), _invitation())
            return
        draw_well(painter, well)
        line = SMALL.elided(
            self.news or tr("Drop a TXT, Markdown or EPUB file here to add it."), shelf.width()
        )
        SMALL.draw(painter, page.left(), page.bottom() - 84, line, EMPHASIS if self.news else MUTED)

    def _panes(self) -> tuple[QRectF, QRectF]:
        page = self.page()
        if self.narrow:
            return page.adjusted(0, 0, 0, -600), page.adjusted(0, page.height() - 576, 0, -116)
        return page.adjusted(0, 0, -586, -116), page.adjusted(page.width() - 550, 0, 0, 0)

    def _list(self, row: int) -> None:
        self.grid.clear()
        self.grid.show_tiles([NovelTile(novel) for novel in self.novels], row)
        self.add_button.primary = not self.novels
        for widget in (self.grid, self.details, self.remove_button):
            widget.setVisible(bool(self.novels))
        self._describe()

    def _describe(self) -> None:
        novel = self.current if self.grid.currentRow() >= 0 else None
        self._viewing.stop()
        if novel and not novel.damaged:
            shell = self._shell
            ask = partial(shell.game.novels.view, novel.id)
            self._viewing.start(ask, partial(self._show, novel), lambda error: shell.tell(advice_for(error)))
        self._show(novel, None)

    def _show(self, novel: NovelCard | None, view: NovelView | None) -> None:
        self.details.show_rows(list(self._rows(novel, view)) if novel else [])
        for button in (self.open_button, self.volume_button):
            button.setVisible(bool(novel and not novel.damaged))
        self.last_volume_button.setVisible(bool(view and len(view.volumes) > 1))
        self.refresh()

    def _rows(self, novel: NovelCard, view: NovelView | None) -> Iterator[Row]:
        met = [tr("Characters met: {count}", count=len(novel.packs))] * bool(novel.packs)
        facts = [] if novel.damaged else [f"{wording.place_in(novel)} · {language_name(novel.lang)}", *met]
        yield Masthead(novel.title, facts, None, "book", self._shell.thumbnails, 0)
        if novel.damaged:
            remark = tr("Its files cannot be read. Restore a backup, or remove it and add the book again.")
            yield Passage(remark, tr("Damaged"), CAUTION)
        if view:
            yield volumes_of(view)
            yield from paragraphs(view.last_words, tr("Where chapter {number} ends", number=view.anchor))

    def _ask_to_remove(self) -> None:
        novel = self.current
        title = SMALL.elided(novel.title, 280)
        remark = tr(
            "Its text and your corrections are lost. The characters you have met and their stories stay."
        )
        remove = partial(self._shell.game.novels.remove, novel.id)
        self._confirm(
            tr("Remove “{name}”?", name=title), remark, remove, tr("“{name}” was removed.", name=title)
        )

    def _ask_to_remove_volume(self) -> None:
        remark = tr("Your corrections to it are lost. If the anchor lies in it, the anchor moves back.")
        remove = partial(self._shell.game.novels.remove_volume, self.current.id)
        self._confirm(tr("Remove the last volume?"), remark, remove, tr("The volume was removed."))

    def _confirm(self, heading: str, remark: str, work: Callable[[], Awaitable[object]], news: str) -> None:
        shell = self._shell

        async def remove() -> None:
            with working(shell, tr("Removing…")):
                await work()
                novels = await shell.game.novels.cards()
            if not self._gone:
                row, self.news = max(0, self.grid.currentRow()), news
                self.grid.clear()
                self.novels = novels
                self._list(row)
                (self.grid if novels else self.add_button).setFocus()
                announce(self, news)

        Confirm(self, heading, remark, phrase("Remove"), lambda: shell.go(remove))


def _invitation() -> str:
    return tr(
        "Choose or drop a novel in English or Chinese, as TXT, Markdown or EPUB. Its characters remember only"
        " what they have lived through, as far as you have read. Nothing leaves this computer"
        " unless you connect a model."
    )
