"""Suggestions, shaped like train tickets."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.kit.buttons import Button
from app.window.kit.lettering import Lettering
from app.window.kit.palette import ACCENT, INK, MUTED, PANEL, PETAL, ROSE, TEXT, faded, gradient
from app.window.kit.shapes import circle, glow, polyline, pulse, rounded, stroke
from app.window.stage.stage import Stage

NUMERALS = (phrase("I"), phrase("II"), phrase("III"))
SLIDE = 22
"""How far a ticket moves left when it is pointed at."""

_WORDS = Lettering(22)
_NUMERAL = Lettering(20, serif=True, bold=True)
_STUB, _MARGINS, _MOST_LINES = 58, 140, 3


class Ticket(Button):
    def __init__(self, parent: QWidget, stage: Stage, numeral: str) -> None:
        self.suggestion = ""
        super().__init__(parent)
        self._stage, self._numeral = stage, numeral

    @property
    def caption(self) -> str:
        return self.suggestion

    def offer(self, suggestion: str) -> None:
        self.suggestion = suggestion
        self.setAccessibleName(suggestion)
        self.setVisible(bool(suggestion))
        self.update()

    def natural_width(self) -> float:
        return min(560, max(400, _WORDS.width(self.suggestion) + _MARGINS + 4))

    def natural_height(self, width: float) -> float:
        return 27 + _WORDS.leading * len(_WORDS.wrap(self.suggestion, width - _MARGINS, _MOST_LINES))

    def draw(self, painter: QPainter, face: QRectF) -> None:
        face = face.adjusted(0, 0, -SLIDE, 0) if self.hot else face.adjusted(SLIDE, 0, 0, 0)
        tear, middle = face.left() + _STUB, face.center().y()
        shape = rounded(face, 9) - circle(tear, face.top(), 6) - circle(tear, face.bottom(), 6)
        if self.hot:
            glow(painter, shape, ACCENT, 0.6)
            painter.fillPath(shape, gradient(face.left(), 0, face.right(), 0, TEXT, PETAL))
            stroke(painter, shape, ACCENT)
            heartbeat = pulse(face.right() - 54, face.right() - 12, middle + 2, face.right() - 49, 0.48)
            stroke(painter, heartbeat, ACCENT, 1.6)
        else:
            self._stage.draw_glass(self, painter, shape, faded(PANEL, 0.78), faded(MUTED, 0.5))
        for y in range(round(face.top()) + 12, round(face.bottom()) - 12, 7):
            stroke(painter, polyline((tear, y), (tear, y + 3)), faded(ACCENT if self.hot else MUTED, 0.7), 1)
        _NUMERAL.draw(painter, face.left() + 30, middle, tr(self._numeral), ROSE if self.hot else MUTED, 0.5)
        # Rounding to pixels may have cost a unit, which must not push a word onto another line.
        width = face.width() - _MARGINS + 3
        top = middle - len(_WORDS.wrap(self.suggestion, width, _MOST_LINES)) * _WORDS.leading / 2
        _WORDS.draw_wrapped(
            painter, tear + 22, top, width, self.suggestion, INK if self.hot else TEXT, _MOST_LINES
        )
