"""Which chat log a story was made from, as a fingerprint on its root."""

from sqlalchemy import Connection, select

from engine.store.annotations import annotate
from engine.store.tables import annotations, nodes, stories

_KIND = "origin"


def note(connection: Connection, root: int, fingerprint: bytes) -> None:
    annotate(connection, root, _KIND, 1, fingerprint)


def story_from(connection: Connection, fingerprint: bytes) -> str | None:
    """Unless it is in the bin."""
    noted = annotations.c.kind == _KIND, annotations.c.body == fingerprint
    made = stories.c.id.in_(select(nodes.c.story).join(annotations).where(*noted))
    story = connection.scalar(select(stories.c.id).where(made, stories.c.binned_at.is_(None)))
    return str(story) if story else None
