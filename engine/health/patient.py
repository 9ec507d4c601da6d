"""What every check is given: the data folder, the clock, and one view of its save in today's format."""

from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import Connection, select

from engine.catalogue import built_in_ids
from engine.clock import WallClock
from engine.errors import GameError
from engine.store.backups import Backups
from engine.store.failures import explained
from engine.store.tables import stories
from engine.store.untouched import SaveView, untouched


class Patient:
    def __init__(self, data_dir: Path, clock: WallClock) -> None:
        self.folder, self.clock = data_dir, clock
        self.backups = Backups(data_dir, built_in_ids())
        self.save = self.backups.save
        self.refused: GameError | None = None
        """Why the save cannot be read at all."""
        self._view: SaveView | None = None
        self._held = ExitStack()

    def close(self) -> None:
        self._held.close()

    def has_save(self) -> bool:
        with explained(self.save):
            return self.save.exists()

    def view(self) -> SaveView:
        if self.refused:
            raise self.refused
        if self._view is None:
            try:
                self._view = self._held.enter_context(untouched(self.save))
            except GameError as error:
                self.refused = error
                raise
        return self._view

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with explained(self.save):
            yield self.view().connection

    def was_disturbed(self) -> bool:
        return self._view is not None and self._view.was_disturbed()

    def titles(self, story_ids: Collection[object]) -> tuple[str, ...]:
        with self.reading() as connection:
            rows = connection.execute(select(stories.c.id, stories.c.title)).all()
        return tuple(str(row.title) for row in rows if row.id in story_ids)
