"""A turn that moved the lead's feelings, as a card."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import tr
from app.window.journal.wording import when_and_where
from app.window.kit.cards import Card
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import CAUTION, EMPHASIS, MUTED, PLAYER, TEXT, TINT, faded
from app.window.kit.shapes import rounded
from app.window.thumbnails import Thumbnails
from app.window.words import dimension_name
from engine.view.journal import Moment

_SAID, _QUOTE, _SMALL = Lettering(20), Lettering(22, serif=True, bold=True), Lettering(18)
_MARGIN, _SCENE_WIDTH, _SCENE_HEIGHT, _CHIP_HEIGHT = 18, 152, 86, 32
_BESIDE = _MARGIN + _SCENE_WIDTH + 16


@dataclass
class MomentCard(Card):
    thumbnails: Thumbnails
    lead: str
    moment: Moment

    @property
    def node(self) -> str:
        return self.moment.when.node

    @property
    def _quote(self) -> str:
        return tr("“{words}”", words=self.moment.quote) if self.moment.quote else ""

    def spoken(self) -> str:
        when, quote = self.moment.when, self.moment.quote
        changes = (
            tr("{feeling} rises", feeling=dimension_name(feeling))
            if change == "rose"
            else tr("{feeling} falls", feeling=dimension_name(feeling))
            for feeling, change in self.moment.changes.items()
        )
        parts = (when_and_where(when), when.summary, quote and f"{self.lead}: {quote}", *changes)
        return "\n".join(filter(None, parts))

    def face(self, area: QRectF) -> QRectF:
        return area.adjusted(2, 5, -2, -5)

    def _quote_top(self, width: float) -> float:
        said = _SAID.for_story().height(self.moment.when.summary, width - _BESIDE - _MARGIN)
        return 20 + max(_SCENE_HEIGHT, 28 + said) + 10

    def _chips(self, width: float) -> Iterator[tuple[str, QRectF]]:
        quoted = _QUOTE.for_story().height(self._quote, width - 2 * _MARGIN)
        x, y = float(_MARGIN), self._quote_top(width) + quoted + (10 if quoted else 2)
        for feeling in self.moment.changes:
            length = _SMALL.width(dimension_name(feeling)) + 46
            if x + length > width - _MARGIN:
                x, y = _MARGIN, y + _CHIP_HEIGHT + 8
            yield feeling, QRectF(x, y, length, _CHIP_HEIGHT)
            x += length + 8

    def height(self, width: float) -> float:
        quoted = self._quote_top(width) + _QUOTE.for_story().height(self._quote, width - 2 * _MARGIN)
        return max((chip.bottom() for _feeling, chip in self._chips(width)), default=quoted) + 20

    def draw(self, painter: QPainter, area: QRectF) -> None:
        when, width = self.moment.when, area.width()
        beside = width - _BESIDE - _MARGIN
        painter.fillPath(rounded(self.face(area), 16), faded(TINT, 0.1))
        self.thumbnails.draw(painter, QRectF(_MARGIN, 20, _SCENE_WIDTH, _SCENE_HEIGHT), when.picture)
        _SMALL.draw(painter, _BESIDE, 32, _SMALL.elided(when_and_where(when), beside), MUTED)
        _SAID.for_story().draw_wrapped(painter, _BESIDE, 48, beside, when.summary, PLAYER)
        top = self._quote_top(width)
        _QUOTE.for_story().draw_wrapped(painter, _MARGIN, top, width - 2 * _MARGIN, self._quote, TEXT)
        for feeling, chip in self._chips(width):
            icon, colour = ("up", EMPHASIS) if self.moment.changes[feeling] == "rose" else ("down", CAUTION)
            painter.fillPath(rounded(chip, _CHIP_HEIGHT / 2), faded(colour, 0.13))
            draw_icon(painter, icon, chip.left() + 18, chip.center().y(), colour, 19)
            _SMALL.draw(painter, chip.left() + 32, chip.center().y(), dimension_name(feeling), colour)
