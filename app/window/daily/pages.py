"""The steps that lead to daily life, and the buttons that take them."""

from functools import partial
from typing import Protocol

from app.translations import phrase
from app.window.play.screen import PlayScreen
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell
from app.window.title import TitleScreen


class Window(Shell, Protocol):
    title: TitleScreen
    play: PlayScreen


def attach(window: Window) -> None:
    window.play.menu["daily"].clicked.connect(lambda: window.go(partial(show_daily, window)))


async def show_daily(shell: Shell) -> None:
    """With no story in daily life on the screen, it has only the errands."""
    shell.show_sheet(Sheet(shell.stage, phrase("Daily")))
