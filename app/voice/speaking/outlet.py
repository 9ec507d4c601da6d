"""Plays clips through Qt, on the audio thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from app.voice.audio_thread import PATIENCE_SECONDS, reach, start_job
from app.voice.speaking.clip import Clip
from app.voice.speaking.terms import Silenced

if TYPE_CHECKING:
    from app.voice.speaking.playing import Playing


@dataclass
class _Request:
    """Without a clip, it only asks whether there is a device."""

    clip: Clip | None = None
    gain: float = 1
    is_stopped: bool = False
    seconds: float = 0
    begun: Future[None] = field(default_factory=Future)
    ended: Future[None] = field(default_factory=Future)
    fault: Exception | None = None
    _playing: "Playing | None" = None

    def step(self) -> bool:
        try:
            if not self.is_stopped:
                self._playing = self._playing or begin(self.clip)
                if self._playing and self._playing.advance(self.gain):
                    self.seconds = self._playing.seconds
                    if self.seconds:
                        reach(self.begun)
                    return True
        except Exception as fault:
            self.fault = fault
        if self._playing:
            self._playing.close()
        self._playing = None
        reach(self.begun)
        reach(self.ended)
        return False


class Outlet:
    """Its coroutines raise `Silenced`."""

    def __init__(self) -> None:
        self._gain = 1.0
        self._current: _Request | None = None

    @property
    def loudness(self) -> float:
        now = self._current
        return now.clip.loudness_at(now.seconds) if now and now.clip and now.seconds else 0.0

    def set_volume(self, percent: int) -> None:
        # Bent as the music's is, so that equal steps sound about equal.
        self._gain = (max(0, min(100, percent)) / 100) ** 1.5
        if self._current:
            self._current.gain = self._gain

    async def check(self) -> None:
        start_job(request := _Request())
        await _reached(request.ended, request, PATIENCE_SECONDS)

    def cue(self, clip: Clip) -> _Request:
        """Start it now. `play` then follows it, and does not begin again."""
        if not (self._current and self._current.clip is clip):
            self.stop()
            self._current = _Request(clip, self._gain)
            start_job(self._current)
        return self._current

    async def play(self, clip: Clip, on_start: Callable[[], object]) -> None:
        request = self.cue(clip)
        try:
            await _reached(request.begun, request, PATIENCE_SECONDS)
            on_start()
            await _reached(request.ended, request, clip.seconds + PATIENCE_SECONDS)
        finally:
            if self._current is request:
                self.stop()

    def stop(self) -> None:
        if self._current:
            self._current.is_stopped = True
        self._current = None


async def _reached(stage: Future[None], request: _Request, patience: float) -> None:
    try:
        await asyncio.wait_for(asyncio.wrap_future(stage), patience)
    except TimeoutError:
        raise Silenced("no_device", "The audio system does not answer.") from None
    if request.fault:
        raise request.fault


def begin(clip: Clip | None) -> "Playing | None":
    """Loads Qt's audio and finds a device, or raises `Silenced`. It blocks."""
    try:
        from app.voice.speaking.playing import Playing, default_device
    except ImportError as error:
        raise Silenced("no_player", str(error)) from None
    default_device()
    return Playing(clip) if clip else None
