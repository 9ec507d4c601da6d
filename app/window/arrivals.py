"""Files that were opened from outside. They wait until showing them would cost the player nothing."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from app.own_data import EXPORT_SUFFIX
from app.window import pages
from app.window.advice import FILES_WAITING
from app.window.sheets.overlay import Overlay
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell

_LOOK_EVERY_MS = 100


def is_backup(path: Path) -> bool:
    return path.suffix.lower() == EXPORT_SUFFIX


class Arrivals(QObject):
    def __init__(
        self, parent: QWidget, shell: Shell, sheet: Callable[[], Sheet | None], busy: Callable[[], bool]
    ) -> None:
        super().__init__(parent)
        self._shell, self._sheet, self._busy = shell, sheet, busy
        self.waiting: list[Path] = []
        self._told = False
        self._restoring: Sheet | None = None
        self._timer = QTimer(self, interval=_LOOK_EVERY_MS)
        self._timer.timeout.connect(self._deliver)

    def add(self, paths: Sequence[Path]) -> None:
        self.waiting, self._told = list(dict.fromkeys((*self.waiting, *paths))), False
        self._deliver()

    def has_backup(self, paths: Sequence[Path]) -> bool:
        return any(map(is_backup, paths))

    def _deliver(self) -> None:
        if self.waiting and not self._busy():
            self._offer(self._sheet())
        if self.waiting:
            self._timer.start()
        else:
            self._timer.stop()

    def _offer(self, sheet: Sheet | None) -> None:
        from app.window.packs.import_sheet import ImportSheet

        imports = [path for path in self.waiting if not is_backup(path)]
        if imports and isinstance(sheet, ImportSheet):
            self.waiting = list(filter(is_backup, self.waiting))
            sheet.take(imports)
        elif sheet and (sheet is self._restoring or _holds_work(sheet)):
            if not self._told:
                self._told = True
                self._shell.tell(FILES_WAITING)
        elif imports:
            self.waiting = list(filter(is_backup, self.waiting))
            self._shell.go(partial(pages.imports, self._shell, imports))
        else:
            self._shell.go(partial(self._restore, self.waiting.pop(0)))

    async def _restore(self, path: Path) -> None:
        await pages.restoring(self._shell, path)
        self._restoring = self._sheet()


def _holds_work(sheet: Sheet) -> bool:
    from app.window.packs.import_sheet import ImportSheet

    if isinstance(sheet, ImportSheet):
        return bool(sheet.batch.queue or sheet.batch.searches or sheet.batch.unread or sheet.batch.wanted)
    return (
        sheet.unsaved
        or sheet.is_working
        or any(overlay.isVisible() for overlay in sheet.findChildren(Overlay))
        or any(field.isModified() for field in sheet.findChildren(QLineEdit))
        or any(box.isUndoRedoEnabled() and box.document().isUndoAvailable() for box in _boxes(sheet))
    )


def _boxes(sheet: Sheet) -> list[QPlainTextEdit]:
    return [box for box in sheet.findChildren(QPlainTextEdit) if not box.isReadOnly()]
