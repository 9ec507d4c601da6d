"""Every installed pack: finding one, reading about it, exporting and removing it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QKeySequence, QPainter, QShortcut

from app.translations import phrase, tr
from app.window import hotkeys
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button, Choice, MenuButton, put_in_line
from app.window.kit.canvas import place, tab_through
from app.window.kit.fields import Field
from app.window.kit.lettering import BODY, SMALL
from app.window.kit.look import quiet
from app.window.kit.palette import EMPHASIS, MUTED
from app.window.kit.rows import Row
from app.window.kit.shapes import draw_well
from app.window.kit.tiles import TileGrid
from app.window.library.exporting import export_pack
from app.window.packs.covers import CoverTile, matching
from app.window.packs.wording import KINDS, facts_of, passages_of
from app.window.sheets.confirm import Confirm
from app.window.sheets.details import Details, Masthead, Passage
from app.window.sheets.wide_sheet import InnerSheet
from app.window.shell import Shell
from engine.view.packs import PackCard

_FILTERS: dict[tuple[str, ...], str] = {
    (): phrase("All"),
    ("character",): phrase("Characters"),
    ("story", "plot"): phrase("Plots"),
    ("worldbook",): phrase("Lore"),
    ("persona",): phrase("Personas"),
    ("items",): phrase("Items"),
}


class PacksSheet(InnerSheet):
    dropped = Signal(list)

    def __init__(self, shell: Shell, packs: list[PackCard], selected: str | None) -> None:
        super().__init__(shell, phrase("Characters and packs"), shell.close_sheet)
        self._packs = packs
        self._kinds: tuple[str, ...] = ()
        self.shown: list[PackCard] = []
        self.news = ""
        self.search = Field(self)
        self.filters = Choice(self, _FILTERS, self._filter, size=18, name=phrase("Show"))
        self.filters.select(())
        self.grid, self.details = TileGrid(self), Details(self)
        self.grid.setUniformItemSizes(True)
        self.play_button = Button(self, phrase("Play"), "play", primary=True, size=19)
        self.edit_button = Button(self, phrase("Edit"), "pencil", size=19)
        self.export_button = Button(self, phrase("Export"), "export", size=19).on_key(hotkeys.EXPORT)
        self.remove_button = Button(self, phrase("Remove"), "bin", size=19).on_key(*hotkeys.DELETE)
        self.import_button = Button(self, phrase("Import files"), "plus", size=19)
        self.folder_button = Button(self, phrase("Import a folder"), "folder", size=19)
        self.character_button = Button(self, phrase("New character"), "person", size=19)
        self.persona_button = Button(self, phrase("New persona"), "eye", size=19)
        self.novels_button = MenuButton(self, phrase("Step into a novel"), "book")
        self._actions = (self.play_button, self.edit_button, self.export_button, self.remove_button)
        self._makers = (self.import_button, self.folder_button, self.character_button, self.persona_button)
        order = (self.search, *self.filters.options.values(), self.grid, self.details, *self._actions)
        tab_through((*order, *self._makers, self.novels_button, self.close_button))
        self.setFocusProxy(self.grid)

        QShortcut(QKeySequence(hotkeys.SEARCH), self).activated.connect(self.search.setFocus)
        self.search.textChanged.connect(lambda _text: self._list(0))
        self.search.returnPressed.connect(self.grid.setFocus)
        self.grid.currentRowChanged.connect(lambda _row: self._describe())
        self.grid.chosen.connect(
            lambda: (self.play_button if self.play_button.isEnabled() else self.edit_button).click()
        )
        self.export_button.clicked.connect(lambda: shell.go(self._export))
        self.remove_button.clicked.connect(self._ask_to_remove)
        self._list(next((row for row, pack in enumerate(packs) if pack.id == selected), 0))

    @property
    def current(self) -> PackCard:
        return self.shown[self.grid.currentRow()]

    def take(self, paths: Sequence[Path]) -> bool:
        self.dropped.emit(list(paths))
        return True

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        page, shelf, well = self.page(), self._shelf(), self._well()
        left, top, filters = page.left(), page.top(), list(self.filters.options.values())
        if self.narrow:
            place(self.search, left, top - 6, page.width(), 52)
            put_in_line(filters, QRectF(left, top + 62, page.width(), 42), 12)
            self.grid.put(shelf, 2, 84)
            for index, maker in enumerate(self._makers):
                width = (page.width() - 16) / 2
                maker.put(left + index % 2 * (width + 16), page.bottom() - 104 + index // 2 * 62, width, 48)
        else:
            place(self.search, left, top - 2, 230, 48)
            put_in_line(filters, QRectF(left + 250, top, shelf.width() - 250, 44), 12)
            self.grid.put(shelf, 5, 268)
            put_in_line(self._makers, QRectF(left, page.bottom() - 50, shelf.width(), 50))
        width = self.novels_button.natural_width()
        if self.narrow:
            self.novels_button.put(page.right() - width, shelf.bottom() + 6, width, 44)
        else:
            right = page.right() + 4 - self.close_button.natural_width()
            self.novels_button.put(right - width, self.card().top() + 36, width, 44)
        self.details.put(well.adjusted(0, 0, 0, -66))
        put_in_line(self._actions, QRectF(well.left() + 18, well.bottom() - 66, well.width() - 36, 48), 12)
        self.search.setPlaceholderText(tr("Search"))
        self.search.setAccessibleName(tr("Search"))
        self.grid.setAccessibleName(tr("Characters and packs"))
        self._describe()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        shelf, well = self._shelf(), self._well()
        draw_well(painter, well)
        if not self.shown:
            remark = (
                tr("Nothing found") if self.search.text() else tr("None yet. Drop files here to import them.")
            )
            top = shelf.center().y() - 20
            BODY.draw_wrapped(painter, shelf.left(), top, shelf.width(), remark, quiet(), align=0.5)
        line = self.news or tr("Packs: {count}. Drop cards on the window to add more.", count=len(self.shown))
        colour = EMPHASIS if self.news else MUTED
        room = shelf.width() - self.novels_button.natural_width() * self.narrow
        SMALL.draw(painter, shelf.left(), shelf.bottom() + 28, SMALL.elided(line, room), colour)

    def _well(self) -> QRectF:
        page = self.page()
        if self.narrow:
            return QRectF(page.left(), page.bottom() - 504, page.width(), 380)
        return page.adjusted(page.width() - 550, 0, 0, 0)

    def _shelf(self) -> QRectF:
        return self.page().adjusted(*((0, 126, 0, -558) if self.narrow else (0, 68, -586, -112)))

    def _filter(self, kinds: tuple[str, ...]) -> None:
        self._kinds = kinds
        self._list(0)

    def _list(self, current: int, news: str = "") -> None:
        packs = (pack for pack in self._packs if not self._kinds or pack.kind in self._kinds)
        self.grid.clear()
        self.shown, self.news = matching(packs, self.search.text()), news
        self.grid.show_tiles([CoverTile(pack, self._shell.thumbnails) for pack in self.shown], current)
        self._describe()
        self.update()

    def _describe(self) -> None:
        pack = self.current if self.grid.currentRow() >= 0 else None
        self.details.show_rows(list(self._rows(pack)) if pack else [])
        self.play_button.setEnabled(bool(pack and pack.kind in ("story", "character")))
        self.edit_button.setEnabled(bool(pack and pack.editable and not pack.built_in))
        self.export_button.setEnabled(pack is not None)
        self.remove_button.setEnabled(bool(pack and not pack.built_in))

    def _rows(self, pack: PackCard) -> Iterator[Row]:
        kind, icon = KINDS[pack.kind]
        facts = [tr(kind) + " · " + tr("Built in") if pack.built_in else tr(kind)]
        facts += [tr("Version {version}", version=pack.version), *facts_of(pack)]
        yield Masthead(
            pack.title,
            facts,
            pack.cover,
            icon,
            self._shell.thumbnails,
            170 if self.narrow else 250,
            pack.cameo,
        )
        yield from passages_of(pack)
        if pack.requires:
            titles = {each.id: each.title for each in self._packs}
            names = (titles.get(each) or tr("{name} (not installed)", name=each) for each in pack.requires)
            yield Passage("\n".join(names), tr("Requires"))
        if pack.kind not in ("story", "character"):
            yield Passage(tr("Choose it when you set up a new story."), tr("How to use it"))

    async def _export(self) -> None:
        if (path := await export_pack(self._shell, self.current)) and not self._gone:
            self._tell(tr("Exported as {name}", name=path.name))

    def _ask_to_remove(self) -> None:
        pack, shell = self.current, self._shell

        async def remove() -> None:
            await shell.game.remove_pack(pack.id)
            self._packs = await shell.game.packs(shell.preferences.language)
            if not self._gone:
                self._tell(tr("“{name}” was removed.", name=SMALL.elided(pack.title, 300)))
                self.grid.setFocus()

        remark = tr(
            "Stories already begun with it keep working. Your edits are lost, unless you export it first."
        )
        if needing := [each.title for each in self._packs if pack.id in each.requires]:
            remark += "\n" + tr("Required by: {names}", names=", ".join(needing))
        heading = tr("Remove “{name}”?", name=SMALL.elided(pack.title, 280))
        Confirm(self, heading, remark, phrase("Remove"), lambda: shell.go(remove))

    def _tell(self, news: str) -> None:
        self._list(max(0, self.grid.currentRow()), news)
        announce(self, news)
