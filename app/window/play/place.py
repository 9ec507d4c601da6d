"""Keeping the page that is up and any unsent edit, so that Continue comes back to them."""

import asyncio
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from app.window.tasks import Tasks
from engine.game import Game
from engine.view.play import ReadingPlace

_PAUSE_MS = 700


class PlaceKeeper(QObject):
    """`look` gives the story and the place in it, or None while a turn is being told."""

    def __init__(
        self, parent: QObject, game: Game, tasks: Tasks, look: Callable[[], tuple[str, ReadingPlace] | None]
    ) -> None:
        super().__init__(parent)
        self._game, self._tasks, self._look = game, tasks, look
        self._kept: tuple[str, ReadingPlace] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._keep)

    def notice(self) -> None:
        if not self._timer.isActive() and self._is_news(self._look()):
            self._timer.start()

    def start_from(self, story: str, place: ReadingPlace) -> None:
        self._kept = story, place

    async def flush(self) -> None:
        if writing := self._keep():
            await asyncio.wait([writing])

    def _is_news(self, now: tuple[str, ReadingPlace] | None) -> bool:
        """The end of a turn is where Continue goes anyway, so it is written only over another place."""
        if now is None or now == self._kept:
            return False
        return any(
            place.beat or place.reworded is not None for _story, place in filter(None, (now, self._kept))
        )

    def _keep(self) -> asyncio.Task[None] | None:
        self._timer.stop()
        now = self._look()
        if now is None or not self._is_news(now):
            return None
        self._kept = now
        return self._tasks.start(self._game.keep_place(*now))
