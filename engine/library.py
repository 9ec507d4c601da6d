"""The player's stories and packs, as whole operations on the save file. Every method blocks."""

import secrets
from contextlib import closing
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path

from sqlalchemy import Connection

from engine.checking.report import play_through, read_through
from engine.errors import GameError
from engine.language.writing import Lang
from engine.models.exchange import Usage
from engine.packs.book import Book, localize
from engine.packs.loading import MANIFEST, load_pack
from engine.packs.pack import PackSource, parse_pack
from engine.packs.resources import WorldBook
from engine.recollection import summary_through
from engine.state.node import Node, Position
from engine.state.reducer import State
from engine.store import paths, shelf, spending, tree
from engine.store.database import Database
from engine.store.health import find_damage
from engine.storytellers.matching import matcher_for
from engine.turn.opening import begin
from engine.turn.summary import Summary
from engine.view.builder import ending_view, player_view
from engine.view.inspector import inspection
from engine.view.log import log_lines, summary
from engine.view.staging import clock_face
from engine.view.types import (
    Finding,
    ImportedPack,
    Inspection,
    LogLine,
    PackCard,
    PackReport,
    PlayerView,
    Spending,
    StoryCard,
    TimelineNode,
    TokenUse,
)

SAVE_FILE = "stories.sqlite3"
BUILT_IN = Path(__file__).parents[1] / "content"


@dataclass(frozen=True)
class Bookmark:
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

    def packs(self, lang: Lang) -> list[PackCard]:
        """The built-in ones first."""
        installed = self._installed()
        with self._database.reading() as connection:
            manifests = [self._book(connection, digest, lang).pack.manifest for digest in installed.values()]
        manifests.sort(key=lambda manifest: manifest.id not in self._built_in)
        return [
            PackCard(id=m.id, title=localize(m.title, lang), blurb=localize(m.blurb, lang)) for m in manifests
        ]

    def install(self, folder: Path) -> tuple[ImportedPack, list[str]]:
        source = _importable(folder)
        with self._database.writing() as connection:
            shelf.install(connection, source)
        return _described(source), read_through(source)

    def new(self, pack: str, lang: Lang, seed: int | None, now: datetime) -> Bookmark:
        installed = self._installed()
        if pack not in installed:
            raise GameError("unknown_pack", f"No pack has that id. Installed: {', '.join(installed)}.")
        story = secrets.token_hex(6)
        with self._database.writing() as connection:
            book = self._book(connection, installed[pack], lang)
            node, state = begin(book, installed[pack], secrets.randbits(48) if seed is None else seed, now)
            tree.add_story(connection, story, book.say(book.plot.title), lang, now)
            return _bookmark(
                book, tree.append(connection, story, None, node, state, _caption(book, node, state))
            )

    def open(self, story: str, node: str | None, now: datetime) -> Bookmark:
        """At the node, or where it was left."""
        with self._database.writing() as connection:
            left_at = tree.current_node(connection, story)
            node_id = left_at if node is None else tree.find_node(connection, story, node)
            position = paths.resume(connection, story, node_id)
            tree.leave_at(connection, story, node_id, now)
            (digest,) = position.state.story.bindings.values()
            return _bookmark(self._book(connection, digest, position.state.story.lang), position)

    def position(self, story: str, node_id: int) -> Position:
        with self._database.writing() as connection:
            return paths.resume(connection, story, node_id)

    def earlier(self, book: Book, position: Position) -> Summary:
        """The summary of what came before the position's recent turns."""
        if (last := position.recent[0].parent) is None:
            return ()
        with self._database.writing() as connection:
            return summary_through(connection, book, last)

    def save(self, book: Book, parent: Position, node: Node, state: State, used: list[Usage]) -> Bookmark:
        with self._database.writing() as connection:
            position = tree.append(connection, parent.story, parent, node, state, _caption(book, node, state))
            _charge(connection, parent.story, position.here.id, used)
            return _bookmark(book, position)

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

    def stories(self) -> list[StoryCard]:
        with self._database.reading() as connection:
            rows = tree.list_stories(connection)
        return [StoryCard(**{name: getattr(row, name) for name in StoryCard.model_fields}) for row in rows]

    def timeline(self, story: str, limit: int, before: str | None) -> list[TimelineNode]:
        with self._database.reading() as connection:
            below = None if before is None else tree.find_node(connection, story, before)
            rows = tree.list_nodes(connection, story, limit, below)
        return [
            TimelineNode(
                id=str(row.id),
                parent=None if row.parent is None else str(row.parent),
                summary=row.summary,
                branch=str(row.branch),
                depth=row.depth,
                time=row.time,
                place=row.place,
                ending=row.ending,
            )
            for row in rows
        ]

    def backlog(self, at: Bookmark, limit: int) -> list[LogLine]:
        with self._database.reading() as connection:
            path = list(islice(paths.ancestors(connection, at.position.here.id), limit))
        return [line for saved in reversed(path) for line in log_lines(at.book, saved)]

    def inspect(self, at: Bookmark) -> Inspection:
        with self._database.reading() as connection:
            return inspection(at.book, at.position.state, paths.ancestors(connection, at.position.here.id))

    def media(self, ref: str) -> bytes:
        with self._database.reading() as connection:
            return shelf.read_media(connection, ref)

    @cached_property
    def _built_in(self) -> set[str]:
        """Installed on first need, which resuming a story never has."""
        sources = [load_pack(folder) for folder in _built_in_folders()]
        with self._database.writing() as connection:
            for source in sources:
                shelf.install(connection, source)
        return {source.pack.manifest.id for source in sources}

    def _installed(self) -> dict[str, str]:
        _ = self._built_in
        with self._database.reading() as connection:
            return shelf.current_packs(connection)

    def _book(self, connection: Connection, digest: str, lang: Lang) -> Book:
        if (digest, lang) not in self._books:
            self._books[digest, lang] = _book_of(shelf.read_document(connection, digest), lang)
        return self._books[digest, lang]


def check_pack(folder: Path) -> tuple[ImportedPack, list[str]]:
    """What importing would give, with its warnings. Installs nothing."""
    source = _importable(folder)
    return _described(source), read_through(source)


def explore_pack(folder: Path, turns: int) -> PackReport:
    """Also decodes the pictures and plays about this many turns of the plot."""
    source = _importable(folder)
    found, account = play_through(source, turns)
    warnings = (*read_through(source, decode=True), *found)
    return PackReport(pack=_described(source), warnings=warnings, account=account)


def check_health(data_dir: Path) -> list[Finding]:
    return [_check_save(data_dir / SAVE_FILE), *map(_check_built_in, _built_in_folders())]


def _check_save(path: Path) -> Finding:
    if not path.exists():
        return Finding(subject="Saves", ok=True, message="There are none yet.")
    try:
        with closing(Database(path)) as database, database.reading() as connection:
            damage = list(islice(find_damage(connection), 5))
            count = len(tree.list_stories(connection))
    except GameError as error:
        return Finding(subject="Saves", ok=False, message=error.message)
    if damage:
        advice = f"Keep a copy of {path}. Stories and turns that the damage misses still open."
        return Finding(subject="Saves", ok=False, message=" ".join([*damage, advice]))
    return Finding(subject="Saves", ok=True, message=f"Stories: {count}. Every turn matches its hash.")


def _check_built_in(folder: Path) -> Finding:
    subject = f"Pack {folder.name}"
    try:
        return Finding(
            subject=subject, ok=True, message=f"Version {load_pack(folder).pack.manifest.version}."
        )
    except GameError as error:
        return Finding(subject=subject, ok=False, message=f"{error.message} Install the game again.")


def _built_in_folders() -> list[Path]:
    return sorted(manifest.parent for manifest in BUILT_IN.glob(f"*/{MANIFEST}"))


def _importable(folder: Path) -> PackSource:
    source = load_pack(folder)
    pack_id = source.pack.manifest.id
    for built_in in _built_in_folders():
        if built_in.name == pack_id and load_pack(built_in).hash != source.hash:
            raise GameError(
                "bad_pack", f"'{pack_id}' is a built-in pack. Give yours another id in {MANIFEST}."
            )
    return source


def _described(source: PackSource) -> ImportedPack:
    pack = source.pack
    entries = sum(len(worldbook.entries) for worldbook in pack.of_kind(WorldBook).values())
    name = localize(pack.manifest.title, "en")
    return ImportedPack(id=pack.manifest.id, name=name, greetings=1, lore_entries=entries)


@lru_cache(maxsize=6)
def _book_of(document: bytes, lang: Lang) -> Book:
    """Shared between libraries, and with it the matcher, which takes a second to build."""
    return Book(parse_pack(document), lang)


def _bookmark(book: Book, position: Position) -> Bookmark:
    matcher_for(book)  # Built here, off the window's thread.
    return Bookmark(book, position, player_view(book, position))


def _charge(connection: Connection, story: str, node_id: int | None, used: list[Usage]) -> None:
    for usage in used:
        spending.add(connection, story, node_id, asdict(usage) | {"requests": 1})


def _token_use(counts: spending.Counts) -> TokenUse:
    return TokenUse.model_validate(counts | {"estimated": bool(counts.get("estimated"))})


def _caption(book: Book, node: Node, state: State) -> tree.Caption:
    ending = ending_view(book, state)
    place = book.say(book.scenes[state.stage.scene].name)
    return tree.Caption(
        summary(book, node), clock_face(state.stage.time), place, ending.title if ending else None
    )
