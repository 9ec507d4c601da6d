"""The rows behind recall by meaning. Only the newest `REACH` memories of a branch have or use one."""

import json
from collections.abc import Iterable, Mapping
from itertools import islice

from sqlalchemy import Connection

from engine.store.lineage import Lineage, driver

REACH = 20_000


def lacking(connection: Connection, lineage: Lineage, model: str, who: str, *, imported: bool) -> list[int]:
    """What `who` witnessed and has no row yet, the newest first."""
    query = """
    SELECT id, CASE
        WHEN EXISTS (SELECT 1 FROM memory_vectors WHERE model = ?1 AND memory = m.id) THEN 0
        WHEN NOT instr(witnesses, ?2) THEN 0
        ELSE ?3 OR (SELECT kind FROM nodes WHERE nodes.id = m.node) != 'import'
    END FROM memories AS m WHERE id BETWEEN ?4 AND ?5 ORDER BY id DESC"""
    rows = lineage.descending(
        lambda *ends: driver(connection).execute(query, (model, f" {who} ", imported, *ends))
    )
    return [memory for memory, is_wanted in islice(rows, REACH) if is_wanted]


def put(connection: Connection, model: str, vectors: Mapping[int, bytes]) -> None:
    """An empty one records that the memory has nothing to be found by."""
    driver(connection).executemany(
        "INSERT OR REPLACE INTO memory_vectors (model, memory, node, vector)"
        " SELECT ?, id, node, ? FROM memories WHERE id = ?",
        ((model, vector, memory) for memory, vector in sorted(vectors.items())),
    )


def beginnings(connection: Connection, lineage: Lineage, model: str, length: int) -> list[tuple[int, bytes]]:
    query = (
        "SELECT memory, substr(vector, 1, ?) FROM memory_vectors"
        " WHERE model = ? AND memory BETWEEN ? AND ? ORDER BY memory DESC"
    )
    rows = lineage.descending(lambda *ends: driver(connection).execute(query, (length, model, *ends)))
    return [(memory, start) for memory, start in islice(rows, REACH) if start]


def read(connection: Connection, model: str, ids: Iterable[int]) -> dict[int, bytes]:
    query = (
        "SELECT memory, vector FROM memory_vectors"
        " WHERE model = ? AND memory IN (SELECT value FROM json_each(?))"
    )
    return dict(driver(connection).execute(query, (model, json.dumps(list(ids)))))


def drop(connection: Connection, story: str, model: str) -> None:
    driver(connection).execute(
        "DELETE FROM memory_vectors WHERE model = ? AND node IN (SELECT id FROM nodes WHERE story = ?)",
        (model, story),
    )
