"""Whether a save file of any format still holds the bytes that were written to it."""

import json
import sqlite3
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import NamedTuple, get_args

from pydantic import TypeAdapter, ValidationError

from engine.errors import GameError
from engine.rules.life import Outcome
from engine.store.derived import DERIVED, MEMORY_TABLES, index_agrees
from engine.store.failures import damaged
from engine.store.files import format_of, looking_at, tables_of
from engine.store.paths import has_digest, is_sealed

SHAPES = {
    "0001": "f224682b672b",
    "0002": "f53857f81553",
    "0003": "a7ddf8397178",
    "0004": "b62f04dac8f2",
    "0005": "d4d1d3ebbc11",
}
"""What `shape_of` gives for each format."""

# Those that SQLite makes for itself and for the search index differ between its versions.
_OURS = "own.type = 'table' AND own.name NOT LIKE 'sqlite%' AND own.name NOT LIKE 'memory_search%'"
_COLUMNS = (
    "SELECT own.name, part.name, part.type, part.[notnull], part.dflt_value, part.pk"
    " FROM sqlite_master AS own, pragma_table_info(own.name) AS part"
    f" WHERE {_OURS} ORDER BY 1, 2"
)
_REFERENCES = (
    "SELECT own.name, part.[from], part.[table], part.[to]"
    " FROM sqlite_master AS own, pragma_foreign_key_list(own.name) AS part"
    f" WHERE {_OURS} ORDER BY 1, 2"
)
_CHAIN = (
    "SELECT node.id, node.story, node.depth, node.hash, node.body, coalesce(above.hash, ''),"
    " node.depth = coalesce(above.depth + 1, 0) AND (node.branch IS above.branch"
    "  OR (branch.parent IS above.branch AND branch.fork_depth = node.depth - 1))"
    " FROM nodes AS node LEFT JOIN nodes AS above ON above.id = node.parent"
    " LEFT JOIN branches AS branch ON branch.id = node.branch"
)
_WITHOUT_A_PLACE = (
    "SELECT id FROM stories WHERE NOT EXISTS"
    " (SELECT 1 FROM nodes WHERE nodes.id = stories.current_node AND nodes.story = stories.id)"
)
_STORED_AS = {"TEXT": "text", "INTEGER": "integer", "BOOLEAN": "integer", "BLOB": "blob", "FLOAT": "real"}
# Whatever reads these makes them again if they are not right.
_CACHES = ("checkpoints", "novel_chapters")
_SECONDS = (("memories", "time"), ("memory_marks", "time"), ("stretches", "began"), ("stretches", "ended"))
_CALENDAR = datetime(1, 1, 1, tzinfo=UTC).timestamp(), datetime.max.replace(tzinfo=UTC).timestamp()
_DATES = TypeAdapter(list[datetime | None])


class UnsoundTurn(NamedTuple):
    node: int
    story: str
    depth: int
    changed: bool
    """Or else it is only out of its place."""


def glance_at(path: Path) -> None:
    """Quick at any size. Refuses a file that was cut short, or whose list of stories cannot be trusted."""
    with looking_at(path) as connection:
        (page,) = connection.execute("PRAGMA page_size").fetchone()
        if path.stat().st_size % page:
            raise damaged(path, "its end is missing")
        if fault := next(_wrong_shape(connection), None):
            raise damaged(path, fault)
        faults = (_broken_pages(connection, "(stories)"), _wrong_values(connection, "stories"))
        if next(chain(*faults, _wrong_dates(connection)), None):
            raise damaged(path, "its list of stories cannot be read")


def verify(path: Path, *, copy_of: Path | None = None) -> None:
    """Reads all of it. A failure names the file that the player knows."""
    _refuse(faults_in, path, copy_of)


def verify_structure(path: Path, *, copy_of: Path | None = None) -> None:
    """Whether it can be written to without harm, even if a turn or a picture in it has changed."""
    _refuse(_structural_faults, path, copy_of)


def faults_in(connection: sqlite3.Connection) -> Generator[str, None, None]:
    """None of them quotes a story."""
    yield from lasting_faults_in(connection)
    yield from _faults_of_memory(connection)


def has_only_its_memories_damaged(path: Path) -> bool:
    """As far as the file's structure goes. The turns in it may have changed too."""
    with looking_at(path) as connection:
        tables = [table for table in tables_of(connection) if table.isidentifier()]
        if "memories" not in tables:
            return False
        with suppress(sqlite3.DatabaseError):
            if not any(chain(_broken_pages(connection), _faults_of_memory(connection))):
                return False
        others = (_broken_pages(connection, f"({table})") for table in tables if table not in DERIVED)
        return not any(chain(_wrong_shape(connection), *others))


def unreadable_memories(connection: sqlite3.Connection) -> Iterator[str]:
    for table in MEMORY_TABLES:
        yield from _loose_references(connection, table)
        yield from _wrong_values(connection, table)
    for table, column in _SECONDS:
        beyond = f"SELECT 1 FROM {table} WHERE {column} NOT BETWEEN ? AND ? LIMIT 1"
        if connection.execute(beyond, _CALENDAR).fetchall():
            yield f"A time in {table} cannot be read."


def lasting_faults_in(connection: sqlite3.Connection) -> Generator[str, None, None]:
    """Those that making the memories again in the same file would not cure."""
    yield from _structural_faults(connection)
    tables = [table for table in tables_of(connection) if table.isidentifier() and table not in DERIVED]
    for table in tables:
        yield from _loose_references(connection, table)
    for story in without_a_place(connection):
        yield f"The turn where story {story} was left is missing."
    for turn in unsound_turns(connection):
        fault = "has changed since" if turn.changed else "is not where"
        yield f"Turn {turn.depth} of story {turn.story} {fault} it was saved."
    if unsound_errands(connection):
        yield "An errand has changed since it was saved."
    for novel in unsound_novels(connection):
        yield f"The stored novel {novel!s:.12} is damaged."
    for what, stored in (("pack", "document, id FROM packs"), ("picture or sound", "content, '' FROM media")):
        for digest, content, name in connection.execute(f"SELECT hash, {stored}"):
            if not has_digest(content, digest) or (name and f'"{name}"'.encode() not in content):
                yield f"The stored {what} {digest!s:.12} is damaged."
    for table in tables:
        if table not in _CACHES:
            yield from _wrong_values(connection, table)
    yield from _wrong_dates(connection)
    pictures = connection.execute("SELECT CAST(body AS BLOB) FROM annotations WHERE kind = 'picture'")
    if not all(name and name.isascii() for (name,) in pictures.fetchall() if name != b""):
        yield "The name of a turn's picture cannot be read."


def unsound_turns(connection: sqlite3.Connection) -> Iterator[UnsoundTurn]:
    for node, story, depth, digest, body, above, in_place in connection.execute(_CHAIN):
        is_whole = is_sealed(body, above, digest)
        if not (is_whole and in_place):
            yield UnsoundTurn(node, story, depth, changed=not is_whole)


def without_a_place(connection: sqlite3.Connection) -> list[str]:
    """The stories that lack the turn where they were left."""
    return [story for (story,) in connection.execute(_WITHOUT_A_PLACE).fetchall()]


def unsound_errands(connection: sqlite3.Connection) -> list[tuple[str, int]]:
    """Each as a table and a row."""
    if "errands" not in tables_of(connection):
        return []
    rows = connection.execute("SELECT rowid, id, seal, body FROM errands").fetchall()
    changed = (row for row, key, seal, body in rows if not is_sealed(body, key, seal))
    unknown = connection.execute(
        "SELECT rowid FROM errand_outcomes WHERE outcome NOT IN (?, ?, ?)", get_args(Outcome)
    )
    return [*(("errands", row) for row in changed), *(("errand_outcomes", row) for (row,) in unknown)]


def unsound_novels(connection: sqlite3.Connection) -> list[str]:
    if "novels" not in tables_of(connection):
        return []
    rows = connection.execute("SELECT id, seal, body FROM novels").fetchall()
    return [row[0] for row in rows if not _is_whole_novel(connection, *row)]


def shape_of(connection: sqlite3.Connection) -> str:
    """Of the tables as SQLite understands them, however their definitions were spelt."""
    parts = [connection.execute(query).fetchall() for query in (_COLUMNS, _REFERENCES)]
    return sha256(ascii(parts).encode()).hexdigest()[:12]


def _refuse(
    find: Callable[[sqlite3.Connection], Generator[str, None, None]], path: Path, copy_of: Path | None
) -> None:
    try:
        format_of(path)
        glance_at(path)
        with looking_at(path) as connection, closing(find(connection)) as faults:
            if fault := next(faults, None):
                raise damaged(path, fault)
    except GameError as error:
        raise GameError(error.code, error.message.replace(str(path), str(copy_of or path))) from error


def _is_whole_novel(connection: sqlite3.Connection, novel: object, seal: object, body: object) -> bool:
    if not is_sealed(body, novel, seal):
        return False

    def sound(table: str, key: str) -> set[object]:
        rows = connection.execute(f"SELECT {key}, hash, content FROM {table} WHERE novel = ?", [novel])
        return {name for name, digest, content in rows if has_digest(content, digest)}

    volumes = json.loads(body)["volumes"]
    pictures = {each["file"] for volume in volumes for each in volume["illustrations"]}
    has_texts = sound("novel_texts", "volume") == set(range(len(volumes)))
    return has_texts and pictures <= sound("novel_pictures", "hash")


def _faults_of_memory(connection: sqlite3.Connection) -> Iterator[str]:
    if "memories" in tables_of(connection):
        yield from unreadable_memories(connection)
        if not index_agrees(connection):
            yield "The search index of the memories does not agree with them."


def _loose_references(connection: sqlite3.Connection, table: str) -> Iterator[str]:
    if connection.execute(f"PRAGMA foreign_key_check([{table}])").fetchall():
        yield f"A row of {table} refers to something that is missing."


def _structural_faults(connection: sqlite3.Connection) -> Generator[str, None, None]:
    yield from _wrong_shape(connection)
    yield from _broken_pages(connection)


def _wrong_shape(connection: sqlite3.Connection) -> Iterator[str]:
    """SQLite's own check passes a column whose name has changed by a letter."""
    (found,) = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    # That number came from an index, and a migration goes by the table.
    if shape_of(connection) != SHAPES.get(found) or list(_broken_pages(connection, "(alembic_version)")):
        yield "Its tables are not those of its format."


def _broken_pages(connection: sqlite3.Connection, within: str = "") -> Iterator[str]:
    for (verdict,) in connection.execute(f"PRAGMA integrity_check{within}").fetchall():
        # Only some versions of SQLite look into the search index here. `index_agrees` does in all.
        if verdict != "ok" and "fts5" not in str(verdict).lower():
            yield " ".join(str(verdict).removeprefix("*** in database main ***").split())[:200]


def _wrong_values(connection: sqlite3.Connection, table: str) -> Iterator[str]:
    """One of the wrong type, or text that is not UTF-8."""
    columns = connection.execute("SELECT name, type FROM pragma_table_info(?)", [table]).fetchall()
    known = [(name, _STORED_AS[kind]) for name, kind in columns if kind in _STORED_AS and name.isidentifier()]
    wrong = " OR ".join(f"typeof([{name}]) NOT IN ('{kind}', 'null')" for name, kind in known) or "0"
    texts = "".join(f", CAST([{name}] AS BLOB)" for name, kind in known if kind == "text")
    for is_wrong, *values in connection.execute(f"SELECT {wrong}{texts} FROM [{table}]"):
        text = b" ".join(filter(None, values))
        if is_wrong or text.decode(errors="ignore").encode() != text:
            yield f"A value in {table} cannot be read."
            return


def _wrong_dates(connection: sqlite3.Connection) -> Iterator[str]:
    columns = connection.execute("SELECT name FROM pragma_table_info('stories') WHERE name GLOB '*_at'")
    for (column,) in columns.fetchall():
        try:
            _DATES.validate_python(
                [date for (date,) in connection.execute(f"SELECT [{column}] FROM stories")]
            )
        except ValidationError:
            yield "A date in the list of stories cannot be read."
