"""The ways from the title screen into the library."""

from functools import partial

from app.window.library.endings import EndingsSheet
from app.window.library.new_story import NewStorySheet
from app.window.library.stories import StoriesSheet
from app.window.shell import Shell


async def continue_latest(shell: Shell) -> None:
    for latest in (await shell.game.stories())[:1]:
        await shell.enter_story(partial(shell.game.open, latest.id))


async def show_stories(shell: Shell) -> None:
    async def start_another() -> None:
        await shell.show_title()  # The last story may just have gone to the bin.
        await show_new_story(shell)

    sheet = StoriesSheet(shell, await shell.game.stories(), await shell.game.stories(binned=True))
    sheet.new_button.clicked.connect(lambda: shell.go(start_another))
    shell.show_sheet(sheet)


async def show_new_story(shell: Shell, pack: str = "") -> None:
    """With `pack` chosen, if it is installed."""
    with shell.opening.shown():
        packs = await shell.game.packs(shell.preferences.language)
    shell.show_sheet(NewStorySheet(shell, packs, pack))


async def show_endings(shell: Shell) -> None:
    with shell.opening.shown():
        galleries = await shell.game.endings(shell.preferences.language)
    shell.show_sheet(EndingsSheet(shell, galleries))
