"""Plays clips through Qt, on a thread of its own, since finding or opening a device can take any time."""

import asyncio
import atexit
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop

from app.voice.speaking.clip import Clip
from app.voice.speaking.terms import Silenced

if TYPE_CHECKING:
    from app.voice.speaking.playing import Playing

PATIENCE_SECONDS = 15.0
_PLAYING_SECONDS, _IDLE_SECONDS, _LAST_SECONDS = 0.01, 1.0, 0.5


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
        _deck().put(request := _Request())
        await _reached(request.ended, request, PATIENCE_SECONDS)

    async def play(self, clip: Clip, on_start: Callable[[], object]) -> None:
        self.stop()
        self._current = request = _Request(clip, self._gain)
        _deck().put(request)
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


def _reach(stage: Future[None]) -> None:
    if not stage.done() and stage.set_running_or_notify_cancel():
        stage.set_result(None)


@cache
def _deck() -> SimpleQueue[_Request | None]:
    """One for the life of the process: Qt tells of new devices through the thread that first asked."""
    requests: SimpleQueue[_Request | None] = SimpleQueue()
    thread = threading.Thread(target=_attend, args=[requests], name="speech-outlet", daemon=True)
    thread.start()

    @atexit.register
    def leave_before_qt_does() -> None:
        requests.put(None)
        thread.join(_LAST_SECONDS)

    return requests


def _attend(requests: SimpleQueue[_Request | None]) -> None:
    events = QEventLoop()
    active: list[tuple[_Request, Playing | None]] = []
    while True:
        with suppress(Empty):
            if not (arrival := requests.get(timeout=_PLAYING_SECONDS if active else _IDLE_SECONDS)):
                break
            active.append((arrival, None))
            del arrival
        events.processEvents()
        active = [(request, playing) for request, was in active if (playing := _advance(request, was))]
    for request, playing in active:
        request.is_stopped = True
        _advance(request, playing)


def _advance(request: _Request, playing: "Playing | None") -> "Playing | None":
    """None once it is over."""
    try:
        if not request.is_stopped:
            playing = playing or begin(request.clip)
            if playing and playing.advance(request.gain):
                request.seconds = playing.seconds
                if playing.seconds:
                    _reach(request.begun)
                return playing
    except Exception as fault:
        request.fault = fault
    if playing:
        playing.close()
    _reach(request.begun)
    _reach(request.ended)
    return None


def begin(clip: Clip | None) -> "Playing | None":
    """Loads Qt's audio and finds a device, or raises `Silenced`. It blocks."""
    try:
        from app.voice.speaking.playing import Playing, default_device
    except ImportError as error:
        raise Silenced("no_player", str(error)) from None
    default_device()
    return Playing(clip) if clip else None
