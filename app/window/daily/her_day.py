"""The column of her day: the dial, its hours in words, and the pace."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from app.translations import Language, phrase, tr
from app.window.daily import wording
from app.window.daily.dial import draw_dial, stretches
from app.window.daily.lists import ReadingList
from app.window.dates import dated
from app.window.kit.buttons import Button, Choice
from app.window.kit.canvas import Canvas, bounds, place
from app.window.kit.cards import Card
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import CAPTION, NAME, SMALL, Lettering
from app.window.kit.palette import EMPHASIS, MUTED, TEXT, faded
from app.window.kit.shapes import rounded
from app.window.words import STATES, presence_in_words
from engine.view.daily import BlockView, Pace, Today

_HOURS, _DOING, _NOTE = Lettering(17), Lettering(20), Lettering(17)
_DATE_ROOM, _PACE_ROOM, _MARGIN = 78, 100, Button.HALO


@dataclass
class BlockCard(Card):
    block: BlockView
    now: str
    """How she is, if this is the present stretch."""

    @property
    def _words(self) -> tuple[str, str]:
        block = self.block
        span = f"{block.start}–{block.end}"
        if block.availability is None:
            return span, tr("Not known yet")
        state = self.now or tr(STATES[block.availability][0])
        return (
            (f"{span} · {state}", block.doing[:1].upper() + block.doing[1:]) if block.doing else (span, state)
        )

    def spoken(self) -> str:
        return ", ".join(filter(None, (tr("Right now") if self.now else "", *self._words)))

    def height(self, width: float) -> float:
        return 36 + _DOING.height(self._words[1], width - 68)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        (span, doing), known = self._words, self.block.availability
        _, icon, colour = STATES[known] if known else ("", "help", faded(MUTED, 0.7))
        if self.now:
            painter.fillPath(rounded(self.face(area), 16), faded(colour, 0.14))
        draw_icon(painter, icon, 28, area.center().y(), colour, 24)
        _HOURS.draw(painter, 56, 19, _HOURS.elided(span, area.width() - 64), EMPHASIS if self.now else MUTED)
        _DOING.draw_wrapped(painter, 56, 29, area.width() - 68, doing, TEXT if known else faded(TEXT, 0.6))


class HerDay(Canvas):
    def __init__(
        self, parent: QWidget, lead: str, today: Today, language: Language, on_pace: Callable[[Pace], object]
    ) -> None:
        super().__init__(parent)
        self._lead, self.today, self._language = lead, today, language
        self._present: int | None = None
        self.list = ReadingList(self)
        self.paces = Choice(self, wording.PACES, on_pace, size=19, name=phrase("Pace"))

    @property
    def hint(self) -> str:
        if not self.today.blocks:
            return tr("{name} keeps no fixed hours, and is always free to talk.", name=self._lead)
        if any(block.availability is None for block in self.today.blocks):
            return tr("To fill in the rest, ask {name}: “What's your day like?”", name=self._lead)
        return ""

    def present(self, today: Today) -> None:
        self.today = today
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.list.scrollTo(self.list.currentIndex(), self.list.ScrollHint.PositionAtCenter)

    def _dial(self) -> QRectF:
        area = bounds(self)
        return QRectF(0, _DATE_ROOM, area.width(), min(area.width(), area.height() * 0.42))

    def _hint_area(self) -> QRectF:
        area = bounds(self).adjusted(_MARGIN, 0, -_MARGIN, -_PACE_ROOM)
        height = _NOTE.height(self.hint, area.width())
        top = area.bottom() - height - 8 if self.today.blocks else self._dial().bottom() + 24
        return QRectF(area.left(), top, area.width(), height)

    def _heading(self) -> tuple[str, str]:
        today = self.today
        return dated(today.day, self._language, weekday=True), wording.season_and_span(today)

    def arrange(self, area: QRectF) -> None:
        today, top = self.today, self._dial().bottom() + 6
        place(self.list, 0, top, area.width(), max(0, self._hint_area().top() - top - 8))
        now = presence_in_words(today.presence)
        cards = [
            BlockCard(each, now if each.start <= today.time < each.end else "")
            for each in stretches(today.blocks)
        ]
        present = next((row for row, card in enumerate(cards) if card.now), None)
        self.list.renew(cards, present if present != self._present else None)
        self._present = present
        self.list.setVisible(bool(cards))
        left = _MARGIN + CAPTION.width(tr("Pace")) + 18
        self.paces.select(today.pace)
        self.paces.put(left, area.bottom() - _PACE_ROOM + 14, area.width() - left - _MARGIN, 44)
        for pace, option in self.paces.options.items():
            option.setAccessibleDescription(tr(wording.PACE_NOTES[pace], name=self._lead))
        for widget in (self, self.list):
            widget.setAccessibleName(tr("{name}'s day", name=self._lead))
            widget.setAccessibleDescription("\n".join((*self._heading(), f"{today.time}, {now}", self.hint)))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        (date, season), middle, hint = self._heading(), area.center().x(), self._hint_area()
        NAME.draw(painter, middle, 20, date, TEXT, 0.5)
        SMALL.draw(painter, middle, 52, season, EMPHASIS, 0.5)
        draw_dial(painter, self._dial(), self.today)
        _NOTE.draw_wrapped(painter, hint.left(), hint.top(), hint.width(), self.hint, MUTED, align=0.5)
        CAPTION.draw(painter, _MARGIN, area.bottom() - _PACE_ROOM + 36, tr("Pace"), EMPHASIS)
        note = tr(wording.PACE_NOTES[self.today.pace], name=self._lead)
        _NOTE.draw(painter, middle, area.bottom() - 20, _NOTE.elided(note, area.width()), MUTED, 0.5)
