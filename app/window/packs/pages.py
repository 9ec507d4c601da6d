"""The ways into the pack manager, the import page and the forms."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from app.translations import tr
from app.window.novels import pages as novels
from app.window.novels.files import are_books
from app.window.packs.character_form import CharacterSheet
from app.window.packs.form import Then
from app.window.packs.import_sheet import ImportSheet, ask_for_imports
from app.window.packs.manager import PacksSheet
from app.window.packs.persona_form import PersonaSheet
from app.window.shell import Shell, Step
from engine.view.packs import CharacterForm, PackCard, PersonaForm


async def show_packs(shell: Shell, selected: str | None = None) -> None:
    with shell.opening.shown(tr("Listing characters and packs…")):
        packs = await shell.game.packs(shell.preferences.language)
    sheet, back = PacksSheet(shell, packs, selected), partial(show_packs, shell)
    for button, step in (
        (sheet.import_button, partial(show_import, shell, back)),
        (sheet.folder_button, partial(show_import, shell, back, folder=True)),
        (sheet.character_button, partial(show_character_form, shell, back)),
        (sheet.persona_button, partial(show_persona_form, shell, back)),
        (sheet.novels_button, partial(novels.show_shelf, shell, back)),
        (sheet.edit_button, lambda: _edit(shell, sheet.current)),
        (sheet.play_button, lambda: shell.show_new_story(sheet.current.id)),
    ):
        button.clicked.connect(lambda _checked=False, step=step: shell.go(step))
    sheet.dropped.connect(lambda paths: shell.go(partial(import_files, shell, paths, back)))
    shell.show_sheet(sheet)


async def show_import(shell: Shell, then: Step | None = None, *, folder: bool = False) -> None:
    """Asks for files. `then` is where closing the page leads."""
    if paths := await ask_for_imports(shell, folder=folder):
        await import_files(shell, paths, then)


async def import_files(shell: Shell, paths: Sequence[Path], then: Step | None = None) -> None:
    back = then or shell.close_sheet
    if await are_books(shell, paths):
        await novels.show_book(shell, min(paths), back, then, others=len(paths) - 1)
        return
    sheet = ImportSheet(shell, back)
    sheet.book_chosen.connect(lambda path: shell.go(partial(novels.show_book, shell, path, back, then)))
    shell.show_sheet(sheet)
    sheet.take(paths)


async def show_character_form(shell: Shell, then: Then, pack: PackCard | None = None) -> None:
    form = await shell.game.character_form(pack.id) if pack else CharacterForm()
    archetypes = await shell.game.archetypes(shell.preferences.language)
    shell.show_sheet(CharacterSheet(shell, then, pack, form, archetypes))


async def show_persona_form(shell: Shell, then: Then, pack: str = "") -> None:
    """`then` is given the id of the pack that was saved, or None."""
    form = await shell.game.persona_form(pack) if pack else PersonaForm()
    shell.show_sheet(PersonaSheet(shell, then, pack, form))


async def _edit(shell: Shell, pack: PackCard) -> None:
    async def back(saved: str | None) -> None:
        await show_packs(shell, saved or pack.id)

    if pack.kind == "persona":
        await show_persona_form(shell, back, pack.id)
    else:
        await show_character_form(shell, back, pack)
