"""The save as background work sees it: on the one worker, in the order asked, and with a bill to settle."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from typing import TypeVar

from sqlalchemy import Connection

from engine.library import Library
from engine.models.exchange import Usage
from engine.store import spending

T = TypeVar("T")


class Desk:
    def __init__(self, library: Library, worker: ThreadPoolExecutor) -> None:
        self._library, self._worker = library, worker
        self.owed: defaultdict[str, list[Usage]] = defaultdict(list)
        """By story. It is entered with the next write, so that no turn waits for one of its own."""

    def read(self, work: Callable[[Connection], T]) -> Awaitable[T]:
        return asyncio.wrap_future(self._worker.submit(self._library.read, work))

    def write(self, work: Callable[[Connection], T]) -> Awaitable[T]:
        """It is done whole even if the caller stops waiting."""
        written = asyncio.wrap_future(self._worker.submit(self._write, work, self._bill()))
        written.add_done_callback(lambda done: done.cancelled() or done.exception())
        return asyncio.shield(written)

    def settle(self, work: Callable[[Connection], object] | None = None) -> None:
        """Not waited for. What a failure leaves undone, a lease's end puts right."""
        if (bill := self._bill()) or work:
            self._worker.submit(self._write, work or (lambda _: None), bill)

    def _bill(self) -> list[tuple[str, Usage]]:
        bill = [(story, usage) for story, used in self.owed.items() for usage in used]
        for used in self.owed.values():
            used.clear()
        return bill

    def _write(self, work: Callable[[Connection], T], bill: list[tuple[str, Usage]]) -> T:
        with self._library.database.writing() as connection:
            for story, usage in bill:
                # It may have been erased meanwhile.
                if connection.exec_driver_sql("SELECT 1 FROM stories WHERE id = ?", (story,)).scalar():
                    spending.add(connection, story, None, asdict(usage) | {"requests": 1})
            return work(connection)
