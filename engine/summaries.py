"""Reads the summary of a story's older turns, keeping it as an annotation at every sixteenth."""

from contextlib import suppress

from pydantic import ValidationError
from sqlalchemy import Connection

from engine.packs.book import Book
from engine.state.node import SavedNode
from engine.store.annotations import annotate, annotation_at
from engine.store.paths import ancestors
from engine.turn.summary import STORED, VERSION, Summary, extended

_KIND, _EVERY = "summary", 16


def summary_through(connection: Connection, book: Book, node_id: int) -> Summary:
    """One that is missing or unreadable is made again from the nodes."""
    summary: Summary = ()
    unsummed = []
    for saved in ancestors(connection, node_id):
        if summary := _stored(connection, saved):
            break
        unsummed.append(saved)
    for saved in reversed(unsummed):
        summary = extended(book, summary, [saved])
        if saved.depth % _EVERY == 0:
            annotate(connection, saved.id, _KIND, VERSION, STORED.dump_json(summary))
    return summary


def _stored(connection: Connection, saved: SavedNode) -> Summary:
    if saved.depth % _EVERY == 0 and (body := annotation_at(connection, saved.id, _KIND, VERSION)):
        with suppress(ValidationError):
            return STORED.validate_json(body)
    return ()
