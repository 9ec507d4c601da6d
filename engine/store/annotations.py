"""Late results about a node. They are outside the hashes, and only its descendants see them."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, select

from engine.store.lineage import Lineage, driver, place_of
from engine.store.tables import annotations, nodes
from engine.store.tree import lineage


def annotate(connection: Connection, node_id: int, kind: str, version: int, body: bytes) -> None:
    driver(connection).execute(
        "INSERT OR REPLACE INTO annotations (node, kind, version, body) VALUES (?, ?, ?, ?)",
        (node_id, kind, version, body),
    )


def annotation_at(connection: Connection, node_id: int, kind: str, version: int) -> bytes | None:
    key = (annotations.c.node == node_id, annotations.c.kind == kind, annotations.c.version == version)
    body = connection.scalar(select(annotations.c.body).where(*key))
    return body if isinstance(body, bytes) else None


def annotations_seen_from(
    connection: Connection, node_id: int, kind: str, version: int, limit: int
) -> dict[int, bytes]:
    """By node, nearest first."""
    seen = (
        select(annotations.c.node, annotations.c.body)
        .select_from(lineage(node_id).join(annotations))
        .where(annotations.c.kind == kind, annotations.c.version == version)
        .order_by(nodes.c.depth.desc())
        .limit(limit)
    )
    return {row.node: row.body for row in connection.execute(seen)}


def annotations_along(connection: Connection, path: Lineage, kind: str, version: int) -> dict[int, bytes]:
    """By depth, from the root. Of a kind that few nodes have, so the path itself is not walked."""
    rows = driver(connection).execute(
        "SELECT depth, branch, annotations.body FROM annotations CROSS JOIN nodes ON id = node"
        " WHERE annotations.kind = ? AND version = ?",
        (kind, version),
    )
    return dict(sorted((depth, body) for depth, branch, body in rows if place_of(branch, depth) in path))


def annotations_in(connection: Connection, story: str, kind: str, version: int) -> dict[int, bytes]:
    """By node, on every branch."""
    found = select(annotations.c.node, annotations.c.body).join(nodes).where(nodes.c.story == story)
    found = found.where(annotations.c.kind == kind, annotations.c.version == version)
    return {row.node: row.body for row in connection.execute(found)}


def drop_annotations(connection: Connection, story: str, kinds: Sequence[str]) -> None:
    its_nodes = annotations.c.node.in_(select(nodes.c.id).where(nodes.c.story == story))
    connection.execute(delete(annotations).where(its_nodes, annotations.c.kind.in_(kinds)))
