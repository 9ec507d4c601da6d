"""The reads behind the album: memories by turn, and counted. None of them applies the gate."""

import json
from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Connection

from engine.store.lineage import LAST_NUMBER, Lineage, driver

_IN_TURNS = (
    f"json_each(?) AS turn CROSS JOIN memories AS m ON m.id BETWEEN turn.value AND turn.value + {LAST_NUMBER}"
)


class Tally(NamedTuple):
    """Of the memories that have one source and the same witnesses, and so pass the gate together."""

    weightiest: int
    size: int


def ids_at(connection: Connection, lineage: Lineage, depths: range) -> list[int]:
    rows = driver(connection).execute(f"SELECT m.id FROM {_IN_TURNS}", [_turns(lineage, depths)])
    return sorted(row[0] for row in rows)


def tallies(connection: Connection, lineage: Lineage, depths: range, without: Collection[int]) -> list[Tally]:
    rows = driver(connection).execute(
        f"SELECT m.id, count(*), max(salience) FROM {_IN_TURNS}"
        " WHERE m.id NOT IN (SELECT value FROM json_each(?)) GROUP BY source, witnesses",
        (_turns(lineage, depths), json.dumps(list(without))),
    )
    return [Tally(row_id, count) for row_id, count, _ in rows]


def places_of(connection: Connection, nodes: Iterable[int]) -> dict[int, str]:
    """The name of the place at which each node ends."""
    query = "SELECT id, place FROM nodes WHERE id IN (SELECT value FROM json_each(?))"
    return dict(driver(connection).execute(query, [json.dumps(list(nodes))]))


def _turns(lineage: Lineage, depths: range) -> str:
    return json.dumps([lineage.at(depth) for depth in depths])
