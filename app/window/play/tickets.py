"""Suggestions, shaped like train tickets."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.kit.buttons import Button
from app.window.kit.canvas import is_narrow
from app.window.kit.lettering import Lettering
from app.window.kit.look import look
from app.window.kit.palette import INK, MUTED, PANEL, PETAL, ROSE, TEXT, WHITE, faded, gradient
from app.window.kit.shapes import circle, glow, polyline, pulse, rounded, stroke
from app.window.play.surface import Imprint, backing
from app.window.stage.stage import Stage

NUMERALS = (phrase("I"), phrase("II"), phrase("III"))
SLIDE = 22
"""How far a ticket moves left when it is pointed at."""

_WORDS = Lettering(21)
_NUMERAL = Lettering(19, serif=True, bold=True)
_PINK = QColor("#FF7E9D")
_STUB, _MARGINS = 50, 116
_LARGEST_IN_A_COLUMN, _SMALLEST = 27, 19


@lru_cache(maxsize=16)
def _outline(left: float, top: float, width: float, height: float) -> QPainterPath:
    tear = left + _STUB
    return rounded(QRectF(left, top, width, height), 9) - circle(tear, top, 6) - circle(tear, top + height, 6)


def cuts() -> Iterator[tuple[int, int]]:
    """The size of the words and the most lines of them: as the player has set it, and then ever lower."""
    largest = round(_WORDS.for_story().size)
    least = min(largest, _SMALLEST)
    yield from ((size, 2) for size in range(largest, least - 1, -1))
    yield least, 1


class Ticket(Button):
    def __init__(self, parent: QWidget, stage: Stage, numeral: str) -> None:
        self.suggestion = ""
        self._cut = next(cuts())
        super().__init__(parent)
        self._stage, self._numeral = stage, numeral
        self._imprint = Imprint(self)

    @property
    def caption(self) -> str:
        return self.suggestion

    def offer(self, suggestion: str) -> None:
        if suggestion != self.suggestion:
            self.suggestion = suggestion
            self.setAccessibleName(suggestion)
            self.update()
        self.setVisible(bool(suggestion))

    def cut_to(self, cut: tuple[int, int]) -> None:
        self._cut = cut

    @property
    def _style(self) -> Lettering:
        """In a narrow window, three tickets at the largest size would cover her face."""
        size = min(self._cut[0], _LARGEST_IN_A_COLUMN) if is_narrow(self) else self._cut[0]
        return replace(_WORDS.for_story(), size=size)

    def natural_width(self) -> float:
        return max(300, self._style.width(self.suggestion) + _MARGINS + 4)

    def natural_height(self, width: float) -> float:
        return 19 + self._style.leading * len(self._lines(width))

    def _lines(self, width: float) -> tuple[str, ...]:
        return self._style.wrap(self.suggestion, width - _MARGINS, self._cut[1])

    def draw(self, painter: QPainter, face: QRectF) -> None:
        face = face.adjusted(0, 0, -SLIDE, 0) if self.hot else face.adjusted(SLIDE, 0, 0, 0)
        shape = _outline(face.left(), face.top(), face.width(), face.height())
        if not self.hot:
            self._stage.draw_glass(self, painter, shape, backing(PANEL, 0.78), faded(MUTED, 0.5))
        subject = self.suggestion, self.hot, tr(self._numeral), self._cut
        self._imprint.stamp(painter, subject, lambda own: self._draw_print(own, face, shape))

    def _draw_print(self, painter: QPainter, face: QRectF, shape: QPainterPath) -> None:
        tear, middle, style = face.left() + _STUB, face.center().y(), self._style
        if self.hot:
            glow(painter, shape, _PINK, 0.6)
            painter.fillPath(shape, gradient(face.left(), 0, face.right(), 0, WHITE, PETAL))
            stroke(painter, shape, ROSE if look.light else _PINK, 2 if look.light else 1.2)
            heartbeat = pulse(face.right() - 44, face.right() - 8, middle + 2, face.right() - 41, 0.46)
            stroke(painter, heartbeat, _PINK, 1.6)
        for y in range(round(face.top()) + 11, round(face.bottom()) - 11, 7):
            stroke(painter, polyline((tear, y), (tear, y + 3)), faded(_PINK if self.hot else MUTED, 0.7), 1)
        _NUMERAL.draw(painter, face.left() + 26, middle, tr(self._numeral), ROSE if self.hot else MUTED, 0.5)
        # Rounding to pixels may have cost a unit, which must not push a word onto another line.
        lines = self._lines(face.width() + 3)
        for index, line in enumerate(lines):
            row = middle + (index - (len(lines) - 1) / 2) * style.leading
            style.suited_to(self.suggestion).draw(painter, tear + 18, row, line, INK if self.hot else TEXT)
