"""Grows a story's tree, and lists what is in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Join, Row, and_, bindparam, select
from sqlalchemy.dialects.sqlite import insert

from engine.errors import GameError
from engine.rules.story import PackBound
from engine.state.node import Node, Position, SavedNode
from engine.state.reducer import State
from engine.store.lineage import Lineage, driver
from engine.store.paths import RECENT_NODES, keep_checkpoint, node_hash
from engine.store.tables import bindings, branches, nodes, packs, stories

_LISTED = [
    nodes.c[name] for name in ("id", "parent", "branch", "depth", "summary", "time", "place", "ending")
]
_LISTING = select(*_LISTED).where(nodes.c.id == bindparam("node"))
_LISTING_AT = select(*_LISTED).where(
    nodes.c.branch == bindparam("branch"), nodes.c.depth == bindparam("depth")
)
# Plain SQL, since an import runs it for every message and RETURNING would flush the search index each time.
_BRANCH_OF = """
SELECT branch,
    EXISTS (SELECT 1 FROM nodes AS later WHERE later.branch = nodes.branch AND later.depth = nodes.depth + 1)
FROM nodes WHERE nodes.id = ?"""
_ADD_BRANCH = "INSERT INTO branches (story, parent, fork_depth) VALUES (?, ?, ?)"
_WRITTEN = [column.name for column in nodes.c if column.name != "id"]
_ADD_NODE = f"INSERT INTO nodes ({', '.join(_WRITTEN)}) VALUES (:{', :'.join(_WRITTEN)})"


@dataclass(frozen=True)
class Caption:
    """How a node is listed."""

    summary: str
    time: str
    place: str
    ending: str | None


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
    node_id = driver(connection).execute(_ADD_NODE, row | vars(caption)).lastrowid or 0
    saved = SavedNode(node_id, above.id if above else None, depth, digest, node)
    for recorded in node.events:
        if isinstance(recorded.event, PackBound):
            bound = {"story": story, "pack": recorded.event.hash}
            connection.execute(insert(bindings).on_conflict_do_nothing(), bound)
    keep_checkpoint(connection, saved, state)
    if parent is None:
        return Position(story, (saved,), State(), state)
    return Position(story, (*parent.recent, saved)[-RECENT_NODES:], parent.state, state)


def _branch_under(connection: Connection, story: str, above: SavedNode | None) -> int:
    """A node's first child stays on its branch. Any other starts a new one."""
    parent, fork_depth = None, -1
    if above:
        parent, goes_on = driver(connection).execute(_BRANCH_OF, [above.id]).fetchone()
        if not goes_on:
            return int(parent)
        fork_depth = above.depth
    return driver(connection).execute(_ADD_BRANCH, (story, parent, fork_depth)).lastrowid or 0


def find_node(connection: Connection, story: str, node: str) -> int:
    # SQLite's integers end at 19 digits.
    if node.isascii() and node.isdecimal() and len(node) < 19:
        wanted = select(nodes.c.id).where(nodes.c.id == int(node), nodes.c.story == story)
        if connection.scalar(wanted) is not None:
            return int(node)
    raise GameError("unknown_node", "This story has no node with that id.")


def list_nodes(
    connection: Connection, story: str, limit: int, before: int | None
) -> Sequence[Row[*tuple[Any, ...]]]:
    """The newest `limit` nodes of all branches, oldest first."""
    listed = select(*_LISTED).where(nodes.c.story == story).order_by(nodes.c.id.desc()).limit(limit)
    if before is not None:
        listed = listed.where(nodes.c.id < before)
    return connection.execute(listed).all()[::-1]


def all_nodes(connection: Connection, story: str) -> Sequence[Row[*tuple[Any, ...]]]:
    """Oldest first, so a parent is ahead of its children."""
    return connection.execute(select(*_LISTED).where(nodes.c.story == story).order_by(nodes.c.id)).all()


def read_listing(connection: Connection, node_id: int) -> Row[*tuple[Any, ...]]:
    return connection.execute(_LISTING, {"node": node_id}).one()


def listing_at(connection: Connection, path: Lineage, depth: int) -> Row[*tuple[Any, ...]]:
    return connection.execute(_LISTING_AT, {"branch": path.branch_at(depth), "depth": depth}).one()


def children(connection: Connection, node_id: int) -> Sequence[int]:
    """Oldest first."""
    rows = driver(connection).execute("SELECT id FROM nodes WHERE parent = ? ORDER BY id", [node_id])
    return [child for (child,) in rows]


def lineage(node_id: int) -> Join:
    """The nodes from the root to this one, found by ranges of branch and depth rather than one by one."""
    ranges = select(nodes.c.branch, nodes.c.depth).where(nodes.c.id == node_id).cte(recursive=True)
    # A parent is always the older. Saying so ends the walk where damage has made a loop.
    forks = select(branches.c.parent, branches.c.fork_depth).where(branches.c.parent < branches.c.id)
    ranges = ranges.union_all(forks.where(branches.c.id == ranges.c.branch))
    return ranges.join(nodes, and_(nodes.c.branch == ranges.c.branch, nodes.c.depth <= ranges.c.depth))


def path_to(connection: Connection, node_id: int) -> Sequence[Row[*tuple[Any, ...]]]:
    """The root first."""
    return connection.execute(select(*_LISTED).select_from(lineage(node_id)).order_by(nodes.c.depth)).all()


def ending_nodes(connection: Connection, pack_id: str) -> Sequence[Row[*tuple[Any, ...]]]:
    """Of every story told from any version of the pack. Oldest first, but those in the bin last."""
    told_from = select(bindings.c.story).join(packs).where(packs.c.id == pack_id)
    found = select(nodes.c.id, nodes.c.story, stories.c.binned_at).join(stories)
    found = found.where(nodes.c.ending.is_not(None), nodes.c.story.in_(told_from))
    return connection.execute(found.order_by(stories.c.binned_at.is_not(None), nodes.c.id)).all()
