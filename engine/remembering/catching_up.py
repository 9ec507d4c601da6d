"""Gives a story the memories of turns that were played before they were kept, or kept in another way."""

from collections.abc import Callable
from datetime import datetime
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from engine.lazy import LazyModule
from engine.packs.book import Book
from engine.state.reducer import State
from engine.store import paths, stories

if TYPE_CHECKING:
    from engine.remembering import consolidating, writing
    from engine.store import memories
else:
    consolidating = LazyModule("engine.remembering.consolidating")
    writing = LazyModule("engine.remembering.writing")
    memories = LazyModule("engine.store.memories")

VERSION = 1
"""Raise it when the rows or the index change. Keys must stay as they are, since events name them."""
TURNS_AT_ONCE = 256


def is_behind(connection: Connection, story: str) -> bool:
    row = stories.read(connection, story)
    return row.remembered != VERSION or row.remembered_to is not None


def catch_up(connection: Connection, story: str, book_at: Callable[[State], Book], now: datetime) -> None:
    while is_behind(connection, story):
        take_a_step(connection, story, book_at, now)


def take_a_step(connection: Connection, story: str, book_at: Callable[[State], Book], now: datetime) -> float:
    """Returns the share of the story that is done. Each step may be a transaction of its own."""
    if not is_behind(connection, story):
        return 1
    row = stories.read(connection, story)
    if not (after := row.remembered_to if row.remembered == VERSION else 0):
        memories.drop_story(connection, story)
    everything = paths.node_ids_of(connection, story)
    waiting = [node for node in everything if node > after]
    some, left = waiting[:TURNS_AT_ONCE], len(waiting[TURNS_AT_ONCE:])
    for saved, before, state in paths.every_sound_node(connection, story, some):
        writing.remember(connection, book_at(state), story, saved, before, state)
    consolidating.run_within(connection, now)
    stories.change(connection, story, remembered=VERSION, remembered_to=some[-1] if left else None)
    return 1 - left / len(everything) if left else 1
