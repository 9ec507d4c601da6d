"""Checks of the built-in packs, and of those in the save."""

from collections.abc import Iterator
from contextlib import suppress

from sqlalchemy import Connection, select

from engine import catalogue
from engine.errors import GameError
from engine.health.patient import Patient
from engine.packs.built_in import BuiltInPacks
from engine.packs.combining import required_by
from engine.packs.pack import is_a_parts_card, parse_pack
from engine.store import shelf
from engine.store.tables import bindings, media, packs
from engine.view.health import Finding


def check_packs(patient: Patient) -> Iterator[Finding]:
    built_in: dict[str, bytes] = {}
    faults = list(_check_built_in(built_in))
    yield from faults
    installed = 0
    if patient.has_save():
        with patient.reading() as connection:
            installed = len(shelf.current_packs(connection).keys() - patient.backups.built_in)
            stored = [*_check_stored(patient, connection), *_check_needs(connection, built_in)]
        yield from stored
        faults += stored
    if not faults:
        yield Finding.of("ok", "packs.sound", built_in=len(built_in), count=installed)


def _check_built_in(documents: dict[str, bytes]) -> Iterator[Finding]:
    """Fills in the documents of those that load."""
    built_in = BuiltInPacks(catalogue.BUILT_IN)  # As they are on disk now.
    if not built_in.ids:
        yield Finding.of("failure", "packs.built_in", name=str(catalogue.BUILT_IN))
    for pack_id in built_in.ids:
        try:
            if document := built_in.document(pack_id):
                documents[pack_id] = document
        except GameError as error:
            yield Finding.of(
                "failure", "packs.built_in", detail=error.message.partition("\n")[0], name=pack_id
            )


def _check_stored(patient: Patient, connection: Connection) -> Iterator[Finding]:
    every_file = connection.scalars(select(media.c.hash)).all()
    sound_files = set()
    for digest in every_file:
        with suppress(GameError):
            shelf.read_media(connection, digest)
            sound_files.add(digest)
    unnamed = set(every_file) - sound_files
    for pack_id, digest in connection.execute(select(packs.c.id, packs.c.hash)).all():
        try:
            files = parse_pack(shelf.read_document(connection, digest)).media
            named = {ref for path, ref in files.items() if ref in every_file or not is_a_parts_card(path)}
        except (GameError, ValueError) as error:
            # With the bytes that were written, a refusal means that their writer knew more than we do.
            is_damage = isinstance(error, GameError) and error.code == "save_damaged"
            code = "packs.damaged" if is_damage else "packs.too_new"
        else:
            unnamed -= named
            if named <= sound_files:
                continue
            code = "packs.media"
        told = set(connection.scalars(select(bindings.c.story).where(bindings.c.pack == digest)))
        yield Finding.of("failure", code, titles=patient.titles(told), name=str(pack_id))
    if unnamed:
        yield Finding.of("failure", "packs.unreadable", detail=", ".join(f"{each!s:.12}" for each in unnamed))


def _check_needs(connection: Connection, built_in: dict[str, bytes]) -> Iterator[Finding]:
    """Stories that have begun carry all that they need, so this only stands in the way of new ones."""
    documents: dict[str, bytes] = {}
    for pack_id, digest in shelf.current_packs(connection).items():
        with suppress(GameError):
            documents[pack_id] = shelf.read_document(connection, digest)
    for pack_id in sorted(documents.keys() - built_in.keys()):
        try:
            required_by(parse_pack(documents[pack_id]).manifest.model_dump(), (documents | built_in).get)
        except (GameError, ValueError) as error:
            if isinstance(error, GameError) and error.code == "missing_pack":
                yield Finding.of("warning", "packs.needs", detail=error.message, name=pack_id)
