"""Your data: the backups, and everything that can be done to the library as a whole."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window.keeping.entries import BackupRow
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button
from app.window.kit.canvas import place, tab_through
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, NAME, SMALL, Lettering
from app.window.kit.look import quiet
from app.window.kit.palette import CAUTION, EMPHASIS, GOOD, MUTED, TEXT, faded
from app.window.kit.rows import RowList
from app.window.kit.shapes import draw_well, polyline, stroke
from app.window.sheets.wide_sheet import InnerSheet
from app.window.shell import Shell, Step
from engine.view.keeping import BackupCard

_NOTE = Lettering(18)
_BUTTON, _GUTTER, _NARROW_ROW = 200, 56, 120


class DataSheet(InnerSheet):
    def __init__(self, shell: Shell, back: Step, backups: list[BackupCard]) -> None:
        super().__init__(shell, phrase("Your data"), back)
        self.backups: list[BackupCard] = []
        self.news = ""
        self.list = RowList(self, selectable=True)
        self.back_up_button = Button(self, phrase("Back up now"), "plus", size=21)
        self.restore_button = Button(self, phrase("Restore"), "rewind", size=21)
        self.folder_button = Button(self, phrase("Open"), "folder", size=21)
        self.export_button = Button(self, phrase("Export"), "export", size=21)
        self.file_button = Button(self, phrase("Choose file"), "rewind", size=21)
        self.check_button = Button(self, phrase("Check"), "gauge", size=21)
        self.wipe_button = Button(self, phrase("Wipe"), "bin", size=21)
        order = (self.list, self.back_up_button, self.restore_button, *(row[0] for row in self._errands()))
        tab_through((*order, self.close_button))
        self.list.currentRowChanged.connect(self._offer_restore)
        self.list.chosen.connect(self.restore_button.click)
        self.show_backups(backups)
        self.setFocusProxy(self.list if backups else self.back_up_button)

    @property
    def current(self) -> BackupCard:
        return self.backups[self.list.currentRow()]

    def show_backups(self, backups: list[BackupCard]) -> None:
        self.backups = backups
        self.list.show_rows([BackupRow(backup) for backup in backups])
        self.list.setCurrentRow(0)
        self.list.setVisible(bool(backups))
        self._offer_restore()
        self.update()

    def tell(self, news: str) -> None:
        self.news = news
        announce(self, news)
        self.update()

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        column, well = self._backups_column(), self._well()
        place(self.list, well.left() + 10, well.top() + 8, well.width() - 14, well.height() - 16)
        self.list.setAccessibleName(tr("Backups"))
        half = (column.width() - 20) / 2
        self.back_up_button.put(column.left(), column.bottom() - 52, half)
        self.restore_button.put(column.right() - half, column.bottom() - 52, half)
        for (button, title, note), row in zip(self._errands(), self._rows(), strict=True):
            button.put(row.right() - _BUTTON, row.center().y() - 26, _BUTTON)
            button.setAccessibleDescription(f"{title}. {note}")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        self._draw_backups(painter)
        for index, ((button, title, note), row) in enumerate(zip(self._errands(), self._rows(), strict=True)):
            if index or self.narrow:
                stroke(
                    painter, polyline((row.left(), row.top()), (row.right(), row.top())), faded(MUTED, 0.22)
                )
            style, room = _NOTE if self.narrow else SMALL, row.width() - _BUTTON - 24
            most = int((row.height() - 40) // style.leading)
            top = row.center().y() - (36 + len(style.wrap(note, room, most)) * style.leading) / 2
            NAME.draw(painter, row.left(), top + 16, title, CAUTION if button is self.wipe_button else TEXT)
            style.draw_wrapped(painter, row.left(), top + 36, room, note, quiet(), most)

    def _draw_backups(self, painter: QPainter) -> None:
        column, well = self._backups_column(), self._well()
        draw_icon(painter, "rewind", column.left() + 13, column.top() + 20, EMPHASIS, 26)
        NAME.draw(painter, column.left() + 40, column.top() + 20, tr("Backups"), EMPHASIS)
        draw_well(painter, well)
        if not self.backups:
            x, y = well.center().x(), well.center().y()
            BODY.draw(painter, x, y - 18, tr("No backups yet"), TEXT, 0.5)
            SMALL.draw(painter, x, y + 18, tr("Press Back up now, or wait for the first."), quiet(), 0.5)
        line = self.news or tr("Made at start, at exit and every ten minutes, after a change.")
        colour = GOOD if self.news else MUTED
        SMALL.draw(painter, column.left(), well.bottom() + 26, SMALL.elided(line, column.width()), colour)

    def _errands(self) -> list[tuple[Button, str, str]]:
        return [
            (self.folder_button, tr("Data folder"), str(self._shell.data_dir.absolute())),
            (
                self.export_button,
                tr("Export everything"),
                tr("One file with your stories, packs and settings. Keys are left out."),
            ),
            (
                self.file_button,
                tr("Restore from a file"),
                tr("An export or a backup. You see what it holds before anything changes."),
            ),
            (self.check_button, tr("Check the game"), tr("Looks over the save and the installation.")),
            (
                self.wipe_button,
                tr("Wipe everything"),
                tr("Erases every story, backup, pack, setting and saved key. It asks first."),
            ),
        ]

    def _offer_restore(self) -> None:
        self.restore_button.setEnabled(self.list.currentRow() >= 0 and self.current.holdings is not None)

    def _backups_column(self) -> QRectF:
        page = self.page()
        if self.narrow:
            return page.adjusted(0, 0, 0, -_NARROW_ROW * len(self._errands()) - 8)
        return page.adjusted(0, 0, -(page.width() + _GUTTER) / 2, 0)

    def _well(self) -> QRectF:
        return self._backups_column().adjusted(0, 50, 0, -108)

    def _rows(self) -> Iterator[QRectF]:
        page, count = self.page(), len(self._errands())
        if self.narrow:
            room = QRectF(
                page.left(), page.bottom() - _NARROW_ROW * count + 16, page.width(), _NARROW_ROW * count
            )
        else:
            room = page.adjusted((page.width() + _GUTTER) / 2, 0, 0, 0)
        height = room.height() / count
        return (
            QRectF(room.left(), room.top() + index * height, room.width(), height) for index in range(count)
        )
