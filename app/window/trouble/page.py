"""The card that fills a trouble page: a heading, what there is to read, and the ways on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button, MenuButton, put_in_line
from app.window.kit.canvas import Canvas, place, tab_through, unit
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import CAPTION, Lettering
from app.window.kit.look import look
from app.window.kit.palette import (
    ACCENT,
    CAUTION,
    EMPHASIS,
    GROUND,
    MUTED,
    NIGHT,
    PANEL,
    TEXT,
    TINT,
    faded,
    gradient,
)
from app.window.kit.rows import Row, RowList
from app.window.kit.shapes import circle, glow, polyline, pulse, rounded, stroke

_HEADING = Lettering(36, serif=True, bold=True, tracking=0.5)
_WIDTH, _TALLEST, _BESIDE_ICON, _BUTTON_ROW, _FOOT = 1120, 980, 100, 72, 84


@dataclass(frozen=True)
class Way:
    """`label` is a message of the catalogue."""

    label: str
    icon: str
    take: Callable[[], object]
    primary: bool = False


@dataclass(frozen=True)
class Leaf:
    """One state of the page. Esc takes `out`; with `on_choose`, the rows are a list to choose from."""

    heading: str
    rows: Sequence[Row]
    out: Way | None
    ways: Sequence[Way] = ()
    links: Sequence[Way] = ()
    icon: str = "warning"
    on_choose: Callable[[int], object] | None = None
    start_on: str = ""
    """The label of the way that has the focus. With none, a key meant for the story presses nothing."""


class TroublePage(Canvas):
    def __init__(self, parent: QWidget, context: str = "") -> None:
        """`context` is a message that stands above every heading."""
        super().__init__(parent)
        self._context = context
        self.leaf = Leaf("", (), None)
        self.buttons: dict[str, Button] = {}
        self.list = RowList(self, selectable=False)
        self.list.chosen.connect(lambda row: self.leaf.on_choose and self.leaf.on_choose(row))
        self._card = QRectF()

    def present(self, leaf: Leaf) -> None:
        self.list.setFocus()
        for button in self.buttons.values():
            button.hide()
            button.deleteLater()
        self.leaf = leaf
        self.buttons = {
            way.label: Button(self, way.label, way.icon, primary=way.primary) for way in leaf.ways
        }
        small = [*leaf.links, *filter(None, (leaf.out,))]
        self.buttons |= {way.label: MenuButton(self, way.label, way.icon) for way in small}
        for way in (*leaf.ways, *small):
            self.buttons[way.label].clicked.connect(lambda _checked=False, way=way: way.take())
        if leaf.out:
            self.buttons[leaf.out.label].on_key("Esc")
        tab_through((self.list, *self.buttons.values()))
        self.list.selectable = leaf.on_choose is not None
        self.list.show_rows(leaf.rows)
        if self.list.selectable:
            self.list.setCurrentRow(0)
        self.refresh()
        for button in self.buttons.values():
            button.show()
        self.buttons.get(leaf.start_on, self.list).setFocus()
        announce(self, "\n".join((leaf.heading, *(row.spoken() for row in leaf.rows[:5]))))

    def arrange(self, area: QRectF) -> None:
        leaf, width = self.leaf, min(_WIDTH, area.width() - 20)
        inner = width - 2 * self._margin
        lines = self._in_lines([self.buttons[way.label] for way in leaf.ways], inner)
        head, tail = self._head_height(inner) + 24, 12 + len(lines) * _BUTTON_ROW + _FOOT
        wanted = sum(row.height(inner - 14 / unit(self)) + 2 / unit(self) for row in leaf.rows)
        body = min(wanted, (area.height() - 20 if self.narrow else _TALLEST) - head - tail)
        card = self._card = QRectF(0, 0, width, head + body + tail)
        card.moveCenter(area.center())
        left = card.left() + self._margin
        place(self.list, left, card.top() + head, inner, body)
        for index, line in enumerate(lines):
            room = inner if self.narrow else sum(button.natural_width() + 30 for button in line)
            top = card.bottom() - tail + 12 + index * _BUTTON_ROW
            put_in_line(line, QRectF(left, top, min(room, inner), 54))
        x, y = left - 10, card.bottom() - _FOOT + 22
        for link in (self.buttons[way.label] for way in leaf.links):
            link.put(x, y, link.natural_width(), 44)
            x += link.natural_width() + 16
        if leaf.out:
            out = self.buttons[leaf.out.label]
            out.put(left + inner - out.natural_width() + 10, y, out.natural_width(), 44)
        self.setAccessibleName(leaf.heading)
        self.list.setAccessibleName(leaf.heading)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        card, shape = self._card, rounded(self._card, 28)
        if not self._context:
            painter.fillRect(area, faded(NIGHT, 0.4) if look.light else faded(GROUND, 0.72))
        glow(painter, shape, TINT, 0.3, 28)
        painter.fillPath(shape, gradient(0, card.top(), 0, card.bottom(), PANEL, GROUND))
        edge = gradient(
            card.left(), card.top(), card.right(), card.bottom(), faded(EMPHASIS, 0.7), faded(TINT, 0.4)
        )
        stroke(painter, shape, *((TEXT, 2.5) if look.high_contrast else (edge, 1.4)))
        left, right = card.left() + self._margin, card.right() - self._margin
        rule = card.top() + self._head_height(right - left)
        colour, middle = CAUTION if self.leaf.icon == "warning" else MUTED, (card.top() + rule) / 2 + 4
        painter.fillPath(circle(left + 38, middle, 38), faded(colour, 0.16))
        draw_icon(painter, self.leaf.icon, left + 38, middle - 1, colour, 42)
        x, top = left + _BESIDE_ICON, card.top() + 44
        if self._context:
            CAPTION.draw(painter, x, top + 4, tr(self._context), MUTED)
            top += 20
        _HEADING.draw_wrapped(painter, x, top, right - x, self.leaf.heading, TEXT)
        fade = gradient(left, 0, right, 0, ACCENT, ACCENT, faded(ACCENT, 0))
        stroke(painter, pulse(left, right, rule, right - 260, 0.6), fade, 1.8)
        foot = card.bottom() - _FOOT + 8
        if self.buttons:
            stroke(painter, polyline((left, foot), (right, foot)), faded(MUTED, 0.25), 1)

    @property
    def _margin(self) -> float:
        return 28 if self.narrow else 56

    def _head_height(self, width: float) -> float:
        return 76 + 20 * bool(self._context) + _HEADING.height(self.leaf.heading, width - _BESIDE_ICON)

    def _in_lines(self, buttons: list[Button], width: float) -> list[list[Button]]:
        lines: list[list[Button]] = []
        for button in buttons:
            fits = lines and sum(each.natural_width() + 16 for each in (*lines[-1], button)) <= width
            if fits and not (self.narrow and lines[-1][0].primary):
                lines[-1].append(button)
            else:
                lines.append([button])
        return lines

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        # Nothing that is done here may reach what lies beneath.
        if isinstance(event, QMouseEvent | QWheelEvent):
            event.accept()
            return True
        return handled

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt would move the focus out of the page on an arrow."""
