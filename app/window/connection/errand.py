"""Slow work whose result is wanted only while the form that asked for it stands."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from app.window.tasks import Tasks, as_game_error
from engine.errors import GameError

Result = TypeVar("Result")


class Errand:
    """One at a time. Once it is stopped or replaced, neither of its callbacks is called."""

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
