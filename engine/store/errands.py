"""The player's errands. They are outside the tree, so that no rewind drops one."""

from collections.abc import Callable

from sqlalchemy import Connection, delete, func, insert, select

from engine.errors import GameError
from engine.life.errands import Errand
from engine.rules.life import ErrandSettled
from engine.store.lineage import driver
from engine.store.paths import node_hash
from engine.store.tables import errand_outcomes, errands

_KEPT_CLOSED, _KEPT_OUTCOMES = 60, 3
_ALL = select(errands.c.id, errands.c.seal, errands.c.body)
_OUTCOMES = "SELECT id, text, outcome FROM errand_outcomes WHERE story = ? ORDER BY id"
_LAST_CLOSED = select(func.coalesce(func.max(errands.c.closed), 0))


def read_all(connection: Connection) -> list[Errand]:
    return [_parsed(*row) for row in driver(connection).execute("SELECT id, seal, body FROM errands")]


def change(connection: Connection, key: str, edit: Callable[[Errand | None], Errand | None]) -> None:
    row = connection.execute(_ALL.where(errands.c.id == key)).first()
    if errand := edit(_parsed(*row) if row else None):
        put(connection, errand)
    else:
        connection.execute(delete(errands).where(errands.c.id == key))


def put(connection: Connection, errand: Errand) -> None:
    order = (connection.scalar(_LAST_CLOSED) or 0) + 1 if errand.closed else None
    body = errand.model_dump_json(exclude_defaults=True).encode()
    row = {
        "id": errand.id,
        "story": errand.story,
        "closed": order,
        "seal": node_hash(errand.id, body),
        "body": body,
    }
    connection.execute(insert(errands).prefix_with("OR REPLACE"), row)
    if order:
        connection.execute(delete(errands).where(errands.c.closed <= order - _KEPT_CLOSED))


def add_outcome(connection: Connection, story: str, settled: ErrandSettled) -> None:
    """For the story's next turn, since only a turn may change her feelings."""
    connection.execute(
        insert(errand_outcomes), {"story": story, "text": settled.text, "outcome": settled.outcome}
    )
    drop_outcomes(connection, list(outcomes(connection, story))[:-_KEPT_OUTCOMES])


def outcomes(connection: Connection, story: str) -> dict[int, ErrandSettled]:
    rows = driver(connection).execute(_OUTCOMES, [story])
    return {key: ErrandSettled(text=text, outcome=outcome) for key, text, outcome in rows}


def drop_outcomes(connection: Connection, keys: list[int]) -> None:
    if keys:
        connection.execute(delete(errand_outcomes).where(errand_outcomes.c.id.in_(keys)))


def _parsed(key: str, seal: str, body: bytes) -> Errand:
    """One changed digit would be a reminder at the wrong time."""
    if node_hash(key, body) != seal:
        raise GameError("save_damaged", "An errand has changed since it was saved.")
    return Errand.model_validate_json(body)
