"""Makes ready what only a turn needs, on a thread of its own, so that neither the loop nor the save waits."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from types import ModuleType
from typing import TYPE_CHECKING

from engine.lazy import LazyModule, load
from engine.mind.age import romance_bar
from engine.packs.book import Book
from engine.state.reducer import State

if TYPE_CHECKING:
    from engine.language import appraisal, errands
    from engine.storytellers import matching
    from engine.turn import lore_index
else:
    appraisal = LazyModule("engine.language.appraisal")
    errands = LazyModule("engine.language.errands")
    matching = LazyModule("engine.storytellers.matching")
    lore_index = LazyModule("engine.turn.lore_index")


class Warmer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="warming")
        self._ready: tuple[Book, tuple[ModuleType, ...]] | None = None

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def begin(self, book: Book, state: State, modules: tuple[ModuleType, ...], now: datetime) -> None:
        """In steps, so that closing waits for one at most. A failure is left for the turn to meet."""
        is_english = book.lang == "en"
        steps: list[Callable[[], object]] = [
            lambda: load(*modules),
            lambda: _index(book),
            lambda: romance_bar(book, state),
            lambda: appraisal.appraise("hello you" if is_english else "你好"),
            lambda: errands.read_errands("remind me at 3" if is_english else "三点提醒我", now),
        ]
        for step in steps:
            self._thread.submit(step)

    async def finish(self, book: Book, modules: tuple[ModuleType, ...]) -> None:
        """Waits for what was begun, and does whatever else would stall the loop in a turn."""
        if self._ready != (book, modules):
            await asyncio.wrap_future(self._thread.submit(lambda: (load(*modules), _index(book))))
            self._ready = book, modules


def _index(book: Book) -> None:
    for each in map(book.through, book.company):
        matching.matcher_for(each)
        lore_index.indexes_for(each)
