"""Coroutines started by clicks and keys."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from engine.errors import GameError

log = logging.getLogger(__name__)


def as_game_error(error: Exception) -> GameError:
    if isinstance(error, GameError):
        return error
    log.error("Unexpected failure", exc_info=error)
    unexpected = GameError("internal", type(error).__name__)
    unexpected.__cause__ = error
    return unexpected


class Tasks:
    """Keeps each task alive, reports its failure, and lets the window wait for all of them at exit."""

    def __init__(self, on_failure: Callable[[GameError], None]) -> None:
        self._on_failure = on_failure
        self._running: set[asyncio.Task[None]] = set()

    @property
    def idle(self) -> bool:
        return not self._running

    def start(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
        task = asyncio.get_event_loop().create_task(self._reporting(work))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        # A task that is cancelled before it begins would leave `work` never awaited.
        task.add_done_callback(lambda _task: work.close())
        return task

    async def finish(self) -> None:
        while self._running:
            await asyncio.wait(self._running)

    async def _reporting(self, work: Coroutine[Any, Any, object]) -> None:
        try:
            await work
        except Exception as error:
            self._on_failure(as_game_error(error))
