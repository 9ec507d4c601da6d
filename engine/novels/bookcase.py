"""The stored novels, of which the last used is kept open. Every method blocks."""

from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path

from sqlalchemy import Connection

from engine.canon.reading import ReadVolume, read_book
from engine.canon.work import Work
from engine.errors import GameError
from engine.novels import contents
from engine.novels.desk import Desk
from engine.novels.model_pass import ModelPass
from engine.novels.opened import OpenNovel, work_in
from engine.novels.workroom import Workroom
from engine.store import novels, shelf
from engine.view.novels import NovelCard, NovelView, VolumePreview


class Bookcase:
    def __init__(self, room: Workroom) -> None:
        self._room = room
        self._open: OpenNovel | None = None

    def cards(self) -> list[NovelCard]:
        def read(connection: Connection) -> list[NovelCard]:
            return [_card(connection, novel, title) for novel, title in novels.titles(connection).items()]

        return self._room.read(read)

    def examine(self, path: Path) -> VolumePreview:
        read = self._read(path)
        return contents.preview(read, self._room.read(partial(novels.holding, text=read.text.encode())))

    def add(self, path: Path) -> NovelView:
        read = self._read(path)
        text = read.text.encode()
        work = Work(id=_id_of(text), title=read.volume.title, volumes=(read.volume,))
        body = work.model_dump_json().encode()

        def keep(connection: Connection) -> str:
            if known := novels.holding(connection, text):
                return known
            novels.add(connection, work.id, work.title, body)
            novels.add_volume(connection, work.id, 0, text, read.pictures)
            return work.id

        self._room.check()
        return self.desk(self._room.write(keep)).view()

    def remove(self, novel: str) -> None:
        self._room.write(partial(novels.remove, novel=novel))
        self._open = None

    def desk(self, novel: str) -> Desk:
        """The save is asked each time, since a restore may have replaced it."""
        kept = self._room.read(partial(novels.read, novel=novel))
        if self._open and self._open.is_of(novel, kept):
            self._open.take_up(kept)
        else:
            self._open = None  # Two books are never in memory at once.
            self._open = OpenNovel(self._room, kept)
        return Desk(self._room, self._open)

    def model_pass(self, novel: str, people: Sequence[str]) -> ModelPass:
        return ModelPass(self._room, self.desk(novel), people)

    def _read(self, path: Path) -> ReadVolume:
        self._room.refuse_the_save(path)
        return read_book(path)


def _id_of(text: bytes) -> str:
    """A book that is removed and added again makes the same packs, which its stories can take up."""
    return sha256(text).hexdigest()[:8]


def _card(connection: Connection, novel: str, title: str) -> NovelCard:
    try:
        work = work_in(novels.read(connection, novel))
    except GameError:
        return NovelCard(id=novel, title=title, lang="", anchor=0, chapters=0, packs=(), damaged=True)
    return contents.card(work, shelf.current_packs(connection))
