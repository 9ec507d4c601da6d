"""Makes lines ready: the one that is wanted now first, then those to come. It keeps them only in memory."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from app.voice.speaking.clip import Clip
from app.voice.speaking.engines import Engine, Take
from app.voice.speaking.reading import readable
from engine.view.voice import SpokenView

CACHE_BYTES = 32_000_000
"""Eleven minutes."""
MOST_AHEAD = 3
"""A server charges for lines that the player may never reach."""


@dataclass(frozen=True)
class _Order:
    """All that decides the sound."""

    takes: tuple[Take, ...]
    rate: float
    pitch: float
    volume: float
    pauses: float


class Studio:
    def __init__(self, engine: Engine, check_outlet: Callable[[], Awaitable[None]]) -> None:
        """`check_outlet` raises if nothing can be heard, so that no server is paid for silence."""
        self.engine, self._check_outlet = engine, check_outlet
        self._made: OrderedDict[_Order, Clip] = OrderedDict()
        self._making: dict[_Order, asyncio.Task[Clip | None]] = {}
        self._ordered: deque[tuple[SpokenView, str, _Order]] = deque(maxlen=4 * MOST_AHEAD)
        """The lines that were lately prepared, each with its language."""
        self._ahead: tuple[Sequence[SpokenView], str] = (), ""
        self._preparing: asyncio.Task[None] | None = None
        self._urgent = 0
        self._nothing_urgent = asyncio.Event()
        self._nothing_urgent.set()

    def ready(self, line: SpokenView, lang: str) -> Clip | None:
        """A prepared line, with none of the waits of `clip`, each of which can cost a frame of the window."""
        for each, its_lang, order in reversed(self._ordered):
            if (each, its_lang) == (line, lang) and order in self._made:
                self._made.move_to_end(order)
                return self._made[order]
        return None

    def recast(self) -> None:
        """Any line may now have another voice."""
        self._ordered.clear()
        self.prepare(*self._ahead)

    async def clip(self, line: SpokenView, lang: str, voice: str | None = None) -> Clip | None:
        """None if there is nothing to read."""
        self._urgent += 1
        self._nothing_urgent.clear()
        try:
            if not (order := await self._order(line, lang, voice)):
                return None
            if order in self._made:
                self._made.move_to_end(order)
                return self._made[order]
            # One that is being prepared goes on if the line is stopped. One begun here is given up.
            if order in self._making:
                return await asyncio.shield(self._making[order])
            return await self._make(order)
        finally:
            self._urgent -= 1
            if not self._urgent:
                self._nothing_urgent.set()

    def prepare(self, lines: Sequence[SpokenView], lang: str) -> None:
        if self._preparing:
            self._preparing.cancel()
        self._preparing, self._ahead = None, (lines, lang)
        if lines := lines[:MOST_AHEAD]:
            self._preparing = asyncio.get_event_loop().create_task(self._prepare(lines, lang))

    def forget(self) -> None:
        self.prepare((), "")
        self._ordered.clear()
        for task in self._making.values():
            task.cancel()
        self._making.clear()
        self._made.clear()

    async def _prepare(self, lines: Sequence[SpokenView], lang: str) -> None:
        # A fault is told when the line is wanted, and it is tried again then.
        with suppress(Exception):
            for line in lines:
                if self.ready(line, lang) or not (order := await self._order(line, lang, None)):
                    continue
                self._ordered.append((line, lang, order))
                while self._making or self._urgent:
                    await (
                        asyncio.wait(self._making.values()) if self._making else self._nothing_urgent.wait()
                    )
                if order not in self._made:
                    await asyncio.shield(self._begin(order))

    def _begin(self, order: _Order) -> asyncio.Task[Clip | None]:
        def strike_off(task: asyncio.Task[Clip | None]) -> None:
            if self._making.get(order) is task:
                del self._making[order]
            if not task.cancelled():
                task.exception()

        self._making[order] = task = asyncio.get_event_loop().create_task(self._make(order))
        task.add_done_callback(strike_off)
        return task

    async def _order(self, line: SpokenView, lang: str, voice: str | None) -> _Order | None:
        who, how = line.voice, line.delivery
        text = await asyncio.to_thread(readable, line.words)
        if not (text and (takes := await self.engine.takes(text, who, lang, voice))):
            return None
        await self._check_outlet()
        return _Order(tuple(takes), who.rate * how.rate, who.pitch * how.pitch, how.volume, how.pauses)

    async def _make(self, order: _Order) -> Clip | None:
        recordings = []
        for take in order.takes:
            file, pitch = await self.engine.record(take)
            recordings.append((take.text, file, pitch * order.pitch))
        if clip := await asyncio.to_thread(_shape, recordings, order):
            self._made[order] = clip
            while sum(len(each.pcm) for each in self._made.values()) > CACHE_BYTES:
                self._made.popitem(last=False)
        return clip


def _shape(recordings: Sequence[tuple[str, bytes, float]], order: _Order) -> Clip | None:
    from app.voice.speaking.shaping import shape

    return shape(recordings, rate=order.rate, volume=order.volume, pauses=order.pauses)
