"""A small card over a sheet that asks for one line, such as a name."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase
from app.window.kit.buttons import Button
from app.window.kit.canvas import Canvas, bounds, place, unit
from app.window.kit.fields import Field
from app.window.kit.lettering import NAME
from app.window.kit.palette import EMPHASIS, GROUND, PANEL, TEXT, faded
from app.window.kit.shapes import rounded, stroke
from engine.game import MAX_LABEL_LENGTH


class Question(Canvas):
    """While it is up, the rest of the sheet takes no click or key."""

    def __init__(
        self, sheet: QWidget, heading: str, text: str, on_answer: Callable[[str], object], *, required: bool
    ) -> None:
        self._focused = sheet.focusWidget()
        self._covered = [
            child
            for child in sheet.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
            if child.isEnabled()
        ]
        super().__init__(sheet)
        self._heading, self._on_answer = heading, on_answer
        self.field = Field(self)
        self.field.setMaxLength(MAX_LABEL_LENGTH)
        self.field.setAccessibleName(heading)
        self.cancel_button = Button(self, phrase("Cancel")).on_key("Esc")
        self.save_button = Button(self, phrase("Save"), "tick", primary=True)
        self.field.textChanged.connect(
            lambda now: self.save_button.setEnabled(bool(now.strip()) or not required)
        )
        self.field.setText(text)
        self.field.selectAll()
        self.field.returnPressed.connect(self.save_button.click)
        self.cancel_button.clicked.connect(self._leave)
        self.save_button.clicked.connect(self._answer)
        self.setAccessibleName(heading)
        self.setGeometry(sheet.rect())
        sheet.installEventFilter(self)
        self.show()
        self.field.setFocus()
        for widget in self._covered:
            widget.setEnabled(False)

    def arrange(self, area: QRectF) -> None:
        card = self._card()
        place(self.field, card.left() + 36, card.top() + 88, card.width() - 72, 54)
        self.cancel_button.put(card.right() - 392, card.bottom() - 86, 170)
        self.save_button.put(card.right() - 206, card.bottom() - 86, 170)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        card = self._card()
        painter.fillRect(area, faded(GROUND, 0.55))
        painter.fillPath(rounded(card, 24), PANEL)
        stroke(painter, rounded(card, 24), faded(EMPHASIS, 0.7))
        NAME.draw(
            painter, card.left() + 38, card.top() + 50, NAME.elided(self._heading, card.width() - 76), TEXT
        )

    def _card(self) -> QRectF:
        area = bounds(self)
        card = QRectF(0, 0, min(760, area.width() - 60), 260)
        card.moveCenter(area.center())
        return card

    def _answer(self) -> None:
        self._leave()
        self._on_answer(self.field.text())

    def _leave(self) -> None:
        for widget in self._covered:
            widget.setEnabled(True)
        if self._focused:
            self._focused.setFocus()
        self.hide()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The Enter that answers must not go on to the sheet."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._card().contains(event.position() / unit(self)):
            self._leave()
