"""Whole operations on the data folder, which need no save that opens. Every method blocks."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.catalogue import built_in_ids
from engine.clock import WallClock
from engine.errors import GameError
from engine.store import folder_lock
from engine.store.archive import unpacked, write_archive
from engine.store.audit import audited
from engine.store.backups import Backup, Backups
from engine.store.erasing import has_traces_of, rebuilt_without
from engine.store.failures import explained, read_only
from engine.store.files import (
    drafts_in,
    fold_log_into,
    format_of,
    is_writable,
    looking_at,
    put_in_place,
    size_of,
    tables_of,
    with_logs,
)
from engine.store.mending import mended
from engine.store.opening import make_empty_save
from engine.store.soundness import verify
from engine.view.keeping import BackupCard, Erasure, Holdings, Mending, Restored


class DataFolder:
    def __init__(self, path: Path, clock: WallClock) -> None:
        self.path, self.clock = path, clock
        self.backups = Backups(path, built_in_ids())
        self._save = self.backups.save

    def back_up(self) -> None:
        with folder_lock.in_turn(self.path):
            self.backups.make_if_changed(self.clock())

    def check(self) -> None:
        with folder_lock.shared(self.path):
            verify(self._save)

    def backup_cards(self) -> list[BackupCard]:
        return [self._card(backup) for backup in self.backups.listed()]

    def last_good_backup(self) -> BackupCard | None:
        backup = self.backups.last_good()
        return self._card(backup) if backup else None

    def holdings(self) -> Holdings | None:
        return self._holdings_if_readable(self._save)

    def export(self, target: Path, settings: bytes) -> None:
        if self.path.resolve() in target.resolve().parents:
            raise GameError("bad_request", f"Choose a place outside the data folder, {self.path}.")
        if not self._save.exists():
            raise GameError("bad_request", f"There is no save in {self.path} to export.")
        with folder_lock.shared(self.path):
            write_archive(self._save, settings, target)

    def examine(self, source: Path) -> Holdings:
        self._refuse_the_save(source)
        with folder_lock.in_turn(self.path), unpacked(source, self.path) as (save, _):
            return self._holdings(save)

    def restore(self, source: Path) -> Restored:
        self._refuse_the_save(source)
        with folder_lock.alone(self.path), unpacked(source, self.path) as (save, settings):
            holdings = self._holdings(save)
            with audited(self.path, self.clock(), "restore", stories=len(holdings.stories)):
                aside = self._retire()
                put_in_place(save, self._save)
        return Restored(holdings=holdings, set_aside=aside, settings=settings)

    def mending(self) -> Mending:
        with folder_lock.in_turn(self.path), self._mended() as (_, mending):
            return mending

    def mend(self) -> Mending:
        with (
            folder_lock.alone(self.path),
            self._mended() as (save, mending),
            audited(self.path, self.clock(), "mend", lost=len(mending.lost)),
        ):
            if mending.lost:
                self.backups.hold_last_good()
            # Were it moved, a crash could leave no save, and the turns since the backup out of reach.
            aside = self.backups.duplicate_aside(self.clock())
            put_in_place(save, self._save)
        return mending.model_copy(update={"set_aside": aside})

    def start_afresh(self) -> Path | None:
        with folder_lock.alone(self.path), audited(self.path, self.clock(), "start_afresh"):
            aside = self._retire()
            self.backups.hold_last_good()
            make_empty_save(self.backups)
        return aside

    def erasure(self, story: str) -> Erasure:
        holdings = self._holdings(self._save, story) if self._save.exists() else None
        if not (holdings and holdings.stories):
            raise GameError("unknown_story", "There is no story with that id.")
        backups, unusable = self._copies_with(story)
        return Erasure(holdings=holdings, backups=len(backups), files=tuple(unusable))

    def erase(self, story: str) -> Erasure:
        with folder_lock.alone(self.path):
            going = self.erasure(story)
            if not is_writable(self._save):
                raise read_only(self._save)
            with audited(self.path, self.clock(), "erase", story=story, turns=going.holdings.turns):
                self._remove(drafts_in(self.path))
                # Built first, so that no backup is touched if it cannot be.
                with rebuilt_without(story, self._save, self.path) as clean_save:
                    fold_log_into(self._save)
                    for backup in self._copies_with(story)[0]:
                        with rebuilt_without(story, backup, self.path) as clean:
                            put_in_place(clean, backup)
                    self._remove(going.files)
                    # Last, so that after a crash the story is still there to be erased again.
                    put_in_place(clean_save, self._save)
        return going

    def wiping(self, also: Sequence[Path]) -> Erasure:
        backups = [backup.path for backup in self.backups.listed()]
        files = [path for path in (*backups, *self.backups.set_aside(), *also, self._save) if path.exists()]
        nothing = Holdings(stories=(), turns=0, packs=0, size=0)
        return Erasure(holdings=self.holdings() or nothing, backups=len(backups), files=tuple(files))

    def wipe(self, also: Sequence[Path]) -> Erasure:
        """Only files of ours, by name: the folder may be one that holds other things too."""
        with folder_lock.alone(self.path):
            going = self.wiping(also)
            with audited(self.path, self.clock(), "wipe", stories=len(going.holdings.stories)):
                self._remove([*drafts_in(self.path), *going.files, self._save])
                for folder in (self.backups.folder, self.backups.aside):
                    with suppress(OSError):  # It is not there, or the player keeps something in it.
                        folder.rmdir()
        return going

    def is_in_use(self, path: Path) -> bool:
        """Merely reading such a file would drop the locks that this process has on it."""
        for own in (*with_logs(self._save), self.path / folder_lock.FILE_NAME):
            with suppress(OSError, ValueError):
                if path.samefile(own):
                    return True
        return False

    def _refuse_the_save(self, source: Path) -> None:
        if self.is_in_use(source):
            raise GameError("bad_backup", f"{source} is the save that is in use.")

    @contextmanager
    def _mended(self) -> Iterator[tuple[Path, Mending]]:
        try:
            verify(self._save)
        except GameError as error:
            if error.code != "save_damaged":
                raise
        else:
            raise GameError("bad_request", "The save is not damaged.")
        backup = self.backups.last_good()
        try:
            with mended(self._save, backup.path if backup else None, self.path) as (save, lost):
                yield save, Mending(holdings=self._holdings(save), lost=tuple(lost))
        except GameError as error:
            if error.code != "save_damaged":
                raise
            raise GameError(
                "bad_request", f"{error.message} It cannot be mended: restore a backup."
            ) from error

    def _retire(self) -> Path | None:
        """Keeps the save that is about to be replaced. Returns where it went if it is damaged."""
        if not any(part.exists() for part in with_logs(self._save)):
            return None
        try:
            self.backups.make_if_changed(self.clock(), "replaced")
        except GameError as error:
            if error.code not in ("save_damaged", "save_missing"):
                raise
            with explained(self._save):
                aside = self.backups.move_aside(self.clock())
            return aside if aside.exists() else None
        return None

    def _copies_with(self, story: str) -> tuple[list[Path], list[Path]]:
        """The backups that the story can be taken out of, and the files that can only go whole."""
        backups, unusable = [], [path for path in self.backups.set_aside() if has_traces_of(path, story)]
        for backup in self.backups.listed():
            if has_traces_of(backup.path, story):
                try:
                    verify(backup.path)
                    backups.append(backup.path)
                except GameError as error:
                    if error.code != "save_damaged":
                        raise
                    unusable.append(backup.path)
        return backups, unusable

    def _remove(self, paths: Sequence[Path]) -> None:
        for part in (part for path in paths for part in reversed(with_logs(path))):
            with explained(part):
                part.unlink(missing_ok=True)

    def _card(self, backup: Backup) -> BackupCard:
        holdings = self._holdings_if_readable(backup.path)
        return BackupCard(path=backup.path, made_at=backup.made_at, reason=backup.reason, holdings=holdings)

    def _holdings_if_readable(self, save: Path) -> Holdings | None:
        with suppress(GameError):
            return self._holdings(save)
        return None

    def _holdings(self, save: Path, story: str | None = None) -> Holdings:
        format_of(save)
        with looking_at(save) as connection:
            titles = connection.execute(
                "SELECT title FROM stories WHERE id = coalesce(?, id) ORDER BY played_order DESC", [story]
            ).fetchall()
            (turns,) = connection.execute(
                "SELECT count(*) FROM nodes WHERE parent IS NOT NULL AND story = coalesce(?, story)", [story]
            ).fetchone()
            offered = {pack for (pack,) in connection.execute("SELECT id FROM packs WHERE current")}
            still_open = "SELECT count(*) FROM errands WHERE closed IS NULL AND (?1 IS NULL OR story = ?1)"
            (errands,) = (
                connection.execute(still_open, [story]).fetchone()
                if "errands" in tables_of(connection)
                else [0]
            )
            has_novels = not story and "novels" in tables_of(connection)
            (novels,) = connection.execute("SELECT count(*) FROM novels").fetchone() if has_novels else [0]
        return Holdings(
            errands=errands,
            novels=novels,
            stories=tuple(str(title) for (title,) in titles),
            turns=turns,
            packs=0 if story else len(offered.difference(self.backups.built_in)),
            size=size_of(save),
        )
