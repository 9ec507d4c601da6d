"""The player's stories, as whole operations on the save file. Every method blocks."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from pydantic import ValidationError
from sqlalchemy import Connection

from engine import browsing, chronicle, growing
from engine.catalogue import Catalogue, Recipe
from engine.data_folder import DataFolder
from engine.errors import GameError
from engine.language.writing import Lang
from engine.lazy import LazyModule
from engine.models.exchange import Usage
from engine.packs.book import Book
from engine.remembering import catching_up
from engine.rules.story import Casting, TimeMode
from engine.state.node import Node, Position, SavedNode
from engine.state.reducer import State
from engine.store import marks, novels, paths, shelf, spending, stories, tree
from engine.store.opening import open_save
from engine.view.builder import player_view
from engine.view.inspection import Inspection
from engine.view.model_use import Spending, TokenUse
from engine.view.play import PlayerView, ReadingPlace
from engine.view.stories import EndingGallery, ExportFormat, StoryCard

if TYPE_CHECKING:
    from engine import gallery, summaries
    from engine.adopting import inviting, taking_up
    from engine.packs import combining
    from engine.remembering import album_reasons, consolidating
    from engine.turn import lore as turn_lore
    from engine.turn import opening
    from engine.turn.outside import Outside
    from engine.turn.summary import Summary
    from engine.view import inspector
else:
    inviting = LazyModule("engine.adopting.inviting")
    taking_up = LazyModule("engine.adopting.taking_up")
    gallery = LazyModule("engine.gallery")
    combining = LazyModule("engine.packs.combining")
    summaries = LazyModule("engine.summaries")
    album_reasons = LazyModule("engine.remembering.album_reasons")
    consolidating = LazyModule("engine.remembering.consolidating")
    turn_lore = LazyModule("engine.turn.lore")
    opening = LazyModule("engine.turn.opening")
    inspector = LazyModule("engine.view.inspector")

T = TypeVar("T")


@dataclass(frozen=True)
class OpenStory:
    """An open story at one node."""

    book: Book
    position: Position
    view: PlayerView
    place: ReadingPlace | None = None


class Library:
    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self._held = ExitStack()
        self._open()

    def close(self) -> None:
        self._held.close()

    def without_save(self, work: Callable[[], T]) -> T:
        """Lets go of the file for work that replaces it, and takes up whichever is there afterwards."""
        self.close()
        try:
            return work()
        finally:
            self._open()

    def holds(self, position: Position) -> bool:
        with suppress(GameError), self.database.reading() as connection:
            node_id = tree.find_node(connection, position.story, str(position.here.id))
            is_same = next(paths.ancestors(connection, node_id)).hash == position.here.hash
            return is_same and not stories.read(connection, position.story).binned_at
        return False

    def read(self, work: Callable[[Connection], T]) -> T:
        with self.database.reading() as connection:
            return work(connection)

    def endings(self, lang: Lang) -> list[EndingGallery]:
        galleries, find = [], self.catalogue.document
        for card in self.catalogue.cards(lang):
            if card.kind in ("story", "plot") and not card.open_ended:
                with suppress(GameError):  # A pack that it requires may have been removed.
                    document = combining.combine(find(card.id) or b"", find)
                    book = growing.book_of(document, lang, "story")
                    galleries.append(self.read(partial(gallery.gallery, book=book)))
        return [each for each in galleries if each.endings]

    def new(
        self,
        recipe: Recipe,
        lang: Lang,
        seed: int | None,
        casting: Casting | None,
        time: TimeMode,
        present: Outside,
    ) -> OpenStory:
        if casting:
            casting = casting.model_copy(update={"persona": self.catalogue.persona_named(casting.persona)})
        document = self.catalogue.joined(recipe, casting.persona if casting else "")
        seed = secrets.randbits(48) if seed is None else seed
        book, now = growing.cast_in(growing.book_of(document, lang, time), casting, seed), present.now
        with self.database.writing() as connection:
            digest = self.catalogue.keep(connection, book.pack.manifest.id, document)
            node, state = opening.begin(book, digest, seed, now, casting, present.wishes)
            story = growing.add_story(connection, book.say(book.plot.title), lang, now)
            return _append(connection, book, story, None, node, state)

    def open(self, story: str, node: str | None, now: datetime) -> OpenStory:
        """At the node, or where it was left."""
        with self.database.writing() as connection:
            if (row := stories.read(connection, story)).binned_at:
                raise GameError("unknown_story", "That story is in the bin. Restore it first.")
            book, position = self._visit(connection, story, node)
            catching_up.catch_up(connection, story, growing.book_finder(connection), now)
            growing.leave_at(connection, book, position, now)
        opened = _opened(book, position)
        with suppress(ValidationError):
            place = ReadingPlace.model_validate_json(row.reading_place or "")
            if node is None and place.node == opened.view.node:
                return replace(opened, place=place)
        return opened

    def catch_up_a_little(self, story: str) -> float:
        """Returns the share of the story that has its memories. `open` does whatever is left."""
        with self.database.reading() as connection:
            if stories.read(connection, story).binned_at or not catching_up.is_behind(connection, story):
                return 1
        with self.database.writing() as connection:
            book_at = growing.book_finder(connection)
            return catching_up.take_a_step(connection, story, book_at, self.folder.clock())

    def where_left(self, story: str) -> tuple[Book, Position]:
        """Without opening it."""
        with self.database.writing() as connection:
            return self._visit(connection, story, None)

    def last_in_daily_life(self) -> OpenStory | None:
        """Without opening it."""
        story = self.read(stories.last_in_daily_life)
        # One that has yet to gain its memories may not grow until it is opened.
        if story and not self.read(partial(catching_up.is_behind, story=story)):
            book, position = self.where_left(story)
            return _opened(book, position)
        return None

    def peek(self, story: str, node: str) -> PlayerView:
        with self.database.writing() as connection:
            return player_view(*self._visit(connection, story, node))

    def export(self, story: str, node: str | None, form: ExportFormat) -> str:
        with self.database.writing() as connection:
            book, position = self._visit(connection, story, node)
            return browsing.document(connection, book, position, form)

    def change(self, story: str, **values: object) -> None:
        with self.database.writing() as connection:
            stories.change(connection, story, **values)

    def name_branch(self, story: str, node: str, name: str | None) -> None:
        with self.database.writing() as connection:
            marks.name_branch(connection, tree.find_node(connection, story, node), name)

    def bookmark(self, story: str, node: str, label: str | None) -> None:
        with self.database.writing() as connection:
            marks.bookmark(connection, tree.find_node(connection, story, node), label)

    def position(self, story: str, node_id: int) -> Position:
        with self.database.writing() as connection:
            return paths.resume(connection, story, node_id)

    def earlier(self, book: Book, position: Position) -> Summary:
        """The summary of what came before the position's recent turns."""
        if (last := position.recent[0].parent) is None:
            return ()
        with self.database.writing() as connection:
            return summaries.summary_through(connection, book, last)

    def save(
        self,
        book: Book,
        parent: Position,
        node: Node,
        state: State,
        used: list[Usage],
        also: Callable[[Connection], None] | None = None,
    ) -> OpenStory:
        """What is `also` done is in the same transaction. A turn that cannot be shown is not saved."""
        unsaved = SavedNode(0, parent.here.id, parent.here.depth + 1, "", node)
        view = player_view(book, Position(parent.story, (unsaved,), parent.state, state))
        position = self._commit(book, parent, node, state, used, also)
        return OpenStory(book, position, view.model_copy(update={"node": str(position.here.id)}))

    def consolidate(self) -> None:
        consolidating.run_due(self.database, self.folder.clock())

    def edit(self, at: OpenStory, change: Callable[[Connection], tuple[Node, State]]) -> OpenStory:
        """Adds a node for the player's own change to her mind."""
        with self.database.writing() as connection:
            node, state = change(connection)
            return _append(connection, at.book, at.position.story, at.position, node, state)

    def adoption(self, at: OpenStory) -> taking_up.Adoption:
        return taking_up.Adoption(self.database, self.catalogue, at.book, at.position)

    def adopt(self, at: OpenStory, now: datetime, *, at_an_ending: bool = False) -> OpenStory:
        adoption = self.adoption(at)
        document, book = adoption.fitting(at_an_ending=at_an_ending)
        node, state = adoption.node(document, book, now)
        with self.database.writing() as connection:
            self.catalogue.keep(connection, book.pack.manifest.id, document)
            stories.change(connection, at.position.story, declined_pack=None)
            return _append(connection, book, at.position.story, at.position, node, state)

    def invite(self, at: OpenStory, pack: str, now: datetime) -> OpenStory:
        told, pack_id = at.position.state.story, at.book.pack.manifest.id
        stored = self.read(lambda connection: shelf.read_document(connection, told.bindings[pack_id]))
        document = self.catalogue.with_guest(stored, pack)
        book = growing.book_for(document, told)
        node, state = inviting.joining(at.book, at.position, document, book, now)
        with self.database.writing() as connection:
            self.catalogue.keep(connection, pack_id, document)
            return _append(connection, book, at.position.story, at.position, node, state)

    def charge(self, story: str, used: list[Usage]) -> None:
        """For a turn that left no node."""
        with self.database.writing() as connection:
            _charge(connection, story, None, used)

    def spending(self, at: Position) -> Spending:
        with self.database.reading() as connection:
            turn, story = (
                spending.read(connection, at.story, node) for node in (at.here.id, spending.STORY_TOTAL)
            )
        return Spending(turn=_token_use(turn), story=_token_use(story))

    def stories(self, *, binned: bool) -> list[StoryCard]:
        with self.database.reading() as connection:
            rows, titles = stories.listed(connection, binned=binned), novels.titles_by_story(connection)
        stored = StoryCard.model_fields.keys() - {"novel"}
        return [
            StoryCard(novel=titles.get(row.id, ""), **{name: getattr(row, name) for name in stored})
            for row in rows
        ]

    def inspect(self, at: OpenStory, context: int) -> Inspection:
        with self.database.reading() as connection:
            lore, _ = turn_lore.activate(at.book, at.position.state, at.position.recent, None, context)
            path = paths.ancestors(connection, at.position.here.id)
            recalled = album_reasons.recalled_last_turn(connection, at.book, at.position)
            return inspector.inspection(
                at.book, at.position.state, path, (each.text for each in lore), recalled
            )

    def _open(self) -> None:
        self.database = self._held.enter_context(open_save(self.folder.backups, self.folder.clock()))
        self.catalogue = Catalogue(self.database)

    def _commit(
        self,
        book: Book,
        parent: Position,
        node: Node,
        state: State,
        used: list[Usage],
        also: Callable[[Connection], None] | None,
    ) -> Position:
        with self.database.writing() as connection:
            position = _grow(connection, book, parent.story, parent, node, state)
            if also:
                also(connection)
            _charge(connection, parent.story, position.here.id, used)
            return position

    def _visit(self, connection: Connection, story: str, node: str | None) -> tuple[Book, Position]:
        row = stories.read(connection, story)
        node_id = (
            stories.left_at(connection, story) if node is None else tree.find_node(connection, story, node)
        )
        position = paths.resume(connection, story, node_id)
        book = growing.book_at(connection, position.state)
        if row.chronicled != chronicle.VERSION:
            chronicle.catch_up(connection, growing.book_finder(connection), story)
        return book, position


def _append(
    connection: Connection, book: Book, story: str, parent: Position | None, node: Node, state: State
) -> OpenStory:
    return _opened(book, _grow(connection, book, story, parent, node, state))


def _grow(
    connection: Connection, book: Book, story: str, parent: Position | None, node: Node, state: State
) -> Position:
    position = growing.add_node(connection, book, story, parent, node, state)
    sent = node.typed.text if node.typed and not node.take else ""
    growing.leave_at(connection, book, position, node.wall_time, sent)
    return position


def _opened(book: Book, position: Position) -> OpenStory:
    return OpenStory(book, position, player_view(book, position))


def _charge(connection: Connection, story: str, node_id: int | None, used: list[Usage]) -> None:
    for usage in used:
        spending.add(connection, story, node_id, asdict(usage) | {"requests": 1})


def _token_use(counts: spending.Counts) -> TokenUse:
    return TokenUse.model_validate(counts | {"estimated": bool(counts.get("estimated"))})
