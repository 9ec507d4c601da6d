"""Failures of the save or of the game while it runs. The page lies over whatever was there, which waits."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from app.own_data import OwnData
from app.translations import phrase, tr
from app.window.advice import ADVICE, Advice
from app.window.forgetting import forget_story, reload_settings
from app.window.play.travel import is_open
from app.window.shell import Step
from app.window.trouble.guide import Exits, Guide
from app.window.trouble.page import TroublePage, Way
from engine.errors import GameError

if TYPE_CHECKING:
    from app.window.main_window import MainWindow

_QUIET_SECONDS, _STRAIGHT_BACK_SECONDS = 120, 2
_log = logging.getLogger(__name__)


class Troubles(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self.page: TroublePage | None = None
        self._mentioned: tuple[GameError, Step | None] | None = None
        self._last_mention: dict[str, float] = {}
        self._retried_at: float | None = None
        self._behind = False
        """Whether a write has failed, which may have been the draft's."""
        self._covered: QWidget | None = None
        self._focused: QWidget | None = None
        self._watching = asyncio.ensure_future(self._watch_backups())
        window.notice.help_button.clicked.connect(lambda: self._mentioned and self.show(*self._mentioned))
        window.play.turns.committed.connect(self._take_back_mention)

    def mention(self, error: GameError, retry: Step | None = None) -> None:
        """For what the player did not ask for: a notice that takes no focus, and does not nag."""
        self._behind, now = True, time.monotonic()
        if not retry and now - self._last_mention.get(error.code, -_QUIET_SECONDS) < _QUIET_SECONDS:
            return
        self._last_mention[error.code] = now
        _log.warning("The player was told of %s", error.code)
        if not self.page:
            self._mentioned = error, retry or (None if error.code == "internal" else self._catch_up)
            self._window.notice.tell(ADVICE[error.code], helpful=True)
            self._window.refresh()

    def show(self, error: GameError, retry: Step | None) -> None:
        window = self._window
        if self.page or window.closed.is_set():
            return
        self._behind, self._last_mention[error.code] = True, time.monotonic()
        _log.warning("The player was told of %s", error.code)
        window.notice.dismiss()
        window.attendant.drop_question()
        self._focused, self.page = window.focusWidget(), TroublePage(window)
        self.page.setGeometry(window.rect())
        self.page.show()
        window.installEventFilter(self)
        out = Way(
            phrase("Go on as it is") if error.code == "save_damaged" else phrase("Close"),
            "close",
            self.dismiss,
        )
        exits = Exits(out, partial(self._retry, retry) if retry else None, window.play.leave, self._replaced)
        data = OwnData(window.data_dir, window.game.keeper, window.preferences.keys)
        # A failure that comes straight back would look like a button that did nothing.
        again = self._retried_at is not None and time.monotonic() - self._retried_at < _STRAIGHT_BACK_SECONDS
        Guide(self.page, data, window.tasks, exits, error).begin(tr("It failed again.") if again else "")
        self.cover()

    def cover(self) -> None:
        """Hides what lies beneath, to put its keys out of reach. That may change while the page is up."""
        window = self._window
        if self.page:
            for layer in (window.title, window.play, window.sheet):
                if layer and not layer.isHidden():
                    self._covered = layer
                    layer.hide()
            self.page.raise_()
            if not self.page.isAncestorOf(window.focusWidget() or window):
                self.page.list.setFocus()

    async def close(self) -> None:
        """Before the game closes."""
        self._watching.cancel()
        if self._behind:
            with suppress(GameError):
                await self._keep_draft()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.page:
            self.page.setGeometry(self._window.rect())
        return False

    def dismiss(self) -> None:
        page, self.page = self.page, None
        if not page:
            return
        self._window.removeEventFilter(self)
        if self._covered:
            self._covered.show()
        if self._focused and isValid(self._focused) and self._focused.isVisible():
            self._focused.setFocus()
        page.hide()
        page.deleteLater()

    def _take_back_mention(self) -> None:
        """A turn has been saved, so the lock has ended."""
        if self._window.notice.advice == ADVICE["save_locked"]:
            self._window.notice.dismiss()

    def _retry(self, step: Step) -> None:
        self.dismiss()
        self._retried_at = time.monotonic()
        self._last_mention.clear()
        self._window.go(step)

    async def _replaced(self, advice: Advice) -> None:
        window = self._window
        with suppress(GameError):  # The story may be younger than the backup.
            await self._keep_draft()
        self.dismiss()
        self._last_mention.clear()
        while not window.game.backup_troubles.empty():
            window.game.backup_troubles.get_nowait()
        if window.sheet and window.sheet.unsaved:
            await forget_story(window.play, window.game, window.tasks)
            await reload_settings(window.preferences)
        else:
            await window.start_over()
        window.tell(advice)

    async def _catch_up(self) -> None:
        if (view := self._window.play.view) and is_open(self._window.game, view.story):
            await self._keep_draft()
        await self._window.game.keeper.back_up()

    async def _keep_draft(self) -> None:
        play, game = self._window.play, self._window.game
        unsent = "" if play.turns.running or play.drafts.editing else play.reply.text()
        if unsent and play.view:
            await game.keep_draft(play.view.story, unsent)

    async def _watch_backups(self) -> None:
        while True:
            self.mention(await self._window.game.backup_troubles.get())
