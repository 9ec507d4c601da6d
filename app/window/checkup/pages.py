"""The way into the check-up."""

import asyncio
from functools import partial

from app.window.checkup.sheet import CheckupSheet
from app.window.shell import Shell, Step
from engine.tools import rebuild_caches


async def show_doctor(shell: Shell, back: Step) -> None:
    """`back` is where closing the page leads."""
    _show(shell, back).check()


def _show(shell: Shell, back: Step) -> CheckupSheet:
    sheet = CheckupSheet(shell, back)
    sheet.rebuild_button.clicked.connect(lambda: shell.go(partial(_rebuild, shell, back)))
    shell.show_sheet(sheet)
    return sheet


async def _rebuild(shell: Shell, back: Step) -> None:
    # An open story may have started from a wrong checkpoint, and would go on writing wrong ones.
    await shell.show_title()
    sheet = _show(shell, back)
    try:
        await asyncio.to_thread(rebuild_caches, shell.preferences.data_dir)
    finally:
        sheet.check()
