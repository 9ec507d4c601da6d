"""Rows for a page about a novel. The book's own words follow the player's text size and font."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.window.kit.canvas import unit
from app.window.kit.emblems import draw_monogram
from app.window.kit.lettering import CAPTION, SMALL, Lettering
from app.window.kit.look import quiet
from app.window.kit.palette import ACCENT, EMPHASIS, MUTED, TEXT, faded
from app.window.kit.rows import Row
from app.window.kit.shapes import rounded
from app.window.sheets.details import Details
from engine.view.novels import Excerpt

_BOOK, _TITLE = Lettering(22, serif=True), Lettering(31, serif=True, bold=True)
_LONGEST = 4000
_BESIDE_MONOGRAM = 112


@dataclass
class BookText(Row):
    """`marked` is picked out from what stands before and after it."""

    before: str
    marked: str = ""
    after: str = ""
    caption: str = ""

    def __post_init__(self) -> None:
        self.marked = _shortened(self.marked)
        self._whole = _shortened(self.before) + self.marked + _shortened(self.after)

    @classmethod
    def of(cls, excerpt: Excerpt, caption: str = "") -> "BookText":
        return cls(excerpt.before[-_LONGEST:], excerpt.text, excerpt.after, caption)

    def spoken(self) -> str:
        return f"{self.caption}: {self._whole}" if self.caption else self._whole

    def height(self, width: float) -> float:
        return self._top + self._style.height(self._whole, width - 8) + 14

    def mark(self, width: float) -> tuple[float, float]:
        """The top and the bottom of the marked lines."""
        marked = [index for index, parts in enumerate(self._lines(width)) if parts[1]] or [0]
        return self._top + marked[0] * self._style.leading, self._top + (marked[-1] + 1) * self._style.leading

    def draw(self, painter: QPainter, area: QRectF) -> None:
        CAPTION.draw(painter, 0, 19, CAPTION.elided(self.caption, area.width()), EMPHASIS)
        style, top = self._style, self._top
        for before, marked, after in self._lines(area.width()):
            middle = top + style.leading / 2
            x = style.draw(painter, 3, middle, before, quiet())
            if marked:
                band = QRectF(x - 3, top + 1, style.width(marked) + 6, style.leading - 2)
                painter.fillPath(rounded(band, 5), faded(ACCENT, 0.27))
            style.draw(painter, style.draw(painter, x, middle, marked, TEXT), middle, after, quiet())
            top += style.leading

    @property
    def _top(self) -> float:
        return 38 if self.caption else 0

    @property
    def _style(self) -> Lettering:
        return _BOOK.for_story().suited_to(self._whole)

    def _lines(self, width: float) -> Iterator[tuple[str, str, str]]:
        at = 0
        for line in self._style.wrap(self._whole, width - 8):
            at = max(at, self._whole.find(line, at))
            start = max(0, len(self.before) - at)
            end = max(0, len(self.before) + len(self.marked) - at)
            yield line[:start], line[start:end], line[end:]
            at += len(line)


@dataclass
class Nameplate(Row):
    name: str
    facts: Sequence[str]

    def spoken(self) -> str:
        return ", ".join((self.name, *self.facts))

    def height(self, width: float) -> float:
        return max(92, _TITLE.leading + 4 + len(self.facts) * SMALL.leading) + 12

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_monogram(painter, 46, 48, 45, self.name)
        room = area.width() - _BESIDE_MONOGRAM
        top = _TITLE.draw_wrapped(painter, _BESIDE_MONOGRAM, 0, room, self.name, TEXT, 1) + 2
        for fact in self.facts:
            top = SMALL.draw_wrapped(painter, _BESIDE_MONOGRAM, top, room, fact, MUTED, 1)


def paragraphs(text: str, caption: str = "") -> list[BookText]:
    """A row for each, so that only those in view are painted, and none is cut short."""
    pieces = [
        line[start : start + _LONGEST]
        for line in filter(str.strip, text.splitlines())
        for start in range(0, len(line), _LONGEST)
    ]
    return [BookText(piece, caption="" if index else caption) for index, piece in enumerate(pieces)]


def bring_mark_into_view(details: Details) -> None:
    """That of its first row, in the middle if it fits."""
    if details.rows and isinstance(row := details.rows[0], BookText):
        top, bottom = (each * unit(details) for each in row.mark(details.row_width()))
        details.doItemsLayout()
        details.verticalScrollBar().setValue(round(min(top, (top + bottom - details.height()) / 2)))


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "…"
