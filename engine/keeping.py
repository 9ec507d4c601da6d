"""The part of the facade that looks after the player's data. It works even when the save will not open."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

from engine.clock import WallClock, system_clock
from engine.data_folder import DataFolder
from engine.errors import GameError
from engine.view.keeping import BackupCard, Erasure, Holdings, Mending, Restored

CHECK_AFTER_SECONDS, BACKUP_EVERY_SECONDS = 20, 600
_log = logging.getLogger(__name__)
T = TypeVar("T")


class _Runner(Protocol):
    def __call__(self, work: Callable[[], T], /) -> Awaitable[T]: ...


class Keeper:
    """While a `Game` is running, use its `keeper`, which has it let go of the save first."""

    def __init__(
        self, data_dir: Path, clock: WallClock = system_clock, without_save: _Runner = asyncio.to_thread
    ) -> None:
        self._folder = DataFolder(data_dir, clock)
        self._without_save = without_save

    async def backups(self) -> list[BackupCard]:
        """The newest first."""
        return await asyncio.to_thread(self._folder.backup_cards)

    async def last_good_backup(self) -> BackupCard | None:
        """Reads each in full until one is sound."""
        return await asyncio.to_thread(self._folder.last_good_backup)

    async def back_up(self) -> None:
        """Now, if anything has changed since the last. Damage is reported even if nothing has."""
        await asyncio.to_thread(self._folder.back_up)
        await asyncio.to_thread(self._folder.check)

    async def holdings(self) -> Holdings | None:
        """Of the save, unless there is none or it cannot be read."""
        return await asyncio.to_thread(self._folder.holdings)

    async def export(self, target: Path, settings: bytes = b"") -> None:
        await asyncio.to_thread(self._folder.export, target, settings)

    async def examine(self, source: Path) -> Holdings:
        """Of an export or a backup. Restores nothing, and fails as `restore` would."""
        return await asyncio.to_thread(self._folder.examine, source)

    async def restore(self, source: Path) -> Restored:
        """In place of the save, which becomes a backup or, if it is damaged, is set aside."""
        return await self._without_save(partial(self._folder.restore, source))

    async def mending(self) -> Mending:
        """What `mend` would give. Fails as `bad_request` if the save is sound, or beyond mending."""
        return await asyncio.to_thread(self._folder.mending)

    async def mend(self) -> Mending:
        """Puts a damaged save right from the last good backup, and keeps the turns played since."""
        return await self._without_save(self._folder.mend)

    async def start_afresh(self) -> Path | None:
        """As `restore`, with an empty library. Returns where a damaged save went."""
        return await self._without_save(self._folder.start_afresh)

    async def erasure(self, story: str) -> Erasure:
        """What `erase` would remove."""
        return await asyncio.to_thread(self._folder.erasure, story)

    async def erase(self, story: str) -> Erasure:
        return await self._without_save(partial(self._folder.erase, story))

    async def wiping(self, also: Sequence[Path] = ()) -> Erasure:
        """What `wipe` would remove."""
        return await asyncio.to_thread(self._folder.wiping, also)

    async def wipe(self, also: Sequence[Path] = ()) -> Erasure:
        """The save and all its copies, and `also` the shell's files. The audit log stays."""
        return await self._without_save(partial(self._folder.wipe, also))


class BackupWatch:
    """Backs up at the start, every so often and at the end, on a thread that no turn waits for."""

    def __init__(self, folder: DataFolder, on_trouble: Callable[[GameError], None]) -> None:
        self._folder, self._on_trouble = folder, on_trouble
        self.resting = threading.Lock()
        """No backup runs while this is held."""
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="backups", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Blocks until the last backup is made."""
        self._stopping.set()
        self._thread.join()

    def _watch(self) -> None:
        # An unchanged save is not copied, so its damage would go unseen while the player adds to it.
        if self._attempt(self._folder.back_up) and not self._stopping.wait(CHECK_AFTER_SECONDS):
            self._attempt(self._folder.check)
        while not self._stopping.wait(BACKUP_EVERY_SECONDS):
            self._attempt(self._folder.back_up)
        self._attempt(self._folder.back_up)

    def _attempt(self, work: Callable[[], None]) -> bool:
        try:
            with self.resting:
                work()
        except GameError as error:
            _log.warning("No backup was made: %s", error.code)
            trouble = error
        except Exception as error:  # The next may still work, so the thread must live.
            _log.exception("No backup was made")
            trouble = GameError("internal", f"No backup was made: {type(error).__name__}.")
        else:
            return True
        if not self._stopping.is_set():
            self._on_trouble(trouble)
        return False
