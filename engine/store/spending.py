"""Tokens spent on models. They were paid for, so a story's total outlasts rewinds and failed turns."""

from sqlalchemy import Connection, select
from sqlalchemy.dialects.sqlite import insert

from engine.store.tables import spending

STORY_TOTAL = 0
_COUNTS = ("requests", "sent", "cached", "received", "estimated")
Counts = dict[str, int]


def add(connection: Connection, story: str, node_id: int | None, counts: Counts) -> None:
    row = insert(spending)
    summed = row.on_conflict_do_update(
        index_elements=["story", "node"],
        set_={name: spending.c[name] + row.excluded[name] for name in _COUNTS},
    )
    for node in {STORY_TOTAL, node_id or STORY_TOTAL}:
        connection.execute(summed, {"story": story, "node": node} | counts)


def read(connection: Connection, story: str, node_id: int) -> Counts:
    wanted = select(*spending.c[_COUNTS]).where(spending.c.story == story, spending.c.node == node_id)
    return dict(connection.execute(wanted).mappings().first() or {})
