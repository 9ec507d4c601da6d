"""The steps that lead to daily life, and the buttons that take them."""

from functools import partial
from typing import Protocol

from app.window.daily.invitation import InvitationSheet, go_on
from app.window.daily.sheet import DailySheet, read_page
from app.window.play.screen import PlayScreen
from app.window.shell import Shell
from app.window.title import TitleScreen


class Window(Shell, Protocol):
    title: TitleScreen
    play: PlayScreen

    @property
    def is_in_a_story(self) -> bool: ...


def attach(window: Window) -> None:
    play = window.play
    for button, step in (
        (window.title.daily_button, show_daily),
        (play.menu["daily"], show_daily),
        (play.presence, show_daily),
        (play.menu["go_on"], _invite),
        (play.ending.go_on_button, go_on),
    ):
        button.clicked.connect(lambda _checked=False, step=step: window.go(partial(step, window)))


async def show_daily(shell: Window) -> None:
    """With no story in daily life on the screen, it has only the errands."""
    view = shell.play.view
    lead = view.lead if view and view.presence and shell.is_in_a_story else None
    shell.show_sheet(DailySheet(shell, lead, await read_page(shell, with_her_day=lead is not None)))


async def _invite(shell: Shell) -> None:
    shell.show_sheet(InvitationSheet(shell))
