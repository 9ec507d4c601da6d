"""Running one turn at a time against the engine."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from app.window.tasks import Tasks, as_game_error
from engine.errors import GameError
from engine.game import Game
from engine.view.play import PlayerView
from engine.view.stage import BeatView
from engine.view.voice import Tone

Move = Callable[[Callable[[BeatView], None], Callable[[], None]], Awaitable[PlayerView]]


class Turns(QObject):
    """Each turn gives any number of `beat`, then one `committed` (the view) or `failed` (the error).

    `withdrawn` takes back the beats so far, while the turn goes on. `felt` gives the stage once the line
    has changed the lead's face, before any beat.
    """

    felt = Signal(object)
    beat = Signal(object)
    withdrawn = Signal()
    committed = Signal(object)
    failed = Signal(object)

    def __init__(self, parent: QObject, game: Game, tasks: Tasks) -> None:
        super().__init__(parent)
        self._game, self._tasks = game, tasks
        game.on_face = self.felt.emit
        self.tone: Callable[[], Tone | None] = lambda: None
        """How the line in the box was spoken."""
        self._stopping = False
        self._over = asyncio.Event()
        self._over.set()

    @property
    def running(self) -> bool:
        return not self._over.is_set()

    def saying(self, line: str, *, in_place_of_the_last: bool = False) -> Move:
        """Call while the line is still in the box."""
        tell, tone = self._game.edit if in_place_of_the_last else self._game.say, self.tone()
        return partial(tell, line, tone=tone) if tone else partial(tell, line)

    def start(self, move: Move) -> None:
        self._stopping = False
        self._over.clear()
        self._tasks.start(self._run(move))

    def stop(self) -> None:
        self._stopping = True
        self._game.cancel()

    async def stopped(self) -> None:
        """Stop the turn and wait for its last signal, so that none can land on another story or node."""
        self.stop()
        await self._over.wait()

    async def _run(self, move: Move) -> None:
        try:
            # Stop may come before the engine has heard of the turn.
            if self._stopping:
                raise GameError("cancelled", "The turn was stopped.")
            view = await move(self.beat.emit, self.withdrawn.emit)
        except Exception as error:
            self._over.set()
            self.failed.emit(as_game_error(error))
        else:
            self._over.set()
            self.committed.emit(view)
