"""What is kept about a story outside its tree: its title, where it was left, the bin and the unsent draft."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, case, func, insert, select, update

from engine.errors import GameError
from engine.store.tables import nodes, stories

_LAST_PLAYED = select(func.coalesce(func.max(stories.alias().c.played_order), 0)).scalar_subquery()
_LEAVE_AT = (
    update(stories)
    .where(stories.c.id == bindparam("story"))
    .values(
        played_order=_LAST_PLAYED + 1,
        draft=case((stories.c.draft == bindparam("sent"), ""), else_=stories.c.draft),
    )
)


def add(connection: Connection, story: str, title: str, lang: str, now: datetime) -> None:
    row = {"id": story, "title": title, "lang": lang, "played_at": now.isoformat(), "played_order": 0}
    connection.execute(insert(stories), row)


def read(connection: Connection, story: str) -> Row[*tuple[Any, ...]]:
    row = connection.execute(select(stories).where(stories.c.id == story)).first()
    if row is None:
        raise GameError("unknown_story", "There is no story with that id.")
    return row


def change(connection: Connection, story: str, **values: object) -> None:
    read(connection, story)
    connection.execute(update(stories).where(stories.c.id == story).values(values))


def leave_at(
    connection: Connection, story: str, node_id: int, cover: str | None, now: datetime, sent: str = ""
) -> None:
    """A draft that was `sent` goes in the same transaction, so a crash cannot offer it twice."""
    left = {"current_node": node_id, "cover": cover, "played_at": now.isoformat()}
    connection.execute(_LEAVE_AT, {"story": story, "sent": sent, **left})


def listed(connection: Connection, *, binned: bool) -> Sequence[Row[*tuple[Any, ...]]]:
    """The last played first, each with the caption of the node where it was left."""
    caption = (nodes.c.summary, nodes.c.time, nodes.c.place, nodes.c.ending, nodes.c.depth.label("turn"))
    rows = select(stories, *caption).join(nodes, nodes.c.id == stories.c.current_node)
    rows = rows.where(stories.c.binned_at.is_not(None) if binned else stories.c.binned_at.is_(None))
    return connection.execute(rows.order_by(stories.c.played_order.desc())).all()
