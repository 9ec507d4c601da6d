"""Replays a story without trusting or writing a checkpoint."""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import Connection, select

from engine.errors import GameError
from engine.state.node import SavedNode
from engine.state.reducer import State
from engine.store import paths
from engine.store.tables import nodes
from engine.store.tables import stories as story_rows


def story_ids(connection: Connection) -> list[str]:
    return list(connection.scalars(select(story_rows.c.id)))


def replayed(connection: Connection, story: str) -> Iterator[tuple[SavedNode, State, State] | None]:
    """Each node between its two states, from the root alone. It stops at damage; a newer turn is None."""
    children = Counter(connection.scalars(select(nodes.c.parent).where(nodes.c.story == story)))
    # Only the states that some child has yet to start from are held.
    above: dict[int | None, tuple[str, State]] = {None: ("", State())}
    for row in connection.execute(select(nodes).where(nodes.c.story == story).order_by(nodes.c.id)):
        if row.parent not in above or not isinstance(row.depth, int):
            continue
        children[row.parent] -= 1
        parent_hash, before = above[row.parent] if children[row.parent] else above.pop(row.parent)
        try:
            saved = paths.verified_node(row, parent_hash)
        except GameError as error:
            if error.code == "save_too_new":
                yield None
            continue
        state = saved.node.applied_to(before)
        if children[saved.id]:
            above[saved.id] = saved.hash, state
        yield saved, before, state
