"""Keeps the packs of those who are played in step with their novel."""

from collections.abc import Sequence
from functools import partial
from hashlib import sha256

from sqlalchemy import Connection

from engine.canon.people import Person, Roster
from engine.canon.projecting import project
from engine.canon.record import Record
from engine.canon.work import Played, Work
from engine.novels import naming, pictures
from engine.novels.workroom import Workroom
from engine.packs.combining import ordinal
from engine.packs.pack import PackSource, parse_pack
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
        work, people = self._work, record.roster.people
        known = {person.id for person in played_by(work, record.roster).values()}
        newcomers = [
            self._newcomer(record.roster, people[who]) for who in self._installing if who not in known
        ]
        work = work.model_copy(update={"played": (*work.played, *newcomers)})
        persons = played_by(work, record.roster)
        remade = tuple(self._remade(record, each, persons.get(each.pack)) for each in work.played)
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

    def _newcomer(self, roster: Roster, person: Person) -> Played:
        name = naming.handle(self._work, roster, person)
        # A name can pass to another by a split, so the count keeps the ids apart.
        mark = sha256(f"{len(self._work.played)} {name}".encode()).hexdigest()[:6]
        return Played(name=name, pack=f"novel-{self._work.id}-{mark}", version=0)

    def _remade(self, record: Record, played: Played, person: Person | None) -> Played:
        self._room.check()
        if not (self._is_followed(played) or (person and person.id in self._installing)):
            return played
        former = self._installed(played.pack)
        version = max(played.version, ordinal(former.pack.manifest.version)[0] if former else 0)
        if person is None:
            if former:
                self._changes[played.pack] = None
            return played.model_copy(update={"version": version, "withdrawn": True})
        # At the same version, only the blurb can differ, and no story is asked about that.
        source = self._projected(record, person, played.pack, version, former) if former else None
        if not (source and former and _is_alike(source, former)):
            version += 1
            source = self._projected(record, person, played.pack, version, former)
        self._changes[played.pack] = source
        return played.model_copy(update={"version": version, "withdrawn": False})

    def _projected(
        self, record: Record, person: Person, pack: str, version: int, former: PackSource | None
    ) -> PackSource:
        work = self._work.model_copy(update={"picks": pictures.picks_in_force(self._work)})
        return project(record, work, person.id, pack, version, self._picture)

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


def played_by(work: Work, roster: Roster) -> dict[str, Person]:
    """By pack, for those who exist at the anchor. Of two who have turned out to be one, the first stays."""
    packs: dict[str, str] = {}
    for played in work.played:
        person = roster.by_form.get(played.name)
        if person and not naming.merged_into(work, roster, played.name):
            packs.setdefault(person.id, played.pack)
    return {pack: roster.people[who] for who, pack in packs.items()}


def _is_alike(one: PackSource, other: PackSource) -> bool:
    return (one.pack.resources, one.pack.media) == (other.pack.resources, other.pack.media)
