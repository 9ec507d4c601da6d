"""Makes ready what only a turn needs, on a thread of its own, so that neither the loop nor the save waits."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from types import ModuleType
from typing import TYPE_CHECKING

from pydantic import BaseModel

from engine.lazy import LazyModule, load
from engine.mind.age import romance_bar
from engine.packs.book import Book
from engine.packs.steps import OneOf
from engine.rules.base import Record
from engine.state.reducer import State

if TYPE_CHECKING:
    from engine.language import appraisal, care, errands
    from engine.storytellers import matching
    from engine.turn import guards, lore_index
else:
    appraisal = LazyModule("engine.language.appraisal")
    care = LazyModule("engine.language.care")
    errands = LazyModule("engine.language.errands")
    matching = LazyModule("engine.storytellers.matching")
    guards = LazyModule("engine.turn.guards")
    lore_index = LazyModule("engine.turn.lore_index")


class Warmer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="warming")
        self._begun: tuple[Book, tuple[ModuleType, ...]] | None = None
        self._ready: tuple[Book, tuple[ModuleType, ...]] | None = None

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def begin(self, book: Book, state: State, modules: tuple[ModuleType, ...], now: datetime) -> None:
        """In steps, so that closing waits for one at most. A failure is left for the turn to meet."""
        if self._begun == (book, modules):
            return
        self._begun = book, modules
        line, errand = ("hello you", "remind me at 3") if book.lang == "en" else ("你好", "三点提醒我")
        steps: list[Callable[[], object]] = [
            lambda: load(*modules),
            lambda: _prepare(book, modules),
            lambda: romance_bar(book, state),
            lambda: appraisal.appraise(line),
            lambda: care.is_in_crisis(line),
            lambda: guards.check_text(book, state, line),
            lambda: _build(Record, OneOf),
            lambda: errands.read_errands(errand, now),
        ]
        for step in steps:
            self._thread.submit(step)

    async def finish(self, book: Book, modules: tuple[ModuleType, ...]) -> None:
        """Waits for what was begun, and does whatever else would stall the loop in a turn."""
        if self._ready != (book, modules):
            await asyncio.wrap_future(self._thread.submit(_prepare, book, modules))
            self._ready = book, modules


def _prepare(book: Book, modules: tuple[ModuleType, ...]) -> None:
    load(*modules)
    for each in map(book.through, book.company):
        matching.matcher_for(each)
        lore_index.indexes_for(each)


def _build(*models: type[BaseModel]) -> None:
    """With their subclasses. Each would otherwise be built when a turn first makes or writes one."""
    for model in models:
        model.model_rebuild()
        _build(*model.__subclasses__())
