"""A small card over a sheet."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.window.kit.canvas import Canvas, bounds, unit
from app.window.kit.lettering import NAME
from app.window.kit.look import look
from app.window.kit.palette import EMPHASIS, GROUND, NIGHT, PANEL, TEXT, TINT, faded
from app.window.kit.shapes import glow, rounded, stroke


class Overlay(Canvas):
    """Once it is presented, the rest of the sheet takes no click or key."""

    SIZE = (760, 260)

    def __init__(self, sheet: QWidget, heading: str) -> None:
        self._focused = sheet.focusWidget()
        self._covered = [
            child
            for child in sheet.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
            if child.isEnabledTo(sheet)
        ]
        super().__init__(sheet)
        self._heading = heading
        self.setAccessibleName(heading)
        self.setGeometry(sheet.rect())
        sheet.installEventFilter(self)

    def present(self, first: QWidget) -> None:
        self.show()
        first.setFocus()
        for widget in self._covered:
            widget.setEnabled(False)

    def leave(self) -> None:
        for widget in self._covered:
            widget.setEnabled(True)
        if self._focused:
            self._focused.setFocus()
        self.hide()
        self.setEnabled(False)  # A card that opens next must not take this one for something it covers.
        self.deleteLater()

    def card(self) -> QRectF:
        area = bounds(self)
        card = QRectF(0, 0, min(self.SIZE[0], area.width() - 60), self.SIZE[1])
        card.moveCenter(area.center())
        return card

    def draw(self, painter: QPainter, area: QRectF) -> None:
        card = self.card()
        painter.fillRect(area, faded(NIGHT, 0.3) if look.light else faded(GROUND, 0.55))
        glow(painter, rounded(card, 24), TINT, 0.25, 24)
        painter.fillPath(rounded(card, 24), PANEL)
        stroke(painter, rounded(card, 24), faded(EMPHASIS, 0.7))
        NAME.draw(
            painter, card.left() + 38, card.top() + 50, NAME.elided(self._heading, card.width() - 76), TEXT
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The Enter that answers must not go on to the sheet."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.card().contains(event.position() / unit(self)):
            self.leave()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click must not close what the first half opened."""
