"""A list that describes one thing at length: its picture and title, and then passages."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.canvas import place
from app.window.kit.lettering import CAPTION, SMALL, Lettering
from app.window.kit.look import quiet
from app.window.kit.palette import EMPHASIS, MUTED, TEXT
from app.window.kit.rows import Row, RowList
from app.window.thumbnails import Thumbnails
from engine.view.base import MediaRef
from engine.view.stage import CameoView

_TITLE, _WORDS = Lettering(31, serif=True, bold=True), Lettering(20)
_LONGEST = 1500


@dataclass
class Masthead(Row):
    title: str
    facts: Sequence[str]
    picture: MediaRef | None
    icon: str
    thumbnails: Thumbnails
    side: float
    """The picture's height: 0 if it is shown elsewhere."""
    cameo: CameoView | None = None

    def spoken(self) -> str:
        return ", ".join((self.title, *self.facts))

    def height(self, width: float) -> float:
        room = width - self._left()
        words = len(_TITLE.wrap(self.title[:200], room, 2)) * _TITLE.leading + 6
        words += sum(len(SMALL.wrap(fact[:200], room, 2)) for fact in self.facts) * SMALL.leading
        return max(self.side, words) + 18

    def draw(self, painter: QPainter, area: QRectF) -> None:
        left = self._left()
        if self.side:
            self.thumbnails.draw(
                painter,
                QRectF(0, 0, left - 22, self.side),
                self.picture,
                14,
                icon=self.icon,
                cameo=self.cameo,
            )
        top = _TITLE.draw_wrapped(painter, left, 0, area.width() - left, self.title[:200], TEXT, 2) + 6
        for fact in self.facts:
            top = SMALL.draw_wrapped(painter, left, top, area.width() - left, fact[:200], MUTED, 2)

    def _left(self) -> float:
        return self.side * 0.75 + 22 if self.side else 0


@dataclass
class Passage(Row):
    text: str
    caption: str = ""
    colour: QColor | None = None
    """Of the caption."""

    def spoken(self) -> str:
        return f"{self.caption}: {self.text}" if self.caption else self.text

    def height(self, width: float) -> float:
        return self._top() + _WORDS.height(self._shown(), width) + 12

    def draw(self, painter: QPainter, area: QRectF) -> None:
        CAPTION.draw(painter, 0, 19, CAPTION.elided(self.caption, area.width()), self.colour or EMPHASIS)
        _WORDS.draw_wrapped(painter, 0, self._top(), area.width(), self._shown(), quiet())

    def _top(self) -> float:
        return 38 if self.caption else 0

    def _shown(self) -> str:
        return self.text if len(self.text) <= _LONGEST else self.text[:_LONGEST] + "…"


class Details(RowList):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, selectable=False)

    @property
    def text(self) -> str:
        return "\n".join(row.spoken() for row in self.rows)

    def put(self, well: QRectF) -> None:
        place(self, well.x() + 22, well.y() + 20, well.width() - 30, well.height() - 34)
        self.setAccessibleName(tr("Details"))
