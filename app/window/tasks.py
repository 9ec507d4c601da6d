"""Coroutines started by clicks and keys."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from engine.errors import GameError

log = logging.getLogger(__name__)
Result = TypeVar("Result")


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


class TaskSlot:
    """Holds one task at a time. Once that is stopped or replaced, neither of its callbacks is called."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._task: asyncio.Task[None] | None = None

    @property
    def running(self) -> bool:
        return self._task is not None

    def start(
        self,
        work: Callable[[], Awaitable[Result]],
        on_done: Callable[[Result], None],
        on_failure: Callable[[GameError], None] | None = None,
    ) -> None:
        async def run() -> None:
            try:
                result = await work()
            except Exception as failure:
                error = as_game_error(failure)
                if self._finish() and on_failure:
                    on_failure(error)
            else:
                if self._finish():
                    on_done(result)

        self.stop()
        self._task = self._tasks.start(run())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def _finish(self) -> bool:
        wanted = self._task is asyncio.current_task()
        if wanted:
            self._task = None
        return wanted
