"""Grows a story's tree, and lists what is in it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, select, update
from sqlalchemy.dialects.sqlite import insert

from engine.errors import GameError
from engine.rules.story import PackBound
from engine.state.node import Node, Position, SavedNode
from engine.state.reducer import State
from engine.store.paths import RECENT_NODES, keep_checkpoint, node_hash
from engine.store.tables import bindings, branches, nodes, stories

_LISTED = [column for column in nodes.c if column.name != "body"]
_LAST_PLAYED = select(func.coalesce(func.max(stories.alias().c.played_order), 0)).scalar_subquery()
_LEAVE_AT = update(stories).where(stories.c.id == bindparam("story")).values(played_order=_LAST_PLAYED + 1)
_BRANCH_OF = select(branches).join(nodes).where(nodes.c.id == bindparam("node"))
_NODE_AT = select(nodes.c.id).where(
    nodes.c.branch == bindparam("branch"), nodes.c.depth == bindparam("depth")
)


@dataclass(frozen=True)
class Caption:
    """How a node is listed."""

    summary: str
    time: str
    place: str
    ending: str | None


def add_story(connection: Connection, story: str, title: str, lang: str, now: datetime) -> None:
    row = {"id": story, "title": title, "lang": lang, "played_at": now.isoformat(), "played_order": 0}
    connection.execute(insert(stories), row)


def append(
    connection: Connection, story: str, parent: Position | None, node: Node, state: State, caption: Caption
) -> Position:
    """`state` is the one that the node leads to."""
    above = parent.here if parent else None
    body = node.model_dump_json().encode()
    depth, digest = above.depth + 1 if above else 0, node_hash(above.hash if above else "", body)
    row = {
        "story": story,
        "parent": above.id if above else None,
        "branch": _branch_under(connection, story, above),
        "depth": depth,
        "hash": digest,
        "kind": node.kind,
        "body": body,
    }
    node_id = connection.execute(insert(nodes).returning(nodes.c.id), row | asdict(caption)).scalar_one()
    saved = SavedNode(node_id, above.id if above else None, depth, digest, node)
    for recorded in node.events:
        if isinstance(recorded.event, PackBound):
            bound = {"story": story, "pack": recorded.event.hash}
            connection.execute(insert(bindings).on_conflict_do_nothing(), bound)
    keep_checkpoint(connection, saved, state)
    leave_at(connection, story, node_id, node.wall_time)
    if parent is None:
        return Position(story, (saved,), State(), state)
    return Position(story, (*parent.recent, saved)[-RECENT_NODES:], parent.state, state)


def _branch_under(connection: Connection, story: str, above: SavedNode | None) -> int:
    """A node's first child stays on its branch. Any other starts a new one."""
    row: dict[str, Any] = {"story": story, "parent": None, "fork_depth": -1, "clock_offset": 0}
    if above:
        branch = connection.execute(_BRANCH_OF, {"node": above.id}).one()
        if connection.scalar(_NODE_AT, {"branch": branch.id, "depth": above.depth + 1}) is None:
            return int(branch.id)
        row |= {"parent": branch.id, "fork_depth": above.depth, "clock_offset": branch.clock_offset}
    return int(connection.execute(insert(branches).returning(branches.c.id), row).scalar_one())


def leave_at(connection: Connection, story: str, node_id: int, now: datetime) -> None:
    connection.execute(_LEAVE_AT, {"story": story, "current_node": node_id, "played_at": now.isoformat()})


def current_node(connection: Connection, story: str) -> int:
    node_id = connection.scalar(select(stories.c.current_node).where(stories.c.id == story))
    if node_id is None:
        raise GameError("unknown_story", "There is no story with that id.")
    return int(node_id)


def find_node(connection: Connection, story: str, node: str) -> int:
    # SQLite's integers end at 19 digits.
    if node.isascii() and node.isdecimal() and len(node) < 19:
        wanted = select(nodes.c.id).where(nodes.c.id == int(node), nodes.c.story == story)
        if connection.scalar(wanted) is not None:
            return int(node)
    raise GameError("unknown_node", "This story has no node with that id.")


def list_stories(connection: Connection) -> Sequence[Row[Any]]:
    """The last played first, each with the caption of the node where it was left."""
    caption = (nodes.c.summary, nodes.c.time, nodes.c.place, nodes.c.ending)
    listed = select(stories, *caption).join(nodes, nodes.c.id == stories.c.current_node)
    return connection.execute(listed.order_by(stories.c.played_order.desc())).all()


def list_nodes(connection: Connection, story: str, limit: int, before: int | None) -> Sequence[Row[Any]]:
    """The newest `limit` nodes of all branches, oldest first."""
    listed = select(*_LISTED).where(nodes.c.story == story).order_by(nodes.c.id.desc()).limit(limit)
    if before is not None:
        listed = listed.where(nodes.c.id < before)
    return connection.execute(listed).all()[::-1]
