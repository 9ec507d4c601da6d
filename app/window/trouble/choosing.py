"""Asking for an exported file when there may be no game to ask through."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from app.own_data import EXPORT_SUFFIX
from app.translations import tr
from app.window.kit.dialog_dress import dress


def choose_export(page: QWidget, on_choose: Callable[[Path], object]) -> None:
    kinds = f"{tr('All your data')} (*{EXPORT_SUFFIX} *.sqlite3);;{tr('All files')} (*)"
    dialog = QFileDialog(page.window(), tr("Restore from a file"), str(Path.home()), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: on_choose(Path(name)))
    dialog.open()
    if dialog.findChild(QLineEdit):  # The system has no dialog, so this is Qt's own.
        dress(dialog)
