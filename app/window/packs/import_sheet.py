"""What the player has handed over: first a preview of each file, then a report on it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window.advice import ADVICE
from app.window.file_dialog import Mode, ask_to_open
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button, put_in_line
from app.window.kit.canvas import repaint, tab_through
from app.window.kit.lettering import Lettering
from app.window.kit.palette import ACCENT, TEXT, TINT, faded
from app.window.kit.shapes import draw_well, rounded
from app.window.novels.files import may_be_a_book
from app.window.packs.batch import Batch, Entry
from app.window.packs.character_picker import CharacterPicker
from app.window.packs.import_list import EntryList, EntryTile, describe, kind_of
from app.window.sheets.details import Details
from app.window.sheets.wide_sheet import InnerSheet
from app.window.shell import Shell, Step
from app.window.thumbnails import Thumbnails
from engine.view.packs import PackCard

_STATUS = Lettering(21)


async def ask_for_imports(shell: Shell, *, folder: bool) -> list[Path]:
    return await ask_to_open(shell, tr("Import"), Mode.Directory if folder else Mode.ExistingFiles)


class ImportSheet(InnerSheet):
    book_chosen = Signal(Path)
    STAYS_WHEN_PUT_AWAY = True

    def __init__(self, shell: Shell, back: Step) -> None:
        super().__init__(shell, phrase("Import"), back)
        self.batch = Batch(shell, self._show)
        self._pictures = Thumbnails(self.batch.picture, shell.tasks)
        self._pictures.loaded.connect(self._repaint)
        self._listed: list[Entry] = []
        self._offered: list[Button] = []
        self.list, self.details = EntryList(self), Details(self)
        self.files_button = Button(self, phrase("Add files"), "plus", size=20)
        self.folder_button = Button(self, phrase("Add a folder"), "folder", size=20)
        self.all_button = Button(self, phrase("All or none"), "tick", size=20)
        self.into_button = Button(self, phrase("Choose a character"), "person", size=20)
        self.book_button = Button(self, phrase("Read it as a novel"), "book", size=20)
        self.cancel_button = Button(self, phrase("Cancel"))
        self.only_button = Button(self, phrase("Import only"))
        self.play_button = Button(self, phrase("Play"), "play")
        self.stop_button = Button(self, phrase("Stop"), "stop")
        self.import_button = Button(self, phrase("Import"), "tick", primary=True)
        self.both_button = Button(self, phrase("Import and play"), "onward", primary=True)
        self.done_button = Button(self, phrase("Done"), "tick", primary=True)
        self._tools = (self.files_button, self.folder_button, self.all_button)
        self._mains = (self.stop_button, self.import_button, self.both_button, self.done_button)
        self._others = (
            self.into_button,
            self.book_button,
            self.cancel_button,
            self.only_button,
            self.play_button,
        )
        order = (self.list, self.details, *self._tools, *self._others, *self._mains, self.close_button)
        tab_through(order)

        self.list.currentRowChanged.connect(lambda _row: self._describe())
        self.list.toggled.connect(lambda row: self._tick([self._listed[row]]))
        self.list.chosen.connect(self._confirm)
        self.all_button.clicked.connect(lambda: self._tick(self._listed))
        self.files_button.clicked.connect(lambda: shell.go(partial(self._add, folder=False)))
        self.folder_button.clicked.connect(lambda: shell.go(partial(self._add, folder=True)))
        self.into_button.clicked.connect(lambda: shell.go(self._pick_character))
        self.book_button.clicked.connect(
            lambda: self.book_chosen.emit(self._listed[self.list.currentRow()].path)
        )
        self.closed.connect(lambda: self.batch.stop())
        self.cancel_button.clicked.connect(self.closed)
        self.done_button.clicked.connect(self.closed)
        self.stop_button.clicked.connect(lambda: self.batch.stop())
        self.only_button.clicked.connect(lambda: self._install(None))
        self.import_button.clicked.connect(lambda: self._install(None))
        self.both_button.clicked.connect(lambda: self._install(self._star()))
        self.play_button.clicked.connect(lambda: shell.go(partial(self._play, self.current)))

    @property
    def current(self) -> Entry | None:
        return self._listed[row] if (row := self.list.currentRow()) >= 0 else None

    @property
    def status(self) -> str:
        batch, entries = self.batch, self.batch.entries
        if batch.queue:
            return tr("Importing: {done} of {all}", done=batch.done, all=len(batch.queue))
        if batch.searches:
            return tr("Looking for files…")
        if unread := len(batch.unread):
            return tr("Reading: {done} of {all}", done=len(entries) - unread, all=len(entries))
        counts = (
            (phrase("Imported: {count}"), sum(entry.result is not None for entry in entries)),
            (phrase("With changes: {count}"), sum(bool(entry.result and entry.notes) for entry in entries)),
            (phrase("To import: {count}"), len(batch.wanted)),
            (phrase("Left out: {count}"), sum(entry.pending and not entry.ticked for entry in entries)),
            (phrase("Refused: {count}"), sum(not (entry.pending or entry.result) for entry in entries)),
        )
        return "  ·  ".join(tr(message, count=count) for message, count in counts if count)

    def take(self, paths: Sequence[Path]) -> bool:
        self.batch.add(paths)
        return True

    def leave(self) -> None:
        super().leave()
        self.batch.close()

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        page, (shelf, well) = self.page(), self._panes()
        if len(self._listed) > 1:
            self.list.put(shelf, 1, 78)
        self.list.setAccessibleName(tr("Files"))
        self.list.setAccessibleDescription(tr("Space ticks or unticks a file."))
        inner = self._others[:2]
        self.details.put(well.adjusted(0, 0, 0, -66 * any(button in self._offered for button in inner)))
        for button in inner:
            button.put(well.left() + 22, well.bottom() - 66, 290, 48)
        tools = [button for button in self._tools if button in self._offered]
        ways = [button for button in (*self._others[2:], *self._mains) if button in self._offered]
        foot = QRectF(page.left(), page.bottom() - 54, page.width(), 56)
        if self.narrow:
            put_in_line(tools, QRectF(foot.left(), foot.top() - 70, foot.width(), 50))
            put_in_line(ways, foot)
        else:
            put_in_line(tools, QRectF(foot.left(), foot.top() + 3, 208 * len(tools), 50))
            width = sum(max(170, button.natural_width() + 30) for button in ways)
            put_in_line(ways, foot.adjusted(foot.width() - width, 0, 0, 0))
        self._fill_details()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        batch, line = self.batch, self._status_line()
        if self._listed:
            poster, well = self._panes()
            draw_well(painter, well)
            if len(self._listed) == 1 and not self.narrow:
                only = self._listed[0]
                self._pictures.draw(painter, poster, only.picture, 18, icon=kind_of(only)[1])
        elif not batch.searches:
            advice = ADVICE["import_unknown"]
            self.draw_nothing_here(painter, "folder", tr("Nothing to import was found"), tr(advice.remedy))
        _STATUS.draw(painter, line.left(), line.top() + 14, _STATUS.elided(self.status, line.width()), TEXT)
        if batch.queue or batch.unread:
            share = (
                batch.done / len(batch.queue) if batch.queue else 1 - len(batch.unread) / len(batch.entries)
            )
            track = QRectF(line.left(), line.bottom() - 8, line.width(), 6)
            painter.fillPath(rounded(track, 3), faded(TINT, 0.3))
            painter.fillPath(rounded(track.adjusted(0, 0, track.width() * (share - 1), 0), 3), ACCENT)

    def _status_line(self) -> QRectF:
        page = self.page()
        return QRectF(page.left(), page.bottom() - (184 if self.narrow else 116), page.width(), 44)

    def _panes(self) -> tuple[QRectF, QRectF]:
        """The list's and the preview's. For one file alone, its picture takes the place of the list."""
        room = self.page()
        room.setBottom(self._status_line().top() - 16)
        if len(self._listed) < 2:
            left = 0 if self.narrow else room.height() * 0.72 + 28
            return room.adjusted(0, 0, left - 28 - room.width(), 0), room.adjusted(left, 0, 0, 0)
        if self.narrow:
            height = min(len(self._listed), 4.5) * 94 - 16
            return room.adjusted(0, 0, 0, height - room.height()), room.adjusted(0, height + 24, 0, 0)
        return room.adjusted(0, 0, 680 - room.width(), 0), room.adjusted(716, 0, 0, 0)

    def _show(self, entry: Entry | None) -> None:
        if entry is None:
            current = self.current
            self.list.clear()
            self._listed = list(self.batch.entries)
            tiles = [EntryTile(each, self._pictures) for each in self._listed]
            self.list.show_tiles(tiles, self._listed.index(current) if current in self._listed else 0)
            self.list.setVisible(len(tiles) > 1)
            self.details.setVisible(bool(tiles))
            self.refresh()
        elif entry in self._listed:
            row = self._listed.index(entry)
            self.list.item(row).setText(self.list.tiles[row].spoken())
            if entry is self.current:
                self._fill_details()
                self.update()
        self._offer()
        repaint(self, self._status_line())
        if entry is None or not (self.batch.queue or self.batch.unread):
            announce(self, self.status)

    def _describe(self) -> None:
        entry = self.current
        if entry and not (entry.preview or entry.refusal) and self.list.hasFocus():
            self._shell.tasks.start(self.batch.examine(entry))  # Out of its turn.
        self._fill_details()
        self._offer()

    def _fill_details(self) -> None:
        beside_list, alone = (190, 340) if self.narrow else (250, 0)
        side = alone if len(self._listed) == 1 else beside_list
        self.details.show_rows(list(describe(self.current, self._pictures, side)) if self.current else [])

    def _star(self) -> Entry | None:
        """The one thing to play among those to be imported, if there is just one."""
        playable = [entry for entry in self.batch.wanted if entry.playable]
        return playable[0] if len(playable) == 1 else None

    def _buttons(self) -> list[Button]:
        """The main one last."""
        batch, entry = self.batch, self.current
        if batch.queue:
            return [self.stop_button]
        buttons = [self.files_button, self.folder_button]
        buttons += [self.all_button] * (sum(each.pending for each in self._listed) > 1)
        buttons += [self.into_button] * bool(entry and entry.needs_character)
        buttons += [self.book_button] * bool(entry and may_be_a_book(entry.path, entry.refusal))
        if batch.searches:
            return [*buttons, self.cancel_button]
        if self._star():
            return [*buttons, self.cancel_button, self.only_button, self.both_button]
        if batch.wanted:
            return [*buttons, self.cancel_button, self.import_button]
        return [
            *buttons,
            *[self.play_button] * bool(entry and entry.result and entry.playable),
            self.done_button,
        ]

    def _offer(self) -> None:
        if (buttons := self._buttons()) == self._offered:
            return
        focused, former, self._offered = self.window().focusWidget(), self._offered[-1:], buttons
        for button in (*self._tools, *self._others, *self._mains):
            button.setVisible(button in buttons)
        if focused is None or focused is self or focused.isHidden() or focused in former:
            # An Enter that comes too early, or twice, must not cancel or stop.
            (self if buttons[-1] in (self.cancel_button, self.stop_button) else buttons[-1]).setFocus()
        self.refresh()

    def _confirm(self) -> None:
        if self.play_button in self._offered:
            self.play_button.click()
        elif self.batch.wanted and not self.batch.queue and not self.batch.searches:
            self._offered[-1].click()

    def _tick(self, entries: Sequence[Entry]) -> None:
        pending = [] if self.batch.queue else [entry for entry in entries if entry.pending]
        ticked = not all(entry.ticked for entry in pending)
        for entry in pending:
            entry.ticked = ticked
        self._offer()
        self.refresh()

    async def _add(self, *, folder: bool) -> None:
        if (paths := await ask_for_imports(self._shell, folder=folder)) and not self._gone:
            self.take(paths)

    async def _pick_character(self) -> None:
        entry, shell = self.current, self._shell
        packs = await shell.game.packs(shell.preferences.language)

        def point(character: PackCard | None) -> None:
            if entry:
                entry.into = character
                self._show(entry)

        if not self._gone:
            characters = [pack for pack in packs if pack.kind == "character" and not pack.built_in]
            CharacterPicker(self, characters, shell.thumbnails, point)

    def _install(self, star: Entry | None) -> None:
        async def install() -> None:
            if await self.batch.install() and star:
                self._shell.go(partial(self._play, star))

        self.batch.begin()
        self._shell.tasks.start(install())

    async def _play(self, entry: Entry | None) -> None:
        shell = self._shell
        if entry:
            await self.batch.examine(entry)
        if self._gone or not (entry and entry.playable and entry.result):
            return
        if pack := entry.result.pack:
            await shell.enter_story(partial(shell.game.new, pack.id, shell.preferences.language), read=False)
        elif entry.result.stories:
            await shell.enter_story(partial(shell.game.open, entry.result.stories[0]))
