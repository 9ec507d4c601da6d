"""The ways from the title screen into the library."""

from functools import partial

from app.translations import tr
from app.window.connection.sheet import ConnectionSheet
from app.window.library.casting import Casting
from app.window.library.endings import EndingsSheet
from app.window.library.new_story import NewStorySheet
from app.window.library.stories import StoriesSheet
from app.window.packs import pages as pack_pages
from app.window.shell import Shell


async def show_stories(shell: Shell) -> None:
    async def start_another() -> None:
        await shell.show_title()  # The last story may just have gone to the bin.
        await show_new_story(shell)

    sheet = StoriesSheet(shell, await shell.game.stories(), await shell.game.stories(binned=True))
    sheet.new_button.clicked.connect(lambda: shell.go(start_another))
    shell.show_sheet(sheet)


async def show_new_story(shell: Shell, pack: str = "") -> None:
    """With `pack` chosen, if it is installed."""
    await _show_casting(shell, Casting([], shell.preferences.language, pack))


async def _show_casting(shell: Shell, casting: Casting, new_persona: str | None = None) -> None:
    """Importing, the persona form and the connection sheet lead back to it, with every choice kept."""
    come_back = partial(_show_casting, shell, casting)

    async def connect() -> None:
        connection = ConnectionSheet(shell.stage, shell.preferences, shell.tasks)
        shell.show_sheet(connection)
        connection.closed.connect(lambda: shell.go(come_back))

    with shell.opening.shown(tr("Listing characters and packs…")):
        casting.installed = await shell.game.packs(casting.language)
    casting.play_as(new_persona)
    sheet = NewStorySheet(shell, casting)
    sheet.import_button.clicked.connect(lambda: shell.go(partial(pack_pages.show_import, shell, come_back)))
    sheet.persona_button.clicked.connect(
        lambda: shell.go(partial(pack_pages.show_persona_form, shell, come_back))
    )
    sheet.connection_button.clicked.connect(lambda: shell.go(connect))
    shell.show_sheet(sheet)


async def show_endings(shell: Shell) -> None:
    with shell.opening.shown(tr("Gathering the endings…")):
        galleries = await shell.game.endings(shell.preferences.language)
    shell.show_sheet(EndingsSheet(shell, galleries))
