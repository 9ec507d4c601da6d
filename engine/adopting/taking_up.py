"""The offer of a newer pack, and the node that takes it up."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime
from hashlib import sha256
from typing import TYPE_CHECKING

from engine import growing
from engine.adopting.fitting import lacking
from engine.adopting.updates import Update, name_of, updates_for
from engine.adopting.withdrawn import SOMEONE_WITHDRAWN, has_someone_withdrawn
from engine.catalogue import Catalogue
from engine.errors import STORY_ENDED, GameError
from engine.lazy import LazyModule
from engine.packs.book import Book, localize
from engine.packs.fields import Wording
from engine.rules.items import ItemAppeared
from engine.rules.knowledge import FactLearned
from engine.rules.relationship import BondFormed
from engine.rules.stage import CastMoved
from engine.rules.story import PackBound
from engine.state.node import Node, Position
from engine.state.reducer import Event, State
from engine.store import shelf, stories
from engine.store.database import Database
from engine.view.stories import NewerPack, PackUpdate

if TYPE_CHECKING:
    from engine.adopting import rejoining
    from engine.turn import draft as drafting
    from engine.turn import opening, sheet_changes, suggestions
else:
    rejoining = LazyModule("engine.adopting.rejoining")
    drafting = LazyModule("engine.turn.draft")
    opening = LazyModule("engine.turn.opening")
    sheet_changes = LazyModule("engine.turn.sheet_changes")
    suggestions = LazyModule("engine.turn.suggestions")

_TAKEN_UP = Wording(
    en="From here on, the story is told from its newer version.", zh="从这里起，故事照新的版本讲下去。"
)


class Adoption:
    """For one node of an open story. Every method blocks."""

    def __init__(self, database: Database, catalogue: Catalogue, book: Book, position: Position) -> None:
        self._database, self._catalogue, self._book, self._position = database, catalogue, book, position
        self._story, self._state = position.story, position.state

    def offer(self) -> NewerPack | None:
        """Quick, since it does not try whether the story fits."""
        updates = (
            [] if self._state.progress.ending else updates_for(self._book.pack.manifest, self._catalogue)
        )
        if not updates:
            return None
        with self._database.reading() as connection:
            declined = stories.read(connection, self._story).declined_pack
            withdrawn = has_someone_withdrawn(connection, self._book.pack.manifest)
        return NewerPack(
            updates=tuple(map(self._view_of, updates)),
            declined=declined == name_of(updates),
            someone_withdrawn=withdrawn,
        )

    def decline(self) -> None:
        declined = name_of(self._updates())
        with self._database.writing() as connection:
            stories.change(connection, self._story, declined_pack=declined)

    def misfit(self) -> str | None:
        try:
            self.fitting()
        except GameError as error:
            if error.code != "pack_unfit":
                raise
            return error.message
        return None

    def fitting(self, *, at_an_ending: bool = False) -> tuple[bytes, Book]:
        """The newer pack, if the story can go on in it."""
        self._updates(at_an_ending=at_an_ending)
        told = self._state.story
        with self._database.reading() as connection:
            if has_someone_withdrawn(connection, self._book.pack.manifest):
                raise GameError("pack_unfit", SOMEONE_WITHDRAWN)
            stored = shelf.read_document(connection, told.bindings[self._book.pack.manifest.id])
        try:
            document = rejoining.rejoined(stored, self._catalogue)
        except GameError as error:
            if error.code in ("bad_pack", "missing_pack", "already_here"):
                raise GameError("pack_unfit", error.message) from error
            raise
        newer = growing.book_of(document, told.lang, told.time_mode)
        if lacks := lacking(self._book, newer, self._state):
            raise GameError(
                "pack_unfit", f"The newer version lacks what this story uses: {', '.join(lacks)}."
            )
        return document, growing.cast_in(newer, told.casting, told.seed)

    def node(self, document: bytes, book: Book, now: datetime) -> tuple[Node, State]:
        """No time passes in it, and what follows from the newer plot waits for the next turn."""
        draft = drafting.Draft.after(self._position, self._book)
        for who in (each for each in self._book.company if each in book.company):
            with draft.turned_to(who):
                sheet_changes.announce(draft, book.through(who), drafting.Source("player", "adoption"))
        draft.book = book
        bound = PackBound(pack=book.pack.manifest.id, hash=sha256(document).hexdigest())
        draft.record([bound], drafting.Source("player", "adoption"))
        source = drafting.Source("author", "adoption")
        draft.record(self._added_by(book), source)
        draft.show_unguarded("narration", None, book.say(_TAKEN_UP), drafting.Staging(book.lead.id), source)
        return draft.finish(opening.AUTHOR, suggestions.suggest(draft), now, "adoption"), draft.state

    def _added_by(self, book: Book) -> Iterator[Event]:
        """People, things and knowledge that the story would have begun with."""
        former, state = self._book, self._state
        for event in opening.world_of(book):
            match event:
                case CastMoved() if event.who not in former.cast:
                    yield event
                case BondFormed() if event.toward not in state.relationships.bonds.get(event.who, {}):
                    yield event
                case ItemAppeared() if event.item.id not in state.items.by_id:
                    yield event
                case FactLearned() if event.fact not in state.knowledge.known_by(event.who):
                    yield event

    def _updates(self, *, at_an_ending: bool = False) -> list[Update]:
        if self._state.progress.ending and not at_an_ending:
            raise GameError("story_ended", STORY_ENDED)
        if updates := updates_for(self._book.pack.manifest, self._catalogue):
            return updates
        raise GameError("bad_request", "No newer version of this story's packs is installed.")

    def _view_of(self, update: Update) -> PackUpdate:
        pack = update.installed
        title = localize(pack.title, self._book.lang)
        return PackUpdate(pack=pack.id, title=title, version=pack.version, former=update.former)
