"""The part of the facade that reads and changes memories and feelings.

`who` is one of the company, and by default the lead.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

from sqlalchemy import Connection

from engine import chronicle, typed
from engine.lazy import LazyModule
from engine.limits import RETELLINGS_A_DAY
from engine.models.endpoint import ModelEndpoint
from engine.packs.book import Book
from engine.sitting import Sitting
from engine.state.node import Node, Position
from engine.state.reducer import State
from engine.view.model_use import Tended
from engine.view.play import PlayerView

if TYPE_CHECKING:
    from engine import ledger
    from engine.remembering import album, album_gate, dating, editing, recalling
    from engine.view import memories
    from engine.view.album import Album, AlbumPage, MemoryView, Section
    from engine.view.feelings import Ledger, Temper
else:
    ledger = LazyModule("engine.ledger")
    album = LazyModule("engine.remembering.album")
    album_gate = LazyModule("engine.remembering.album_gate")
    dating = LazyModule("engine.remembering.dating")
    editing = LazyModule("engine.remembering.editing")
    recalling = LazyModule("engine.remembering.recalling")
    memories = LazyModule("engine.view.memories")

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

    async def recall(self, query: str, limit: int = 10, *, who: str | None = None) -> list[MemoryView]:
        """Her memories on this branch, the best first. It changes nothing."""
        book, at, words = self._book_of(who), self._open.position, typed.storable(query)
        near = await self._tender.near(book, at, words, in_a_turn=False)

        def read(connection: Connection) -> list[MemoryView]:
            found = (each.memory for each in recalling.ranking(connection, book, at, words, limit, near))
            return [
                memories.memory_view(book, each, dating.dated(connection, each.node, each.trace).time)
                for each in found
            ]

        return await self._read(read)

    async def album(self, after: str | None = None, *, who: str | None = None) -> Album:
        """Its chapters and figures. It holds only what the player and she both witnessed."""
        return await self._in_album(who, lambda gate: album.contents(gate, after))

    async def album_page(
        self,
        section: Section,
        which: str = "",
        after: str | None = None,
        limit: int = 100,
        *,
        who: str | None = None,
    ) -> AlbumPage:
        """`which` is the chapter's id, or the words to search for."""
        named = typed.storable(which)
        return await self._in_album(who, lambda gate: album.page(gate, section, named, after, limit))

    async def pin(self, memory: str, pinned: bool = True, *, who: str | None = None) -> PlayerView:
        """It never fades. Like `correct` and `forget`, this adds a node to the branch."""
        return await self._edit_memory(who, memory, lambda edit: edit.pin(pinned, self._clock()))

    async def correct(self, memory: str, text: str, *, who: str | None = None) -> PlayerView:
        right = typed.line(text, "A correction needs words. To take the memory away, forget it.")
        return await self._edit_memory(who, memory, lambda edit: edit.correct(right, self._clock()))

    async def forget(self, memory: str, *, who: str | None = None) -> PlayerView:
        """Inside the fiction. The words stay in the save until the story is erased."""
        return await self._edit_memory(who, memory, lambda edit: edit.forget(self._clock()))

    async def temper(self, *, who: str | None = None) -> Temper:
        """How she is, and the moment that caused it if the player witnessed that."""
        book, at = self._book_of(who), self._open.position
        return await self._read(lambda c: ledger.temper(c, book, at, recalling.name_given(c, book, at)))

    async def ledger(self, before: str | None = None, *, who: str | None = None) -> Ledger:
        """Spoilers: every change of feeling in this branch's last turns, or in those before a node."""
        book, at = self._book_of(who), self._open.position
        return await self._read(lambda connection: ledger.ledger(connection, book, at, before))

    async def pause_feelings(
        self, paused: bool = True, why: str = "", *, who: str | None = None
    ) -> PlayerView:
        """Like `void`, this adds a node to the branch."""
        reason = typed.label(why, what="A reason")
        return await self._edit(
            who, lambda _, book, at: ledger.pause(book, at, paused, reason, self._clock())
        )

    async def void(self, entry: str, *, who: str | None = None) -> PlayerView:
        """Takes back what is left of a change. It stays in the ledger."""
        return await self._edit(who, lambda c, book, at: ledger.void(c, book, at, entry, self._clock()))

    def _in_album(self, who: str | None, work: Callable[[album_gate.Gate], T]) -> Awaitable[T]:
        book, at = self._book_of(who), self._open.position
        return self._read(lambda c: work(album_gate.Gate(c, book, at, chronicle.pictures_along(c, at))))

    async def _edit_memory(
        self, who: str | None, memory: str, change: Callable[[editing.Edit], tuple[Node, State]]
    ) -> PlayerView:
        return await self._edit(
            who, lambda connection, book, at: change(editing.Edit(connection, book, at, memory))
        )

    async def _edit(
        self, who: str | None, change: Callable[[Connection, Book, Position], tuple[Node, State]]
    ) -> PlayerView:
        async with self._the_floor():
            at, book = self._open, self._book_of(who)
            return await self._move(lambda: self._library.edit(at, lambda c: change(c, book, at.position)))
