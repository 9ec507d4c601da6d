"""The backlog's list. It holds one stretch of the branch, and moves it along as the player scrolls."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from itertools import groupby
from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.translations import Language
from app.window.dates import dated
from app.window.journal.branch import Branch, Stretch
from app.window.journal.lines import Line
from app.window.kit.canvas import unit
from app.window.kit.cards import CardList
from app.window.tasks import Tasks
from engine.view.play import CompanionView
from engine.view.timeline import LogLine


class Log(CardList):
    typed = Signal(str)
    copy_asked = Signal()
    replay_asked = Signal()

    def __init__(self, parent: QWidget, tasks: Tasks, branch: Branch, language: Language) -> None:
        super().__init__(parent)
        self._tasks, self._branch, self._language = tasks, branch, language
        self.stretch = Stretch((), more_before=False, more_after=False)
        self.words: Sequence[str] = ()
        """Those to highlight in what is shown next."""
        self.showing_results = False
        self.has_a_voice: Callable[[LogLine], bool] = lambda _line: False
        self.company: Sequence[CompanionView] = ()
        self._loading: asyncio.Task[None] | None = None
        self.verticalScrollBar().valueChanged.connect(self._load_more)
        self.verticalScrollBar().sliderReleased.connect(self._load_more)

    @property
    def line(self) -> LogLine | None:
        return self.card.line if isinstance(self.card, Line) else None

    def show_stretch(self, stretch: Stretch, selected: LogLine | None) -> None:
        """With that line in the middle, or else at its end."""
        self.stop()
        self.showing_results = False
        self._fill(stretch, selected if selected in stretch.lines else next(reversed(stretch.lines), None))
        self._centre()

    def show_results(self, lines: Sequence[LogLine], selected: LogLine | None = None) -> None:
        self.stop()
        self.showing_results = True
        # The newest turn comes first, but its own lines read in their order.
        turns = (list(found) for _node, found in groupby(lines, key=lambda line: line.node))
        ordered = [line for turn in turns for line in reversed(turn)]
        self._fill(Stretch(ordered, more_before=False, more_after=False), selected)
        self._centre()

    def go_to(self, line: LogLine) -> None:
        async def arrive() -> None:
            stretch = await self._branch.around(line.node)
            self._loading = None
            self.show_stretch(stretch, line)

        self._load(arrive())

    def stop(self) -> None:
        if self._loading:
            self._loading.cancel()
            self._loading = None

    def _load(self, work: Coroutine[Any, Any, None]) -> None:
        self.stop()
        self._loading = self._tasks.start(work)

    def _fill(self, stretch: Stretch, selected: LogLine | None) -> None:
        lines = stretch.lines
        cards = [self._card(line, above) for above, line in zip((None, *lines), lines, strict=False)]
        # The scrolling that filling causes must load nothing.
        self.stretch = Stretch(lines, more_before=False, more_after=False)
        self.show_cards(cards, lines.index(selected) if selected in lines else None)
        self.doItemsLayout()
        self.stretch = stretch

    def _card(self, line: LogLine, above: LogLine | None) -> Line:
        opens_turn, opens_day = not above or above.node != line.node, not above or above.on != line.on
        day = dated(line.on, self._language, weekday=True) if line.on and opens_day else ""
        place = self._branch.place(line.node)
        return Line(line, opens_turn, place, self.words, day, self.has_a_voice(line), self.company)

    def _centre(self) -> None:
        self.scrollTo(self.currentIndex(), self.ScrollHint.PositionAtCenter)

    def _top_row(self) -> int:
        return max(0, self.indexAt(QPoint(1, 0)).row())

    def _load_more(self) -> None:
        bar = self.verticalScrollBar()
        if bar.isSliderDown() or (self._loading and not self._loading.done()):
            return
        near = min(2 * bar.pageStep(), bar.maximum() // 5)
        if (self.stretch.more_before and bar.value() <= near) or (
            self.stretch.more_after and bar.value() >= bar.maximum() - near
        ):
            self._load(self._move_along())

    async def _move_along(self) -> None:
        stretch = await self._branch.around(self.stretch.lines[self._top_row()].node)
        # Noted only now, since the player has gone on scrolling.
        top = self._top_row()
        anchor, offset = self.stretch.lines[top], self.visualItemRect(self.item(top)).top()
        if anchor in stretch.lines and not self.verticalScrollBar().isSliderDown():
            self._fill(stretch, self.line if self.line in stretch.lines else anchor)
            moved = self.visualItemRect(self.item(stretch.lines.index(anchor))).top() - offset
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + moved)

    async def _go_to_an_end(self, *, first: bool) -> None:
        stretch = await self._branch.around(self._branch.first if first else self._branch.last)
        self._loading = None
        self.show_stretch(stretch, next(iter(stretch.lines), None) if first else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy_asked.emit()
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End) and not self.showing_results:
            self._load(self._go_to_an_end(first=key == Qt.Key.Key_Home))
        elif key == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.replay_asked.emit()
        elif event.text().strip() and event.text().isprintable():
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def _is_on_a_replay_mark(self, event: QMouseEvent) -> bool:
        index = self.indexAt(event.position().toPoint())
        card, row = self.cards[index.row()] if index.isValid() else None, self.visualRect(index)
        at, width = (event.position() - row.topLeft().toPointF()) / unit(self), row.width() / unit(self)
        return isinstance(card, Line) and card.has_a_voice and card.replay_mark(width).contains(at)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_asked = event.button() == Qt.MouseButton.LeftButton and self._is_on_a_replay_mark(event)
        super().mousePressEvent(event)
        if is_asked:
            self.replay_asked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """An impatient second click on the mark must not go back to the turn."""
        if not self._is_on_a_replay_mark(event):
            super().mouseDoubleClickEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self._centre()
