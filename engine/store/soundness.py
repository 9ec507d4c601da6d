"""Whether a save file of any format still holds the bytes that were written to it."""

import sqlite3
from collections.abc import Generator, Iterator
from contextlib import closing
from hashlib import sha256
from pathlib import Path

from engine.errors import GameError
from engine.store.failures import damaged
from engine.store.files import format_of, looking_at
from engine.store.paths import node_hash

_CHAIN = (
    "SELECT node.id, node.hash, node.body, coalesce(above.hash, '')"
    " FROM nodes AS node LEFT JOIN nodes AS above ON above.id = node.parent"
)
_WITHOUT_A_PLACE = (
    "SELECT id FROM stories WHERE NOT EXISTS"
    " (SELECT 1 FROM nodes WHERE nodes.id = stories.current_node AND nodes.story = stories.id)"
)


def glance_at(path: Path) -> None:
    """Quick at any size. Refuses a file that was cut short, or whose list of stories cannot be trusted."""
    with looking_at(path) as connection:
        (page,) = connection.execute("PRAGMA page_size").fetchone()
        if path.stat().st_size % page:
            raise damaged(path, "its end is missing")
        if list(_broken_pages(connection, "(stories)")):
            raise damaged(path, "its list of stories cannot be read")


def verify(path: Path, *, copy_of: Path | None = None) -> None:
    """Reads all of it. A failure names the file that the player knows."""
    try:
        format_of(path)
        with looking_at(path) as connection, closing(faults_in(connection)) as faults:
            if fault := next(faults, None):
                raise damaged(path, fault)
    except GameError as error:
        raise GameError(error.code, error.message.replace(str(path), str(copy_of or path))) from error


def faults_in(connection: sqlite3.Connection) -> Generator[str, None, None]:
    """None of them quotes a story."""
    yield from _broken_pages(connection)
    for table in dict.fromkeys(row[0] for row in connection.execute("PRAGMA foreign_key_check")):
        yield f"A row of {table} refers to something that is missing."
    for (story,) in connection.execute(_WITHOUT_A_PLACE).fetchall():
        yield f"The turn where story {story} was left is missing."
    for node, digest, body, above in connection.execute(_CHAIN):
        if not (isinstance(body, bytes) and isinstance(above, str) and node_hash(above, body) == digest):
            yield f"Turn {node} has changed since it was saved."
    for what, stored in (("pack", "document FROM packs"), ("picture or sound", "content FROM media")):
        for digest, content in connection.execute(f"SELECT hash, {stored}"):
            if not isinstance(content, bytes) or sha256(content).hexdigest() != digest:
                yield f"The stored {what} {digest!s:.12} is damaged."


def _broken_pages(connection: sqlite3.Connection, within: str = "") -> Iterator[str]:
    for (verdict,) in connection.execute(f"PRAGMA integrity_check{within}").fetchall():
        if verdict != "ok":
            yield " ".join(str(verdict).removeprefix("*** in database main ***").split())[:200]
