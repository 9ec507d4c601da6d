"""The ways into Your data, and the steps that export, restore, erase and wipe."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from app.own_data import EXPORT_SUFFIX, OwnData
from app.translations import phrase, tr
from app.window.advice import Advice
from app.window.checkup.pages import show_doctor
from app.window.dates import local_moment
from app.window.file_dialog import Mode, ask_to_open, ask_to_save
from app.window.keeping import entries
from app.window.keeping.decision import Decision, Side
from app.window.keeping.entries import Entry
from app.window.keeping.sheet import DataSheet
from app.window.kit.palette import CAUTION, GOOD
from app.window.progress import Done, working
from app.window.shell import Shell, Step
from engine.errors import GameError

T = TypeVar("T")
_NOT_EXPORTED = Advice(
    phrase("It could not be exported"),
    phrase("No file was changed. Choose a folder outside the data folder, on a disk that has room."),
)
_NOT_OPENED = Advice(phrase("The folder could not be opened"), phrase("Look for it in your file manager."))
_SETTINGS_LEFT = Advice(
    phrase("The stories are restored, but not every setting"), phrase("Look them over in Settings.")
)
_KEYS_LEFT = Advice(
    phrase("Everything is wiped but a saved key"),
    phrase("Remove the “nana-story” entries from the system's credential store."),
)


async def show_data(shell: Shell, back: Step | None = None) -> None:
    """`back` is where closing the page leads."""
    with working(shell, tr("Looking over your data…")):
        backups = await shell.game.keeper.backups()
    sheet, here = DataSheet(shell, back or shell.close_sheet, backups), partial(show_data, shell, back)
    for button, step in (
        (sheet.back_up_button, partial(_back_up, shell, sheet)),
        (sheet.restore_button, lambda: restore_file(shell, sheet.current.path, here, sheet.current.made_at)),
        (sheet.folder_button, partial(_open_folder, shell)),
        (sheet.export_button, partial(_export, shell)),
        (sheet.file_button, partial(_choose_file, shell, here)),
        (sheet.check_button, partial(show_doctor, shell, here)),
        (sheet.wipe_button, partial(_offer_wipe, shell, here)),
    ):
        button.clicked.connect(lambda _checked=False, step=step: shell.go(step))
    shell.show_sheet(sheet)


async def restore_file(
    shell: Shell, path: Path, back: Step | None = None, made_at: datetime | None = None
) -> None:
    """Shows what the file holds, and asks. `made_at` names one of the game's own backups."""

    async def restore() -> None:
        _, left = await _in_place_of_the_library(shell, tr("Restoring…"), partial(_data(shell).restore, path))
        if left:
            shell.tell(replace(_SETTINGS_LEFT, detail="\n".join(left)))
        else:
            Done(shell.stage.window(), tr("Your stories are restored."))

    with working(shell, tr("Reading the file…")):
        offered, present = await shell.game.keeper.examine(path), await shell.game.keeper.holdings()
    remark = tr("Nothing is merged. Your present library is kept as a backup, so you can come back to it.")
    if made_at:
        name = tr("The backup: {name}", name=local_moment(made_at))
    else:
        name = tr("The file: {name}", name=path.name)
        remark += "\n" + tr(
            "An export brings its settings too. Your model connections and keys never change."
        )
    sides = (
        Side(name, GOOD, entries.library(offered)),
        Side(tr("It replaces"), CAUTION, entries.library(present)),
    )
    heading, verb = phrase("Restore this?"), phrase("Restore")
    _ask(
        shell, Decision(shell, heading, back or shell.close_sheet, remark, sides, verb, final=False), restore
    )


async def offer_erasure(shell: Shell, story: str, back: Step) -> None:
    """`back` is taken either way."""

    async def erase() -> None:
        with working(shell, tr("Erasing…")):
            await shell.game.keeper.erase(story)
        await shell.start_over()  # The box that it was typed in still remembers.
        await back()
        Done(shell.stage.window(), tr("The story is erased."))

    with working(shell, tr("Looking over your data…")):
        going = await shell.game.keeper.erasure(story)
    kept = Entry("person", tr("Its character's pack, and your other stories"))
    sides = _loss(entries.erased(going), [kept, *entries.beyond_reach()])
    remark = tr("The story is taken out of the save and of every backup. Nothing can bring it back.")
    heading, verb = phrase("Erase this story?"), phrase("Erase for good")
    _ask(shell, Decision(shell, heading, back, remark, sides, verb, final=True), erase)


async def _offer_wipe(shell: Shell, back: Step) -> None:
    async def wipe() -> None:
        _, left = await _in_place_of_the_library(shell, tr("Erasing…"), _data(shell).wipe)
        if left:
            shell.tell(replace(_KEYS_LEFT, detail="\n".join(left)))
        else:
            Done(shell.stage.window(), tr("Everything is wiped."))

    with working(shell, tr("Looking over your data…")):
        going = await _data(shell).wiping()
    kept = Entry("home", tr("The game and its built-in stories"))
    sides = _loss(entries.wiped(going, shell.data_dir), [kept, *entries.beyond_reach()])
    remark = tr("The game will be as on its first day. To keep a copy, cancel and export everything first.")
    heading, verb = phrase("Wipe everything?"), phrase("Wipe everything")
    _ask(shell, Decision(shell, heading, back, remark, sides, verb, final=True), wipe)


async def _back_up(shell: Shell, sheet: DataSheet) -> None:
    with working(shell, tr("Backing up…")):
        made, backups = await _data(shell).back_up(), await shell.game.keeper.backups()
    sheet.show_backups(backups)
    sheet.tell(tr("A backup was made.") if made else tr("There is nothing new to back up."))


async def _open_folder(shell: Shell) -> None:
    folder = str(shell.data_dir.absolute())
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
        shell.tell(replace(_NOT_OPENED, detail=folder))


async def _export(shell: Shell) -> None:
    stem = f"{tr('Nana Story')} {datetime.now().astimezone():%Y-%m-%d}"
    if chosen := await ask_to_save(
        shell, tr("Export everything"), stem, {EXPORT_SUFFIX: tr("All your data")}
    ):
        try:
            with working(shell, tr("Exporting…")):
                await _data(shell).export(chosen[0])
        except GameError as error:
            if error.code != "bad_request":
                raise
            shell.tell(replace(_NOT_EXPORTED, detail=error.message))
        else:
            Done(shell.stage.window(), tr("Exported as {name}", name=chosen[0].name))


async def _choose_file(shell: Shell, back: Step) -> None:
    kinds = f"{tr('All your data')} (*{EXPORT_SUFFIX} *.sqlite3)"
    for path in await ask_to_open(shell, tr("Restore from a file"), Mode.ExistingFile, kinds):
        await restore_file(shell, path, back)


async def _in_place_of_the_library(shell: Shell, words: str, work: Callable[[], Awaitable[T]]) -> T:
    await shell.show_title()
    try:
        with working(shell, words):
            return await work()
    finally:
        # Work that failed part of the way may have changed things too.
        await shell.start_over()


def _ask(shell: Shell, decision: Decision, on_yes: Step) -> None:
    decision.yes_button.clicked.connect(lambda: shell.go(on_yes))
    shell.show_sheet(decision)


def _loss(going: list[Entry], staying: list[Entry]) -> tuple[Side, Side]:
    return Side(tr("What goes"), CAUTION, going), Side(tr("What stays"), GOOD, staying)


def _data(shell: Shell) -> OwnData:
    return OwnData(shell.data_dir, shell.game.keeper, shell.preferences.keys)
