"""The thread on which novels are read: one job at a time, each of which can be stopped."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Connection

from engine.errors import GameError
from engine.library import Library

T = TypeVar("T")
OnProgress = Callable[[float], None]
_WORTH_TELLING = 0.005


@dataclass
class _Job:
    loop: asyncio.AbstractEventLoop
    on_progress: OnProgress | None = None
    stopped: threading.Event = field(default_factory=threading.Event)
    told: float = 0

    def tell(self, share: float) -> None:
        """On the loop, where the caller may have gone by now."""
        if self.on_progress and not self.stopped.is_set():
            self.on_progress(share)


class Workroom:
    """From `check` on, its methods are for the work that it runs. The others are for the event loop."""

    def __init__(self, library: Library, saves: ThreadPoolExecutor) -> None:
        self._library, self._saves = library, saves
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="novels")
        self._turn = asyncio.Lock()
        self._holder: asyncio.Future[Any] | None = None
        self._job: _Job
        self._is_closing = False

    async def run(self, work: Callable[[], T], on_progress: OnProgress | None = None) -> T:
        return await self.in_turn(lambda: self.step(work, on_progress))

    async def in_turn(self, steps: Callable[[], Awaitable[T]]) -> T:
        """No other call comes between its steps."""
        async with self._turn:
            if self._is_closing:
                raise _stopped()
            self._holder = holder = asyncio.ensure_future(steps())
            try:
                return await holder
            except asyncio.CancelledError:
                if (caller := asyncio.current_task()) and not caller.cancelling():
                    raise _stopped() from None
                raise
            finally:
                self._holder = None

    async def step(self, work: Callable[[], T], on_progress: OnProgress | None = None) -> T:
        job = _Job(asyncio.get_running_loop(), on_progress)
        try:
            done = await asyncio.wrap_future(self._thread.submit(self._do, job, work))
            job.tell(1)
            return done
        finally:
            job.stopped.set()

    def later(self, work: Callable[[], object]) -> None:
        """Before the next call. Nobody waits for it, so it must be safe to leave undone."""
        self._thread.submit(self._do, _Job(asyncio.get_running_loop()), work)

    async def aside(self, work: Callable[[], T]) -> T:
        """For a short look at the save, which need not wait its turn."""
        if self._is_closing:
            raise _stopped()
        return await asyncio.to_thread(work)

    async def close(self) -> None:
        """Waits for the call in hand to stop, and to keep what it has done."""
        self._is_closing = True
        if self._holder:
            self._holder.cancel()
        async with self._turn:
            await asyncio.wrap_future(self._thread.submit(lambda: None))
            self._thread.shutdown()

    def check(self) -> None:
        """Raises if the job is no longer wanted."""
        if self._is_closing or self._job.stopped.is_set():
            raise _stopped()

    def pace(self, share: float) -> None:
        """Progress is told only as it rises, and is whole only when the job is."""
        self.check()
        job = self._job
        if job.on_progress and job.told + _WORTH_TELLING <= share < 1:
            job.told = share
            job.loop.call_soon_threadsafe(job.tell, share)

    def read(self, work: Callable[[Connection], T]) -> T:
        return self._saves.submit(self._library.read, work).result()

    def write(self, work: Callable[[Connection], T]) -> T:
        def in_one_transaction() -> T:
            with self._library.database.writing() as connection:
                return work(connection)

        return self._saves.submit(in_one_transaction).result()

    def refuse_the_save(self, path: Path) -> None:
        if self._library.folder.is_in_use(path):
            raise GameError("import_unknown", f"{path.name} is part of the save that is in use.")

    def _do(self, job: _Job, work: Callable[[], T]) -> T:
        self._job = job
        return work()


def _stopped() -> GameError:
    return GameError("cancelled", "The work on the novel was stopped. It will go on from where it got to.")
