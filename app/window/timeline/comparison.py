"""Two turns side by side: what only one of them knows stands out, and the rest is folded."""

import asyncio
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.kit.announcing import announce
from app.window.kit.canvas import Canvas, place
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import NAME, SMALL, Lettering
from app.window.kit.palette import ACCENT, GOOD, MUTED, TEXT, faded
from app.window.kit.rows import Remark, Row, RowList
from app.window.kit.shapes import circle, polyline, rounded, stroke
from app.window.shell import Shell
from app.window.thumbnails import Thumbnails
from app.window.timeline.chart import Chart
from app.window.timeline.differences import Fact, Topic, compare
from app.window.timeline.landmarks import Section
from app.window.timeline.tools import SIDE, Tool
from app.window.timeline.wording import day_and_place, marks_of, when

_SIDES = (GOOD, ACCENT)
_GAP, _TEXT_LEFT = 16, 68
_FACT = Lettering(21)


def _halves(area: QRectF) -> tuple[QRectF, QRectF]:
    half = (area.width() + _GAP) / 2
    return area.adjusted(0, 0, -half, 0), area.adjusted(half, 0, 0, 0)


@dataclass
class _Pair(Row):
    facts: tuple[Fact | None, Fact | None]
    icon: str
    thumbnails: Thumbnails

    def spoken(self) -> str:
        sides = zip((phrase("Left: {fact}"), phrase("Right: {fact}")), self.facts, strict=True)
        return "\n".join(tr(side, fact=fact.spoken()) for side, fact in sides if fact)

    def height(self, width: float) -> float:
        room = (width - 12 - _GAP) / 2 - _TEXT_LEFT - 12
        return max(44, *(self._text_height(fact, room) for fact in self.facts if fact)) + 32

    def draw(self, painter: QPainter, area: QRectF) -> None:
        for fact, half, colour in zip(self.facts, _halves(area.adjusted(6, 6, -6, -6)), _SIDES, strict=True):
            if fact:
                self._draw_fact(painter, fact, half, colour)
            else:
                stroke(painter, rounded(half, 12), faded(MUTED, 0.14))
                SMALL.draw(painter, half.center().x(), half.center().y(), "—", faded(MUTED, 0.5), 0.5)

    def _draw_fact(self, painter: QPainter, fact: Fact, area: QRectF, colour: QColor) -> None:
        painter.fillPath(rounded(area, 12), faded(colour, 0.11))
        stroke(painter, rounded(area, 12), faded(colour, 0.5))
        frame = QRectF(area.left() + 10, area.center().y() - 24, 48, 48)
        if fact.picture:
            self.thumbnails.draw(painter, frame, fact.picture, 8, whole=True, icon=self.icon)
        else:
            draw_icon(painter, self.icon, frame.center().x(), frame.center().y(), colour, 28)
        left, room = area.left() + _TEXT_LEFT, area.width() - _TEXT_LEFT - 12
        top = area.center().y() - self._text_height(fact, room) / 2
        top = _FACT.for_story().draw_wrapped(painter, left, top, room, fact.text, TEXT)
        SMALL.draw_wrapped(painter, left, top, room, fact.note, colour)

    @staticmethod
    def _text_height(fact: Fact, room: float) -> float:
        return _FACT.for_story().height(fact.text, room) + SMALL.height(fact.note, room)


@dataclass
class _Shared(Row):
    topic: Topic
    unfolded: bool = False

    def spoken(self) -> str:
        gap = "\n" if self.unfolded else "  ·  "
        return gap.join((tr("The same on both"), *(fact.spoken() for fact in self.topic.shared)))

    def height(self, width: float) -> float:
        return (SMALL.height(self.spoken(), width - 70) if self.unfolded else SMALL.leading) + 22

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_icon(painter, "down" if self.unfolded else "right", 28, 24, MUTED, 18)
        room = area.width() - 70
        text = self.spoken() if self.unfolded else SMALL.elided(self.spoken(), room - 1)
        SMALL.draw_wrapped(painter, 50, 11, room, text, MUTED)


class Comparison(Canvas):
    """`replacing` gives the side, 0 or 1, for which the player wants another turn."""

    replacing = Signal(int)

    def __init__(self, parent: QWidget, shell: Shell, chart: Chart) -> None:
        super().__init__(parent)
        self._shell, self._chart = shell, chart
        self.turns = (chart.here, chart.here)
        self._fork = chart.here
        self._work: asyncio.Task[None] | None = None
        self.list = RowList(self, selectable=True)
        self.change_buttons = [
            Tool(self, label, "pencil") for label in (phrase("Change the left"), phrase("Change the right"))
        ]
        self.back_button = Tool(self, phrase("Back to the map"), "left")
        for side, button in enumerate(self.change_buttons):
            button.clicked.connect(lambda _checked=False, side=side: self.replacing.emit(side))
        self.list.chosen.connect(self._fold)
        self.list.clicked.connect(lambda index: self._fold(index.row()))
        shell.thumbnails.loaded.connect(self.update)
        self.setFocusProxy(self.list)

    @property
    def parting(self) -> str:
        node = self._chart.nodes[self._fork]
        if self._fork in self.turns:
            return tr("One leads on to the other, from {time}, {place}", time=when(node), place=node.place)
        return tr("They parted at {time}, {place}", time=when(node), place=node.place)

    def load(self, left: int, right: int) -> None:
        self.stop()
        self.turns, self._fork = (left, right), self._chart.last_shared(left, right)
        self.list.show_rows([])
        self._work = self._shell.tasks.start(self._read())
        self.refresh()

    def stop(self) -> None:
        if self._work:
            self._work.cancel()

    def arrange(self, area: QRectF) -> None:
        top = self._heads()[0].bottom() + 8
        place(self.list, 0, top, area.width(), area.height() - top - SIDE - 20)
        for button, head in zip(self.change_buttons, self._heads(), strict=True):
            width = SIDE if self.narrow else button.natural_width()
            button.put(head.right() - width - 12, head.top() + 12, width, SIDE)
        self.back_button.put(6, area.bottom() - SIDE - 5, self.back_button.natural_width(), SIDE)
        self.list.setAccessibleName(tr("Compare"))
        self.list.setAccessibleDescription(self.parting)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        heads = self._heads()
        middle, room = (heads[0].right() + heads[1].left()) / 2, area.width() - 30
        _FACT.draw(painter, middle, 14, _FACT.elided(self.parting, room), TEXT, 0.5)
        SMALL.draw(painter, middle, 43, SMALL.elided(self._chart.nodes[self._fork].summary, room), MUTED, 0.5)
        for turn, head, colour in zip(self.turns, heads, _SIDES, strict=True):
            x = head.center().x()
            turning = 16 if x > middle else -16
            rail = polyline((middle, 76), (x - turning, 76))
            rail.quadTo(x, 76, x, head.top())
            stroke(painter, rail, colour, 3)
            self._draw_head(painter, turn, head, colour)
        painter.fillPath(circle(middle, 76, 8), TEXT)

    def _draw_head(self, painter: QPainter, turn: int, head: QRectF, colour: QColor) -> None:
        node = self._chart.nodes[turn]
        painter.fillPath(rounded(head, 16), faded(colour, 0.08))
        stroke(painter, rounded(head, 16), colour, 1.8)
        picture = QRectF(head.left() + 10, head.top() + 10, *((132, 74) if self.narrow else (206, 116)))
        self._shell.thumbnails.draw(painter, picture, node.picture)
        after = NAME.draw(painter, picture.right() + 16, head.top() + 35, node.time, TEXT) + 14
        marks = "  ·  ".join(marks_of(self._chart, turn))
        if self.narrow:
            left, top, lines = head.left() + 14, head.top() + 104, [(day_and_place(node), MUTED)]
        else:
            left, top, lines = picture.right() + 16, head.top() + 78, []
            room = head.right() - after - self.change_buttons[1].natural_width() - 24
            SMALL.draw(painter, after, head.top() + 37, SMALL.elided(day_and_place(node), room), MUTED)
        for row, (text, ink) in enumerate((*lines, (node.summary, TEXT), (marks, colour))):
            SMALL.draw(painter, left, top + 30 * row, SMALL.elided(text, head.right() - left - 12), ink)

    def _heads(self) -> tuple[QRectF, QRectF]:
        return _halves(QRectF(6, 96, self.list.row_width() - 12, 188 if self.narrow else 136))

    async def _read(self) -> None:
        left, right = [await self._shell.game.peek(self._chart.nodes[turn].id) for turn in self.turns]
        self._show_topics(compare(left, right))
        announce(self, self.parting)

    def _show_topics(self, topics: list[Topic]) -> None:
        rows: list[Row] = []
        if not any(topic.differing for topic in topics):
            rows.append(Remark(tr("You know, carry and have promised the same on both.")))
        for topic in topics:
            rows.append(Section(topic.title))
            rows += [_Pair(facts, topic.icon, self._shell.thumbnails) for facts in topic.differing]
            rows += [_Shared(topic)] if topic.shared else []
        self.list.show_rows(rows)
        self.list.setCurrentRow(1 if isinstance(rows[0], Section) else 0)

    def _fold(self, index: int) -> None:
        if isinstance(row := self.list.rows[index], _Shared):
            row.unfolded = not row.unfolded
            self.list.item(index).setText(row.spoken())
            self.list.doItemsLayout()
