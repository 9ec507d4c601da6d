"""Keeps the packs of those who are played in step with their novel."""

import json
from collections.abc import Container, Sequence
from functools import partial
from hashlib import sha256
from itertools import chain, count

from sqlalchemy import Connection

from engine.canon.people import Person, Roster
from engine.canon.projecting import project
from engine.canon.record import Record
from engine.canon.work import Played, Work
from engine.importers.characters import with_faces
from engine.importers.findings import Faces
from engine.importers.looks import Looks
from engine.novels import naming
from engine.novels.workroom import Workroom
from engine.packs.combining import ordinal
from engine.packs.pack import PackSource, canonical, parse_pack
from engine.store import novels, shelf


class Packing:
    """`remake` works out what changes, and `shelve` writes it."""

    def __init__(self, room: Workroom, work: Work, installing: Sequence[str]) -> None:
        self._room, self._work, self._installing = room, work, installing
        self._shelved = room.read(shelf.current_packs)
        self._changes: dict[str, PackSource | None] = {}

    @property
    def has_packs(self) -> bool:
        return bool(self._installing) or any(map(self._is_followed, self._work.played))

    def remake(self, record: Record) -> Work:
        work, roster = self._work, record.roster
        wanted = {each.pack for each in work.played if self._is_followed(each)}
        packs = packs_of(work, roster, {each.pack for each in work.played}) | packs_of(work, roster, wanted)
        for who in self._installing:
            if who not in packs:
                newcomer = self._newcomer(work, roster, roster.people[who])
                work, packs[who] = work.model_copy(update={"played": (*work.played, newcomer)}), newcomer.pack
            wanted.add(packs[who])
        remade = tuple(
            self._remade(record, each, _person_of(work, roster, each)) if each.pack in wanted else each
            for each in work.played
        )
        return work.model_copy(update={"played": remade})

    def shelve(self, connection: Connection) -> None:
        for pack, source in self._changes.items():
            if pack in self._shelved and not shelf.current_hash(connection, pack) and not self._installing:
                continue  # The player has removed it meanwhile.
            if source:
                shelf.install(connection, source)
            else:
                shelf.remove(connection, pack)

    def _is_followed(self, played: Played) -> bool:
        return played.withdrawn or played.pack in self._shelved

    def _newcomer(self, work: Work, roster: Roster, person: Person) -> Played:
        """Their pack's id does not hang on who was installed first, and may have been in use before."""
        name, taken = naming.handle(work, roster, person), {each.pack for each in work.played}
        # A name can pass to another by a split, so the count keeps the ids apart.
        ids = (novels.pack_prefix(work.id) + sha256(f"{n} {name}".encode()).hexdigest()[:6] for n in count())
        pack = next(each for each in ids if each not in taken)
        held = self._room.read(partial(novels.versions_held, pack=pack))
        version = max((ordinal(each)[0] for each in held), default=0)
        known_as = name if naming.merged_into(work, roster, person.name) else person.name
        return Played(name=name, known_as=known_as, pack=pack, version=version)

    def _remade(self, record: Record, played: Played, person: Person | None) -> Played:
        self._room.check()
        former = self._installed(played.pack)
        installed = ordinal(former.pack.manifest.version)[0] if former else 0
        version = max(played.version, installed)
        if person is None:
            if former:
                self._changes[played.pack] = None
            return played.model_copy(update={"version": version, "withdrawn": True})
        source = self._projected(record, person, played.pack, former)
        # At the same version the blurb is still brought up to date, and no story is asked about that.
        version += not (former and installed == version and _is_alike(source, former))
        self._changes[played.pack] = _at_version(source, version)
        return played.model_copy(update={"version": version, "withdrawn": False})

    def _projected(self, record: Record, person: Person, pack: str, former: PackSource | None) -> PackSource:
        """Sprites that the player has imported into the pack stay, in place of any outfits."""
        work, faces = self._work, Looks.of(former).faces if former else {}
        if faces:
            work = work.model_copy(
                update={"picks": tuple(pick for pick in work.picks if pick.use != "outfit")}
            )
        source = project(record, work, person.id, pack, 1, self._picture)
        return with_faces(source, Faces(person.name, faces)) if faces else source

    def _picture(self, digest: str) -> bytes:
        return self._room.read(partial(novels.read_picture, novel=self._work.id, digest=digest))

    def _installed(self, pack: str) -> PackSource | None:
        def read(connection: Connection) -> PackSource | None:
            if not (digest := shelf.current_hash(connection, pack)):
                return None
            parsed = parse_pack(document := shelf.read_document(connection, digest))
            files = {each: shelf.read_media(connection, each) for each in parsed.media.values()}
            return PackSource(parsed, document, files)

        return self._room.read(read)


def packs_of(work: Work, roster: Roster, among: Container[str]) -> dict[str, str]:
    """By person. Of two who have turned out to be one, it is the pack of the one merged into."""
    packs: dict[str, str] = {}
    for played in sorted(work.played, key=lambda each: bool(naming.merged_into(work, roster, each.name))):
        if played.pack in among and (person := _person_of(work, roster, played)):
            packs.setdefault(person.id, played.pack)
    return packs


def _person_of(work: Work, roster: Roster, played: Played) -> Person | None:
    """Before the book has used their own names, they are whoever they were merged with."""
    forms = chain((played.name, played.known_as), naming.merged_with(work, played.name))
    return next(filter(None, map(roster.by_form.get, forms)), None)


def _is_alike(one: PackSource, other: PackSource) -> bool:
    return (one.pack.resources, one.pack.media) == (other.pack.resources, other.pack.media)


def _at_version(source: PackSource, version: int) -> PackSource:
    document = json.loads(source.document)
    document["manifest"]["version"] = str(version)
    manifest = source.pack.manifest.model_copy(update={"version": str(version)})
    return PackSource(
        source.pack.model_copy(update={"manifest": manifest}), canonical(document), source.files
    )
