"""What should be heard. The window says so and moves on; reading and decoding happen behind it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from app.window.audio.mixer import Bus, Mixer
from app.window.stage.stage import MediaSource
from app.window.tasks import Tasks
from engine.errors import GameError
from engine.view.base import MediaRef
from engine.view.stage import StageView

log = logging.getLogger(__name__)
Result = TypeVar("Result")
_Cue = tuple[Bus, MediaSource, MediaRef]


class Soundtrack:
    """With no device, or a file that cannot be played, the story goes on in silence."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._mixer = Mixer()
        self._thread = ThreadPoolExecutor(1, "sound")
        self._in_order = asyncio.Lock()
        self._volumes: dict[Bus, int] = {"music": 0, "effects": 0}
        self._loops: set[_Cue] = set()
        self._music_share = 1.0
        self._audible: bool | None = None
        """None until there is something to play, so that a muted game never takes the device."""

    def set_volumes(self, *, music: int, effects: int) -> None:
        volumes: dict[Bus, int] = {"music": music, "effects": effects}
        if volumes != self._volumes:
            self._volumes = volumes
            self._queue(self._play_loops)

    def duck(self, share: float) -> None:
        """Play the music at this share of its volume."""
        self._music_share = share
        if self._audible:
            self._queue(self._apply_volumes)

    def follow(self, stage: StageView, source: MediaSource) -> None:
        loops: set[_Cue] = {("effects", source, ref) for ref in stage.ambience}
        if stage.music:
            loops.add(("music", source, stage.music))
        if loops != self._loops:
            self._loops = loops
            self._queue(self._play_loops)
        elif self._audible:  # A tune that has faded out is ten megabytes.
            self._queue(partial(self._behind, self._mixer.drop_finished))

    def play_once(self, ref: MediaRef | None, source: MediaSource) -> None:
        if ref and self._volumes["effects"]:
            self._queue(partial(self._play_once, ref, source))

    def hush(self) -> None:
        """Cut short the sounds of beats that are being left behind."""
        self._queue(partial(self._behind, self._mixer.hush))

    async def close(self) -> None:
        async with self._in_order:
            if self._audible:
                await self._behind(self._mixer.close)
            self._audible = False
        self._thread.shutdown(wait=False)

    def _queue(self, step: Callable[[], Awaitable[None]]) -> None:
        async def take() -> None:
            async with self._in_order:
                if self._audible is not False:
                    await step()

        self._tasks.start(take())

    async def _apply_volumes(self) -> None:
        await self._behind(partial(self._mixer.set_volumes, self._volumes, self._music_share))

    async def _play_loops(self) -> None:
        """Catch up with the latest stage, passing over any that the player has hurried through."""
        await self._apply_volumes()
        cues = [cue for cue in self._loops if self._volumes[cue[0]]]
        if self._audible or (cues and await self._open()):
            files = {(bus, await _read(source, ref)) for bus, source, ref in cues}
            await self._behind(partial(self._mixer.loop, files))

    async def _play_once(self, ref: MediaRef, source: MediaSource) -> None:
        if self._audible or await self._open():
            await self._behind(partial(self._mixer.play_once, await _read(source, ref)))

    async def _open(self) -> bool:
        if fault := await self._behind(self._mixer.open):
            log.info("There will be no sound: %s", fault)
        self._audible = fault is None
        return self._audible

    async def _behind(self, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)


async def _read(source: MediaSource, ref: MediaRef) -> bytes:
    try:
        return await source(ref)
    except (GameError, OSError):
        return b""
