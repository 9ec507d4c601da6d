"""The player's stories and packs, as whole operations on the save file. Every method blocks."""

import secrets
from collections.abc import Callable
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection

from engine import browsing, chronicle
from engine.checking.report import read_through
from engine.errors import GameError
from engine.gallery import gallery
from engine.language.writing import Lang
from engine.models.exchange import Usage
from engine.packs.book import Book, localize
from engine.packs.loading import MANIFEST, load_pack
from engine.packs.pack import PackSource, parse_pack
from engine.packs.resources import WorldBook
from engine.recollection import summary_through
from engine.rules.story import Casting
from engine.state.node import Node, Position
from engine.state.reducer import State
from engine.store import marks, paths, shelf, spending, stories, tree
from engine.store.database import Database
from engine.storytellers.matching import matcher_for
from engine.turn.opening import begin
from engine.turn.summary import Summary
from engine.view.builder import ending_view, pack_card, player_view
from engine.view.export import Manuscript, as_html, as_markdown
from engine.view.inspector import inspection
from engine.view.log import summary
from engine.view.staging import clock_face, cover, place_name
from engine.view.types import (
    EndingGallery,
    ExportFormat,
    ImportedPack,
    Inspection,
    PackCard,
    PlayerView,
    Spending,
    StoryCard,
    TokenUse,
)

SAVE_FILE = "stories.sqlite3"
BUILT_IN = Path(__file__).parents[1] / "content"
T = TypeVar("T")


@dataclass(frozen=True)
class OpenStory:
    """An open story at one node."""

    book: Book
    position: Position
    view: PlayerView


class Library:
    def __init__(self, data_dir: Path) -> None:
        self._database = Database(data_dir / SAVE_FILE)
        self._books: dict[tuple[str, Lang], Book] = {}

    def close(self) -> None:
        self._database.close()

    def read(self, work: Callable[[Connection], T]) -> T:
        with self._database.reading() as connection:
            return work(connection)

    def packs(self, lang: Lang) -> list[PackCard]:
        """The built-in ones first."""
        return [pack_card(book) for book in self._current_books(lang)]

    def endings(self, lang: Lang) -> list[EndingGallery]:
        books = [book for book in self._current_books(lang) if book.plot.endings]
        return self.read(lambda connection: [gallery(connection, book) for book in books])

    def install(self, folder: Path) -> tuple[ImportedPack, list[str]]:
        source = importable(folder)
        with self._database.writing() as connection:
            shelf.install(connection, source)
        return described(source), read_through(source)

    def new(
        self, pack: str, lang: Lang, seed: int | None, casting: Casting | None, now: datetime
    ) -> OpenStory:
        installed = self._installed()
        if pack not in installed:
            raise GameError("unknown_pack", f"No pack has that id. Installed: {', '.join(installed)}.")
        story, seed = secrets.token_hex(6), secrets.randbits(48) if seed is None else seed
        with self._database.writing() as connection:
            book = _cast(self._book(connection, installed[pack], lang), casting)
            node, state = begin(book, installed[pack], seed, now, casting)
            stories.add(connection, story, book.say(book.plot.title), lang, now)
            stories.change(connection, story, chronicled=chronicle.VERSION)
            return _append(connection, book, story, None, node, state)

    def open(self, story: str, node: str | None, now: datetime) -> OpenStory:
        """At the node, or where it was left."""
        with self._database.writing() as connection:
            if stories.read(connection, story).binned_at:
                raise GameError("unknown_story", "That story is in the bin. Restore it first.")
            book, position = self._visit(connection, story, node)
            stories.leave_at(connection, story, position.here.id, cover(book, position.state), now)
            return _opened(book, position)

    def peek(self, story: str, node: str) -> PlayerView:
        with self._database.writing() as connection:
            return player_view(*self._visit(connection, story, node))

    def export(self, story: str, node: str | None, form: ExportFormat) -> str:
        with self._database.writing() as connection:
            book, position = self._visit(connection, story, node)
            ending = ending_view(book, position.state)
            manuscript = Manuscript(
                stories.read(connection, story).title,
                book.lang,
                browsing.scenes(connection, book, story, position.here.id),
                ending.title if ending else None,
            )
            if form == "markdown":
                return as_markdown(manuscript)
            return as_html(manuscript, lambda ref: shelf.read_media(connection, ref))

    def change(self, story: str, **values: object) -> None:
        with self._database.writing() as connection:
            stories.change(connection, story, **values)

    def name_branch(self, story: str, node: str, name: str | None) -> None:
        with self._database.writing() as connection:
            marks.name_branch(connection, tree.find_node(connection, story, node), name)

    def bookmark(self, story: str, node: str, label: str | None) -> None:
        with self._database.writing() as connection:
            marks.bookmark(connection, tree.find_node(connection, story, node), label)

    def position(self, story: str, node_id: int) -> Position:
        with self._database.writing() as connection:
            return paths.resume(connection, story, node_id)

    def earlier(self, book: Book, position: Position) -> Summary:
        """The summary of what came before the position's recent turns."""
        if (last := position.recent[0].parent) is None:
            return ()
        with self._database.writing() as connection:
            return summary_through(connection, book, last)

    def save(self, book: Book, parent: Position, node: Node, state: State, used: list[Usage]) -> OpenStory:
        with self._database.writing() as connection:
            saved = _append(connection, book, parent.story, parent, node, state)
            _charge(connection, parent.story, saved.position.here.id, used)
            return saved

    def charge(self, story: str, used: list[Usage]) -> None:
        """For a turn that left no node."""
        with self._database.writing() as connection:
            _charge(connection, story, None, used)

    def spending(self, at: Position) -> Spending:
        with self._database.reading() as connection:
            turn, story = (
                spending.read(connection, at.story, node) for node in (at.here.id, spending.STORY_TOTAL)
            )
        return Spending(turn=_token_use(turn), story=_token_use(story))

    def stories(self, *, binned: bool) -> list[StoryCard]:
        with self._database.reading() as connection:
            rows = stories.listed(connection, binned=binned)
        return [StoryCard(**{name: getattr(row, name) for name in StoryCard.model_fields}) for row in rows]

    def inspect(self, at: OpenStory) -> Inspection:
        with self._database.reading() as connection:
            return inspection(at.book, at.position.state, paths.ancestors(connection, at.position.here.id))

    def media(self, ref: str) -> bytes:
        with self._database.reading() as connection:
            return shelf.read_media(connection, ref)

    @cached_property
    def _built_in(self) -> set[str]:
        """Installed on first need, which resuming a story never has."""
        sources = [load_pack(folder) for folder in built_in_folders()]
        with self._database.writing() as connection:
            for source in sources:
                shelf.install(connection, source)
        return {source.pack.manifest.id for source in sources}

    def _installed(self) -> dict[str, str]:
        _ = self._built_in
        with self._database.reading() as connection:
            return shelf.current_packs(connection)

    def _current_books(self, lang: Lang) -> list[Book]:
        installed = self._installed()
        with self._database.reading() as connection:
            books = [self._book(connection, digest, lang) for digest in installed.values()]
        return sorted(books, key=lambda book: book.pack.manifest.id not in self._built_in)

    def _visit(self, connection: Connection, story: str, node: str | None) -> tuple[Book, Position]:
        row = stories.read(connection, story)
        node_id = row.current_node if node is None else tree.find_node(connection, story, node)
        position = paths.resume(connection, story, node_id)
        told = position.state.story
        (digest,) = told.bindings.values()
        book = _cast(self._book(connection, digest, told.lang), told.casting)
        if row.chronicled != chronicle.VERSION:
            chronicle.catch_up(connection, book, story)
        return book, position

    def _book(self, connection: Connection, digest: str, lang: Lang) -> Book:
        if (digest, lang) not in self._books:
            self._books[digest, lang] = _book_of(shelf.read_document(connection, digest), lang)
        return self._books[digest, lang]


def built_in_folders() -> list[Path]:
    return sorted(manifest.parent for manifest in BUILT_IN.glob(f"*/{MANIFEST}"))


def importable(folder: Path) -> PackSource:
    source = load_pack(folder)
    pack_id = source.pack.manifest.id
    for built_in in built_in_folders():
        if built_in.name == pack_id and load_pack(built_in).hash != source.hash:
            raise GameError(
                "bad_pack", f"'{pack_id}' is a built-in pack. Give yours another id in {MANIFEST}."
            )
    return source


def described(source: PackSource) -> ImportedPack:
    pack = source.pack
    entries = sum(len(worldbook.entries) for worldbook in pack.of_kind(WorldBook).values())
    name = localize(pack.manifest.title, "en")
    return ImportedPack(id=pack.manifest.id, name=name, greetings=1, lore_entries=entries)


@lru_cache(maxsize=6)
def _book_of(document: bytes, lang: Lang) -> Book:
    """Shared between libraries, and with it the matcher, which takes a second to build."""
    return Book(parse_pack(document), lang)


def _cast(book: Book, casting: Casting | None) -> Book:
    if casting is None:
        return book
    if casting.persona and casting.persona not in book.personas:
        raise GameError("bad_request", f"The persona must be one of {', '.join(book.personas)}.")
    return book.played_as(casting.persona, casting.name, casting.description)


def _append(
    connection: Connection, book: Book, story: str, parent: Position | None, node: Node, state: State
) -> OpenStory:
    position = tree.append(connection, story, parent, node, state, _caption(book, node, state))
    chronicle.note_down(connection, book, position.here, position.before, state)
    sent = node.line.text if node.line and not node.take else ""
    stories.leave_at(connection, story, position.here.id, cover(book, state), node.wall_time, sent)
    return _opened(book, position)


def _opened(book: Book, position: Position) -> OpenStory:
    matcher_for(book)  # Built here, off the window's thread.
    return OpenStory(book, position, player_view(book, position))


def _charge(connection: Connection, story: str, node_id: int | None, used: list[Usage]) -> None:
    for usage in used:
        spending.add(connection, story, node_id, asdict(usage) | {"requests": 1})


def _token_use(counts: spending.Counts) -> TokenUse:
    return TokenUse.model_validate(counts | {"estimated": bool(counts.get("estimated"))})


def _caption(book: Book, node: Node, state: State) -> tree.Caption:
    ending = ending_view(book, state)
    place = place_name(book, state)
    return tree.Caption(
        summary(book, node), clock_face(state.stage.time), place, ending.title if ending else None
    )
