"""Finding turns: by what the map shows at once, and by everything that was said a moment later."""

import asyncio
from bisect import bisect_left
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.dates import long_date
from app.window.kit.announcing import announce
from app.window.kit.buttons import ENTER_KEYS
from app.window.kit.canvas import Canvas, place
from app.window.kit.fields import Field
from app.window.kit.lettering import SMALL
from app.window.kit.palette import GOOD, MUTED
from app.window.shell import Shell
from app.window.timeline.chart import Chart
from app.window.timeline.map_view import MapView
from app.window.timeline.tools import SIDE, Tool
from engine.errors import GameError

_PAUSE_SECONDS = 0.25
_MOST_LINES = 2000
_COUNT_WIDTH = 150


def holds(text: str, words: Sequence[str]) -> bool:
    return bool(words) and all(map(text.casefold().__contains__, words))


def _listed_matches(chart: Chart, words: Sequence[str]) -> set[int]:
    names, bookmarks = chart.names, chart.bookmarks
    return {
        turn
        for turn, node in enumerate(chart.nodes)
        if holds(
            f"{node.summary} {node.place} {long_date(node.on)} {node.time} {node.ending or ''}"
            f" {names.get(turn, '')} {bookmarks.get(turn, '')}",
            words,
        )
    }


class SearchBar(Canvas):
    found = Signal()

    def __init__(self, parent: QWidget, shell: Shell, view: MapView) -> None:
        super().__init__(parent)
        self._shell, self._view = shell, view
        self.matches: list[int] = []
        """In reading order."""
        self._work: asyncio.Task[None] | None = None
        self._reading = self._cut_short = False
        self.field = Field(self)
        self.field.setMaxLength(200)
        self.previous_button = Tool(self, phrase("Previous match"), "up")
        self.next_button = Tool(self, phrase("Next match"), "down")
        self.field.textChanged.connect(lambda _text: self.search(jump=True))
        self.previous_button.clicked.connect(lambda: self.step(-1))
        self.next_button.clicked.connect(lambda: self.step(1))
        view.selection_changed.connect(self.update)
        self._allow_stepping()

    @property
    def words(self) -> list[str]:
        return self.field.text().casefold().split()

    @property
    def count(self) -> str:
        if not self.words:
            return ""
        if not self.matches:
            return tr("Searching…") if self._reading else tr("No matches")
        total = f"{len(self.matches)}{'…' if self._reading else '+' if self._cut_short else ''}"
        if self._view.selected in self._view.highlights.matches:
            return tr("{shown} of {all}", shown=self._rank() + 1, all=total)
        return tr("{count} found", count=total)

    def begin(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def search(self, *, jump: bool) -> None:
        self.stop()
        self._reading, self._cut_short = bool(self.words), False
        if self.words:
            self._work = self._shell.tasks.start(self._find(self.field.text(), jump))
        else:
            self._show(set(), jump=False)

    def stop(self) -> None:
        if self._work:
            self._work.cancel()

    def step(self, by: int) -> None:
        if self.matches:
            already_past = by > 0 and self._view.selected not in self._view.highlights.matches
            self._view.select(self.matches[(self._rank() + by - already_past) % len(self.matches)])

    def arrange(self, area: QRectF) -> None:
        right, top = area.right() - 4, (area.height() - SIDE) / 2
        place(self.field, 4, top, right - 2 * SIDE - 14 - _COUNT_WIDTH, SIDE)
        self.previous_button.put(right - 2 * SIDE - 8, top, SIDE, SIDE)
        self.next_button.put(right - SIDE, top, SIDE, SIDE)
        self.field.setPlaceholderText(tr("Search every branch"))
        self.field.setAccessibleName(tr("Search every branch"))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        middle = area.right() - 2 * SIDE - 13 - _COUNT_WIDTH / 2
        count = SMALL.elided(self.count, _COUNT_WIDTH - 6)
        SMALL.draw(painter, middle, area.center().y(), count, GOOD if self.matches else MUTED, 0.5)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif event.key() == Qt.Key.Key_Down:
            self._view.setFocus()
        else:
            event.ignore()

    async def _find(self, query: str, jump: bool) -> None:
        chart = self._view.chart
        turns = await asyncio.to_thread(_listed_matches, chart, self.words)
        self._show(turns, jump=jump)
        selected = self._view.selected
        await asyncio.sleep(_PAUSE_SECONDS)
        try:
            lines = await self._shell.game.search(query, _MOST_LINES, everywhere=True)
        except GameError:
            self._reading = False
            self.update()
            raise
        self._reading, self._cut_short = False, len(lines) == _MOST_LINES
        said = {chart.index[line.node] for line in lines if line.node in chart.index}
        # A late answer must not take the player away from what they have gone on to look at.
        self._show(turns | said, jump=jump and not turns and selected == self._view.selected)
        announce(self, self.count)

    def _show(self, turns: set[int], *, jump: bool) -> None:
        self.matches = sorted(turns, key=self._view.chart.position)
        self._view.show_matches(turns)
        if jump and self._view.selected not in turns:
            self.step(1)
        self._allow_stepping()
        self.update()
        self.found.emit()

    def _allow_stepping(self) -> None:
        for button in (self.previous_button, self.next_button):
            button.setEnabled(bool(self.matches))

    def _rank(self) -> int:
        position = self._view.chart.position
        return bisect_left(self.matches, position(self._view.selected), key=position)
