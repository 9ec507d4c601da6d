"""Late results about a node. They are outside the hashes, and only its descendants see them."""

from sqlalchemy import Connection, and_, select
from sqlalchemy.dialects.sqlite import insert

from engine.store.tables import annotations, branches, nodes


def annotate(connection: Connection, node_id: int, kind: str, version: int, body: bytes) -> None:
    row = {"node": node_id, "kind": kind, "version": version, "body": body}
    connection.execute(insert(annotations).prefix_with("OR REPLACE"), row)


def annotation_at(connection: Connection, node_id: int, kind: str, version: int) -> bytes | None:
    key = (annotations.c.node == node_id, annotations.c.kind == kind, annotations.c.version == version)
    body = connection.scalar(select(annotations.c.body).where(*key))
    return body if isinstance(body, bytes) else None


def annotations_seen_from(
    connection: Connection, node_id: int, kind: str, version: int, limit: int
) -> dict[int, bytes]:
    """By node, nearest first."""
    lineage = select(nodes.c.branch, nodes.c.depth).where(nodes.c.id == node_id).cte(recursive=True)
    lineage = lineage.union_all(
        select(branches.c.parent, branches.c.fork_depth).where(branches.c.id == lineage.c.branch)
    )
    on_path = and_(nodes.c.branch == lineage.c.branch, nodes.c.depth <= lineage.c.depth)
    seen = (
        select(annotations.c.node, annotations.c.body)
        .select_from(lineage.join(nodes, on_path).join(annotations))
        .where(annotations.c.kind == kind, annotations.c.version == version)
        .order_by(nodes.c.depth.desc())
        .limit(limit)
    )
    return {row.node: row.body for row in connection.execute(seen)}
