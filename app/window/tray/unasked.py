"""Lets her act by herself at moments when it costs the player nothing, and shows what she did."""

from collections.abc import Callable
from datetime import datetime
from math import inf
from typing import TYPE_CHECKING

from app.window.play.travel import is_open
from app.window.tray.companion import Companion
from app.window.tray.scheduler import Clock
from engine.view.daily import Notification
from engine.view.play import PlayerView

if TYPE_CHECKING:
    from app.window.main_window import MainWindow

_READING_SECONDS = 8
"""A page that has just been written stays at least this long."""


class Unasked:
    def __init__(self, window: "MainWindow", clock: Clock, tell: Callable[[Notification], None]) -> None:
        self._window, self._clock, self._tell = window, clock, tell
        self.companion: Companion | None = None
        self._unshown: PlayerView | None = None
        self._written_at = -inf
        self._lives_on = False
        window.play.reader.reached.connect(self.note_writing)
        window.play.reader.typed.connect(self.note_writing)

    @property
    def has_a_story(self) -> bool:
        view = self._window.play.view
        return self._lives_on or (view is not None and view.presence is not None)

    def note_writing(self, *_beat: object) -> None:
        self._written_at = self._clock().timestamp()

    def is_held(self) -> bool:
        window, play = self._window, self._window.play
        if window.is_busy or window.sheet:
            return True
        if not window.is_in_a_story:
            return False
        if play.turns.running or play.travel.under_way or play.drafts.editing:
            return True
        if not self._is_watched:
            return False
        is_at_rest = self.companion.is_at_rest if self.companion else play.is_at_rest
        return not is_at_rest or 0 <= self._clock().timestamp() - self._written_at < _READING_SECONDS

    async def live(self) -> datetime | None:
        if self._show() or self.is_held():
            return self._clock()
        tick = await self._window.game.live(watching=self._is_watched)
        self._unshown, self._lives_on = tick.view, tick.next_at is not None
        for notification in tick.notifications:
            self._tell(notification)
        # The player may have turned back a page or opened a sheet while a model was answering.
        if self._unshown and self.is_held():
            return self._clock()
        self._show()
        return tick.next_at

    @property
    def _is_watched(self) -> bool:
        return self._window.is_in_a_story and (self._window.is_watched or self.companion is not None)

    def _show(self) -> bool:
        """Unless a move of the player's has overtaken it."""
        window, view, self._unshown = self._window, self._unshown, None
        if not (view and window.is_in_a_story and is_open(window.game, view.story) and window.play.view):
            return False
        if window.game.view().node != view.node or window.play.view.node == view.node:
            return False
        window.speech.unprompted = view.beats
        window.play.show_unasked(view)
        if self.companion:
            self.companion.present(view, read=False)
        return True
