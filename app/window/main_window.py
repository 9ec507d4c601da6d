"""The one window: a stage, the title or play screen over it, and at most one sheet over that."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QCloseEvent, QHideEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window import hotkeys, opening, pages
from app.window.advice import Advice, advice_for, is_the_models_fault, is_trouble
from app.window.faults import KeyNotKept
from app.window.kit.canvas import bounds, place
from app.window.placement import keep_placement
from app.window.preferences import Preferences
from app.window.tasks import as_game_error
from app.window.title import title_media, title_scene
from app.window.title_window import TitleWindow
from engine.errors import GameError

if TYPE_CHECKING:
    from app.window.arrivals import Arrivals
    from app.window.audio.scene_sound import SceneSound
    from app.window.audio.soundtrack import Soundtrack
    from app.window.dropping import DropVeil
    from app.window.listening.push_to_talk import PushToTalk
    from app.window.play.screen import PlayScreen
    from app.window.screenshots import Camera
    from app.window.sheets.sheet import Sheet
    from app.window.shell import Step
    from app.window.tending import Tending
    from app.window.thumbnails import Thumbnails
    from app.window.tray.attendant import Attendant
    from app.window.trouble.troubles import Troubles
    from app.window.turn_notice import TurnNotice
    from app.window.voice.speech import Speech
    from app.window.voice.voices import Voices
    from engine.game import Game
    from engine.view.play import PlayerView


class MainWindow(TitleWindow):
    """It is shown before its parts have loaded. `furnish` adds them, and until then it is a `TitleWindow`."""

    story_opened = Signal()
    started_over = Signal()
    errands_changed = Signal()

    game: "Game"
    thumbnails: "Thumbnails"
    soundtrack: "Soundtrack"
    scene_sound: "SceneSound"
    speech: "Speech"
    play: "PlayScreen"
    notice: "TurnNotice"
    camera: "Camera"
    veil: "DropVeil"
    arrivals: "Arrivals"
    troubles: "Troubles"
    tending: "Tending"
    voices: "Voices"
    attendant: "Attendant"
    talk: "PushToTalk"

    def __init__(self, preferences: Preferences, data_dir: Path) -> None:
        super().__init__(preferences, data_dir)
        self.is_watched = False
        """Neither hidden nor minimized."""
        self.sheet: Sheet | None = None
        self._screen: QWidget = self.title
        self._navigating = False

    def take_up_parts(self) -> None:
        self.is_furnished = True
        if self.isVisible():
            self.windowHandle().installEventFilter(self.veil)
            self._watch(is_watched=self.is_watched)

    @property
    def is_in_a_story(self) -> bool:
        return self._screen is self.play

    @property
    def is_busy(self) -> bool:
        """With a step, such as a restore, or with a failure."""
        return self.invitation() is None

    async def begin(self) -> None:
        """Completes the title screen, where the player may already have moved the focus or chosen."""
        self.title.present(next(iter(await self.game.stories()), None))
        if latest := self.title.latest:
            self.game.expect(latest.id)
        if not (latest and self.title.opener is self.title.continue_button):
            self.scene_sound.follow(await title_scene(), title_media)
        self.attendant.begin()
        self.take_up_early_input()
        if not self._navigating:  # Or the heartbeat goes on until that step ends.
            self.opening.end()

    async def show_title(self) -> None:
        self.tending.stop()
        self.voices.leave_story()
        await self.play.leave()
        stories, scene = await self.game.stories(), await title_scene()
        self.title.present(stories[0] if stories else None)
        self._show(self.title)
        self.stage.present(scene, title_media)
        self.soundtrack.hush()
        self.scene_sound.follow(scene, title_media)

    async def start_over(self) -> None:
        from app.window.forgetting import forget_story, reload_settings

        await forget_story(self.play, self.game, self.tasks)
        await reload_settings(self.preferences)
        self.started_over.emit()
        await self.show_title()

    async def close_sheet(self) -> None:
        self.title.present(next(iter(await self.game.stories()), None))
        self._show(self._screen)

    async def show_new_story(self, pack: str) -> None:
        await pages.new_story(self, pack)

    def showEvent(self, event: QShowEvent) -> None:
        if self.is_furnished:
            self.windowHandle().installEventFilter(self.veil)
            self.attendant.leave_companion()
        self._watch(is_watched=not self.isMinimized() or event.spontaneous())

    def hideEvent(self, event: QHideEvent) -> None:
        self._watch(is_watched=False)

    def put_away(self) -> None:
        """Hide, so that she can go on. A sheet would hold her back, so it goes unless it may hold work."""
        if (sheet := self.sheet) and not (sheet.unsaved or sheet.is_working or sheet.STAYS_WHEN_PUT_AWAY):
            self._show(self._screen)
        self.hide()

    async def show_companion(self) -> None:
        await self.attendant.show_companion()

    def _watch(self, *, is_watched: bool) -> None:
        self.is_watched = is_watched
        if not self.is_furnished:
            return
        if not self.closed.is_set():
            self.scene_sound.watch(is_watched=is_watched)
        self.attendant.follow_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        # Only the window's own button is spontaneous. A signal or the end of the session must quit.
        if event.spontaneous() and self.is_furnished and self.attendant.keeps_open():
            event.ignore()
        elif self.sheet and self.sheet.unsaved:
            event.ignore()
            self.troubles.dismiss()
            self.sheet.let_go(self.close)
        else:
            super().closeEvent(event)

    async def shut_down(self) -> None:
        self.talk.close()
        self.voices.close()
        await self.attendant.close()
        if self.sheet:
            self.sheet.leave()
        await self.soundtrack.close()
        await self.play.leave()
        await self.tasks.finish()
        await self.tending.close()
        await self.troubles.close()
        await keep_placement(self, self.data_dir)
        await self.game.close()

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        if not self.is_furnished:
            return
        for layer in filter(None, (self.play, self.sheet)):
            layer.setGeometry(self.rect())
        is_in_play = self._screen is self.play and not self.sheet
        self.notice.stand_in(area, self.play.notice_corner() if is_in_play else None)
        if self.sheet:  # It has its buttons at the foot.
            place(self.opening, (area.width() - opening.WIDTH) / 2, 14, opening.WIDTH, opening.HEIGHT)
        self.camera.stand_in(area)
        self.attendant.arrange()

    def report(self, error: GameError) -> None:
        if not self.is_furnished:
            super().report(error)
        elif is_trouble(error):
            self.troubles.mention(error)
        # A turn that is stopped by leaving it needs no explaining.
        elif not (error.code == "cancelled" and self._navigating):
            self.tell(advice_for(error))

    def report_turn(self, error: GameError) -> None:
        if is_the_models_fault(error):
            self.notice.tell(advice_for(error), retry=True, retry_after=error.retry_after)
            self.arrange(bounds(self))
        elif is_trouble(error):
            # A player who has moved on to a sheet may be typing there.
            (self.troubles.mention if self.sheet else self.troubles.show)(error, self.retry)
        else:
            self.report(error)

    def tell(self, advice: Advice) -> None:
        self.notice.tell(advice)
        self.arrange(bounds(self))

    def mention(self, advice: Advice) -> bool:
        """For news that can wait until it covers nothing."""
        if has_room := not (self.notice.advice or self.sheet or self.play.turns.running):
            self.tell(advice)
        return has_room

    def go(self, step: "Step") -> None:
        """Take one step at a time, so that an impatient second press cannot start a second story."""

        async def take() -> None:
            try:
                await step()
            except Exception as failure:
                if not is_trouble(error := as_game_error(failure)):
                    raise
                self.troubles.show(error, step)
            finally:
                self._navigating = False
                self.opening.end()

        if not self._navigating:
            self._navigating = True
            self.notice.dismiss()
            self.tasks.start(take())

    def go_from_outside(self, step: "Step") -> None:
        """For the tray, which can ask for a step over any sheet. A form first asks about unsaved work."""
        if self.sheet and self.sheet.unsaved:
            self.come_forward()
        self.attendant.drop_question()
        self.troubles.dismiss()
        self._leave_sheet(partial(self.go, step))

    def show_sheet(self, sheet: "Sheet | None") -> None:
        self._show(self._screen, sheet)

    def _show(self, screen: QWidget, sheet: "Sheet | None" = None) -> None:
        """A sheet hides its screen, which keeps Tab and the screen's keys out of reach beneath it."""
        self.attendant.drop_question()  # It would be buried, or keep the keyboard from the new screen.
        if self.sheet:
            self.sheet.leave()
            self.sheet.hide()
            self.sheet.deleteLater()
        self._screen, self.sheet = screen, sheet
        if screen is self.play:
            self.title.opener = None
        self.arrange(bounds(self))
        self.title.hide()
        self.play.hide()
        self.stage.pause_weather(sheet is not None)
        (sheet or screen).show()
        if sheet:
            sheet.closed.connect(partial(self._close, sheet))
            sheet.setFocus()
            # Tab would come round to the proxy, and pass over whatever stands before it.
            sheet.setFocusProxy(None)  # type: ignore[arg-type]
            if screen is self.play:
                self._bind_page_keys(sheet)
        self.notice.raise_()
        self.troubles.cover()
        self.attendant.follow_screen()

    def _bind_page_keys(self, sheet: "Sheet") -> None:
        buttons = {key: self.play.menu[page].click for page, key in hotkeys.PAGE_KEYS.items()}
        # Opening it afresh would lose an address or a key that is being typed.
        if not sheet.IS_CONNECTION:
            buttons[hotkeys.CONNECTION] = self.play.teller.click
        for key, click in buttons.items():
            QShortcut(QKeySequence(key), sheet).activated.connect(partial(self._leave_sheet, click))

    def _close(self, sheet: "Sheet") -> None:
        if sheet.back:
            sheet.let_go(partial(self.go, sheet.back))
        else:
            self._show(self._screen)

    def _leave_sheet(self, leave: Callable[[], object]) -> None:
        if self.sheet:
            self.sheet.let_go(leave)
        else:
            leave()

    def invitation(self) -> str | None:
        if self._navigating or self.troubles.page or self.closed.is_set():
            return None
        return self.sheet.invitation if self.sheet else ""

    def receive(self, paths: list[Path]) -> None:
        self.arrivals.add(paths)

    def take_files(self, paths: list[Path]) -> None:
        self.activateWindow()  # The file manager has the keyboard, and Enter is the next thing to press.
        if self.arrivals.has_backup(paths):
            self.arrivals.add(paths)
        elif not (self.sheet and self.sheet.take(paths)):
            self._leave_sheet(partial(self.go, partial(pages.imports, self, paths)))

    async def _enter(self, arrive: Callable[[], Awaitable["PlayerView"]], *, read: bool = True) -> None:
        self.voices.dubbing.stop()
        await self.play.leave()
        self.soundtrack.hush()
        view = await arrive()
        if self._screen is not self.play or not self.play.view or self.play.view.story != view.story:
            self.stage.dip()
        self.play.begin(view, read=not self.attendant.take_unread(view.story) and read)
        self._show(self.play)
        self.tending.begin()

    async def enter_story(self, arrive: Callable[[], Awaitable["PlayerView"]], *, read: bool = True) -> None:
        from app.window import newer_pack

        offer = None

        async def arrive_and_ask() -> "PlayerView":
            # Before the story shows, so that the offer never lands on a line that is being typed.
            nonlocal offer
            view, offer = await arrive(), await newer_pack.offer_on_opening(self.game)
            return view

        with self.opening.shown(tr("Opening the story…")):
            await self._enter(arrive_and_ask, read=read)
        if offer:
            self.show_sheet(newer_pack.NewerPackSheet(self, offer))
        self.story_opened.emit()
        # The notice on the title screen is easy to press past, and the story would go on offline.
        if isinstance(self.preferences.fault, KeyNotKept):
            self.report(self.preferences.fault)

    async def rewind(self, node: str, beat: str | None = None) -> None:
        await self._enter(partial(self.game.rewind, node, beat))

    async def amend(self, change: Callable[[], Awaitable["PlayerView"]]) -> None:
        await self.play.amend(change)
        # The screen is hidden under its sheet, but her face is not.
        view = self.game.view()
        self.stage.present(view.stage, self.game.media, daily=view.presence is not None)

    async def show_connection(self) -> None:
        await pages.connection(self)

    async def retry(self) -> None:
        if self._screen is self.play:
            if self.sheet:
                self._show(self.play)
            self.play.retry()
