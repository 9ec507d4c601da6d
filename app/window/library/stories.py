"""The shelf of stories, and the bin."""

from collections.abc import Awaitable, Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFocusEvent, QPainter

from app.translations import phrase, tr
from app.window import hotkeys
from app.window.keeping.pages import offer_erasure
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button, Choice
from app.window.kit.canvas import tab_through
from app.window.kit.lettering import SMALL, Lettering
from app.window.kit.palette import EMPHASIS, MUTED
from app.window.kit.tiles import GAP, TileGrid
from app.window.library.exporting import export_branch
from app.window.library.story_tile import StoryTile
from app.window.sheets.question import Question
from app.window.sheets.wide_sheet import WideSheet
from app.window.shell import Shell
from engine.view.stories import StoryCard

_NEWS = Lettering(21)
_BUTTON_GAP = 20


class StoriesSheet(WideSheet):
    def __init__(
        self, shell: Shell, kept: list[StoryCard], binned: list[StoryCard], *, in_bin: bool = False
    ) -> None:
        super().__init__(shell, phrase("Stories"))
        self._kept, self._binned = kept, binned
        self._in_bin, self._changed = in_bin, False
        self._deleted: list[StoryCard] = []
        """What Undo would bring back, the latest last."""
        self._news: tuple[str, str] | None = None
        """A message of the catalogue, and the name that goes in it."""
        self.views = Choice(self, {False: phrase("Shelf"), True: phrase("Bin")}, self._view, size=20)
        self.grid = TileGrid(self, slots=True)
        self.continue_button = Button(self, phrase("Continue"), "onward", primary=True)
        self.restore_button = Button(self, phrase("Restore"), "rewind", primary=True)
        self.new_button = Button(self, phrase("New story"), "plus", primary=True)
        self.rename_button = Button(self, phrase("Rename"), "pencil", size=20).on_key(hotkeys.RENAME)
        self.export_button = Button(self, phrase("Export"), "export", size=20).on_key(hotkeys.EXPORT)
        self.delete_button = Button(self, phrase("Delete"), "bin", size=20).on_key(*hotkeys.DELETE)
        self.erase_button = Button(self, phrase("Erase for good"), "bin", size=20)
        self.undo_button = Button(self, phrase("Undo"), "rewind", size=20).on_key(hotkeys.UNDO)
        self._tools = (self.rename_button, self.export_button, self.delete_button)
        self._mains = (self.continue_button, self.restore_button, self.new_button)
        order = (self.grid, self.undo_button, *self._tools, self.erase_button, *self._mains)
        tab_through((*order, *self.views.options.values(), self.close_button))

        self.grid.chosen.connect(
            lambda: (self.restore_button if self._in_bin else self.continue_button).click()
        )
        self.continue_button.clicked.connect(self._continue)
        self.restore_button.clicked.connect(lambda: self._restore(self.current))
        self.rename_button.clicked.connect(self._ask_title)
        self.export_button.clicked.connect(lambda: shell.go(partial(self._export, self.current)))
        self.delete_button.clicked.connect(self._delete)
        self.erase_button.clicked.connect(self._erase)
        self.undo_button.clicked.connect(lambda: self._restore(self._deleted[-1]))
        self.closed.connect(self._refresh_title)
        self._list(0)

    @property
    def shown(self) -> list[StoryCard]:
        return self._binned if self._in_bin else self._kept

    @property
    def current(self) -> StoryCard:
        return self.shown[self.grid.currentRow()]

    @property
    def news(self) -> str:
        return tr(self._news[0], name=_NEWS.elided(self._news[1], 250)) if self._news else ""

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        page, shelf = self.page(), self._shelf()
        self.grid.setAccessibleName(tr("Bin") if self._in_bin else tr("Stories"))
        if self.narrow:
            self.views.put(page.left(), page.top() + 4, 320)
            self.grid.put(shelf, 1, _height_of(shelf.height() // 196, shelf))
            width = (page.width() - 2 * _BUTTON_GAP) / 3
            for index, tool in enumerate(self._tools):
                tool.put(page.left() + index * (width + _BUTTON_GAP), page.bottom() - 132, width, 56)
            for main in self._mains:
                main.put(page.left(), page.bottom() - 56, page.width(), 60)
            self.erase_button.put(page.left(), page.bottom() - 132, page.width(), 56)
        else:
            right = page.right() - self.close_button.natural_width() - 24
            self.views.put(right - 300, self.card().top() + 36, 300, 44)
            self.grid.put(shelf, 4, _height_of(2, shelf))
            for main in self._mains:
                main.put(page.right() - 230, page.bottom() - 52, 230)
            for index, tool in enumerate(reversed(self._tools), 1):
                tool.put(page.right() - 230 - index * (164 + _BUTTON_GAP), page.bottom() - 52, 164)
            self.erase_button.put(page.right() - 480 - _BUTTON_GAP, page.bottom() - 52, 250)
        line = self._news_line()
        left = line.right() - 140 if self.narrow else line.left() + _NEWS.width(self.news) + 20
        self.undo_button.put(min(left, line.right() - 140), line.top() + 4, 140, 44)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        line = self._news_line()
        if self._news:
            room = line.width() - (160 if self.undo_button.isVisible() else 0)
            _NEWS.draw(painter, line.left(), line.center().y(), _NEWS.elided(self.news, room), EMPHASIS)
        elif self.shown:
            remark = (
                tr("A story stays in the bin until you restore or erase it.")
                if self._in_bin
                else tr("Stories: {count}", count=len(self.shown))
            )
            SMALL.draw(painter, line.left(), line.center().y(), remark, MUTED)
        if self._in_bin and not self.shown:
            remark = tr("A story that you delete waits here until you restore it.")
            self.draw_nothing_here(painter, "bin", tr("The bin is empty"), remark)
        elif not self.shown:
            remark = (
                tr("Begin a new one, or restore one from the bin.")
                if self._binned
                else tr("Every story that you begin is kept here, turn by turn.")
            )
            self.draw_nothing_here(painter, "book", tr("No stories on the shelf"), remark)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Where the focus belongs depends on whether the shelf is empty."""
        way_on = self.views.options[False] if self._in_bin else self.new_button
        (self.grid if self.shown else way_on).setFocus()

    def _shelf(self) -> QRectF:
        return self.page().adjusted(0, 78, 0, -214) if self.narrow else self.page().adjusted(0, 0, 0, -80)

    def _news_line(self) -> QRectF:
        page = self.page()
        if self.narrow:
            return QRectF(page.left(), page.bottom() - 198, page.width(), 52)
        return QRectF(page.left(), page.bottom() - 52, page.width() - 810, 52)

    def _view(self, in_bin: bool) -> None:
        self._in_bin, self._news = in_bin, None
        self._deleted.clear()
        self._list(0)
        self.setFocus()

    def _list(self, current: int) -> None:
        focused, some, in_bin = self.focusWidget(), bool(self.shown), self._in_bin
        self.views.select(in_bin)
        self.grid.show_tiles([StoryTile(story, self._shell.thumbnails) for story in self.shown], current)
        self.grid.setVisible(some)
        for button in (self.continue_button, *self._tools):
            button.setVisible(some and not in_bin)
        self.restore_button.setVisible(some and in_bin)
        self.erase_button.setVisible(some and in_bin)
        self.new_button.setVisible(not some and not in_bin)
        self.undo_button.setVisible(bool(self._deleted))
        if focused and (focused.isHidden() or focused is self.new_button):
            self.setFocus()
        self.refresh()

    def _continue(self) -> None:
        shell = self._shell
        shell.go(partial(shell.enter_story, partial(shell.game.open, self.current.id)))

    def _ask_title(self) -> None:
        story = self.current

        def rename(title: str) -> None:
            self._change(story, partial(self._shell.game.rename, story.id, title))

        Question(self, tr("Name this story"), story.title, rename, required=True)

    def _delete(self) -> None:
        story = self.current
        self._change(story, partial(self._shell.game.bin, story.id), phrase("“{name}” is in the bin."))

    def _erase(self) -> None:
        shell = self._shell
        shell.go(partial(offer_erasure, shell, self.current.id, partial(_return_to_bin, shell)))

    def _restore(self, story: StoryCard) -> None:
        news = phrase("“{name}” is back on the shelf.")
        self._change(story, partial(self._shell.game.restore, story.id), news)

    def _change(self, story: StoryCard, work: Callable[[], Awaitable[None]], news: str = "") -> None:
        async def change() -> None:
            self._changed = True
            await work()
            kept, binned = await self._shell.game.stories(), await self._shell.game.stories(binned=True)
            if self._gone:
                return
            self._kept, self._binned = kept, binned
            in_bin = {each.id for each in binned}
            self._deleted = [each for each in (*self._deleted, story) if each.id in in_bin]
            self._tell(news, story.title)
            places = {each.id: index for index, each in enumerate(self.shown)}
            self._list(places.get(story.id, max(0, self.grid.currentRow())))

        self._shell.go(change)

    async def _export(self, story: StoryCard) -> None:
        path = await export_branch(self._shell, story.id, None, story.title)
        if path and not self._gone:
            self._deleted.clear()
            self._tell(phrase("Exported as {name}"), path.name)
            self._list(self.grid.currentRow())

    def _tell(self, news: str, name: str) -> None:
        self._news = (news, name) if news else None
        if not news:
            self._deleted.clear()
        announce(self, self.news)

    def _refresh_title(self) -> None:
        # Not through `go`, which would refuse while the last change is still being saved.
        if self._changed:
            self._shell.tasks.start(self._shell.show_title())


async def _return_to_bin(shell: Shell) -> None:
    async def start_another() -> None:
        await shell.show_title()
        await shell.show_new_story("")

    kept, binned = await shell.game.stories(), await shell.game.stories(binned=True)
    await shell.show_title()  # Its card may be of a story that has gone to the bin, or for good.
    sheet = StoriesSheet(shell, kept, binned, in_bin=True)
    sheet.new_button.clicked.connect(lambda: shell.go(start_another))
    shell.show_sheet(sheet)


def _height_of(lines: float, shelf: QRectF) -> float:
    """Of a card, so that this many lines of them fill the shelf."""
    return (shelf.height() + 2 * GAP) / max(1, lines) - 2 * GAP
