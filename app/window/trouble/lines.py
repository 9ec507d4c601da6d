"""What a trouble page is made of: paragraphs, and a card for each backup."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import tr
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, NAME, SMALL, Lettering
from app.window.kit.look import quiet
from app.window.kit.palette import CAUTION, GOOD, MUTED, TEXT
from app.window.kit.rows import Row
from app.window.kit.shapes import draw_well
from app.window.words import holdings_in_words
from engine.view.keeping import Holdings

_REPORT = Lettering(18)
_MOST_TITLES = 8


@dataclass
class Paragraph(Row):
    text: str
    minor: bool = False

    def spoken(self) -> str:
        return self.text

    def height(self, width: float) -> float:
        return (SMALL if self.minor else BODY).height(self.text, width) + 16

    def draw(self, painter: QPainter, area: QRectF) -> None:
        style, colour = (SMALL, MUTED) if self.minor else (BODY, TEXT)
        style.draw_wrapped(painter, 0, 4, area.width(), self.text, colour)


@dataclass
class ReportLine(Row):
    text: str

    def spoken(self) -> str:
        return self.text

    def height(self, width: float) -> float:
        return max(12, _REPORT.height(self.text, width))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        _REPORT.draw_wrapped(painter, 0, 0, area.width(), self.text, MUTED if self.text[:1] == " " else TEXT)


@dataclass
class Copy(Row):
    """A backup or an export. One in a list is `bare`, since the list draws its frame."""

    name: str
    holdings: Holdings | None
    bare: bool = False

    @property
    def _lines(self) -> tuple[str, str]:
        if not self.holdings:
            return tr("This one cannot be read."), ""
        return holdings_in_words(self.holdings), "  ·  ".join(self.holdings.stories[:_MOST_TITLES])

    def spoken(self) -> str:
        return "\n".join((self.name, *self._lines))

    def height(self, width: float) -> float:
        return 126 if self.bare else 150

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if not self.bare:
            area = area.adjusted(1, 4, -1, -18)
            draw_well(painter, area)
        middle, room, (held, titles) = area.center().y(), area.width() - 104, self._lines
        draw_icon(
            painter,
            "book" if self.holdings else "warning",
            44,
            middle,
            GOOD if self.holdings else CAUTION,
            36,
        )
        middle += 0 if titles else 14
        NAME.draw(painter, 84, middle - 32, NAME.elided(self.name, room), TEXT)
        SMALL.draw(painter, 84, middle + 5, SMALL.elided(held, room), quiet())
        SMALL.draw(painter, 84, middle + 35, SMALL.elided(titles, room), MUTED)
