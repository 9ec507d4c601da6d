"""The part of the facade that reads and changes the lead's memories and feelings."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from sqlalchemy import Connection

from engine import chronicle, ledger, typed
from engine.library import OpenStory
from engine.models.endpoint import ModelEndpoint
from engine.remembering import album, recalling
from engine.remembering.album_gate import Gate
from engine.remembering.editing import Edit
from engine.sitting import Sitting
from engine.state.node import Node
from engine.state.reducer import State
from engine.tending import RETELLINGS_A_DAY
from engine.view.album import Album, AlbumPage, Section
from engine.view.feelings import Ledger, Temper
from engine.view.memories import memory_view
from engine.view.types import (
    MemoryView,
    PlayerView,
    Tended,
)

T = TypeVar("T")


class HerMind(Sitting):
    def use_embedder(self, embedder: ModelEndpoint | None) -> None:
        """For recall by meaning, among the lines that `tend` has sent it. With none, words alone recall."""
        self._tender.use_embedder(embedder)

    async def tend(self, budget: int = RETELLINGS_A_DAY, *, imported: bool = False) -> Tended:
        """Embeds this branch's lines, `imported` ones only if asked, and has the model retell its stretches.

        `budget` is the day's requests for retelling. A turn, or any other move, makes it give way.
        """
        if self._is_unasked:  # Nothing would call again after what she does by herself.
            async with self._moving:
                pass
        if self._moving.locked():
            return Tended(gave_way=True)
        return await self._tender.tend(self._open, self.model, budget, imported=imported)

    async def recall(self, query: str, limit: int = 10) -> list[MemoryView]:
        """The lead's memories on this branch, the best first. It changes nothing."""
        at, words = self._open, typed.storable(query)
        near = await self._tender.near(at.book, at.position, words, in_a_turn=False)
        found = await self._read(lambda c: recalling.ranking(c, at.book, at.position, words, limit, near))
        return [memory_view(at.book, each.memory) for each in found]

    async def album(self, after: str | None = None) -> Album:
        """Its chapters and figures. It holds only what the player and the lead both witnessed."""
        return await self._in_album(lambda gate: album.contents(gate, after))

    async def album_page(
        self, section: Section, which: str = "", after: str | None = None, limit: int = 100
    ) -> AlbumPage:
        """`which` is the chapter's id, or the words to search for."""
        named = typed.storable(which)
        return await self._in_album(lambda gate: album.page(gate, section, named, after, limit))

    async def pin(self, memory: str, pinned: bool = True) -> PlayerView:
        """It never fades. Like `correct` and `forget`, this adds a node to the branch."""
        return await self._edit_memory(memory, lambda edit: edit.pin(pinned, self._clock()))

    async def correct(self, memory: str, text: str) -> PlayerView:
        right = typed.line(text, "A correction needs words. To take the memory away, forget it.")
        return await self._edit_memory(memory, lambda edit: edit.correct(right, self._clock()))

    async def forget(self, memory: str) -> PlayerView:
        """Inside the fiction. The words stay in the save until the story is erased."""
        return await self._edit_memory(memory, lambda edit: edit.forget(self._clock()))

    async def temper(self) -> Temper:
        """How she is, and the moment that caused it if the player witnessed that."""
        book, at = self._open.book, self._open.position
        return await self._read(lambda c: ledger.temper(c, book, at, recalling.name_given(c, book, at)))

    async def ledger(self, before: str | None = None) -> Ledger:
        """Spoilers: every change of feeling in this branch's last turns, or in those before a node."""
        at = self._open
        return await self._read(lambda connection: ledger.ledger(connection, at.book, at.position, before))

    async def pause_feelings(self, paused: bool = True, why: str = "") -> PlayerView:
        """Like `void`, this adds a node to the branch."""
        reason = typed.label(why, what="A reason")
        return await self._edit(
            lambda _, at: ledger.pause(at.book, at.position, paused, reason, self._clock())
        )

    async def void(self, entry: str) -> PlayerView:
        """Takes back what is left of a change. It stays in the ledger."""
        return await self._edit(lambda c, at: ledger.void(c, at.book, at.position, entry, self._clock()))

    def _in_album(self, work: Callable[[Gate], T]) -> Awaitable[T]:
        book, at = self._open.book, self._open.position
        return self._read(lambda c: work(Gate(c, book, at, chronicle.pictures_along(c, at))))

    async def _edit_memory(self, memory: str, change: Callable[[Edit], tuple[Node, State]]) -> PlayerView:
        return await self._edit(lambda connection, at: change(Edit(connection, at.book, at.position, memory)))

    async def _edit(self, change: Callable[[Connection, OpenStory], tuple[Node, State]]) -> PlayerView:
        async with self._the_floor():
            at = self._open
            return await self._move(lambda: self._library.edit(at, lambda connection: change(connection, at)))
