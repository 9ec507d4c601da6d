"""A list of cards that is read a part at a time, as the player nears its end."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.cards import Card, CardList
from app.window.kit.lettering import SMALL
from app.window.kit.palette import MUTED
from app.window.tasks import Tasks


class Part(NamedTuple):
    cards: Sequence[Card]
    more: str | None


Source = Callable[[str | None], Awaitable[Part]]


@dataclass
class _Onward(Card):
    def spoken(self) -> str:
        return tr("Turn the page…")

    def height(self, width: float) -> float:
        return 60

    def draw(self, painter: QPainter, area: QRectF) -> None:
        SMALL.draw(painter, area.center().x(), area.center().y(), self.spoken(), MUTED, 0.5)


class Leaves(CardList):
    """`moved` fires when the player picks another card, and `filled` when cards have come."""

    moved = Signal()
    filled = Signal()

    def __init__(self, parent: QWidget, tasks: Tasks, *, side_by_side: bool = False) -> None:
        super().__init__(parent, side_by_side=side_by_side)
        self._tasks = tasks
        self._source: Source | None = None
        self._part = Part((), None)
        self._reading: asyncio.Task[None] | None = None
        self._filling = False
        self.currentRowChanged.connect(self._follow)
        self.verticalScrollBar().valueChanged.connect(self._read_on_if_near)
        self.verticalScrollBar().sliderReleased.connect(self._read_on_if_near)

    @property
    def has_more(self) -> bool:
        return self._part.more is not None

    def show_part(self, source: Source, part: Part, selected: int | None = None) -> None:
        self.stop()
        self._source = source
        self._fill(part, selected, 0)

    def open(self, source: Source, pause: float = 0) -> None:
        """What is shown stays until the first part has come."""

        async def read() -> None:
            await asyncio.sleep(pause)
            part = await source(None)
            self._source = source
            self._fill(part, None, 0)
            await self._read_until(part, 1)

        self.stop()
        self._reading = self._tasks.start(read())

    def select(self, wanted: Callable[[Card], bool]) -> None:
        """The first such card, if there is one. It is not the player's move."""
        self._filling = True
        self.setCurrentRow(
            next((row for row, card in enumerate(self.cards) if wanted(card)), self.currentRow())
        )
        self._filling = False

    async def read_again(self, source: Source | None = None) -> None:
        """As far as it had been read, and with the same row selected."""
        self.stop()
        self._source = source = source or self._source
        if source:
            count = _selectable(self._part.cards)
            part = await _extended(source, await source(None), count)
            if source is self._source:
                self._fill_in_place(part)

    def stop(self) -> None:
        if self._reading:
            self._reading.cancel()

    def _follow(self) -> None:
        if not self._filling:
            self._read_on_if_near()
            self.moved.emit()

    def _read_on_if_near(self) -> None:
        bar = self.verticalScrollBar()
        near = isinstance(self.card, _Onward) or 0 < bar.maximum() <= bar.value() + bar.pageStep() // 2
        busy = self._filling or bar.isSliderDown() or (self._reading and not self._reading.done())
        if near and self.has_more and not busy:
            self._reading = self._tasks.start(self._read_until(self._part, _selectable(self._part.cards) + 1))

    async def _read_until(self, part: Part, count: int) -> None:
        if self._source and (longer := await _extended(self._source, part, count)) is not part:
            self._fill_in_place(longer)

    def _fill_in_place(self, part: Part) -> None:
        rows = [row for row, card in enumerate(part.cards) if card.selectable]
        nearest = min(rows, key=lambda row: abs(row - self.currentRow()), default=None)
        self._fill(part, nearest, self.verticalScrollBar().value())

    def _fill(self, part: Part, selected: int | None, scrolled: int) -> None:
        self._part, self._filling = part, True
        self.show_cards([*part.cards, *[_Onward()] * self.has_more], selected)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self._filling = False
        self.filled.emit()


def _selectable(cards: Sequence[Card]) -> int:
    return sum(card.selectable for card in cards)


async def _extended(source: Source, part: Part, count: int) -> Part:
    """A part may come short, or empty, from a long stretch that holds nothing that is wanted."""
    while part.more is not None and _selectable(part.cards) < count:
        cards, more = await source(part.more)
        part = Part([*part.cards, *cards], more)
    return part
