"""The box in which the player writes."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.window.kit.buttons import ENTER_KEYS
from app.window.kit.canvas import bounds, design_painter, unit
from app.window.kit.fields import Field
from app.window.kit.palette import ACCENT, TEXT, faded
from app.window.kit.shapes import rounded, stroke


class ReplyBox(Field):
    """It keeps the focus during play, so while it is empty Space and Enter mean "read on"."""

    submitted = Signal()
    advanced = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._composing = False
        self.setStyleSheet("QLineEdit { background: transparent; border: none; padding: 0; }")

    def fill(self, text: str) -> None:
        """Replace the draft in a way that Ctrl+Z takes back."""
        self.selectAll()
        self.insert(text)
        self.setFocus()

    def give_back(self, line: str) -> None:
        """Return a line whose turn failed, ahead of anything typed since."""
        self.setText(" ".join(filter(None, (line, self.text()))))

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in ENTER_KEYS
        if self._composing:
            # Some input methods let through the Enter that picks a candidate. It must not send.
            if enter:
                QGuiApplication.inputMethod().commit()
            else:
                super().keyPressEvent(event)
        elif enter and self.text().strip():
            if not event.isAutoRepeat():
                self.submitted.emit()
        elif enter or (event.key() == Qt.Key.Key_Space and not self.text()):
            self.advanced.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        margin = round(26 * unit(self))
        self.setTextMargins(margin, 0, margin, 0)
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with design_painter(self) as painter:
            face = bounds(self).adjusted(1, 1, -1, -1)
            shape = rounded(face, face.height() / 2)
            painter.fillPath(shape, faded(TEXT, 0.08))
            stroke(painter, shape, faded(ACCENT, 0.55) if self.hasFocus() else faded(TEXT, 0.2))
        super().paintEvent(event)
