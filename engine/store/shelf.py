"""Installed packs and their media, each addressed by its hash."""

from hashlib import sha256

from sqlalchemy import Connection, select, update
from sqlalchemy.dialects.sqlite import insert

from engine.errors import GameError
from engine.packs.pack import PackSource
from engine.store.tables import media, packs


def install(connection: Connection, source: PackSource) -> None:
    """Makes this the version that new stories use. Stories in progress keep theirs."""
    pack_id = source.pack.manifest.id
    if current_packs(connection).get(pack_id) == source.hash:
        return
    for digest, content in source.files.items():
        connection.execute(insert(media).values(hash=digest, content=content).on_conflict_do_nothing())
    row = {"hash": source.hash, "id": pack_id, "document": source.document, "current": True}
    connection.execute(insert(packs).values(row).on_conflict_do_nothing())
    connection.execute(update(packs).where(packs.c.id == pack_id).values(current=packs.c.hash == source.hash))


def current_packs(connection: Connection) -> dict[str, str]:
    """Hashes by pack id."""
    rows = connection.execute(select(packs.c.id, packs.c.hash).where(packs.c.current).order_by(packs.c.id))
    return {row.id: row.hash for row in rows}


def read_document(connection: Connection, digest: str) -> bytes:
    document = connection.scalar(select(packs.c.document).where(packs.c.hash == digest))
    return _verified(document, digest, "pack")


def read_media(connection: Connection, digest: str) -> bytes:
    content = connection.scalar(select(media.c.content).where(media.c.hash == digest))
    return _verified(content, digest, "picture or sound")


def _verified(content: object, digest: str, what: str) -> bytes:
    if not isinstance(content, bytes) or sha256(content).hexdigest() != digest:
        raise GameError("save_damaged", f"The stored {what} {digest[:12]} is missing or damaged.")
    return content
