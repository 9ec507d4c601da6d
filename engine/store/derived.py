"""The memory tables from the outside. They are worked out from the turns, so damage there is curable."""

import sqlite3
from contextlib import closing
from pathlib import Path

MEMORY_TABLES = ("jobs", "stretches", "memory_vectors", "memory_details", "memory_marks", "memories")
OF_STORY = "node IN (SELECT id FROM nodes WHERE story = ?)"
INDEX = "memory_search"
_INDEX_PARTS = (f"{INDEX}_config", f"{INDEX}_data", f"{INDEX}_idx")
_INDEX_DEFINITION = (
    f"CREATE VIRTUAL TABLE {INDEX} USING fts5"
    "(terms, content=memories, content_rowid=id, tokenize=ascii, detail=none, columnsize=0)"
)
DERIVED = (*MEMORY_TABLES, INDEX, *_INDEX_PARTS)


def index_agrees(connection: sqlite3.Connection) -> bool:
    """With the rows. SQLite's own test counts as a write, so it is run on a copy."""
    with closing(sqlite3.connect(":memory:")) as copy, closing(sqlite3.connect(":memory:")) as trial:
        copy.execute("CREATE TABLE memories (id INTEGER PRIMARY KEY, terms)")
        copy.execute(_INDEX_DEFINITION)
        try:
            for table, columns in {"memories": "id, terms", **dict.fromkeys(_INDEX_PARTS, "*")}.items():
                rows = connection.execute(f"SELECT {columns} FROM {table}")
                copy.execute(f"DELETE FROM {table}")
                copy.executemany(
                    f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows.description))})", rows
                )
            copy.commit()
            copy.backup(trial)  # The first connection remembers the index as empty.
            trial.execute(f"INSERT INTO {INDEX} ({INDEX}, rank) VALUES ('integrity-check', 1)")
            connection.execute(f"SELECT rowid FROM {INDEX} WHERE {INDEX} MATCH 'a' LIMIT 1").fetchall()
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if getattr(error, "sqlite_errorname", "").startswith(
                ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_IOERR")
            ):
                raise
            return False
    return True


def remake_index(connection: sqlite3.Connection) -> None:
    """From the rows, within the caller's transaction. SQLite opens no index whose own tables are damaged."""
    with closing(sqlite3.connect(":memory:")) as empty:
        empty.execute(_INDEX_DEFINITION)
        for table in _INDEX_PARTS:
            rows = empty.execute(f"SELECT * FROM {table}")
            connection.execute(f"DELETE FROM {table}")
            connection.executemany(
                f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows.description))})", rows
            )
    connection.execute(f"INSERT INTO {INDEX} ({INDEX}) VALUES ('rebuild')")


def copy_without_memories(source: Path, target: Path) -> None:
    """Never reads their pages, which may be what is damaged. `source` is a draft, and is spoilt by it."""
    ours = f"FROM sqlite_master WHERE tbl_name IN ({', '.join('?' * len(DERIVED))})"
    with closing(sqlite3.connect(source)) as connection, connection:
        definitions = connection.execute(
            f"SELECT sql {ours} AND name NOT LIKE '{INDEX}%'", DERIVED
        ).fetchall()
        connection.execute("PRAGMA writable_schema=ON")
        connection.execute(f"DELETE {ours}", DERIVED)
    with closing(sqlite3.connect(source)) as connection:
        connection.execute("VACUUM INTO ?", [str(target)])
    with closing(sqlite3.connect(target)) as connection, connection:
        for (definition,) in sorted(filter(all, definitions), key=lambda row: "CREATE TABLE" not in row[0]):
            connection.execute(definition)
        connection.execute(_INDEX_DEFINITION)
        connection.execute("UPDATE stories SET remembered = 0")
