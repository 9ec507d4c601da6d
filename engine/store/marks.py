"""The player's own labels on a tree: branch names and bookmarks."""

from sqlalchemy import Connection, delete, select, update
from sqlalchemy.dialects.sqlite import insert

from engine.store.tables import bookmarks, branches, nodes


def name_branch(connection: Connection, node_id: int, name: str | None) -> None:
    branch = select(nodes.c.branch).where(nodes.c.id == node_id).scalar_subquery()
    connection.execute(update(branches).where(branches.c.id == branch).values(name=name))


def branch_names(connection: Connection, story: str) -> dict[str, str]:
    named = select(branches).where(branches.c.story == story, branches.c.name.is_not(None))
    return {str(row.id): row.name for row in connection.execute(named)}


def bookmark(connection: Connection, node_id: int, label: str | None) -> None:
    connection.execute(delete(bookmarks).where(bookmarks.c.node == node_id))
    if label is not None:
        connection.execute(insert(bookmarks), {"node": node_id, "label": label})


def bookmarked(connection: Connection, story: str) -> dict[str, str]:
    # A join would tempt SQLite to walk the story's nodes, of which there are far more.
    in_story = select(nodes.c.story).where(nodes.c.id == bookmarks.c.node).scalar_subquery() == story
    return {str(row.node): row.label for row in connection.execute(select(bookmarks).where(in_story))}
