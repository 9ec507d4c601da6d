"""In daily life, her time and whereabouts between one node and the next."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTime, QTimer, Signal

from app.window.play.travel import is_open
from app.window.tasks import Tasks
from engine.errors import GameError
from engine.game import Game
from engine.view.daily import Today
from engine.view.play import PlayerView

_MINUTE_MS, _GRACE_MS = 60_000, 100


class MinuteTimer(QTimer):
    """It fires as each minute of the system's clock begins."""

    def __init__(self, parent: QObject, on_minute: Callable[[], object]) -> None:
        super().__init__(parent, timerType=Qt.TimerType.PreciseTimer)
        self.timeout.connect(self.wind)
        self.timeout.connect(on_minute)

    def wind(self) -> None:
        self.start(_MINUTE_MS - QTime.currentTime().msecsSinceStartOfDay() % _MINUTE_MS + _GRACE_MS)


class WallClock(QObject):
    """`moved` fires when it has something new to tell."""

    moved = Signal()

    def __init__(self, parent: QObject, game: Game, tasks: Tasks) -> None:
        super().__init__(parent)
        self._game, self._tasks = game, tasks
        self._view: PlayerView | None = None
        self._reading: tuple[PlayerView, Today] | None = None
        self.timer = MinuteTimer(self, self._read_soon)

    def today(self, view: PlayerView) -> Today | None:
        """None until the clock has been read at this node."""
        return self._reading[1] if self._reading and self._reading[0] is view else None

    def follow(self, view: PlayerView | None) -> None:
        """With None, or outside daily life, it stops and asks the engine for nothing."""
        view = view if view and view.presence else None
        if view is not self._view:
            self._view = view
            self.timer.stop()
            if view:
                self.timer.wind()
                self._read_soon()

    def _read_soon(self) -> None:
        self._tasks.start(self._read())

    async def _read(self) -> None:
        view = self._view
        if view is None or not is_open(self._game, view.story):
            return
        try:
            reading = view, await self._game.today()
        except GameError:
            return  # The story has just been left, or the save is in trouble, which the next turn tells.
        if view is self._view and reading != self._reading:
            self._reading = reading
            self.moved.emit()
