"""Joins the scheduler to the window, the tray and the companion."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from app.translations import phrase, tr
from app.window import pages
from app.window.advice import Advice, advice_for
from app.window.kit.canvas import bounds, unit
from app.window.tray.cards import CardStack
from app.window.tray.chime import chime_media
from app.window.tray.closing import ClosingQuestion
from app.window.tray.companion import Companion
from app.window.tray.icon import TrayIcon, has_tray
from app.window.tray.reminders import Reminders
from app.window.tray.scheduler import Clock, Job, Scheduler
from app.window.tray.slip import Slip
from app.window.tray.unasked import Unasked
from engine.errors import GameError
from engine.view.daily import Notification
from engine.view.play import PlayerView

if TYPE_CHECKING:
    from app.window.main_window import MainWindow

_FIRST_PAINT_SECONDS = 2
_CARD_WIDTH, _CARD_TOP, _EDGE = 520, 168, 12
_MESSAGE = Advice(phrase("A message has been left for you"), phrase("Open the story to read it."), good=True)
_NO_COMPANY = Advice(phrase("There is nobody to keep you company yet"), phrase("Begin a story first."))


class Attendant(QObject):
    def __init__(self, window: "MainWindow", clock: Clock) -> None:
        super().__init__(window)
        self._window = window
        self._starting: asyncio.Task[None] | None = None
        self._unread: set[str] = set()
        """Stories in which she has spoken while they were not on the screen."""
        self.reminders = Reminders(self, window, clock)
        self.slip = Slip(window)
        self._slip_is_on: QObject | None = None
        self.cards = CardStack(window, self.reminders, 2)
        self.icon = TrayIcon(window)
        self._unasked = Unasked(window, clock, self._pass_on)
        ringing, self._living = Job(self.reminders.ring), Job(self._unasked.live, self._unasked.is_held)
        self.scheduler = Scheduler(self, window.tasks, clock, [ringing, self._living])

        preferences, turns = window.preferences, window.play.turns
        window.started_over.connect(self._forget)
        for change in (window.errands_changed, window.story_opened, preferences.changed, turns.committed):
            change.connect(lambda *_: self.scheduler.wake())
        for change in (turns.failed, window.play.travelled):
            change.connect(lambda *_: self.follow_screen())
        window.story_opened.connect(self._learn_her_name)
        self.slip.clicked.connect(self.arrange)
        window.play.staged.connect(lambda _scene: self.arrange() if self.reminders.cards else None)
        self.scheduler.failed.connect(self._report)
        self.reminders.rang.connect(self._ring)
        self.reminders.changed.connect(self._present)
        self.icon.opened.connect(self.open_story)
        for name, action in (
            ("show", window.come_forward),
            ("daily", self._show_daily),
            ("companion", partial(window.go_from_outside, self.show_companion)),
            ("pause", self._toggle_speaking_first),
            ("quit", self._quit),
        ):
            self.icon.entries[name].triggered.connect(lambda _checked=False, action=action: action())

    @property
    def companion(self) -> Companion | None:
        return self._unasked.companion

    def begin(self) -> None:
        async def after_the_first_picture() -> None:
            starts_in_tray = self._window.isHidden()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._window.tasks.finish(), _FIRST_PAINT_SECONDS)
            self.scheduler.start()
            settings = self._window.preferences.settings
            if starts_in_tray and not (settings.asked_on_closing or settings.keep_in_tray):
                self._window.tasks.start(self._window.preferences.change(keep_in_tray=True))

        self._present()
        self._starting = asyncio.ensure_future(after_the_first_picture())

    async def close(self) -> None:
        self.scheduler.stop()
        self.leave_companion()
        self.icon.hide()
        if self._starting:
            self._starting.cancel()
            await asyncio.wait([self._starting])

    def follow_screen(self) -> None:
        """Another screen is up, or the window has come or gone."""
        self.scheduler.wake(self._living)

    def arrange(self) -> None:
        width, height = bounds(self._window).width(), bounds(self._window).height()
        sheet, cards = self._window.sheet, self.reminders.cards
        if sheet is not self._slip_is_on or not cards:
            self.slip.withdraw()
        self._slip_is_on = sheet
        is_crowded = self._window.is_in_a_story and self._window.play.on_stage > 1
        if sheet:
            has_slip = cards and not sheet.LISTS_ERRANDS
            top = self.slip.present(cards, sheet.card()) + 8 if has_slip else 0
            self.cards.put((width - 640) / 2, top, 640, int(self.slip.isChecked()))
        elif self._window.narrow:
            # Under her chin. Several leave no room there, between their chins and the suggestions.
            self.cards.put((width - 640) / 2, _EDGE if is_crowded else 0.35 * height, 640, 1)
        elif is_crowded:
            # Above every face and short of the toasts, where it hides only the goal.
            room = self._window.play.toasts.x() / unit(self._window) - 2 * _EDGE
            self.cards.put(_EDGE, _EDGE, min(640, room), 1)
        else:
            # Anywhere but on the title, a second card would cover something that can be pressed.
            most = 1 if self._window.is_in_a_story else 2
            self.cards.put(width - _CARD_WIDTH - 28, _CARD_TOP, _CARD_WIDTH, most)

    def take_unread(self, story: str) -> bool:
        is_unread = story in self._unread
        self._unread.discard(story)
        return is_unread

    def keeps_open(self, *, quitting: bool = False) -> bool:
        """The player wants to close the window. Returns whether the tray or a question has taken that up."""
        window, settings = self._window, self._window.preferences.settings
        if settings.keep_in_tray and has_tray():
            return not quitting and self.to_the_tray()
        is_settled = settings.asked_on_closing if has_tray() else settings.warned_of_no_tray
        if is_settled or not (self.reminders.are_pending or self._unasked.has_a_story):
            return False
        if self._questions:
            return False  # Closing a second time is an answer too.
        window.come_forward()
        answer = partial(self._answer, had_a_choice=(has_choice := has_tray()))
        ClosingQuestion(window, lambda stays: window.tasks.start(answer(stays)), has_tray=has_choice)
        return True

    def drop_question(self) -> None:
        for question in self._questions:
            question.leave()

    @property
    def _questions(self) -> list[ClosingQuestion]:
        return [each for each in self._window.findChildren(ClosingQuestion) if not each.isHidden()]

    def to_the_tray(self) -> bool:
        if has_room := has_tray():
            self.icon.show()
            self.leave_companion()
            self._window.put_away()
        return has_room

    def open_story(self, story: str | None) -> None:
        window = self._window
        is_shown = story is None or self._is_on_screen(story)
        if self.companion and is_shown:
            self.companion.activateWindow()
            return
        window.come_forward()
        if story and not is_shown:
            window.go_from_outside(partial(window.enter_story, partial(window.game.open, story)))
        elif story and window.sheet:
            window.go_from_outside(window.close_sheet)

    async def show_companion(self) -> None:
        """With the open story, or else the last one played, by preference in daily life."""
        window, play = self._window, self._window.play
        if self.companion:
            self.companion.activateWindow()
            return
        if not window.is_in_a_story:
            stories = sorted(await window.game.stories(), key=lambda each: not each.daily)
            if not stories:
                window.come_forward()
                window.tell(_NO_COMPANY)
                return
            await window.enter_story(partial(window.game.open, stories[0].id))
        window.show_sheet(None)
        if play.drafts.editing:
            await play.amend(self._same_view)
        companion = Companion(window, play, self.reminders, window.game.view())
        await companion.restore_place()
        page = play.reader.page if play.reader.unread else None
        companion.present(window.game.view(), read=True, beat=page.beat if page else None)
        window.voices.dub(companion, companion.reader, companion.pacer, companion.stage)
        companion.setWindowIcon(window.windowIcon())
        companion.reader.reached.connect(self._unasked.note_writing)
        companion.reader.typed.connect(self._unasked.note_writing)
        companion.window_button.clicked.connect(window.come_forward)
        companion.tray_button.clicked.connect(self._put_companion_away)
        companion.dismissed.connect(window.come_forward)
        self._unasked.companion = companion
        companion.show()
        companion.activateWindow()
        window.put_away()

    def leave_companion(self) -> None:
        """The play screen takes up the page and the line where the companion left them."""
        companion, self._unasked.companion, play = self.companion, None, self._window.play
        if companion is None:
            return
        self._window.tasks.start(companion.keep_place(companion.pos()))
        if play.view and not play.turns.running:
            view, page = play.view, companion.reader.page
            play.begin(view, read=True)
            if page and companion.reader.unread and page.beat in view.beats:
                play.reader.show_from(view.beats, page.beat.id)
            else:
                play.reader.show_read(view.beats)
        if unsent := companion.unsent:
            play.reply.put_text(" ".join(filter(None, (play.reply.text(), unsent))))
        companion.retire()

    def _put_companion_away(self) -> None:
        if not self.to_the_tray():
            self._window.come_forward()

    async def _same_view(self) -> PlayerView:
        return self._window.game.view()

    async def _answer(self, stays: bool, *, had_a_choice: bool) -> None:
        if had_a_choice:
            await self._window.preferences.change(asked_on_closing=True, keep_in_tray=stays)
        else:
            await self._window.preferences.change(warned_of_no_tray=True)
        if not (stays and self.to_the_tray()):
            self._window.close()

    def _is_on_screen(self, story: str | None) -> bool:
        view = self._window.play.view
        return self._window.is_in_a_story and view is not None and view.story == story

    def _learn_her_name(self) -> None:
        if view := self._window.play.view:
            self.reminders.name(view.story, view.lead)

    def _present(self) -> None:
        self.icon.present(self.reminders.next, is_paused=not self._window.preferences.settings.speaks_first)
        self.arrange()

    def _ring(self, notifications: tuple[Notification, ...]) -> None:
        self._notify(notifications)
        self._window.soundtrack.play_once("chime", chime_media)
        self._window.voices.remind(notifications)

    def _pass_on(self, message: Notification) -> None:
        window, is_on_screen = self._window, self._is_on_screen(message.story)
        if message.story and not is_on_screen:
            self._unread.add(message.story)
            if not has_tray():
                window.mention(replace(_MESSAGE, detail=f"{message.speaker}: {message.text}"))
        if not (is_on_screen and (self.companion or window).isActiveWindow()):
            self._notify((message,))

    def _notify(self, notifications: tuple[Notification, ...]) -> None:
        if has_tray():
            self.icon.notify(notifications)
            return
        front = self.companion or self._window
        if not front.isVisible():  # The tray has gone from under it.
            front.showMinimized()
        QApplication.alert(front)

    def _report(self, error: GameError) -> None:
        self._window.report(error)
        if has_tray() and not self._window.is_watched:
            self.icon.say(tr("Reminders may be held up"), tr(advice_for(error).happened))

    def _forget(self) -> None:
        self._unread.clear()
        self.reminders.forget()
        self.scheduler.wake()

    def _show_daily(self) -> None:
        self._window.come_forward()
        self._window.go_from_outside(partial(pages.daily, self._window))

    def _toggle_speaking_first(self) -> None:
        preferences = self._window.preferences
        self._window.tasks.start(preferences.change(speaks_first=not preferences.settings.speaks_first))

    def _quit(self) -> None:
        if not self._window.close():  # A form has unsaved work, and asks about it.
            self._window.come_forward()
