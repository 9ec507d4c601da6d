"""The player's data as a whole: what the engine keeps, with the settings, logs and keys around it."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import from_json

from app import autostart, logs, settings
from app.keys import Keys
from app.settings import Settings, is_unread, load_settings, save_settings
from engine.errors import GameError
from engine.files import DRAFTS, SAVE_FILE
from engine.game import Keeper
from engine.view.keeping import BackupCard, Erasure, Restored

EXPORT_SUFFIX = ".nanabackup"
# A file that someone shares must not be able to say where a story is sent, or how much is spent on it.
_STAY_HERE = {
    "connections",
    "source",
    "storyteller",
    "recall_by_meaning",
    "embed_imported",
    "retellings_a_day",
    "speech",
    "listening",
    "listening_model",
    "free_time",
}
_BESIDE_THE_SAVE = (
    settings.FILE_NAME,
    f"{settings.FILE_NAME}.bak",
    "window.dat",
    "companion.dat",
    DRAFTS,
)


def with_the_way_out(error: GameError) -> str:
    """Its message, for someone at a command line."""
    restore = "`nana-story data restore` offers the last good backup."
    if error.code == "save_damaged":
        return f"{error.message} Try `nana-story data mend`. Failing that, {restore}"
    return f"{error.message} {restore}" if error.code == "save_missing" else error.message


@dataclass(frozen=True)
class Wiping:
    erasure: Erasure
    keys: tuple[str, ...]
    """The addresses whose keys go. Never the keys."""


class OwnData:
    def __init__(self, data_dir: Path, keeper: Keeper, keys: Keys | None = None) -> None:
        self.folder, self.keeper, self._keys = data_dir, keeper, keys or Keys()

    async def has_save(self) -> bool:
        return await asyncio.to_thread((self.folder / SAVE_FILE).exists)

    async def back_up(self) -> bool:
        """Whether one was made. None is when the newest already holds everything."""
        if not await self.has_save():
            raise GameError("bad_request", f"There is no save in {self.folder} to back up.")
        before = {backup.path for backup in await self.keeper.backups()}
        await self.keeper.back_up()
        return any(backup.path not in before for backup in await self.keeper.backups())

    async def last_good_backup(self) -> BackupCard:
        if (backup := await self.keeper.last_good_backup()) is None:
            raise GameError(
                "bad_backup",
                f"{self.folder} has no sound backup. Name an export, or run `nana-story data start-afresh`.",
            )
        return backup

    async def export(self, target: Path) -> None:
        present, _ = await asyncio.to_thread(load_settings, self.folder)
        await self.keeper.export(target, present.model_dump_json(indent=2, exclude=_STAY_HERE).encode())

    async def restore(self, source: Path) -> tuple[Restored, list[str]]:
        """Also returns a sentence for each setting that the file has and could not give."""
        restored = await self.keeper.restore(source)
        return restored, await asyncio.to_thread(self._adopt, restored.settings) if restored.settings else []

    async def wiping(self) -> Wiping:
        """What `wipe` would remove."""
        files, addresses = await asyncio.to_thread(self._belongings)
        return Wiping(await self.keeper.wiping(files), addresses)

    async def wipe(self) -> tuple[Wiping, list[str]]:
        """Also returns the addresses whose keys the credential store would not give up."""
        files, addresses = await asyncio.to_thread(self._belongings)
        logs.let_go_of_log()
        # The files first: that is the step which can be refused, and then the keys must still be there.
        gone = await self.keeper.wipe(files)
        left = await asyncio.to_thread(self._forget, addresses)
        try:
            await asyncio.to_thread(autostart.turn_off, self.folder)
        except OSError as error:
            message = f"All is wiped, but the game will still start at login: {error.strerror}."
            raise GameError("save_unavailable", message) from error
        return Wiping(gone, addresses), left

    def _belongings(self) -> tuple[list[Path], tuple[str, ...]]:
        files = [path for name in _BESIDE_THE_SAVE for path in self.folder.glob(name)]
        connections = load_settings(self.folder)[0].connections.values()
        addresses = {each.url.rstrip("/") for each in connections if each.had_key and each.url}
        return [*files, *logs.log_files(self.folder)], tuple(sorted(addresses))

    def _forget(self, addresses: tuple[str, ...]) -> list[str]:
        for address in addresses:
            self._keys.forget(address)
        return [address for address in addresses if self._keys.get(address)]

    def _adopt(self, exported: bytes) -> list[str]:
        """One by one, so that a setting of a later version does not cost the others."""
        offered = None
        with suppress(ValueError):
            offered = from_json(exported.decode("utf-8-sig"))
        if not isinstance(offered, dict):
            return ["The file's settings could not be read, so the present ones were kept."]
        present, problems = load_settings(self.folder)
        if is_unread(problems):
            return ["The present settings could not be read, so the file's were not taken."]
        values, refused = present.model_dump(), []
        for name in sorted(offered.keys() & Settings.model_fields.keys() - _STAY_HERE):
            try:
                values[name] = getattr(Settings.model_validate({name: offered[name]}), name)
            except ValidationError as error:
                refused.append(f"The file's `{name}` was not taken: {error.errors()[0]['msg']}.")
        try:
            save_settings(self.folder, Settings.model_validate(values))
        except OSError as error:
            return [f"The file's settings could not be written: {error.strerror}."]
        return refused
