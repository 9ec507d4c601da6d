"""The wizard's own small controls."""

from PySide6.QtCore import QRectF, QRegularExpression, Qt
from PySide6.QtGui import QPainter, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from app.window.kit.buttons import Button
from app.window.kit.fields import Field
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, EMPHASIS, GROUND, MUTED, TEXT, TINT, faded
from app.window.kit.shapes import circle, focus_ring, glow, rounded, stroke

_WORDS, _KEY = Lettering(19), Lettering(16, bold=True)


class Answer(Button):
    """A pill whose words may come from the book, behind the key that presses it."""

    words = ""
    cap = ""

    def __init__(self, parent: QWidget, label: str = "", cap: str = "") -> None:
        super().__init__(parent, label)
        self.cap = cap
        self.setAccessibleDescription(cap)

    @property
    def caption(self) -> str:
        return self.words or super().caption

    def say(self, words: str) -> None:
        self.words = words
        self.setAccessibleName(self.spoken)
        self.update()

    def natural_width(self) -> float:
        return _WORDS.width(self.caption) + self._cap_width() + 36

    def draw(self, painter: QPainter, face: QRectF) -> None:
        shape, middle = rounded(face, 12), face.center().y()
        if self.hot:
            glow(painter, shape, TINT, 0.4)
        painter.fillPath(shape, faded(GROUND, 0.8))
        painter.fillPath(shape, faded(TINT, (0 if look.high_contrast else 0.22) + 0.29 * self.hot))
        stroke(painter, shape, ACCENT if self.primary else faded(MUTED, 0.7), 1.3 + self.primary)
        if self.hasFocus():
            focus_ring(painter, rounded(face.adjusted(-5, -5, 5, 5), 16))
        cap = QRectF(face.left() + 9, middle - 14, self._cap_width(), 28)
        if self.cap:
            stroke(painter, rounded(cap, 7), faded(EMPHASIS, 0.7))
            _KEY.draw(painter, cap.center().x(), middle, self.cap, EMPHASIS, 0.5)
        words = _WORDS.elided(self.caption, face.right() - cap.right() - 16)
        _WORDS.draw(painter, cap.right() + 10, middle, words, TEXT)

    def _cap_width(self) -> float:
        return max(28, _KEY.width(self.cap) + 14) if self.cap else 0


class Arrow(Button):
    """Its label is only for a screen reader."""

    def draw(self, painter: QPainter, face: QRectF) -> None:
        x, y, radius = face.center().x(), face.center().y(), face.height() / 2
        painter.fillPath(circle(x, y, radius), faded(TINT, 0.5 if self.hot else 0.24))
        stroke(painter, circle(x, y, radius), faded(MUTED, 0.7), 1.3)
        draw_icon(painter, self._icon, x, y, TEXT, 22)
        if self.hasFocus():
            focus_ring(painter, circle(x, y, radius + 5))


def chapter_field(parent: QWidget, digits: int) -> Field:
    field = Field(parent)
    take_only_digits(field, digits)
    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
    field.setStyleSheet("QLineEdit { padding: 0; }")  # In a small window it would leave room for one digit.
    return field


def take_only_digits(field: QLineEdit, most: int) -> None:
    field.setValidator(QRegularExpressionValidator(QRegularExpression(f"[0-9]{{0,{most}}}"), field))
    field.setInputMethodHints(Qt.InputMethodHint.ImhDigitsOnly)
