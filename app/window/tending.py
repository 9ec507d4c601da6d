"""Has her memories tended while the player is reading or away."""

import asyncio
from collections.abc import Callable

from app.translations import phrase, tr
from app.window.advice import ADVICE, Advice
from app.window.preferences import Preferences
from app.window.tasks import as_game_error
from engine.connecting import ModelEndpoint
from engine.errors import ErrorCode
from engine.game import Game

# A summary is dear, and on a local server it pushes the story out of the cache, so it waits for a real pause.
EMBED_AFTER_SECONDS, RETELL_AFTER_SECONDS = 1.5, 20.0
_MOST_PATIENCE = 8


class Tending:
    """It is no part of the window's `Tasks`: nothing waits for it, not even quitting."""

    def __init__(self, game: Game, preferences: Preferences, mention: Callable[[Advice], bool]) -> None:
        """`mention` says whether there was room to show it."""
        self._game, self._preferences, self._mention = game, preferences, mention
        self._task: asyncio.Task[None] | None = None
        self._told_of: ModelEndpoint | None = None
        self._patience = 1
        self._is_in_a_story = False

    def begin(self) -> None:
        """The player has just finished a move in a story."""
        self._is_in_a_story = True
        self.apply()

    def stop(self) -> None:
        self._is_in_a_story = False
        self.apply()

    def apply(self) -> None:
        """Starts again, since what was allowed a moment ago may not be now."""
        self._game.use_embedder(self._preferences.embedder)
        former = self._task
        if former:
            former.cancel()
        if self._is_in_a_story and (self._preferences.embedder or self._preferences.model):
            self._task = asyncio.get_event_loop().create_task(self._run(former))

    async def close(self) -> None:
        self.stop()
        if self._task:
            await asyncio.wait([self._task])

    async def _run(self, former: asyncio.Task[None] | None) -> None:
        settings = self._preferences.settings
        if former:
            await asyncio.wait([former])
            del former  # Or each task would keep all those before it alive.
        try:
            if self._preferences.embedder:
                await asyncio.sleep(EMBED_AFTER_SECONDS)
                await self._tend(0)
            if self._preferences.model and settings.retellings_a_day:
                await asyncio.sleep(RETELL_AFTER_SECONDS * self._patience)
                # A request that is cut short is paid for all the same, so a quick player is given longer.
                self._patience = min(2 * self._patience, _MOST_PATIENCE)
                if await self._tend(settings.retellings_a_day):
                    self._patience = 1
        except Exception as failure:
            as_game_error(failure)  # Logs a bug. Trouble with the save is the next turn's to tell.

    async def _tend(self, budget: int) -> bool:
        embedder = self._preferences.embedder
        tended = await self._game.tend(budget, imported=self._preferences.settings.embed_imported)
        code = tended.embedding_error
        if code and code.startswith("model_") and embedder != self._told_of and self._mention(_advice(code)):
            self._told_of = embedder
        return not tended.gave_way


def _advice(code: ErrorCode) -> Advice:
    return Advice(
        phrase("They are recalling by words alone for now"),
        phrase("The story goes on as usual. The embedding model can be tested under Settings > Memory."),
        tr(ADVICE[code].happened),
    )
