"""Notes kept beside the nodes, so that the map's pictures and the journal's histories need no replay.

They are annotations: a cache that `catch_up` makes again from the nodes.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from pydantic import ValidationError
from sqlalchemy import Connection

from engine.packs.book import Book
from engine.state.node import Position, SavedNode
from engine.state.reducer import State
from engine.store import paths, stories
from engine.store.annotations import (
    annotate,
    annotations_along,
    annotations_in,
    annotations_seen_from,
    drop_annotations,
)
from engine.store.lineage import Lineage
from engine.view.base import MediaRef, View
from engine.view.builder import item_view, player_view
from engine.view.happenings import Noted, Notes, notes_on
from engine.view.journal import ClueRecord, Happening, ItemRecord, Journal, Moment, Occasion, PromiseRecord
from engine.view.log import date_at, summary
from engine.view.staging import clock_face, cover, place_name

VERSION = 1
_PICTURE, _NOTES = "picture", "notes"
_MOST_TURNS, _MOST_MOMENTS = 2000, 60


class _Entry(View):
    when: Occasion
    notes: Notes


def note_down(connection: Connection, book: Book, saved: SavedNode, before: State, state: State) -> None:
    """A picture is noted only where it changes, and most turns leave nothing at all."""
    picture = cover(book, state)
    # This book cannot say what the picture was under another, such as that of an ending now left behind.
    is_a_new_book = saved.node.kind == "adoption" or before.story.time_mode != state.story.time_mode
    if saved.parent is None or is_a_new_book or picture != cover(book, before):
        annotate(connection, saved.id, _PICTURE, VERSION, (picture or "").encode())
    if notes := notes_on(book, before, saved.node, state):
        when = Occasion(
            node=str(saved.id),
            time=clock_face(state.stage.time),
            place=place_name(book, state),
            picture=picture,
            summary=summary(book, saved.node),
            on=date_at(state),
        )
        entry = _Entry(when=when, notes=notes)
        annotate(connection, saved.id, _NOTES, VERSION, entry.model_dump_json().encode())


def catch_up(connection: Connection, book_at: Callable[[State], Book], story: str) -> None:
    """For a story that was played before these notes were kept, or kept in another way."""
    for saved, before, state in paths.every_sound_node(connection, story):
        note_down(connection, book_at(state), saved, before, state)
    stories.change(connection, story, chronicled=VERSION)


def is_readable(connection: Connection, story: str) -> bool:
    with suppress(ValueError, AttributeError):
        picture_changes(connection, story)
        for body in annotations_in(connection, story, _NOTES, VERSION).values():
            _Entry.model_validate_json(body)
        return True
    return False


def drop(connection: Connection, story: str) -> None:
    """They are made again when the story is next opened."""
    drop_annotations(connection, story, (_NOTES, _PICTURE))
    stories.change(connection, story, chronicled=0)


def picture_changes(connection: Connection, story: str) -> dict[int, MediaRef | None]:
    """By node. Any other node has its parent's picture."""
    changes = annotations_in(connection, story, _PICTURE, VERSION)
    return {node: body.decode() or None for node, body in changes.items()}


def pictures_along(connection: Connection, position: Position) -> Callable[[int], MediaRef | None]:
    """The picture at any depth of this branch."""
    changes = annotations_along(connection, Lineage(connection, position.here.id), _PICTURE, VERSION)
    depths, pictures = list(changes), [None, *(body.decode() or None for body in changes.values())]
    return lambda depth: pictures[bisect_right(depths, max(0, depth))]


def journal(connection: Connection, book: Book, position: Position) -> Journal:
    """Its moments are those of the book's lead."""
    view, state = player_view(book.host, position), position.state
    stored = annotations_seen_from(connection, position.here.id, _NOTES, VERSION, _MOST_TURNS)
    entries = list(_readable(reversed(stored.values())))
    items = _histories((entry.when, entry.notes.items) for entry in entries)
    clues = _histories((entry.when, entry.notes.clues) for entry in entries)
    promises = _histories((entry.when, entry.notes.promises) for entry in entries)
    at_hand = {item.id for item in (*view.belongings, *view.in_sight)}
    gone = [item_view(book, state.items.by_id[each]) for each in items if each in state.items.by_id]
    pictured = {spec.background.id: spec.picture for spec in book.item_specs.values() if spec.background}
    moments = [
        Moment(when=entry.when, changes=stirred.changes, quote=stirred.quote)
        for entry in entries
        if (stirred := entry.notes.feelings if book is book.host else entry.notes.of_guests.get(book.lead.id))
    ]
    return Journal(
        carried=tuple(ItemRecord(item=item, history=items[item.id]) for item in view.belongings),
        in_sight=tuple(ItemRecord(item=item, history=items[item.id]) for item in view.in_sight),
        gone=tuple(ItemRecord(item=item, history=items[item.id]) for item in gone if item.id not in at_hand),
        clues=tuple(
            ClueRecord(clue=clue, picture=book.media(pictured.get(clue.id)), history=clues[clue.id])
            for clue in view.clues
        ),
        promises=tuple(PromiseRecord(promise=each, history=promises[each.id]) for each in view.promises),
        moments=tuple(moments[-_MOST_MOMENTS:]),
    )


def _readable(bodies: Iterable[bytes]) -> Iterator[_Entry]:
    for body in bodies:
        with suppress(ValidationError):
            yield _Entry.model_validate_json(body)


def _histories(
    turns: Iterable[tuple[Occasion, tuple[Noted, ...]]],
) -> defaultdict[str, tuple[Happening, ...]]:
    histories: defaultdict[str, tuple[Happening, ...]] = defaultdict(tuple)
    for when, notes in turns:
        for note in notes:
            histories[note.subject] += (Happening(when=when, what=note.what, who=note.who),)
    return histories
