"""The runs of turns between a scene's ends and sleeps. Chapters are made of them."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from engine.store.lineage import Lineage, driver
from engine.store.memories import Place, seconds_of, time_of

_COLUMNS = "at, first_depth, last_depth, began, ended, heading, title, highlight"


class Stretch(NamedTuple):
    first_depth: int
    last_depth: int
    began: datetime
    ended: datetime
    heading: str
    """The plot's own chapter, if it names one."""
    title: str = ""
    """A model's, of what the player witnessed."""
    highlight: int | None = None
    """The memory that stood out."""


def put(connection: Connection, place: Place, stretch: Stretch) -> None:
    first, last, began, ended, *rest = stretch
    driver(connection).execute(
        f"INSERT OR REPLACE INTO stretches (node, {_COLUMNS}) VALUES (?{', ?' * 8})",
        (place.node, place.at, first, last, seconds_of(began), seconds_of(ended), *rest),
    )


def newest(connection: Connection, lineage: Lineage) -> Iterator[Stretch]:
    query = f"SELECT {_COLUMNS} FROM stretches WHERE at BETWEEN ? AND ? ORDER BY at DESC"
    for _, first, last, began, ended, *rest in lineage.descending(
        lambda *ends: driver(connection).execute(query, ends)
    ):
        yield Stretch(first, last, time_of(began), time_of(ended), *rest)
