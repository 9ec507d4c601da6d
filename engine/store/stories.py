"""What is kept about a story outside its tree: its title, where it was left, the bin and the unsent draft."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, and_, bindparam, func, insert, select, update

from engine.errors import GameError
from engine.store.lineage import driver
from engine.store.tables import nodes, stories

_WHERE_LEFT = and_(nodes.c.id == stories.c.current_node, nodes.c.story == stories.c.id)
_STORY = select(stories).where(stories.c.id == bindparam("story"))
# Plain SQL, as is all that every turn writes.
_LEAVE_AT = """
UPDATE stories SET current_node = ?, cover = ?, daily = ?, played_at = ?,
    played_order = (SELECT max(played_order) FROM stories) + 1,
    draft = CASE draft WHEN ? THEN '' ELSE draft END
WHERE id = ?"""


def add(connection: Connection, story: str, title: str, lang: str, now: datetime) -> None:
    row = {"id": story, "title": title, "lang": lang, "played_at": now.isoformat(), "played_order": 0}
    connection.execute(insert(stories), row)


def read(connection: Connection, story: str) -> Row[*tuple[Any, ...]]:
    row = connection.execute(_STORY, {"story": story}).first()
    if row is None:
        raise GameError("unknown_story", "There is no story with that id.")
    return row


def left_at(connection: Connection, story: str) -> int:
    node_id = connection.scalar(select(nodes.c.id).join(stories, _WHERE_LEFT).where(stories.c.id == story))
    if node_id is None:
        raise GameError("save_damaged", f"The turn where story {story} was left is missing.")
    return int(node_id)


def change(connection: Connection, story: str, **values: object) -> None:
    read(connection, story)
    connection.execute(update(stories).where(stories.c.id == story).values(values))


def leave_at(
    connection: Connection,
    story: str,
    node_id: int,
    cover: str | None,
    now: datetime,
    sent: str = "",
    *,
    daily: bool,
) -> None:
    """A draft that was `sent` goes in the same transaction, so a crash cannot offer it twice."""
    driver(connection).execute(_LEAVE_AT, (node_id, cover, daily, now.isoformat(), sent, story))


def last_in_daily_life(connection: Connection) -> str | None:
    living = select(stories.c.id).where(stories.c.daily, stories.c.binned_at.is_(None))
    story = connection.scalar(living.order_by(stories.c.played_order.desc()).limit(1))
    return str(story) if story else None


def listed(connection: Connection, *, binned: bool) -> Sequence[Row[*tuple[Any, ...]]]:
    """The last played first, each with the caption of the node where it was left, if that is still there."""
    caption = [func.coalesce(nodes.c[name], "").label(name) for name in ("summary", "time", "place")]
    rows = select(stories, *caption, nodes.c.ending, func.coalesce(nodes.c.depth, 0).label("turn"))
    rows = rows.outerjoin(nodes, _WHERE_LEFT)
    rows = rows.where(stories.c.binned_at.is_not(None) if binned else stories.c.binned_at.is_(None))
    return connection.execute(rows.order_by(stories.c.played_order.desc())).all()
