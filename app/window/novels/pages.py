"""The ways to the shelf, from it to a file, and from either into the wizard."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from app.translations import tr
from app.window.connection.sheet import ConnectionSheet
from app.window.file_dialog import Mode, ask_to_open
from app.window.novels.desk import Desk
from app.window.novels.files import SUFFIXES
from app.window.novels.preview import PreviewSheet
from app.window.novels.shelf import ShelfSheet
from app.window.novels.wizard import WizardSheet
from app.window.progress import working
from app.window.shell import Shell, Step
from engine.errors import GameError
from engine.view.novels import NovelCard


async def show_shelf(shell: Shell, then: Step | None = None, selected: str | None = None) -> None:
    """`then` is where closing it leads."""
    with shell.opening.shown(tr("Listing your novels…")):
        novels = await shell.game.novels.cards()
    sheet = ShelfSheet(shell, then or shell.close_sheet, novels, selected)

    def back() -> Step:
        return partial(show_shelf, shell, then, sheet.current.id if sheet.novels else None)

    for button, step in (
        (sheet.add_button, lambda: _ask_for_a_book(shell, back(), then, None)),
        (sheet.volume_button, lambda: _ask_for_a_book(shell, back(), then, sheet.current)),
        (sheet.open_button, lambda: show_wizard(shell, sheet.current.id, then)),
    ):
        button.clicked.connect(lambda _checked=False, step=step: shell.go(step))
    shell.show_sheet(sheet)


async def show_book(
    shell: Shell,
    path: Path,
    back: Step,
    then: Step | None = None,
    into: NovelCard | None = None,
    others: int = 0,
) -> None:
    """Closing it leads `back`. Adding it leads to the wizard, from there to the shelf, and `then` on."""
    sheet, novels = PreviewSheet(shell, back, path, into, others), shell.game.novels

    async def add() -> None:
        try:
            with working(shell, tr("Adding the book…")):
                novel = await (novels.add_volume(into.id, path, sheet.kind) if into else novels.add(path))
        except GameError as refusal:
            sheet.refuse(refusal)
        else:
            await show_wizard(shell, novel.id, then)

    sheet.add_button.clicked.connect(lambda: shell.go(add))
    sheet.other_button.clicked.connect(lambda: shell.go(partial(_ask_for_a_book, shell, back, then, into)))
    shell.show_sheet(sheet)


async def show_wizard(
    shell: Shell, novel: str, then: Step | None = None, step: str = "chapters", ticked: Sequence[str] = ()
) -> None:
    with shell.opening.shown(tr("Opening the book…")):
        desk = Desk(shell, await shell.game.novels.view(novel))
    desk.ticked += ticked
    sheet = WizardSheet(desk, partial(show_shelf, shell, then, novel), step)

    async def connect(chosen: list[str]) -> None:
        connection = ConnectionSheet(shell.stage, shell.preferences, shell.tasks)
        shell.show_sheet(connection)
        connection.closed.connect(
            lambda: shell.go(partial(show_wizard, shell, novel, then, "casting", chosen))
        )

    sheet.connecting.connect(lambda chosen: shell.go(partial(connect, chosen)))
    shell.show_sheet(sheet)


async def _ask_for_a_book(shell: Shell, back: Step, then: Step | None, into: NovelCard | None) -> None:
    kinds = tr("Books") + f" (*{' *'.join(SUFFIXES)})"
    heading = tr("Add a volume") if into else tr("Choose a book")
    for path in await ask_to_open(shell, heading, Mode.ExistingFile, kinds):
        await show_book(shell, path, back, then, into)
