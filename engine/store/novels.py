"""Novels as bytes: each one's JSON, its volumes' texts, its pictures, and the cache of its chapters."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection, LargeBinary, Text, cast, delete, func, literal_column, select, update
from sqlalchemy.dialects.sqlite import insert

from engine.errors import GameError
from engine.store.paths import has_digest, is_sealed, node_hash
from engine.store.tables import bindings, novel_chapters, novel_pictures, novel_texts, novels, packs


class Kept(NamedTuple):
    body: bytes
    seal: str
    texts: tuple[str, ...]
    """The hash of each volume's."""


def titles(connection: Connection) -> dict[str, str]:
    """By id, the first added first. A damaged novel still has one."""
    title = cast(novels.c.title, LargeBinary)
    rows = connection.execute(select(novels.c.id, title).order_by(literal_column("rowid")))
    return {novel: written.decode(errors="replace") for novel, written in rows}


def pack_prefix(novel: str) -> str:
    return f"novel-{novel}-"


def titles_by_story(connection: Connection) -> dict[str, str]:
    """Of the novel that each story's lead is from, while that is on the shelf."""
    if not (known := titles(connection)):
        return {}
    document = cast(packs.c.document, Text)
    joined = select(bindings.c.story, func.json_extract(document, "$.manifest")).join_from(bindings, packs)
    found = {}
    for story, written in connection.execute(joined.where(func.json_valid(document))).all():
        with suppress(ValueError, KeyError, TypeError):
            manifest = json.loads(written)
            own = [pack for pack in manifest["parts"] if pack not in manifest.get("company", ())]
            for novel, title in known.items():
                if any(pack.startswith(pack_prefix(novel)) for pack in own):
                    found[story] = title
    return found


def holding(connection: Connection, text: bytes) -> str | None:
    found = select(novel_texts.c.novel).where(novel_texts.c.hash == sha256(text).hexdigest())
    return next(map(str, connection.scalars(found).all()), None)


def versions_held(connection: Connection, pack: str) -> list[str]:
    """Of a pack, in the stories that were made with it. A damaged one holds none."""
    naming_it = select(packs.c.document).where(func.instr(packs.c.document, pack.encode()) > 0)
    versions = []
    for document in connection.scalars(naming_it).all():
        with suppress(ValueError, KeyError, TypeError):
            versions.append(str(json.loads(document)["manifest"]["versions"][pack]))
    return versions


def read(connection: Connection, novel: str) -> Kept:
    row = connection.execute(select(novels.c.body, novels.c.seal).where(novels.c.id == novel)).first()
    if row is None:
        raise _unknown()
    if not is_sealed(row.body, novel, row.seal):
        raise damaged()
    hashes = select(novel_texts.c.hash).where(novel_texts.c.novel == novel).order_by(novel_texts.c.volume)
    return Kept(row.body, row.seal, tuple(connection.scalars(hashes)))


def add(connection: Connection, novel: str, title: str, body: bytes) -> None:
    connection.execute(
        insert(novels), {"id": novel, "title": title, "seal": node_hash(novel, body), "body": body}
    )


def rewrite(connection: Connection, novel: str, former_seal: str, body: bytes) -> None:
    """Only over what was read: a restore, or another game on this folder, may have come between."""
    unchanged = update(novels).where(novels.c.id == novel, novels.c.seal == former_seal)
    if not connection.execute(unchanged.values(seal=node_hash(novel, body), body=body)).rowcount:
        read(connection, novel)
        raise GameError("busy", "The novel was changed elsewhere meanwhile. Try again.")


def remove(connection: Connection, novel: str) -> None:
    for table in (novel_chapters, novel_pictures, novel_texts):
        connection.execute(delete(table).where(table.c.novel == novel))
    if not connection.execute(delete(novels).where(novels.c.id == novel)).rowcount:
        raise _unknown()


def add_volume(
    connection: Connection, novel: str, volume: int, text: bytes, pictures: Mapping[str, bytes]
) -> None:
    row = {"novel": novel, "volume": volume, "hash": sha256(text).hexdigest(), "content": text}
    connection.execute(insert(novel_texts), row)
    for digest, content in pictures.items():
        row = {"novel": novel, "hash": digest, "content": content}
        connection.execute(insert(novel_pictures).on_conflict_do_nothing(), row)


def keep_only(
    connection: Connection, novel: str, volumes: int, chapters: int, pictures: Collection[str]
) -> None:
    for table, beyond in (
        (novel_texts, novel_texts.c.volume >= volumes),
        (novel_chapters, novel_chapters.c.number > chapters),
        (novel_pictures, novel_pictures.c.hash.not_in(sorted(pictures))),
    ):
        connection.execute(delete(table).where(table.c.novel == novel, beyond))


def read_text(connection: Connection, novel: str, digest: str) -> str:
    found = select(novel_texts.c.content).where(novel_texts.c.novel == novel, novel_texts.c.hash == digest)
    return _verified(connection.scalar(found), digest).decode()


def read_picture(connection: Connection, novel: str, digest: str) -> bytes:
    found = select(novel_pictures.c.content).where(
        novel_pictures.c.novel == novel, novel_pictures.c.hash == digest
    )
    return _verified(connection.scalar(found), digest)


def read_chapters(connection: Connection, novel: str) -> dict[int, tuple[bytes, bytes]]:
    """Each one's seal and body by its number, as bytes whatever has become of them."""
    parts = (cast(novel_chapters.c[name], LargeBinary) for name in ("seal", "body"))
    rows = connection.execute(select(novel_chapters.c.number, *parts).where(novel_chapters.c.novel == novel))
    return {number: (seal, body) for number, seal, body in rows}


def keep_chapters(connection: Connection, novel: str, chapters: Mapping[int, tuple[str, bytes]]) -> None:
    if novel in titles(connection):
        for number, (seal, body) in chapters.items():
            row = {"novel": novel, "number": number, "seal": seal, "body": body}
            connection.execute(insert(novel_chapters).prefix_with("OR REPLACE"), row)


def damaged() -> GameError:
    return GameError("save_damaged", "This novel is damaged in the save. Mend the save, or remove the novel.")


def _unknown() -> GameError:
    return GameError("unknown_novel", "There is no novel with that id.")


def _verified(content: object, digest: str) -> bytes:
    if not has_digest(content, digest):
        raise damaged()
    return content
