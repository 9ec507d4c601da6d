"""Which rows belong to a branch's past, told from their ids alone.

An id packs a branch, a depth and a number within the node. A branch is younger than its parent, so along any
path the ids rise, and a path is a few ranges of them.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from sqlite3 import Connection as Driver
from sqlite3 import Cursor
from typing import Any, NamedTuple, cast

from sqlalchemy import Connection

NUMBER_BITS, _DEPTH_BITS = 12, 24
LAST_NUMBER = (1 << NUMBER_BITS) - 1
_BRANCH_SHIFT, _DEPTH_MASK = NUMBER_BITS + _DEPTH_BITS, (1 << _DEPTH_BITS) - 1
_RANGES = """
WITH RECURSIVE up(branch, depth) AS (
    SELECT branch, depth FROM nodes WHERE id = ?
    UNION ALL
    SELECT parent, fork_depth FROM branches JOIN up ON id = up.branch WHERE parent < id
) SELECT branch, depth FROM up"""
_OWN_BRANCH = """
SELECT nodes.story, branch, depth, branches.parent, fork_depth
FROM nodes JOIN branches ON branches.id = branch WHERE nodes.id = ?"""
# Seeking costs about as much as stepping over this many rows.
_WORTH_A_SEEK = 64


def driver(connection: Connection) -> Driver:
    """In the same transaction. Recall reads thousands of rows, which SQLAlchemy would wrap one by one."""
    return cast(Driver, connection.connection.driver_connection)


def place_of(branch: int, depth: int) -> int:
    return branch << _BRANCH_SHIFT | depth << NUMBER_BITS


def depth_of(row_id: int) -> int:
    return row_id >> NUMBER_BITS & _DEPTH_MASK


def depths_of(row_ids: Iterable[int]) -> set[int]:
    return {row_id >> NUMBER_BITS & _DEPTH_MASK for row_id in row_ids}


def depth_in_sql(column: str) -> str:
    return f"{column} >> {NUMBER_BITS} & {_DEPTH_MASK}"


def key_of(row_id: int) -> str:
    return f"{depth_of(row_id)}.{row_id & LAST_NUMBER}"


class _Ranges(NamedTuple):
    """The way from the root to a branch."""

    story: str
    branches: list[int]
    forks: dict[int, int]
    """The last depth on each but itself."""


def _ranges(connection: Connection, node_id: int) -> tuple[_Ranges, int]:
    """With the node's depth. Every regenerated turn adds a branch, so the last answer is built on."""
    story, branch, depth, parent, fork_depth = driver(connection).execute(_OWN_BRANCH, [node_id]).fetchone()
    known: _Ranges = connection.info.get(__name__) or _Ranges(story, [], {})
    above = bisect_right(known.branches, parent or 0)
    if parent is None:
        forks = {}
    elif story == known.story and above and known.branches[above - 1] == parent:
        if known.branches[above:] == [branch] and known.forks[parent] == fork_depth:
            return known, depth
        forks = dict(islice(known.forks.items(), above - 1)) | {parent: fork_depth}
    else:
        forks = dict(reversed(driver(connection).execute(_RANGES, [node_id]).fetchall()[1:]))
    connection.info[__name__] = ranges = _Ranges(story, [*forks, branch], forks)
    return ranges, depth


class Lineage:
    """Of one node, from the root."""

    def __init__(self, connection: Connection, node_id: int) -> None:
        self.node = node_id
        (_, self._branches, forks), self.depth = _ranges(connection, node_id)
        self._last_depths = forks.copy()
        self._last_depths[self._branches[-1]] = self.depth
        self._depths = list(self._last_depths.values())

    def __contains__(self, row_id: int) -> bool:
        return row_id >> NUMBER_BITS & _DEPTH_MASK <= self._last_depths.get(row_id >> _BRANCH_SHIFT, -1)

    def at(self, depth: int) -> int:
        """The first id of the node at this depth."""
        return place_of(self._branches[bisect_left(self._depths, depth)], depth)

    def branch_at(self, depth: int) -> int:
        return self.at(depth) >> _BRANCH_SHIFT

    def find(self, key: str) -> int | None:
        depth, _, number = key.partition(".")
        if not (key.isascii() and len(key) < 20 and depth.isdecimal() and number.isdecimal()):
            return None
        return (
            self.at(int(depth)) + int(number)
            if int(depth) <= self.depth and int(number) <= LAST_NUMBER
            else None
        )

    def descending(
        self, rows_between: Callable[[int, int], Cursor], below: int | None = None
    ) -> Iterator[Sequence[Any]]:
        """Of rows that come by falling id, the id first. A long run of another branch's is jumped over."""
        low, last_depths = self.at(0), self._last_depths
        high: int | None = self.at(self.depth) + LAST_NUMBER if below is None else below - 1
        while high is not None:
            with closing(rows_between(low, high)) as rows:
                high, strangers = None, 0
                for row in rows:
                    row_id = row[0]
                    if row_id >> NUMBER_BITS & _DEPTH_MASK <= last_depths.get(row_id >> _BRANCH_SHIFT, -1):
                        strangers = 0
                        yield row
                    elif (strangers := strangers + 1) > _WORTH_A_SEEK:
                        below_it = bisect_right(self._branches, row_id >> _BRANCH_SHIFT) - 1
                        high = place_of(self._branches[below_it], self._depths[below_it]) + LAST_NUMBER
                        break
