"""Gives a story the memories of turns that were played before they were kept, or kept in another way."""

from collections.abc import Callable
from datetime import datetime

from sqlalchemy import Connection

from engine.packs.book import Book
from engine.remembering.consolidating import run_within
from engine.remembering.writing import remember
from engine.state.reducer import State
from engine.store import memories, paths, stories

VERSION = 1
"""Raise it when the rows or the index change. Keys must stay as they are, since events name them."""


def catch_up(connection: Connection, story: str, book_at: Callable[[State], Book], now: datetime) -> None:
    memories.drop_story(connection, story)
    for saved, before, state in paths.every_sound_node(connection, story):
        remember(connection, book_at(state), story, saved, before, state)
    run_within(connection, now)
    stories.change(connection, story, remembered=VERSION)
