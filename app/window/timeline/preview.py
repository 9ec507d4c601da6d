"""What happened in the selected turn, to read before going there."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.canvas import Canvas, bounds, place
from app.window.kit.lettering import SMALL, Lettering
from app.window.kit.palette import (
    CAUTION,
    EMPHASIS,
    GOOD,
    MUTED,
    NIGHT,
    PETAL,
    PLAYER,
    TEXT,
    WHITE,
    faded,
    gradient,
)
from app.window.kit.rows import Remark, Row, RowList
from app.window.kit.shapes import focus_ring, rounded, stroke
from app.window.shell import Shell
from app.window.timeline.map_view import MapView
from app.window.timeline.search import holds
from app.window.timeline.wording import day_and_place, marks_of
from engine.errors import GameError
from engine.view.play import PlayerView

_TIME, _PLACE = Lettering(36, serif=True, bold=True), Lettering(21)
_NAME = Lettering(18, bold=True, tracking=0.5)
_SPEECH, _TELLING = Lettering(22, serif=True, bold=True), Lettering(21)


@dataclass
class _Said(Row):
    kind: str
    name: str
    text: str
    matches: bool

    @property
    def _style(self) -> Lettering:
        return (_SPEECH if self.kind == "dialogue" else _TELLING).for_story()

    def spoken(self) -> str:
        return f"{self.name}: {self.text}" if self.name else self.text

    def height(self, width: float) -> float:
        return self._style.height(self.text, width - 28) + (50 if self.name else 22)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        shape = rounded(area.adjusted(1, 3, -1, -3), 12)
        if self.matches or self.kind == "player":
            painter.fillPath(shape, faded(GOOD if self.matches else PLAYER, 0.11))
        if self.matches:
            stroke(painter, shape, faded(GOOD, 0.7))
        colour = {"player": PLAYER, "warning": CAUTION, "dialogue": TEXT}.get(self.kind, MUTED)
        width = area.width() - 28
        name = _NAME.elided(self.name, width)
        _NAME.draw(painter, 14, 24, name, EMPHASIS if self.kind == "dialogue" else colour)
        self._style.draw_wrapped(painter, 14, 38 if self.name else 11, width, self.text, colour)


class Preview(Canvas):
    def __init__(self, parent: QWidget, shell: Shell, view: MapView) -> None:
        super().__init__(parent)
        self._shell, self._view = shell, view
        self.shown: PlayerView | None = None
        """None until the selected turn has been read."""
        self._words: Sequence[str] = ()
        self._work: asyncio.Task[None] | None = None
        self.list = RowList(self, selectable=False)
        self.list.installEventFilter(self)
        shell.thumbnails.loaded.connect(self.update)
        view.selection_changed.connect(self.load)

    def load(self) -> None:
        self.stop()
        self.shown = None
        self.list.show_rows([])
        self._work = self._shell.tasks.start(self._read(self._view.chart.nodes[self._view.selected].id))
        self.refresh()

    def stop(self) -> None:
        if self._work:
            self._work.cancel()

    def highlight(self, words: Sequence[str]) -> None:
        if words != self._words:
            self._words = words
            self._show_lines()

    def arrange(self, area: QRectF) -> None:
        text = self._text_area()
        top = text.top() + SMALL.leading * len(self._marks()) + 4
        place(self.list, text.left() + 3, top, text.width() - 6, text.bottom() - top - 3)
        self.list.setAccessibleName(tr("Preview"))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        node, picture, text = self._view.chart.nodes[self._view.selected], self._picture(), self._text_area()
        ending = self.shown.ending if self.shown else None
        self._shell.thumbnails.draw(painter, picture, (ending and ending.picture) or node.picture, 16)
        bottom, clear, dark = picture.bottom(), faded(NIGHT, 0), faded(NIGHT, 0.92)
        painter.fillPath(rounded(picture, 16), gradient(0, bottom - 140, 0, bottom - 10, clear, dark))
        stroke(painter, rounded(picture, 16), faded(MUTED, 0.4))
        left = picture.left() + 18
        if self.narrow:
            _TIME.draw(painter, left, bottom - 62, node.time, WHITE)
        else:
            left = _TIME.draw(painter, left, bottom - 32, node.time, WHITE) + 14
        where = _PLACE.elided(day_and_place(node), picture.right() - left - 10)
        _PLACE.draw(painter, left, bottom - 28, where, PETAL)
        for row, mark in enumerate(self._marks()):
            middle = text.top() + (row + 0.5) * SMALL.leading
            SMALL.draw(painter, text.left() + 17, middle, mark, CAUTION if node.ending else EMPHASIS)
        if self.list.hasFocus():
            focus_ring(painter, rounded(text.adjusted(2, -2, -2, -2), 14))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.update()
        return False

    def _picture(self) -> QRectF:
        area = bounds(self).adjusted(1, 1, -1, -1)
        if self.narrow:
            return QRectF(area.left(), area.top(), area.width() * 0.3, area.height())
        return QRectF(area.left(), area.top(), area.width(), area.width() * 9 / 16)

    def _text_area(self) -> QRectF:
        if self.narrow:
            return bounds(self).adjusted(self._picture().right() + 6, 4, 0, 0)
        return bounds(self).adjusted(0, self._picture().bottom() + 12, 0, 0)

    def _marks(self) -> tuple[str, ...]:
        marks = "  ·  ".join(marks_of(self._view.chart, self._view.selected))
        return SMALL.wrap(marks, self._text_area().width() - 34, 2)

    async def _read(self, node: str) -> None:
        try:
            self.shown = await self._shell.game.peek(node)
        except GameError:
            self.list.show_rows([Remark(tr("This turn could not be read."))])
            raise
        self._show_lines()
        self.update()

    def _show_lines(self) -> None:
        if self.shown is None:
            return
        lines = [("player", tr("You"), self.shown.line)] if self.shown.line else []
        for beat in self.shown.beats:
            names = {"warning": tr("Warning"), "dialogue": beat.speaker or ""}
            lines.append((beat.kind, names.get(beat.kind, ""), beat.text))
        rows = [_Said(kind, name, text, holds(text, self._words)) for kind, name, text in lines]
        self.list.show_rows(rows)
        first_match = next((index for index, row in enumerate(rows) if row.matches), 0)
        self.list.scrollTo(self.list.model().index(first_match, 0))
