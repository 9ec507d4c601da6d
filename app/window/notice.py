"""The card that says what went wrong. It stays until it is dismissed or the player moves on."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from app.translations import phrase, tr
from app.window.advice import Advice
from app.window.kit.announcing import announce
from app.window.kit.buttons import CrossButton
from app.window.kit.canvas import Canvas, place
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.look import look
from app.window.kit.palette import CAUTION, GOOD, GROUND, MUTED, TEXT, faded
from app.window.kit.shapes import rounded, stroke
from engine.limits import MAX_LINE_LENGTH

WIDTH = 640
_HAPPENED, _REMEDY, _DETAIL = Lettering(23, bold=True), Lettering(21), Lettering(18)
TEXT_LEFT, _TEXT_RIGHT, _MOST_LINES = 70, 56, 6


class Notice(Canvas):
    """A click dismisses it, and so do its cross and an Esc for which nothing else has a use."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.advice: Advice | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._focused: QWidget | None = None
        self.close_button = CrossButton(self, phrase("Dismiss"), size=20)
        self.close_button.clicked.connect(self.dismiss)
        self.hide()

    @property
    def paragraphs(self) -> tuple[str, ...]:
        if not self.advice:
            return ()
        return tr(self.advice.happened), tr(self.advice.remedy, longest=MAX_LINE_LENGTH), self.advice.detail

    def tell(self, advice: Advice) -> None:
        self.advice = advice
        self.show()
        self.raise_()
        self.refresh()
        announce(self, self.accessibleName())
        self.window().installEventFilter(self)
        if not self._has_focus():
            self._focused = self.window().focusWidget()

    def dismiss(self) -> None:
        self.advice = None
        self.window().removeEventFilter(self)
        if self._has_focus() and self._focused and isValid(self._focused) and self._focused.isVisible():
            self._focused.setFocus()
        self.hide()

    def _has_focus(self) -> bool:
        focused = self.window().focusWidget()
        return focused is not None and self.isAncestorOf(focused)

    def arrange(self, area: QRectF) -> None:
        self.close_button.put(area.right() - 54, 14, 44, 44)
        self.setAccessibleName("\n".join(self.paragraphs))

    def stand_in(self, area: QRectF, corner: QPointF | None) -> None:
        """With its bottom left at `corner`, or else in the bottom right of the window."""
        width = area.width() - 24 if self.narrow else WIDTH
        height = self.natural_height(width)
        corner = area.bottomRight() - QPointF(width + 40, 40) if corner is None else corner
        left = (area.width() - width) / 2 if self.narrow else corner.x()
        place(self, left, corner.y() - height, width, height)

    def natural_height(self, width: float) -> float:
        styled = zip((_HAPPENED, _REMEDY, _DETAIL), self.paragraphs, strict=False)
        return 48 + sum(
            len(s.wrap(text, width - TEXT_LEFT - _TEXT_RIGHT - 4, _MOST_LINES)) * s.leading
            for s, text in styled
        )

    def draw(self, painter: QPainter, area: QRectF) -> None:
        shape = rounded(area.adjusted(1, 1, -1, -1), 18)
        painter.fillPath(shape, faded(GROUND, 1 if look.high_contrast else 0.97))
        icon, mood = ("tick", GOOD) if self.advice and self.advice.good else ("warning", CAUTION)
        stroke(painter, shape, faded(mood, 0.8), 1.4)
        draw_icon(painter, icon, 38, 36, mood, 28)
        top = 20.0
        looks = ((_HAPPENED, mood), (_REMEDY, TEXT), (_DETAIL, MUTED))
        for (style, colour), text in zip(looks, self.paragraphs, strict=False):
            top = (
                style.draw_wrapped(
                    painter, TEXT_LEFT, top, area.width() - TEXT_LEFT - _TEXT_RIGHT, text, colour, _MOST_LINES
                )
                + 4
            )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key()
        if pressed == Qt.Key.Key_Escape and self.isVisible() and self.isEnabled():
            self.dismiss()
            return True
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.dismiss()
