"""The cards of reminders that wait for an answer. They never take the keyboard from what is being typed."""

from dataclasses import replace
from itertools import zip_longest

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from app.translations import phrase, tr
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button
from app.window.kit.canvas import Canvas, place
from app.window.kit.lettering import Lettering
from app.window.kit.palette import ACCENT, EMPHASIS, GROUND, MUTED, PANEL, TEXT, TINT, faded, gradient
from app.window.kit.shapes import circle, polyline, rounded, stroke
from app.window.tray.reminders import Card, Reminders
from app.window.tray.round_button import RoundButton

_SPEAKER, _WORDS, _SMALL = Lettering(23, serif=True, bold=True), Lettering(23), Lettering(19)
_MARGIN, _HEAD, _FOOT, _GAP = 24, 64, 76, 12


def bell() -> QPainterPath:
    bell = polyline((-6, -3), (-6, 1), (-8.5, 5), (8.5, 5), (6, 1), (6, -3))
    bell.cubicTo(6, -11, -6, -11, -6, -3)
    bell.moveTo(-2.2, 8.2)
    bell.quadTo(0, 10, 2.2, 8.2)
    return bell


class CardView(Canvas):
    """`zoom` enlarges it, for a window whose design units are small."""

    def __init__(self, parent: QWidget, reminders: Reminders, zoom: float, lines: int) -> None:
        super().__init__(parent)
        self.card: Card | None = None
        self.behind = 0
        self._zoom, self._lines = zoom, lines
        self.done_button = Button(self, phrase("Done"), primary=True, size=round(20 * zoom))
        self.snooze_button = Button(self, phrase("In 10 minutes"), size=round(20 * zoom))
        self.dismiss_button = RoundButton(self, phrase("Dismiss"), "close", bare=True)
        for button, answer in (
            (self.done_button, reminders.finish),
            (self.snooze_button, reminders.snooze),
            (self.dismiss_button, reminders.dismiss),
        ):
            button.clicked.connect(lambda _checked=False, answer=answer: self.card and answer(self.card))
        self.hide()

    def present(self, card: Card | None, behind: int) -> None:
        former, self.card, self.behind = self.card, card, behind
        self.setVisible(card is not None)
        if card:
            self.snooze_button.setVisible(not card.has_lapsed)
            self.refresh()
            if not former or replace(former, has_lapsed=card.has_lapsed) != card:
                announce(self, self.accessibleName())

    def natural_height(self, width: float) -> float:
        lines = _WORDS.wrap(self.card.text if self.card else "", self._room(width), self._lines)
        return self._zoom * (_HEAD + len(lines) * _WORDS.leading + _FOOT)

    def arrange(self, area: QRectF) -> None:
        zoom, right = self._zoom, area.right() - _MARGIN * self._zoom
        self.dismiss_button.put(area.right() - 56 * zoom, 12 * zoom, 44 * zoom, 44 * zoom)
        for button in (self.done_button, self.snooze_button):
            if not button.isHidden():
                width = max(112 * zoom, button.natural_width())
                button.put(right - width, area.bottom() - 62 * zoom, width, 44 * zoom)
                right -= width + 14 * zoom
        if self.card:
            self.setAccessibleName(f"{self.card.speaker or tr('Reminder')}: {self.card.text}")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if not (card := self.card):
            return
        painter.scale(self._zoom, self._zoom)
        width, height = area.width() / self._zoom, area.height() / self._zoom
        shape = rounded(QRectF(1, 1, width - 2, height - 2), 20)
        painter.fillPath(shape, gradient(0, 0, 0, height, PANEL, GROUND))
        stroke(painter, shape, gradient(0, 0, width, height, ACCENT, faded(TINT, 0.8)), 1.6)
        painter.fillPath(circle(_MARGIN + 17, 35, 18), faded(ACCENT, 0.2))
        stroke(painter, bell().translated(_MARGIN + 17, 35), EMPHASIS, 1.6)
        name = _SPEAKER.elided(card.speaker or tr("Reminder"), width - 230)
        end = _SPEAKER.draw(painter, _MARGIN + 48, 34, name, EMPHASIS)
        _SMALL.draw(painter, end + 14, 35, f"{card.at:%H:%M}", MUTED)
        _WORDS.draw_wrapped(painter, _MARGIN, _HEAD, self._room(area.width()), card.text, TEXT, self._lines)
        if self.behind:
            _SMALL.draw(painter, _MARGIN, height - 40, tr("{count} more", count=self.behind), MUTED)

    def _room(self, width: float) -> float:
        return round(width / self._zoom / 4) * 4 - 2 * _MARGIN - 4

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click beside a button must not turn the page beneath."""


class CardStack:
    """The newest few. The last one counts those behind it."""

    def __init__(self, window: QWidget, reminders: Reminders, most: int, zoom: float = 1, lines: int = 6):
        self._window, self._reminders = window, reminders
        self.views = [CardView(window, reminders, zoom, lines) for _ in range(most)]
        self._focused: QWidget | None = None

    @property
    def shown(self) -> list[CardView]:
        return [view for view in self.views if view.card]

    def put(self, x: float, y: float, width: float, most: int, *, upward: bool = False) -> None:
        """`y` is the top of the stack or, `upward`, its bottom."""
        cards, focused = self._reminders.cards, self._window.focusWidget()
        has_focus = focused is not None and any(view.isAncestorOf(focused) for view in self.views)
        self._focused = self._focused if has_focus else focused
        for index, (view, card) in enumerate(zip_longest(self.views, cards[:most])):
            view.present(card, len(cards[most:]) if index == most - 1 else 0)
            height = view.natural_height(width)
            place(view, x, y - height * upward, width, height)
            view.raise_()
            y += (height + _GAP) * (-1 if upward else 1)
        if has_focus and not cards[:most] and self._focused and isValid(self._focused):
            self._focused.setFocus()
