"""Opens a save file, brings it up to date, and hands out transactions."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, inspect

from engine.errors import GameError
from engine.store.failures import explained
from engine.store.files import LOCK_WAIT_SECONDS, SAVE_FORMAT
from engine.store.lineage import driver
from engine.store.soundness import verify


class Database:
    """Trusts its file to be new or in a known format. The player's save is opened by `open_save`."""

    def __init__(self, path: Path) -> None:
        self.path, self._is_ready = path, False
        # The driver's own BEGIN leaves out schema changes and takes the write lock late, so we issue ours.
        engine = create_engine(
            URL.create("sqlite", database=str(path)),
            poolclass=NullPool,
            hide_parameters=True,  # They are the player's words, and errors go in reports.
            connect_args={"isolation_level": None, "timeout": LOCK_WAIT_SECONDS},
        )
        with explained(path):
            self._connection = engine.connect()
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise
        self._is_ready = True

    def close(self) -> None:
        self._connection.close()

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[Connection]:
        """All of it is on disk when the block ends, or none of it."""
        with explained(self.path):
            if self._is_ready and not self.path.exists():  # SQLite would go on writing to a deleted file.
                raise GameError("save_missing", f"{self.path} is gone.")
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        if self._connection.closed:
            raise GameError("save_unavailable", f"{self.path} is not open. Start the game again.")
        try:
            with explained(self.path), self._connection.begin():
                driver(self._connection).execute(begin)
                yield self._connection
        except Exception as error:
            if not isinstance(error, GameError) or error.code == "save_unavailable":
                self._blame_any_damage()
            raise

    def _blame_any_damage(self) -> None:
        """A changed value can break its reader in any way, and would pass for a bug of ours."""
        try:
            if self._is_ready:
                verify(self.path)
        except GameError as error:
            if error.code == "save_damaged":
                raise

    def _prepare(self) -> None:
        with self._connection.begin():
            for setting in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
                self._connection.exec_driver_sql(f"PRAGMA {setting}").close()
        if self._stored_format() < SAVE_FORMAT:
            self._migrate()

    def _stored_format(self) -> str:
        with self.reading() as connection:
            if not inspect(connection).has_table("alembic_version"):
                return ""
            return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() or ""

    def _migrate(self) -> None:
        from alembic import command, config  # Slow to import, and needed once per format.

        settings = config.Config()
        settings.set_main_option("script_location", "engine.store:migrations")
        with self.writing() as connection:
            settings.attributes["connection"] = connection
            command.upgrade(settings, SAVE_FORMAT)
