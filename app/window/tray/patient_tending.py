"""Tending that waits out what she does unasked. Else it would give way until the next turn."""

import asyncio
from collections.abc import Callable

from app.window.advice import Advice
from app.window.preferences import Preferences
from app.window.tending import Tending
from engine.game import Game


class PatientTending(Tending):
    def __init__(self, game: Game, preferences: Preferences, mention: Callable[[Advice], bool]) -> None:
        super().__init__(game, preferences, mention)
        self.her_move = asyncio.Lock()

    async def _tend(self, budget: int) -> bool:
        async with self.her_move:
            pass
        return await super()._tend(budget)
