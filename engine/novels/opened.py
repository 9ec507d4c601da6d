"""One novel in memory: its text, what has been read of it, and the record at its anchor."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from pydantic import ValidationError
from sqlalchemy import Connection

from engine.canon.record import Record
from engine.canon.work import Work
from engine.errors import GameError
from engine.novels.heard_cache import CachedStudy
from engine.novels.packing import Packing
from engine.novels.workroom import Workroom
from engine.store import novels, shelf
from engine.store.novels import Kept


class OpenNovel:
    def __init__(self, room: Workroom, kept: Kept) -> None:
        self._room, self._kept = room, kept
        self.work = work_in(kept)
        self._latest: tuple[object, Record] | None = None

    def is_of(self, novel: str, kept: Kept) -> bool:
        return (novel, kept.texts) == (self.work.id, self._kept.texts)

    def take_up(self, kept: Kept) -> None:
        if kept.seal != self._kept.seal:
            self.work, self._kept = work_in(kept), kept

    @property
    def texts(self) -> tuple[str, ...]:
        """The hash of each volume's."""
        return self._kept.texts

    @cached_property
    def text(self) -> str:
        """All of it, past the anchor too."""
        read = partial(novels.read_text, novel=self.work.id)
        return "".join(self._room.read(partial(read, digest=digest)) for digest in self._kept.texts)

    @cached_property
    def study(self) -> CachedStudy:
        return CachedStudy(self._room, self.work, self.text, self._kept.texts)

    def record(self, work: Work | None = None) -> Record:
        """Of the stored work, or of one that is about to be."""
        work = work or self.work
        made_from = work.anchor, work.rulings, work.notes.speakers
        if self._latest is None or self._latest[0] != made_from:
            self._latest = None
            self._latest = made_from, self.study.record(work)
        return self._latest[1]

    def shelved(self) -> dict[str, str]:
        return self._room.read(shelf.current_packs)

    def commit(
        self, work: Work, *, installing: Sequence[str] = (), also: Callable[[Connection], None] | None = None
    ) -> None:
        """With the packs as they now should be, and whatever is `also` done, in one transaction."""
        packing = Packing(self._room, work, installing)
        if packing.has_packs:
            work = packing.remake(self.record(work))

        def beside_it(connection: Connection) -> None:
            packing.shelve(connection)
            if also:
                also(connection)

        self._room.check()
        self.store(work.model_copy(update={"packs_behind": False}), beside_it)

    def store(self, work: Work, also: Callable[[Connection], None] | None = None) -> None:
        body, former = work.model_dump_json().encode(), self._kept.seal

        def write(connection: Connection) -> Kept:
            novels.rewrite(connection, work.id, former, body)
            if also:
                also(connection)
            return novels.read(connection, work.id)

        kept = self._room.write(write)
        if kept.texts != self._kept.texts:
            self._latest = None
            for made_from_them in ("text", "study"):
                self.__dict__.pop(made_from_them, None)
        self.work, self._kept = work, kept


def work_in(kept: Kept) -> Work:
    try:
        work = Work.model_validate_json(kept.body)
    except ValidationError as error:  # Its seal holds, so its writer knew more than we do.
        raise GameError(
            "save_too_new", "This novel was saved by a newer version. Update the game."
        ) from error
    if len(work.volumes) != len(kept.texts):
        raise novels.damaged()
    return work
