"""The card that says what went wrong. It stays until it is clicked or the player moves on."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.advice import Advice
from app.window.kit.canvas import Canvas
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import CAUTION, GROUND, MUTED, TEXT, faded
from app.window.kit.shapes import rounded, stroke
from engine.game import MAX_LINE_LENGTH

WIDTH = 640
_HAPPENED, _REMEDY, _DETAIL = Lettering(23, bold=True), Lettering(21), Lettering(18)
TEXT_LEFT, _MOST_LINES = 70, 6


class Notice(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.advice: Advice | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()

    @property
    def paragraphs(self) -> tuple[str, ...]:
        if not self.advice:
            return ()
        return tr(self.advice.happened), tr(self.advice.remedy, longest=MAX_LINE_LENGTH), self.advice.detail

    def tell(self, advice: Advice) -> None:
        self.advice = advice
        self.setAccessibleName("\n".join(self.paragraphs))
        self.show()
        self.raise_()
        self.update()

    def dismiss(self) -> None:
        self.advice = None
        self.hide()

    def natural_height(self, width: float) -> float:
        styled = zip((_HAPPENED, _REMEDY, _DETAIL), self.paragraphs, strict=False)
        return 48 + sum(
            len(s.wrap(text, width - TEXT_LEFT - 34, _MOST_LINES)) * s.leading for s, text in styled
        )

    def draw(self, painter: QPainter, area: QRectF) -> None:
        shape = rounded(area.adjusted(1, 1, -1, -1), 18)
        painter.fillPath(shape, faded(GROUND, 0.95))
        stroke(painter, shape, faded(CAUTION, 0.8), 1.4)
        draw_icon(painter, "warning", 38, 36, CAUTION, 28)
        top = 20.0
        looks = ((_HAPPENED, CAUTION), (_REMEDY, TEXT), (_DETAIL, MUTED))
        for (style, colour), text in zip(looks, self.paragraphs, strict=False):
            top = (
                style.draw_wrapped(
                    painter, TEXT_LEFT, top, area.width() - TEXT_LEFT - 30, text, colour, _MOST_LINES
                )
                + 4
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.dismiss()
