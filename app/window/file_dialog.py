"""Asking for files, or for a place to save one, while the window goes on running."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QStandardPaths, QTranslator
from PySide6.QtWidgets import QFileDialog, QLineEdit

from app.translations import tr
from app.window.kit.dialog_dress import dress
from app.window.shell import Shell
from app.window.top_window import TopWindow

Mode = QFileDialog.FileMode


async def ask_to_open(shell: Shell, heading: str, mode: Mode, kinds: str = "") -> list[Path]:
    """`kinds` is a filter such as `Pictures (*.png)`. None are returned if the player cancels."""
    async with _dialog(shell, heading) as dialog:
        dialog.setFileMode(mode)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly, mode == Mode.Directory)
        dialog.setNameFilters([*filter(None, (kinds,)), tr("All files") + " (*)"])
        return await _answer(dialog)


async def ask_to_save(
    shell: Shell, heading: str, stem: str, formats: Mapping[str, str]
) -> tuple[Path, str] | None:
    """`formats` are names by suffix, the default first. Returns the file and the suffix of the one chosen."""
    suffixes = {f"{name} (*{suffix})": suffix for suffix, name in formats.items()}
    first = next(iter(formats))
    async with _dialog(shell, heading) as dialog:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(suffixes))
        dialog.setDefaultSuffix(first)
        dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(suffixes.get(name, first)))
        dialog.selectFile(stem + first)
        paths = await _answer(dialog)
        return (paths[0], suffixes.get(dialog.selectedNameFilter(), first)) if paths else None


@asynccontextmanager
async def _dialog(shell: Shell, heading: str) -> AsyncIterator[QFileDialog]:
    translator, folder = QTranslator(), await asyncio.to_thread(_documents)
    catalogues = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    language = shell.preferences.language.replace("-", "_")
    if await asyncio.to_thread(translator.load, f"qtbase_{language}", catalogues):
        QCoreApplication.installTranslator(translator)
    dialog = QFileDialog(shell.stage.window(), heading, folder)
    try:
        yield dialog
    finally:
        dialog.hide()
        dialog.deleteLater()
        QCoreApplication.removeTranslator(translator)


async def _answer(dialog: QFileDialog) -> list[Path]:
    window = dialog.parent()
    assert isinstance(window, TopWindow)
    answered = asyncio.Event()
    dialog.finished.connect(lambda _result: answered.set())
    dialog.open()
    if dialog.findChild(QLineEdit):  # The system has no dialog, so this is Qt's own.
        dress(dialog)
        dialog.resize(dialog.size().expandedTo(window.size() * 0.6))
    # Quitting waits for every task, so this one must not wait for an answer that will never come.
    waits = [asyncio.ensure_future(event.wait()) for event in (answered, window.closed)]
    try:
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for wait in waits:
            wait.cancel()
    accepted = dialog.result() == QFileDialog.DialogCode.Accepted
    return [Path(name) for name in dialog.selectedFiles()] if accepted else []


def _documents() -> str:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return str(folder if folder.is_dir() else Path.home())
