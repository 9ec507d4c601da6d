"""Keeps what was heard in each chapter as the reading goes, so that none is listened to twice."""

import time
import zlib
from collections.abc import Iterator, Sequence
from functools import partial

from pydantic import TypeAdapter, ValidationError

from engine.canon.cues import Heard
from engine.canon.record import Record
from engine.canon.study import HEARING_VERSION, Study
from engine.canon.work import Work
from engine.novels.workroom import Workroom
from engine.store import novels
from engine.store.paths import node_hash

KEEP_EVERY_SECONDS = 1.0
_HEARD = TypeAdapter(Heard)
_READING_SHARE = 0.95
"""The rest of a job's progress is for making packs and views."""


class CachedStudy:
    def __init__(self, room: Workroom, work: Work, text: str, hashes: Sequence[str]) -> None:
        self._room, self._novel = room, work.id
        self._sources = [
            " ".join(hashes[: index + 1]) for index, each in enumerate(work.volumes) for _ in each.chapters
        ]
        """For each chapter, the texts that it was heard from."""
        self._study = Study(text, self._stored())
        self._kept, self._kept_at = len(self._study.heard), time.monotonic()

    def record(self, work: Work) -> Record:
        try:
            return self._study.record(work, self._pace)
        finally:
            self._keep()

    def forms_heard(self, chapters: int) -> set[str]:
        """Whether or not they are anybody's."""
        return {mention.form for heard in self._study.heard[:chapters] for mention in heard.mentions}

    def _pace(self, share: float) -> None:
        if time.monotonic() - self._kept_at >= KEEP_EVERY_SECONDS:
            self._keep()
        self._room.pace(share * _READING_SHARE)

    def _keep(self) -> None:
        chapters = {}
        for number, heard in enumerate(self._study.heard[self._kept :], self._kept + 1):
            body = zlib.compress(_HEARD.dump_json(heard), 1)
            chapters[number] = self._seal(number, body), body
        if chapters:
            self._room.write(partial(novels.keep_chapters, novel=self._novel, chapters=chapters))
        self._kept, self._kept_at = len(self._study.heard), time.monotonic()

    def _stored(self) -> Iterator[Heard]:
        """Up to the first that is missing, damaged or outdated."""
        stored = self._room.read(partial(novels.read_chapters, novel=self._novel))
        for number in range(1, len(self._sources) + 1):
            self._room.check()
            seal, body = stored.get(number, (b"", b""))
            if not body or seal != self._seal(number, body).encode():
                return
            try:
                heard = _HEARD.validate_json(zlib.decompress(body))
            except (ValidationError, zlib.error):
                return
            yield heard

    def _seal(self, number: int, body: bytes) -> str:
        return node_hash(f"{HEARING_VERSION} {number} {self._sources[number - 1]}", body)
