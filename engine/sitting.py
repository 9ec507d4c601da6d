"""The part of the facade that holds the open story, and moves it one step at a time."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from sqlalchemy import Connection

from engine.clock import WallClock
from engine.errors import GameError
from engine.library import Library, OpenStory
from engine.models.endpoint import ModelEndpoint
from engine.packs.book import Book
from engine.shelves import Shelves
from engine.tending.desk import Desk
from engine.tending.tender import Tender
from engine.view.play import PlayerView

T = TypeVar("T")


class Sitting(Shelves):
    def __init__(self, library: Library, worker: ThreadPoolExecutor, clock: WallClock) -> None:
        super().__init__(library, worker, clock)
        self._at: OpenStory | None = None
        self._way_back: list[int] = []
        """The nodes left by going back, nearest first."""
        self._moving = asyncio.Lock()
        self._tender = Tender(Desk(library, worker), clock)
        self.model: ModelEndpoint | None = None
        self._was_stopped = self._is_unasked = False
        self._telling: asyncio.Future[Any] | None = None

    def view(self) -> PlayerView:
        return self._open.view

    def cancel(self) -> None:
        """The running turn fails as `cancelled`, unless it is already being saved."""
        self._tender.give_way()
        self._was_stopped = True
        if self._telling:
            self._telling.cancel()

    @asynccontextmanager
    async def _the_floor(self) -> AsyncIterator[None]:
        """What she does unasked gives way to the player."""
        if self._is_unasked:
            self._is_unasked = False
            self.cancel()
        elif self._moving.locked():
            raise GameError("busy", "A turn is already being told.")
        async with self._moving:
            yield

    @property
    def _open(self) -> OpenStory:
        if self._at is None:
            raise GameError("no_story", "No story is open. Start one or open one first.")
        return self._at

    def _book_of(self, who: str | None) -> Book:
        """Through one of the company, by default the lead."""
        book = self._open.book
        if who is not None and who not in book.company:
            raise GameError("unknown_character", f"The character must be one of {', '.join(book.company)}.")
        return book.through(who) if who else book

    def _move(self, find: Callable[[], OpenStory]) -> Awaitable[PlayerView]:
        def move() -> PlayerView:
            # On the worker, so that we agree with the disk even if the caller has stopped waiting.
            left, self._at = self._at, find()
            self._way_back = _way_back(left, self._at, self._way_back)
            return self._at.view

        self._tender.give_way()
        moved = self._on_disk(move)
        # After the move, so the player does not wait; before the next, so a story is the same everywhere.
        self._worker.submit(self._library.consolidate)
        return moved

    def _read(self, work: Callable[[Connection], T]) -> Awaitable[T]:
        return self._on_disk(lambda: self._library.read(work))


def _way_back(left: OpenStory | None, now: OpenStory, known: list[int]) -> list[int]:
    """Going back a little remembers the way, so that stepping forward retraces it even past a fork."""
    path = [*(saved.id for saved in left.position.recent), *known] if left else []
    here = now.position.here.id
    return path[path.index(here) + 1 :] if here in path else []
