"""The rows of memory and their search index. Every read is through a `Lineage`."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import Connection

from engine.language.details import Detail
from engine.language.keywords import label
from engine.mind.fading import GONE, Mark, MarkKind
from engine.mind.relevance import Glimpse
from engine.mind.traces import Trace
from engine.store.derived import MEMORY_TABLES, OF_STORY
from engine.store.lineage import LAST_NUMBER, Lineage, depth_in_sql, depth_of, driver

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TRACE = "id, node, source, form, speaker, witnesses, text, time, place, felt, mood, deed, salience"
_MOST_SLOTS = 6
LINES_GLIMPSED = 32
"""Of one node. Only a backstory has more."""
_LISTED = "IN (SELECT value FROM json_each(?))"


class Place(NamedTuple):
    """The node that a row is written for. Only its descendants see the row."""

    story: str
    node: int
    at: int


class Stored(NamedTuple):
    id: int
    node: int
    trace: Trace


class Indexed(NamedTuple):
    trace: Trace
    terms: Sequence[str]
    asks: bool
    says_when: bool


class Words(NamedTuple):
    id: int
    speaker: str
    text: str
    was_heard: int


class Known(NamedTuple):
    memory: int
    detail: Detail


def seconds_of(time: datetime) -> int:
    return int((time - _EPOCH).total_seconds())


def time_of(seconds: int) -> datetime:
    return _EPOCH + timedelta(0, seconds)


def add(connection: Connection, place: Place, memories: Sequence[Indexed]) -> None:
    rows = [
        (
            *(place.at + trace.number, place.node, trace.source, trace.form, trace.speaker),
            *(f" {' '.join(trace.witnesses)} ", trace.text, seconds_of(trace.time), trace.place),
            *(trace.felt, trace.mood, trace.deed, trace.salience, " ".join(terms), asks, says_when),
        )
        for trace, terms, asks, says_when in memories
    ]
    columns = f"{_TRACE}, terms, asks, says_when"
    driver(connection).executemany(f"INSERT INTO memories ({columns}) VALUES (?{', ?' * 15})", rows)
    indexed = [(row[0], row[-3]) for row in rows]
    driver(connection).executemany("INSERT INTO memory_search (rowid, terms) VALUES (?, ?)", indexed)


def mark(connection: Connection, place: Place, memory: int, who: str, what: Mark) -> None:
    driver(connection).execute(
        "INSERT OR REPLACE INTO memory_marks (memory, at, who, kind, node, time, text)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        (memory, place.at, who, what.kind, place.node, seconds_of(what.time), what.text),
    )


def add_detail(connection: Connection, place: Place, memory: int, detail: Detail) -> None:
    driver(connection).execute(
        "INSERT OR IGNORE INTO memory_details (at, memory, node, slot, kind, about, value, gone)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (place.at, memory, place.node, *detail),
    )


def missed_by(who: str) -> str:
    """The term under which what `who` did not witness is filed."""
    return label(f"x{who.encode().hex()}")


def holding(
    connection: Connection, lineage: Lineage, terms: Sequence[str], limit: int, who: str | None = None
) -> list[int]:
    """The newest memories that hold every one of the terms, of those that `who` of the company witnessed."""
    match = f'({all_of(terms)}) NOT "{missed_by(who)}"' if who else all_of(terms)
    return list(islice(matching(connection, lineage, match), limit))


def all_of(terms: Sequence[str]) -> str:
    """As a query of the index, in which no term can be syntax."""
    return " AND ".join('"{}"'.format(term.replace('"', "")) for term in terms)


def matching(connection: Connection, lineage: Lineage, match: str, below: int | None = None) -> Iterator[int]:
    """The newest first."""
    query = (
        "SELECT rowid FROM memory_search WHERE memory_search MATCH ? AND rowid BETWEEN ? AND ?"
        " ORDER BY rowid DESC"
    )
    rows = lineage.descending(lambda *ends: driver(connection).execute(query, (match, *ends)), below)
    return (row[0] for row in rows)


def glimpses(
    connection: Connection, lineage: Lineage, who: str, depths: Iterable[int], others: Iterable[int]
) -> list[Glimpse]:
    """What `who` witnessed of the first lines at these depths and of these other ids, in order."""
    columns = f"m.id, {depth_in_sql('m.id')}, speaker, time, terms, asks, says_when, text"
    rows = driver(connection).execute(
        f"SELECT {columns} FROM json_each(?1) AS turn"
        f" JOIN memories AS m ON m.id BETWEEN turn.value AND turn.value + {LINES_GLIMPSED - 1}"
        f" WHERE instr(witnesses, ?2) UNION ALL SELECT {columns} FROM memories AS m"
        " WHERE id IN (SELECT value FROM json_each(?3)) AND instr(witnesses, ?2)",
        (
            json.dumps([lineage.at(depth) for depth in depths if 0 <= depth <= lineage.depth]),
            f" {who} ",
            json.dumps([each for each in others if each & LAST_NUMBER >= LINES_GLIMPSED and each in lineage]),
        ),
    )
    return list(map(Glimpse._make, sorted(rows)))


def read(connection: Connection, ids: Iterable[int]) -> dict[int, Stored]:
    rows = driver(connection).execute(
        f"SELECT {_TRACE} FROM memories WHERE id {_LISTED}", [json.dumps(list(ids))]
    )
    return {row[0]: _stored(row) for row in rows}


def words_of(connection: Connection, ids: Iterable[int], who: str) -> list[Words]:
    query = f"SELECT id, speaker, text, instr(witnesses, ?) FROM memories WHERE id {_LISTED}"
    return list(map(Words._make, driver(connection).execute(query, (f" {who} ", json.dumps(list(ids))))))


def newest(connection: Connection, lineage: Lineage, below: int | None = None) -> Iterator[Stored]:
    query = f"SELECT {_TRACE} FROM memories WHERE id BETWEEN ? AND ? ORDER BY id DESC"
    return map(_stored, lineage.descending(lambda *ends: driver(connection).execute(query, ends), below))


def marks_on(connection: Connection, lineage: Lineage, who: str, ids: Iterable[int]) -> dict[int, list[Mark]]:
    """Oldest first."""
    rows = driver(connection).execute(
        f"SELECT memory, at, kind, time, text FROM memory_marks WHERE memory {_LISTED} AND who = ?"
        " ORDER BY memory, at",
        (json.dumps(list(ids)), who),
    )
    marks = defaultdict(list)
    for memory, at, kind, time, text in rows:
        if at in lineage:
            marks[memory].append(Mark(kind, depth_of(at), time_of(time), text))
    return marks


def habits_among(connection: Connection, lineage: Lineage, who: str, ids: Iterable[int]) -> dict[int, int]:
    """How often each had been said when it was last found to be a habit."""
    # The plus keeps SQLite off the index of all her habits.
    rows = driver(connection).execute(
        f"SELECT memory, at, text FROM memory_marks WHERE memory {_LISTED} AND +kind = 'habit' AND who = ?"
        " ORDER BY memory, at",
        (json.dumps(list(ids)), who),
    )
    return {memory: int(times) for memory, at, times in rows if at in lineage}


def marked(connection: Connection, lineage: Lineage, who: str, kind: MarkKind) -> Iterator[int]:
    """The memories with such a mark, the last marked first."""
    query = (
        "SELECT at, memory FROM memory_marks"
        " WHERE kind = ? AND who = ? AND at BETWEEN ? AND ? ORDER BY at DESC"
    )
    rows = lineage.descending(lambda *ends: driver(connection).execute(query, (kind, who, *ends)))
    return (memory for _, memory in rows)


def gone_from(connection: Connection, lineage: Lineage, who: str) -> set[int]:
    return {memory for kind in GONE for memory in marked(connection, lineage, who, kind)}


def details(connection: Connection, lineage: Lineage, who: str, slot: str | None = None) -> Iterator[Known]:
    """That `who` was told, the last learnt first."""
    in_slot = "slot = :slot AND" * (slot is not None)
    query = (
        "SELECT at, memory, slot, kind, about, value, gone FROM memory_details JOIN memories ON id = memory"
        f" WHERE {in_slot} at BETWEEN :low AND :high AND instr(witnesses, :who) ORDER BY at DESC"
    )
    values = {"slot": slot, "who": f" {who} "}
    rows = lineage.descending(
        lambda low, high: driver(connection).execute(query, values | {"low": low, "high": high})
    )
    return map(_known, rows)


def slots_from(connection: Connection, lineage: Lineage, who: str, start: str) -> list[str]:
    """The few slots that begin so and that `who` was told of on this branch, the last filled first."""
    query = (
        "SELECT at, slot FROM memory_details INDEXED BY details_by_slot JOIN memories ON id = memory"
        " WHERE slot >= ?1 AND slot < ?1 || char(1114111) AND at BETWEEN ?2 AND ?3 AND instr(witnesses, ?4)"
        " ORDER BY at DESC"
    )
    rows = driver(connection).execute(query, (start, lineage.at(0), lineage.at(lineage.depth), f" {who} "))
    return list(dict.fromkeys(slot for at, slot in rows if at in lineage))[:_MOST_SLOTS]


def details_of(connection: Connection, lineage: Lineage, ids: Iterable[int]) -> list[Known]:
    rows = driver(connection).execute(
        f"SELECT at, memory, slot, kind, about, value, gone FROM memory_details WHERE memory {_LISTED}",
        [json.dumps(list(ids))],
    )
    return [_known(row) for row in rows if row[0] in lineage]


def drop_story(connection: Connection, story: str) -> None:
    """All of it can be made again from the nodes."""
    driver(connection).execute(
        "INSERT INTO memory_search (memory_search, rowid, terms)"
        f" SELECT 'delete', id, terms FROM memories WHERE {OF_STORY}",
        [story],
    )
    for table in MEMORY_TABLES:
        driver(connection).execute(f"DELETE FROM {table} WHERE {OF_STORY}", [story])


def _stored(row: Sequence[Any]) -> Stored:
    row_id, node, source, form, speaker, witnesses, text, time, *rest = row
    where = depth_of(row_id), row_id & LAST_NUMBER
    return Stored(
        row_id,
        node,
        Trace(*where, source, form, speaker, tuple(witnesses.split()), text, time_of(time), *rest),
    )


def _known(row: Sequence[Any]) -> Known:
    _, memory, slot, kind, about, value, gone = row
    return Known(memory, Detail(slot, kind, about, value, bool(gone)))
