"""Reads a whole save file and says what is wrong with it."""

from collections.abc import Iterator

from sqlalchemy import Connection, select

from engine.errors import GameError
from engine.packs.pack import parse_pack
from engine.store.paths import verified_node
from engine.store.shelf import read_document, read_media
from engine.store.tables import nodes, packs, stories


def find_damage(connection: Connection) -> Iterator[str]:
    for (verdict,) in connection.exec_driver_sql("PRAGMA integrity_check").all():
        if verdict != "ok":
            yield str(verdict)
    for table, *_ in connection.exec_driver_sql("PRAGMA foreign_key_check").all():
        yield f"A row of {table} refers to something that is missing."
    without_place = select(stories.c.title).where(
        ~select(nodes).where(nodes.c.id == stories.c.current_node, nodes.c.story == stories.c.id).exists()
    )
    for title in connection.scalars(without_place).all():
        yield f"The turn where “{title}” was left is missing."

    above = nodes.alias()
    every_node = select(nodes, above.c.hash.label("parent_hash")).outerjoin(
        above, above.c.id == nodes.c.parent
    )
    for row in connection.execute(every_node):
        try:
            verified_node(row, row.parent_hash or "")
        except GameError as error:
            yield error.message
    for digest in connection.scalars(select(packs.c.hash)).all():
        try:
            for file_hash in parse_pack(read_document(connection, digest)).media.values():
                read_media(connection, file_hash)
        except GameError as error:
            yield error.message
