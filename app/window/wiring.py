"""Where each button and key of the title screen, the menu and the notice leads."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence, QShortcut

from app.translations import tr
from app.window import daily, hotkeys, newer_pack
from app.window.advice import SCREENSHOT_UNSAVED
from app.window.album.sheet import show_album
from app.window.company.sheet import show_company
from app.window.connection.sources import OFFLINE
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button
from app.window.library import pages as library
from app.window.novels import pages as novels
from app.window.packs import pages as packs
from app.window.sheets.backlog import show_backlog
from app.window.sheets.drawer import show_drawer
from app.window.sheets.inspector import show_inspector
from app.window.sheets.keys import show_keys
from app.window.sheets.relationship import show_relationship
from app.window.sheets.settings import show_settings
from app.window.sheets.tokens import TokensSheet
from app.window.timeline.sheet import show_timeline
from app.window.words import who_is_thinking

if TYPE_CHECKING:
    from app.window.main_window import MainWindow


def connect_buttons(window: "MainWindow") -> None:
    title, play, notice = window.title, window.play, window.notice
    menu, ending = play.menu, play.ending
    for button, step in (
        (title.continue_button, partial(library.continue_latest, window)),
        (title.new_button, partial(library.show_new_story, window)),
        (title.stories_button, partial(library.show_stories, window)),
        (title.novels_button, partial(novels.show_shelf, window)),
        (title.packs_button, partial(packs.show_packs, window)),
        (title.endings_button, partial(library.show_endings, window)),
        (title.settings_button, partial(show_settings, window)),
        (title.connection_button, window.show_connection),
        (play.teller, window.show_connection),
        (play.meter, partial(_show_tokens, window)),
        (play.way_back, window.preferences.resume),
        (notice.retry_button, window.retry),
        (notice.offline_button, partial(_go_on_offline, window)),
        (notice.connection_button, window.show_connection),
        (menu["backlog"], partial(show_backlog, window)),
        (menu["drawer"], partial(show_drawer, window)),
        (menu["relationship"], partial(show_relationship, window)),
        (menu["company"], partial(show_company, window)),
        (menu["album"], partial(show_album, window)),
        (menu["timeline"], partial(show_timeline, window)),
        (menu["settings"], partial(show_settings, window)),
        (menu["newer"], partial(newer_pack.show_newer_pack, window)),
        (menu["companion"], window.show_companion),
        (menu["help"], partial(show_keys, window)),
        (menu["title"], window.show_title),
        (ending.timeline_button, partial(show_timeline, window)),
        (ending.title_button, window.show_title),
    ):
        button.clicked.connect(lambda _checked=False, step=step: window.go(step))
    daily.attach(window)
    for switch in (menu["auto"], menu["skip"], play.strip.bookmark):
        switch.clicked.connect(lambda _checked=False, switch=switch: _announce_switch(switch))
    play.turn_started.connect(lambda: _announce_thinking(window))
    window.talk.recording.connect(lambda is_on: play.pause_watching() if is_on else None)
    title.quit_button.clicked.connect(lambda: window.attendant.keeps_open(quitting=True) or window.close())
    window.on_key(lambda: window.tasks.start(_take_screenshot(window)), hotkeys.SCREENSHOT)
    help_key = QShortcut(QKeySequence(hotkeys.PAGE_KEYS["help"]), title)
    help_key.activated.connect(lambda: window.go(partial(show_keys, window)))
    for moved in (play.travelled, play.travel.charted):
        moved.connect(lambda: window.tasks.start(_list_newer_pack(window)))


def _announce_switch(switch: Button) -> None:
    """Its key works from anywhere, so the focus would not tell of it."""
    if not switch.hasFocus():
        announce(switch, f"{switch.accessibleName()}: {tr('On') if switch.isChecked() else tr('Off')}")


def _announce_thinking(window: "MainWindow") -> None:
    if window.game.model and window.play.view:
        announce(window.play, who_is_thinking(window.play.view))


async def _list_newer_pack(window: "MainWindow") -> None:
    entry, view = window.play.menu["newer"], window.play.view
    if view and (on_offer := await newer_pack.is_on_offer(window.game, view.story)) != entry.isEnabled():
        entry.setEnabled(on_offer)
        window.play.rearrange()


async def _show_tokens(window: "MainWindow") -> None:
    spending, spoilers = await window.game.spending(), window.preferences.settings.spoilers
    prompt = window.game.last_prompt() if spoilers else None
    sheet = TokensSheet(window.stage, spending, prompt, spoilers=spoilers)
    sheet.settings_button.clicked.connect(lambda: window.go(partial(show_settings, window)))
    sheet.inspector_button.clicked.connect(lambda: window.go(partial(show_inspector, window)))
    window.show_sheet(sheet)


async def _take_screenshot(window: "MainWindow") -> None:
    try:
        await window.camera.shoot()
    except OSError as error:
        window.tell(replace(SCREENSHOT_UNSAVED, detail=str(error)))


async def _go_on_offline(window: "MainWindow") -> None:
    await window.preferences.use(OFFLINE)
    await window.retry()
