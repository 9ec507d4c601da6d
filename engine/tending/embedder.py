"""The player's embeddings server at work: it fills in a story's vectors, and finds what a line is near."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy import Connection

from engine.errors import GameError
from engine.library import OpenStory
from engine.models.embedding import Vector, embed
from engine.models.endpoint import ModelEndpoint
from engine.packs.book import Book
from engine.state.node import Position
from engine.store import vectors
from engine.store.lineage import Lineage
from engine.tending import meaning
from engine.tending.desk import Desk
from engine.tending.space import Space
from engine.tending.trial import measure
from engine.tending.yardsticks import yardsticks

TURN_SECONDS, SEARCH_SECONDS = 0.8, 5.0
_BATCH = 31
_FIRST_REST, _LONGEST_REST = 4, 64
_log = logging.getLogger(__name__)


class Embedder:
    def __init__(self, endpoint: ModelEndpoint, desk: Desk) -> None:
        self.endpoint, self._desk, self._model = endpoint, desk, endpoint.model
        self.trouble: GameError | None = None
        """Why a line was last looked up by its words alone."""
        self._in_doubt: set[str] = set()
        """Stories whose vectors may be another model's."""
        self._measured: set[str] = set()
        self._turns_to_rest, self._next_rest = 0, _FIRST_REST

    async def fill(self, at: OpenStory, on_batch: Callable[[int], None], *, imported: bool) -> None:
        """Each batch is a transaction. Vectors of a model that the server no longer has are made again."""
        try:
            await self._fill(at, on_batch, imported)
        except _ModelChanged:
            await self._fill(at, on_batch, imported)

    async def _fill(self, at: OpenStory, on_batch: Callable[[int], None], imported: bool) -> None:
        story, desk = at.position.story, self._desk
        space = await desk.read(lambda connection: meaning.space_of(connection, story, self._model))
        if space is None or story in self._in_doubt or not (space.understands or story in self._measured):
            space = await self._measure_again(at, space)
        if not space.understands:
            raise GameError(
                "model_unsuited", "The embedding model cannot tell meanings apart in this language."
            )
        lineage = await desk.read(partial(Lineage, node_id=at.position.here.id))
        for who in at.book.company:
            await self._fill_for(who, at, lineage, space, on_batch, imported)

    async def _fill_for(
        self,
        who: str,
        at: OpenStory,
        lineage: Lineage,
        space: Space,
        on_batch: Callable[[int], None],
        imported: bool,
    ) -> None:
        story, desk = at.position.story, self._desk
        lacking = await desk.read(
            partial(vectors.lacking, lineage=lineage, model=self._model, who=who, imported=imported)
        )
        for start in range(0, len(lacking), _BATCH):
            ids = lacking[start : start + _BATCH]
            texts = await desk.read(partial(meaning.to_send, lineage=lineage, who=who, ids=ids))
            sent = {memory: text for memory, text in texts.items() if text}
            found = await self._embed(at.book, story, space, list(sent.values())) if sent else []
            packed = await asyncio.to_thread(list[bytes], map(space.packed, found))
            rows = dict.fromkeys(texts, b"") | dict(zip(sent, packed, strict=True))
            if rows:
                await desk.write(partial(vectors.put, model=self._model, vectors=rows))
                on_batch(sum(map(bool, packed)))

    async def near(self, book: Book, at: Position, line: str, *, in_a_turn: bool) -> dict[str, float]:
        """Likeness by memory. Whatever goes wrong, it is empty, and the next few turns do not wait again."""
        if in_a_turn and self._turns_to_rest:
            self._turns_to_rest -= 1
            return {}
        try:
            async with asyncio.timeout(TURN_SECONDS if in_a_turn else SEARCH_SECONDS):
                return await self._near(book, at, line)
        except TimeoutError:
            self.trouble = GameError("model_timeout", "The embedding model did not answer in time.")
        except _ModelChanged:
            return {}  # The next round puts it right.
        except GameError as error:
            self.trouble = error
        except Exception:
            _log.exception("Recall by meaning failed")
            self.trouble = GameError("internal", "Recall by meaning failed.")
        self._turns_to_rest, self._next_rest = self._next_rest, min(2 * self._next_rest, _LONGEST_REST)
        return {}

    async def _near(self, book: Book, at: Position, line: str) -> dict[str, float]:
        desk, model = self._desk, self._model
        if at.story in self._in_doubt or not (text := meaning.as_asked(book, line)):
            return {}
        space = await desk.read(lambda connection: meaning.space_of(connection, at.story, model))
        if space is None or not space.understands:
            return {}

        def read_signs(connection: Connection) -> tuple[Lineage, list[tuple[int, bytes]]]:
            lineage = Lineage(connection, at.here.id)
            return lineage, vectors.beginnings(connection, lineage, model, space.sign_bytes)

        # The disk is read while the server works.
        reading = asyncio.ensure_future(desk.read(read_signs))
        try:
            (vector,) = await self._embed(book, at.story, space, [text])
            lineage, signs = await reading
        finally:
            reading.cancel()
        self._next_rest = _FIRST_REST
        if not (query := space.packed(vector)):
            return {}
        return await desk.read(
            lambda c: meaning.nearest(c, lineage, book.lead.id, model, space, signs, query)
        )

    async def _embed(self, book: Book, story: str, space: Space, texts: Sequence[str]) -> list[Vector]:
        found = await embed(self.endpoint, [yardsticks(book.lang)[0], *texts], self._desk.owed[story])
        if not space.gave(found):
            self._in_doubt.add(story)
            raise _ModelChanged
        return found[1:]

    async def _measure_again(self, at: OpenStory, former: Space | None) -> Space:
        story = at.position.story
        space = await measure(self.endpoint, at.book.lang, self._desk.owed[story])
        if former and former.is_same_model(space):
            space = former
        else:
            await self._desk.write(partial(meaning.start_over, story=story, model=self._model, space=space))
        self._in_doubt.discard(story)
        self._measured.add(story)
        return space


class _ModelChanged(GameError):
    def __init__(self) -> None:
        super().__init__("model_unsuited", "The server now answers with another embedding model.")
