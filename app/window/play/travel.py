"""Stepping back and forward through what has been told: by pages, and then by turns."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QWheelEvent

from app.window.play.reader import Reader
from app.window.tasks import Tasks
from engine.errors import GameError
from engine.game import Game
from engine.view.play import PlayerView
from engine.view.timeline import Trail

_NOTCH = 120
_MOST_OWED = 12
"""Steps that may queue behind a slow disk. More would carry on long after the wheel has stopped."""


def is_open(game: Game, story: str) -> bool:
    try:
        return game.view().story == story
    except GameError:
        return False


class Wheel:
    """Gathers a touchpad's small movements into whole notches."""

    def __init__(self) -> None:
        self._turned = 0

    def steps(self, event: QWheelEvent) -> int:
        """Negative is back."""
        delta = event.angleDelta()
        # Coasting after the fingers have lifted would run through the whole story.
        if event.phase() == Qt.ScrollPhase.ScrollMomentum or abs(delta.x()) > abs(delta.y()):
            return 0
        if event.phase() == Qt.ScrollPhase.ScrollBegin or self._turned * delta.y() < 0:
            self._turned = 0
        self._turned += delta.y()
        notches = int(self._turned / _NOTCH)
        self._turned -= notches * _NOTCH
        return -notches


class Travel(QObject):
    """`arrived` gives the view, and whether to read it from the top. `charted` follows a new `trail`."""

    arrived = Signal(object, bool)
    charted = Signal()

    def __init__(self, parent: QObject, game: Game, tasks: Tasks, reader: Reader) -> None:
        super().__init__(parent)
        self._game, self._tasks, self._reader = game, tasks, reader
        self.trail: Trail | None = None
        self._view: PlayerView | None = None
        self._latest: str | None = None
        """The end of the branch, if that is where the player set out from."""
        self._owed = 0
        self._journey: asyncio.Task[None] | None = None

    @property
    def under_way(self) -> bool:
        return self._journey is not None and not self._journey.done()

    @property
    def ahead(self) -> list[str]:
        """The recorded turns that stepping forward would reach."""
        stops = self.trail.stops[self.trail.here :] if self.trail else ()
        on_it = stops and self._view and stops[0].node.id == self._view.node
        return [stop.node.id for stop in stops[1:]] if on_it else []

    def start_from(self, view: PlayerView) -> None:
        """The story has got to `view` by other means."""
        if self._view and self._view.story != view.story:
            self.trail = None
        self._view, self._latest, self._owed = view, None, 0
        self.rechart()

    def rechart(self) -> None:
        self._tasks.start(self._chart())

    def step(self, steps: int) -> None:
        owed = self._owed if self._owed * steps > 0 else 0
        self._owed = max(-_MOST_OWED, min(_MOST_OWED, owed + steps))
        if not self.under_way:
            self._turn_pages()
            if self._owed:
                self._set_out(self._walk)

    def go_to(self, node: str) -> None:
        if self._view and node != self._view.node:
            self._set_out(partial(self._visit, node))

    def go_to_latest(self) -> None:
        self._set_out(self._visit_latest)

    def toggle_bookmark(self) -> None:
        self._set_out(self._toggle_bookmark)

    async def stopped(self) -> None:
        self._owed = 0
        if self._journey:
            await asyncio.wait([self._journey])

    def _set_out(self, errand: Callable[[], Awaitable[None]]) -> None:
        async def journey() -> None:
            try:
                await errand()
                await self._walk()
            finally:
                self._owed = 0

        if not self.under_way:
            self._journey = self._tasks.start(journey())

    def _turn_pages(self) -> None:
        while self._owed < 0 and self._reader.back():
            self._owed += 1
        while self._owed > 0 and self._reader.unread:
            self._owed -= 1
            self._reader.advance()

    async def _walk(self) -> None:
        self._turn_pages()
        while self._owed and self._view:
            forward = self._owed > 0
            self._owed -= 1 if forward else -1
            if forward and not self.ahead:
                await self._chart()
            node = next(iter(self.ahead), None) if forward else self._view.parent
            if node is None:
                self._owed = 0 if (self._owed > 0) == forward else self._owed
                continue
            await self._visit(node, from_the_top=forward)
            self._turn_pages()

    async def _visit(self, node: str, *, from_the_top: bool = False) -> None:
        if self._view and self._latest is None and not self.ahead:
            self._latest = self._view.node
        view = await self._game.rewind(node)
        try:
            self.trail = await self._game.trail()
        finally:
            # The story has moved, so the screen must follow whatever else fails.
            self._view = view
            self.arrived.emit(view, from_the_top)

    async def _visit_latest(self) -> None:
        if not self.ahead:
            return
        node = self._latest
        if node is None:
            node = self.ahead[-1]
            newest_child = {each.parent: each.id for each in (await self._game.map()).nodes}
            while node in newest_child:
                node = newest_child[node]
        await self._visit(node)

    async def _toggle_bookmark(self) -> None:
        await self._chart()
        if self.trail:
            here = self.trail.stops[self.trail.here]
            await self._game.bookmark(here.node.id, "" if here.bookmark is None else None)
            await self._chart()

    async def _chart(self) -> None:
        if self._view and is_open(self._game, self._view.story):
            self.trail = await self._game.trail()
            self.charted.emit()
