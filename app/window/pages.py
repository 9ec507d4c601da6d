"""The way to each page. Its code is loaded when it is first opened, so that no launch waits for it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from app.translations import phrase

if TYPE_CHECKING:
    from app.window.main_window import MainWindow
    from app.window.shell import Shell

_DAILY = phrase("Daily")


async def new_story(shell: "Shell", pack: str = "") -> None:
    from app.window.library.pages import show_new_story

    await show_new_story(shell, pack)


async def stories(shell: "Shell") -> None:
    from app.window.library.pages import show_stories

    await show_stories(shell)


async def endings(shell: "Shell") -> None:
    from app.window.library.pages import show_endings

    await show_endings(shell)


async def novels(shell: "Shell") -> None:
    from app.window.novels.pages import show_shelf

    await show_shelf(shell)


async def packs(shell: "Shell") -> None:
    from app.window.packs.pages import show_packs

    await show_packs(shell)


async def settings(shell: "Shell") -> None:
    from app.window.sheets.settings import show_settings

    await show_settings(shell)


async def keys(shell: "Shell") -> None:
    from app.window.sheets.keys import show_keys

    await show_keys(shell)


async def backlog(shell: "Shell") -> None:
    from app.window.sheets.backlog import show_backlog

    await show_backlog(shell)


async def drawer(shell: "Shell") -> None:
    from app.window.sheets.drawer import show_drawer

    await show_drawer(shell)


async def relationship(shell: "Shell") -> None:
    from app.window.sheets.relationship import show_relationship

    await show_relationship(shell)


async def inspector(shell: "Shell") -> None:
    from app.window.sheets.inspector import show_inspector

    await show_inspector(shell)


async def company(window: "MainWindow") -> None:
    from app.window.company.sheet import show_company

    await show_company(window)


async def album(shell: "Shell") -> None:
    from app.window.album.sheet import show_album

    await show_album(shell)


async def timeline(shell: "Shell") -> None:
    from app.window.timeline.sheet import show_timeline

    await show_timeline(shell)


async def imports(shell: "Shell", paths: Sequence[Path]) -> None:
    from app.window.packs.pages import import_files

    await import_files(shell, paths)


async def restoring(shell: "Shell", path: Path) -> None:
    from app.window.keeping.pages import restore_file

    await restore_file(shell, path)


async def connection(shell: "Shell") -> None:
    from app.window.connection.sheet import ConnectionSheet

    shell.show_sheet(ConnectionSheet(shell.stage, shell.preferences, shell.tasks))


async def tokens(shell: "Shell") -> None:
    from app.window.sheets.tokens import TokensSheet

    spending, spoilers = await shell.game.spending(), shell.preferences.settings.spoilers
    prompt = shell.game.last_prompt() if spoilers else None
    sheet = TokensSheet(shell.stage, spending, prompt, spoilers=spoilers)
    sheet.settings_button.clicked.connect(lambda: shell.go(partial(settings, shell)))
    sheet.inspector_button.clicked.connect(lambda: shell.go(partial(inspector, shell)))
    shell.show_sheet(sheet)


async def daily(window: "MainWindow", heading: str = _DAILY) -> None:
    """With no story in daily life on the screen, it has only the errands."""
    from app.window.daily.sheet import DailySheet, read_page

    view = window.play.view
    lead = view.lead if view and view.presence and window.is_in_a_story else None
    page = await read_page(window, with_her_day=lead is not None)
    window.show_sheet(DailySheet(window, lead, page, heading))


async def invitation(shell: "Shell") -> None:
    from app.window.daily.invitation import InvitationSheet

    shell.show_sheet(InvitationSheet(shell))


async def daily_life(shell: "Shell") -> None:
    from app.window.daily.invitation import go_on

    await go_on(shell)
