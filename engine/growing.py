"""Adding a story or a node to the save, with all that is kept beside it."""

import secrets
from collections.abc import Callable
from copy import copy
from datetime import datetime
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from engine import chronicle
from engine.errors import GameError
from engine.language.writing import Lang
from engine.lazy import LazyModule
from engine.packs.book import Book
from engine.packs.pack import parse_pack
from engine.remembering import catching_up
from engine.rules.story import Casting, Story, TimeMode
from engine.state.node import Node, Position
from engine.state.reducer import State
from engine.store import shelf, stories, tree
from engine.view.builder import ending_view
from engine.view.log import stamp, summary
from engine.view.staging import cover, place_name

if TYPE_CHECKING:
    from engine.remembering import writing
else:
    writing = LazyModule("engine.remembering.writing")


_IN_USE: WeakValueDictionary[tuple[bytes, Lang, TimeMode], Book] = WeakValueDictionary()


@lru_cache(maxsize=2)
def book_of(document: bytes, lang: Lang, time: TimeMode) -> Book:
    """Shared between stories. Few are kept once nothing uses them, since one with its matcher takes 30 MB."""
    key = document, lang, time
    return _IN_USE.get(key) or _IN_USE.setdefault(key, Book(parse_pack(document), lang, daily=time == "real"))


@lru_cache(maxsize=2)
def cast_in(book: Book, casting: Casting | None, seed: int) -> Book:
    chosen = casting or Casting()
    if chosen.persona and chosen.persona not in book.personas:
        raise GameError("bad_request", f"The persona must be one of {', '.join(book.personas)}.")
    return book.played_as(chosen.persona, chosen.name, chosen.description, seed)


def book_for(document: bytes, told: Story) -> Book:
    return cast_in(book_of(document, told.lang, told.time_mode), told.casting, told.seed)


def book_at(connection: Connection, state: State) -> Book:
    return book_finder(connection)(state)


def book_finder(connection: Connection) -> Callable[[State], Book]:
    """For many states, of which most share a pack."""
    document = cache(partial(shelf.read_document, connection))

    def find(state: State) -> Book:
        (digest,) = state.story.bindings.values()
        return book_for(document(digest), state.story)

    return find


def with_every_cast(connection: Connection, book: Book, story: str) -> Book:
    """For naming the speakers on all branches, of which some may have taken up a newer pack."""
    if len(bound := shelf.bound_to(connection, story)) == 1:
        return book
    others = (book_of(shelf.read_document(connection, digest), book.lang, "story") for digest in bound)
    wider = copy(book)
    wider.cast = {who: figure for each in (*others, book) for who, figure in each.cast.items()}
    return wider


def add_story(connection: Connection, title: str, lang: Lang, now: datetime) -> str:
    story = secrets.token_hex(6)
    stories.add(connection, story, title, lang, now)
    stories.change(connection, story, chronicled=chronicle.VERSION, remembered=catching_up.VERSION)
    return story


def add_node(
    connection: Connection, book: Book, story: str, parent: Position | None, node: Node, state: State
) -> Position:
    ending = ending_view(book, state)
    caption = tree.Caption(
        summary(book, node),
        stamp(state),
        place_name(book, state),
        ending.title if ending else None,
    )
    position = tree.append(connection, story, parent, node, state, caption)
    chronicle.note_down(connection, book, position.here, position.before, state)
    writing.remember(connection, book, story, position.here, position.before, state)
    return position


def leave_at(connection: Connection, book: Book, position: Position, now: datetime, sent: str = "") -> None:
    picture = cover(book, position.state)
    stories.leave_at(connection, position.story, position.here.id, picture, now, sent, daily=book.is_daily)
