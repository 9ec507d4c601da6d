"""How errands are listed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.translations import phrase, tr
from app.window.album.wording import as_a_sentence
from app.window.kit.cards import Card, Heading
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import CAUTION, EMPHASIS, GOOD, MUTED, TEXT, TINT, faded
from app.window.kit.shapes import circle, rounded
from engine.view.daily import ErrandView

_TEXT, _WHEN = Lettering(22), Lettering(17)
_LEFT, _RIGHT = 70, 18
_CLOSINGS = {
    "done": phrase("Done"),
    "thanked": phrase("Acknowledged"),
    "ignored": phrase("Not answered"),
    "cancelled": phrase("Called off"),
    "missed": phrase("Missed"),
}


@dataclass
class ErrandCard(Card):
    errand: ErrandView

    @property
    def _when(self) -> str:
        errand = self.errand
        if errand.closed:
            return tr(_CLOSINGS[errand.closed])
        if errand.rang and (errand.repeat or not errand.when):
            rang = tr("Rang at {time}", time=errand.rang.strftime("%H:%M"))
            return " · ".join(filter(None, (rang, errand.when)))
        return as_a_sentence(errand.when)

    @property
    def _mark(self) -> tuple[str, QColor]:
        errand = self.errand
        if errand.closed:
            return ("tick", GOOD) if errand.closed in ("done", "thanked") else ("close", MUTED)
        if errand.rang:
            return "sound", CAUTION
        return ("again" if errand.repeat else "hourglass", EMPHASIS) if errand.when else ("pin", MUTED)

    def spoken(self) -> str:
        return ", ".join(filter(None, (self.errand.text, self._when)))

    def height(self, width: float) -> float:
        room = width - _LEFT - _RIGHT
        return max(62, 24 + _TEXT.for_story().height(self.errand.text, room) + _WHEN.height(self._when, room))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        (icon, colour), room, style = self._mark, area.width() - _LEFT - _RIGHT, _TEXT.for_story()
        is_ringing = self.errand.rang and not self.errand.closed
        painter.fillPath(rounded(self.face(area), 16), faded(CAUTION if is_ringing else TINT, 0.1))
        y = min(area.center().y(), 40)
        painter.fillPath(circle(37, y, 19), faded(colour, 0.18))
        draw_icon(painter, icon, 37, y, colour, 22)
        top = (area.height() - style.height(self.errand.text, room) - _WHEN.height(self._when, room)) / 2
        ink = faded(TEXT, 0.7) if self.errand.closed else TEXT
        top = style.draw_wrapped(painter, _LEFT, top, room, self.errand.text, ink)
        _WHEN.draw_wrapped(painter, _LEFT, top, room, self._when, colour)


def errand_cards(errands: Sequence[ErrandView], *, finished: bool) -> Iterator[Card]:
    if finished:
        yield from map(ErrandCard, errands)
        return
    for icon, title, listed in (
        ("sound", tr("Ringing"), [each for each in errands if each.rang]),
        ("hourglass", tr("Coming up"), [each for each in errands if each.when and not each.rang]),
        ("pin", tr("To do"), [each for each in errands if not (each.when or each.rang)]),
    ):
        if listed:
            yield Heading(icon, f"{title} · {len(listed)}")
            yield from map(ErrandCard, listed)
