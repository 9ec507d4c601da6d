"""Saving a branch as a document, wherever the player chooses."""

import asyncio
import re
from dataclasses import replace
from pathlib import Path, PurePath

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QSaveFile, QStandardPaths, QTranslator
from PySide6.QtWidgets import QFileDialog, QLineEdit, QSplitter

from app.translations import phrase, tr
from app.window.advice import Advice
from app.window.kit.lettering import Lettering
from app.window.kit.palette import ACCENT, GROUND, MUTED, PANEL, TEXT, TINT
from app.window.shell import Shell
from app.window.top_window import TopWindow
from engine.view.types import ExportFormat

NOT_EXPORTED = Advice(
    phrase("The story could not be exported"),
    phrase("No file was changed. Choose another folder, or make room on the disk."),
)
_FORMS: dict[str, ExportFormat] = {
    ".html": "html",
    ".htm": "html",
    ".md": "markdown",
    ".markdown": "markdown",
}
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_LONGEST_STEM_BYTES = 200


def file_stem(title: str) -> str:
    """The title as a name that Windows, macOS and Linux all accept."""
    words = " ".join(_FORBIDDEN.sub(" ", title).split())
    stem = words.encode(errors="ignore")[:_LONGEST_STEM_BYTES].decode(errors="ignore").strip(". ")
    return f"_{stem}" if _DEVICE.match(stem) else stem or tr("Nana Story")


async def export_branch(shell: Shell, story: str, node: str | None, title: str) -> Path | None:
    """Returns the file, or None if the player cancelled or has been told that it could not be written."""
    translator = QTranslator()
    catalogues = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    language = shell.preferences.language.replace("-", "_")
    if await asyncio.to_thread(translator.load, f"qtbase_{language}", catalogues):
        QCoreApplication.installTranslator(translator)
    try:
        chosen = await _ask_where(shell, title)
    finally:
        QCoreApplication.removeTranslator(translator)
    if chosen is None:
        return None
    path, form = chosen
    text = await shell.game.export(form, story, node)
    if (fault := await asyncio.to_thread(_write, path, text)) is not None:
        shell.tell(replace(NOT_EXPORTED, detail=f"{path.name}: {fault}"))
        return None
    return path


async def _ask_where(shell: Shell, title: str) -> tuple[Path, ExportFormat] | None:
    window = shell.stage.window()
    assert isinstance(window, TopWindow)
    suffixes = {tr("Web page with pictures") + " (*.html)": ".html", "Markdown (*.md)": ".md"}
    dialog = QFileDialog(window, tr("Export the story"), await asyncio.to_thread(_documents))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix("html")
    dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(suffixes.get(name, ".html")))
    dialog.selectFile(f"{file_stem(title)}.html")
    answered = asyncio.Event()
    dialog.finished.connect(lambda _result: answered.set())
    dialog.open()
    if dialog.findChild(QLineEdit):  # The system has no dialog, so this is Qt's own.
        _dress(dialog)
        dialog.resize(dialog.size().expandedTo(window.size() * 0.6))
    # Quitting waits for every task, so this one must not wait for an answer that will never come.
    waits = [asyncio.ensure_future(event.wait()) for event in (answered, window.closed)]
    try:
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        if dialog.result() != QFileDialog.DialogCode.Accepted or not dialog.selectedFiles():
            return None
        name = dialog.selectedFiles()[0]
        offered = _FORMS[suffixes.get(dialog.selectedNameFilter(), ".html")]
        return Path(name), _FORMS.get(PurePath(name).suffix.lower(), offered)
    finally:
        for wait in waits:
            wait.cancel()
        dialog.hide()
        dialog.deleteLater()


def _documents() -> str:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return str(folder if folder.is_dir() else Path.home())


def _write(path: Path, text: str) -> str | None:
    """All of it or nothing. Returns what went wrong."""
    file = QSaveFile(str(path))
    if file.open(QSaveFile.OpenModeFlag.WriteOnly):
        file.write(text.encode(errors="replace"))
        if file.commit():
            return None
    return file.errorString()


def _dress(dialog: QFileDialog) -> None:
    # Qt's Chinese catalogues lack these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Format:"))
    dialog.setStyleSheet(_dialog_style())
    for splitter in dialog.findChildren(QSplitter):
        splitter.setSizes([170, 600])


def _dialog_style() -> str:
    text, ground, panel, accent = (colour.name() for colour in (TEXT, GROUND, PANEL, ACCENT))
    families = ", ".join(f'"{family}"' for family in Lettering(15).font().families())
    return f"""
    QWidget {{ color: {text}; background: {panel}; font-family: {families}; font-size: 15px;
        selection-color: {ground}; selection-background-color: {accent}; }}
    QWidget:disabled {{ color: {MUTED.name()}; }}
    QListView, QTreeView, QLineEdit, QPushButton {{ color: {text}; background: {ground};
        border: 1px solid {TINT.name()}; border-radius: 8px; padding: 5px 10px; }}
    QListView:focus, QTreeView:focus, QLineEdit:focus, QPushButton:focus, QPushButton:hover
        {{ background: {ground}; border-color: {accent}; }}
    QComboBox {{ min-height: 30px; }}
    QScrollBar:horizontal {{ background: transparent; height: 8px; }}
    QScrollBar::handle:horizontal {{ background: {TINT.name()}; border-radius: 4px; }}
    QScrollBar::add-line:horizontal, QScrollBar::sub-line:horizontal {{ width: 0; }}
    QPushButton {{ min-width: 80px; }}
    QToolButton {{ background: {TINT.name()}; border: 1px solid {panel}; border-radius: 6px; padding: 4px; }}
    QToolButton:focus, QToolButton:hover {{ border-color: {text}; }}
    QHeaderView {{ background: {ground}; }}
    QHeaderView::section {{ background: {ground}; color: {MUTED.name()}; border: none; padding: 4px; }}
    """
