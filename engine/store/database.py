"""Opens the save file, brings it up to date, and hands out transactions."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, inspect
from sqlalchemy.exc import DBAPIError

from engine.errors import GameError

SAVE_FORMAT = "0002"
_LOCK_WAIT_SECONDS = 10
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        # The driver's own BEGIN leaves out schema changes and takes the write lock late, so we issue ours.
        engine = create_engine(
            URL.create("sqlite", database=str(path)),
            poolclass=NullPool,
            connect_args={"isolation_level": None, "timeout": _LOCK_WAIT_SECONDS},
        )
        with self._explained():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = engine.connect()
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self._connection.close()

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[Connection]:
        """All of it is on disk when the block ends, or none of it."""
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self._explained(), self._connection.begin():
            self._connection.exec_driver_sql(begin)
            yield self._connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise GameError("save_unavailable", f"Cannot use {self.path}: {error.strerror}.") from error
        except DBAPIError as error:
            if getattr(error.orig, "sqlite_errorname", "").startswith(_DAMAGE):
                raise GameError("save_damaged", f"{self.path} is damaged: {error.orig}.") from error
            raise GameError("save_unavailable", f"Cannot use {self.path}: {error.orig}.") from error

    def _prepare(self) -> None:
        found = self._stored_format()
        if found > SAVE_FORMAT:
            message = (
                f"{self.path} has format {found}; this version reads up to {SAVE_FORMAT}. Update the game."
            )
            raise GameError("save_too_new", message)
        with self._connection.begin():
            for setting in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
                self._connection.exec_driver_sql(f"PRAGMA {setting}").close()
        if found < SAVE_FORMAT:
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
