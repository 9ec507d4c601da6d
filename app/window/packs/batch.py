"""The files that a player has handed over, as they are read and then installed."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from app.window.advice import is_trouble
from app.window.shell import Shell
from app.window.tasks import as_game_error
from engine.errors import GameError
from engine.view.base import MediaRef
from engine.view.packs import Imported, ImportPreview, PackCard

_PLAYABLE = ("character", "story", "chat", "saved_story")


@dataclass(eq=False)
class Entry:
    path: Path
    ticked: bool = True
    preview: ImportPreview | None = None
    """Without its picture, of which hundreds would fill the memory."""
    picture: MediaRef | None = None
    into: PackCard | None = None
    result: Imported | None = None
    refusal: GameError | None = None

    @property
    def name(self) -> str:
        named = self.preview or (self.result.pack if self.result else None)
        return (named.name if named else "") or self.path.name

    @property
    def pending(self) -> bool:
        """What lacks another pack may find it among those installed before its own turn comes."""
        return not self.result and (not self.refusal or self.refusal.code == "missing_pack")

    @property
    def wanted(self) -> bool:
        return self.ticked and self.pending

    @property
    def playable(self) -> bool:
        """One that has not been read yet may be."""
        return not self.refusal and (not self.preview or self.preview.kind in _PLAYABLE)

    @property
    def needs_character(self) -> bool:
        return self.pending and self.preview is not None and self.preview.kind in ("sprites", "chat")

    @property
    def notes(self) -> tuple[str, ...]:
        told = self.result or self.preview
        return told.warnings if told else ()


class Batch:
    def __init__(self, shell: Shell, on_change: Callable[[Entry | None], None]) -> None:
        """`on_change` is given the entry that has changed, or None when it is the list or its work."""
        self._shell, self._on_change = shell, on_change
        self._language = shell.preferences.language
        self.entries: list[Entry] = []
        self.searches = 0
        self.queue: list[Entry] = []
        """What is being installed, if anything."""
        self.done = 0
        self._stopped = self._closed = False
        self._reading = asyncio.Lock()
        self._tasks: list[asyncio.Task[None]] = []
        self._last_picture: tuple[MediaRef, bytes] = ("", b"")

    @property
    def wanted(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.wanted]

    @property
    def unread(self) -> list[Entry]:
        return [entry for entry in self.entries if not (entry.preview or entry.result or entry.refusal)]

    def add(self, paths: Sequence[Path]) -> None:
        self.searches += 1
        self._tasks.append(self._shell.tasks.start(self._add(paths)))
        self._changed(None)

    def stop(self) -> None:
        """After the file in hand, which is installed whole or not at all."""
        self._stopped = True

    def close(self) -> None:
        self._stopped = self._closed = True
        for task in self._tasks:
            task.cancel()

    def begin(self) -> None:
        self.queue, self.done, self._stopped = self.wanted, 0, False
        self._changed(None)

    async def install(self) -> bool:
        """Installs what `begin` queued. Returns whether all of it went in."""
        queue = self.queue
        try:
            async with self._reading:
                lacking = [entry for entry in queue if not await self._install(entry)]
                for entry in lacking if len(lacking) < len(queue) else ():
                    await self._install(entry)
        finally:
            self.queue = []
            # One refusal among hundreds would never be found.
            self.entries.sort(key=lambda entry: entry.refusal is None)
            self._tasks.append(self._shell.tasks.start(self._read()))
            self._changed(None)
        return not self._stopped and all(entry.result for entry in queue)

    async def picture(self, ref: MediaRef) -> bytes:
        """Read again when it is drawn."""
        if self._last_picture[0] != ref and not self._closed:
            preview = await self._shell.game.examine(Path(ref), self._language)
            self._last_picture = ref, preview.picture or b""
        return b"" if self._closed else self._last_picture[1]

    async def examine(self, entry: Entry) -> None:
        if entry.preview or self._closed:
            return
        try:
            preview = await self._shell.game.examine(entry.path, self._language)
        except Exception as error:
            entry.refusal = None if entry.result else as_game_error(error)
        else:
            entry.preview = preview.model_copy(update={"picture": None})
            if preview.picture:
                entry.picture = str(entry.path)
                self._last_picture = entry.picture, preview.picture
        self._changed(entry)

    async def _add(self, paths: Sequence[Path]) -> None:
        try:
            found = await self._shell.game.importable(paths)
        except GameError as error:
            self.entries += [Entry(path, refusal=error) for path in paths]
        else:
            again = set(found)  # A file that is handed over twice may have been mended meanwhile.
            self.entries = [each for each in self.entries if each.path not in again or each in self.queue]
            kept = {entry.path for entry in self.entries}
            self.entries += [Entry(path) for path in dict.fromkeys(found) if path not in kept]
        finally:
            self.searches -= 1
            self._changed(None)
        await self._read()

    async def _read(self) -> None:
        async with self._reading:
            for entry in self.unread:
                if self.queue or self._closed:
                    break
                await self.examine(entry)

    async def _install(self, entry: Entry) -> bool:
        """Returns False if it lacks another pack."""
        if entry.pending and not self._stopped:
            into = entry.into.id if entry.into else ""
            try:
                entry.result = await self._shell.game.install(entry.path, self._language, into=into)
                entry.refusal = None
            except Exception as error:
                if isinstance(error, GameError) and is_trouble(error):
                    raise  # The save is at fault, so this file and the rest stay ready for another try.
                entry.refusal = as_game_error(error)
            self.done = min(self.done + 1, len(self.queue))
            self._changed(entry)
        return not entry.pending

    def _changed(self, entry: Entry | None) -> None:
        if not self._closed:
            self._on_change(entry)
