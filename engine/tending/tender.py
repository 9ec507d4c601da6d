"""Runs the background work on the open story, and gives way the moment the player does anything."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from engine.clock import WallClock
from engine.errors import ErrorCode, GameError
from engine.lazy import LazyModule
from engine.library import OpenStory
from engine.models.endpoint import ModelEndpoint
from engine.packs.book import Book
from engine.state.node import Position
from engine.store import jobs
from engine.tending.desk import Desk
from engine.view.model_use import Tended

if TYPE_CHECKING:
    from engine.tending import asking, retelling
    from engine.tending import embedder as embedding
else:
    asking = LazyModule("engine.tending.asking")
    embedding = LazyModule("engine.tending.embedder")
    retelling = LazyModule("engine.tending.retelling")

# So that no second request for the job can begin while one is running.
_LEASE_TO_SPARE = 60
# These say nothing about the job, so they do not use up its attempts.
_NOT_ITS_FAULT: tuple[ErrorCode, ...] = (
    "model_unreachable", "model_no_network", "model_proxy", "model_insecure", "model_denied",
    "model_no_credit", "model_rate_limited", "model_overloaded", "model_region", "profile_secret",
)  # fmt: skip
_log = logging.getLogger(__name__)


class Tender:
    def __init__(self, desk: Desk, clock: WallClock) -> None:
        self._desk, self._clock = desk, clock
        self._endpoint: ModelEndpoint | None = None
        self._round: asyncio.Task[None] | None = None
        self._done = Tended()

    def use_embedder(self, endpoint: ModelEndpoint | None) -> None:
        if endpoint != self._endpoint:
            self.give_way()
            self._endpoint = endpoint
            vars(self).pop("_embedder", None)

    async def near(self, book: Book, at: Position, line: str | None, *, in_a_turn: bool) -> dict[str, float]:
        if not (self._embedder and line):
            return {}
        return await self._embedder.near(book, at, line, in_a_turn=in_a_turn)

    async def tend(
        self, at: OpenStory, model: ModelEndpoint | None, budget: int, *, imported: bool
    ) -> Tended:
        if self._round and not self._round.done():
            raise GameError("busy", "Her memories are already being tended.")
        self._done = Tended()
        self._round = asyncio.ensure_future(self._work(at, model, budget, imported))
        try:
            await self._round
        except asyncio.CancelledError:
            if (caller := asyncio.current_task()) and caller.cancelling():
                raise
            self._note(gave_way=True)
        return self._done

    def give_way(self) -> None:
        """From here on, the round writes no result."""
        if self._round:
            self._round.cancel()

    def settle(self) -> None:
        self._desk.settle()

    async def close(self) -> None:
        self.give_way()
        if self._round:
            await asyncio.wait([self._round])
        self.settle()

    @cached_property
    def _embedder(self) -> embedding.Embedder | None:
        return embedding.Embedder(self._endpoint, self._desk) if self._endpoint else None

    async def _work(self, at: OpenStory, model: ModelEndpoint | None, budget: int, imported: bool) -> None:
        try:
            if embedder := self._embedder:
                in_a_turn, embedder.trouble = embedder.trouble, None
                failure = await _failure_of(self._fill(embedder, at, imported))
                self._note(embedding_error=failure or (in_a_turn and in_a_turn.code))
            if model and budget:
                self._note(retelling_error=await _failure_of(self._retell_all(at, model, budget)))
            waiting = await self._desk.read(partial(retelling.due, at=at.position, now=self._clock()))
            self._note(waiting=len(waiting))
        finally:
            self.settle()

    async def _fill(self, embedder: embedding.Embedder, at: OpenStory, imported: bool) -> None:
        await embedder.fill(
            at, lambda count: self._note(embedded=self._done.embedded + count), imported=imported
        )

    async def _retell_all(self, at: OpenStory, model: ModelEndpoint, budget: int) -> None:
        while await self._retell_one(at, model, budget):
            self._note(retold=self._done.retold + 1)

    async def _retell_one(self, at: OpenStory, model: ModelEndpoint, budget: int) -> bool:
        """A job that fails keeps its lease, which is the wait before its next attempt."""
        desk, now = self._desk, self._clock()
        held: list[retelling.Commission] = []

        def take(connection: Connection) -> None:
            held.extend(filter(None, [retelling.take(connection, at.book, at.position, now, budget)]))

        def give_back(connection: Connection) -> None:
            for commission in held:
                jobs.give_back(connection, commission.job)

        try:
            await desk.write(take)
            if not held:
                return False
            async with asyncio.timeout(retelling.LEASE_SECONDS - _LEASE_TO_SPARE):
                retold = await asking.ask_to_retell(
                    model, held[0].lines, at.book.lang, desk.owed[at.position.story]
                )
            return await desk.write(lambda c: retelling.keep(c, at.book, at.position, held[0], retold))
        except TimeoutError:
            raise GameError("model_timeout", "The model took too long over a summary.") from None
        except (asyncio.CancelledError, GameError) as stop:
            if not isinstance(stop, GameError) or stop.code in _NOT_ITS_FAULT:
                desk.settle(give_back)
            raise

    def _note(self, **news: object) -> None:
        self._done = self._done.model_copy(update=news)


async def _failure_of(work: Awaitable[None]) -> ErrorCode | None:
    try:
        await work
    except GameError as error:
        _log.warning("Memory was not tended: %s", error.code)
        return error.code
    return None
