"""Installed packs and their media, each addressed by its hash."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256

from sqlalchemy import Connection, delete, select, update
from sqlalchemy.dialects.sqlite import insert

from engine.errors import GameError
from engine.packs.pack import PackSource
from engine.store.paths import has_digest
from engine.store.tables import bindings, media, packs


def install(connection: Connection, source: PackSource) -> None:
    """Makes this the version that new stories use. Stories in progress keep theirs."""
    pack_id = source.pack.manifest.id
    if (former := current_hash(connection, pack_id)) == source.hash:
        return
    keep_media(connection, source.files)
    keep(connection, pack_id, source.document)
    connection.execute(update(packs).where(packs.c.id == pack_id).values(current=packs.c.hash == source.hash))
    if former:
        _sweep(connection)


def keep(connection: Connection, pack_id: str, document: bytes) -> str:
    """Stores a pack for a story to bind, without offering it for new ones. Returns its hash."""
    row = {"hash": sha256(document).hexdigest(), "id": pack_id, "document": document, "current": False}
    connection.execute(insert(packs).on_conflict_do_nothing(), row)
    return str(row["hash"])


def keep_media(connection: Connection, files: Mapping[str, bytes]) -> None:
    for digest, content in files.items():
        connection.execute(insert(media).on_conflict_do_nothing(), {"hash": digest, "content": content})


def remove(connection: Connection, pack_id: str) -> None:
    connection.execute(update(packs).where(packs.c.id == pack_id).values(current=False))
    _sweep(connection)


def _sweep(connection: Connection) -> None:
    """Drops the packs that are neither offered nor bound, and the media that no pack names."""
    connection.execute(delete(packs).where(~packs.c.current, packs.c.hash.not_in(select(bindings.c.pack))))
    if (named := media_named_by(connection.scalars(select(packs.c.document)).all())) is not None:
        for digest in set(connection.scalars(select(media.c.hash))) - named:
            connection.execute(delete(media).where(media.c.hash == digest))


def media_named_by(documents: Iterable[bytes]) -> set[str] | None:
    """None if a pack is damaged, since its pictures may be all that can be saved of it."""
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        return {digest for document in documents for digest in json.loads(document)["media"].values()}
    return None


def current_hash(connection: Connection, pack_id: str) -> str | None:
    current = select(packs.c.hash).where(packs.c.id == pack_id, packs.c.current)
    return next(map(str, connection.scalars(current).all()), None)


def bound_to(connection: Connection, story: str) -> Sequence[str]:
    return connection.scalars(select(bindings.c.pack).where(bindings.c.story == story)).all()


def current_packs(connection: Connection) -> dict[str, str]:
    """Hashes by pack id."""
    rows = connection.execute(select(packs.c.id, packs.c.hash).where(packs.c.current).order_by(packs.c.id))
    return {row.id: row.hash for row in rows}


def read_document(connection: Connection, digest: str) -> bytes:
    document = connection.scalar(select(packs.c.document).where(packs.c.hash == digest))
    return _verified(document, digest, "pack")


def has_media(connection: Connection, digest: str) -> bool:
    return connection.scalar(select(media.c.hash).where(media.c.hash == digest)) is not None


def missing_media(connection: Connection, digests: Iterable[str]) -> list[str]:
    return sorted(set(digests).difference(connection.scalars(select(media.c.hash)).all()))


def read_media(connection: Connection, digest: str) -> bytes:
    content = connection.scalar(select(media.c.content).where(media.c.hash == digest))
    return _verified(content, digest, "picture or sound")


def _verified(content: object, digest: str, what: str) -> bytes:
    if not has_digest(content, digest):
        raise GameError("save_damaged", f"The stored {what} {digest[:12]} is missing or damaged.")
    return content
