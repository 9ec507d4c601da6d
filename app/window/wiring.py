"""Where each button and key of the title screen, the menu and the notice leads."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence, QShortcut

from app.translations import phrase, tr
from app.window import hotkeys, newer_pack, pages
from app.window.advice import SCREENSHOT_UNSAVED
from app.window.connection.sources import OFFLINE
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button
from app.window.words import who_is_thinking

if TYPE_CHECKING:
    from app.window.main_window import MainWindow


def connect_buttons(window: "MainWindow") -> None:
    title, play, notice = window.title, window.play, window.notice
    menu, ending = play.menu, play.ending
    for button, step in (
        (title.continue_button, partial(_continue_latest, window)),
        (title.new_button, partial(pages.new_story, window)),
        (title.stories_button, partial(pages.stories, window)),
        (title.novels_button, partial(pages.novels, window)),
        (title.packs_button, partial(pages.packs, window)),
        (title.endings_button, partial(pages.endings, window)),
        (title.settings_button, partial(pages.settings, window)),
        (title.connection_button, window.show_connection),
        (play.teller, window.show_connection),
        (play.meter, partial(pages.tokens, window)),
        (play.way_back, window.preferences.resume),
        (notice.retry_button, window.retry),
        (notice.offline_button, partial(_go_on_offline, window)),
        (notice.connection_button, window.show_connection),
        (menu["backlog"], partial(pages.backlog, window)),
        (menu["drawer"], partial(pages.drawer, window)),
        (menu["relationship"], partial(pages.relationship, window)),
        (menu["company"], partial(pages.company, window)),
        (menu["album"], partial(pages.album, window)),
        (menu["timeline"], partial(pages.timeline, window)),
        (menu["settings"], partial(pages.settings, window)),
        (menu["newer"], partial(newer_pack.show_newer_pack, window)),
        (menu["companion"], window.show_companion),
        (menu["help"], partial(pages.keys, window)),
        (menu["title"], window.show_title),
        (ending.timeline_button, partial(pages.timeline, window)),
        (ending.title_button, window.show_title),
        (title.daily_button, partial(pages.daily, window, phrase("Errands"))),
        (menu["daily"], partial(pages.daily, window)),
        (play.presence, partial(pages.daily, window)),
        (menu["go_on"], partial(pages.invitation, window)),
        (ending.go_on_button, partial(pages.daily_life, window)),
    ):
        button.clicked.connect(lambda _checked=False, step=step: window.go(step))
    for switch in (menu["auto"], menu["skip"], play.strip.bookmark):
        switch.clicked.connect(lambda _checked=False, switch=switch: _announce_switch(switch))
    play.turn_started.connect(lambda: _announce_thinking(window))
    window.talk.recording.connect(lambda is_on: play.pause_watching() if is_on else None)
    title.quit_button.clicked.connect(lambda: window.attendant.keeps_open(quitting=True) or window.close())
    window.on_key(lambda: window.tasks.start(_take_screenshot(window)), hotkeys.SCREENSHOT)
    help_key = QShortcut(QKeySequence(hotkeys.PAGE_KEYS["help"]), title)
    help_key.activated.connect(lambda: window.go(partial(pages.keys, window)))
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
    if not view:
        return
    if (on_offer := await newer_pack.is_on_offer(window.game, view.story)) != entry.isEnabledTo(window.play):
        entry.setEnabled(on_offer)
        window.play.rearrange()


async def _continue_latest(window: "MainWindow") -> None:
    with window.opening.shown(tr("Opening the story…")):
        stories = await window.game.stories()
    for latest in stories[:1]:
        await window.enter_story(partial(window.game.open, latest.id))


async def _take_screenshot(window: "MainWindow") -> None:
    try:
        await window.camera.shoot()
    except OSError as error:
        window.tell(replace(SCREENSHOT_UNSAVED, detail=str(error)))


async def _go_on_offline(window: "MainWindow") -> None:
    await window.preferences.use(OFFLINE)
    await window.retry()
