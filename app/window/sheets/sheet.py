"""What every sheet has: a glass card, a heading and ways to close it."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.kit.buttons import MenuButton
from app.window.kit.canvas import Canvas, bounds, place, unit
from app.window.kit.edit_menu import Editor
from app.window.kit.lettering import HEADING
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, EMPHASIS, GROUND, PANEL, TEXT, TINT, faded, gradient
from app.window.kit.shapes import pulse, rounded, stroke
from app.window.stage.stage import Stage


class Sheet(Canvas):
    """It covers the window. Subclasses fill `body`, and name the widget to start on with `setFocusProxy`."""

    closed = Signal()
    SIZE = (1200.0, 920.0)
    STAYS_WHEN_PUT_AWAY = IS_CONNECTION = LISTS_ERRANDS = EXPLAINS_SILENCE = False
    back: Callable[[], Awaitable[None]] | None = None
    """Where closing it leads, if not to the screen beneath."""

    def __init__(self, stage: Stage, heading: str) -> None:
        super().__init__(stage.window())
        self._stage, self._heading = stage, heading
        self.close_button = MenuButton(self, phrase("Close"), "close").on_key("Esc")
        self.close_button.clicked.connect(self.closed)

    @property
    def unsaved(self) -> bool:
        return False

    @property
    def is_working(self) -> bool:
        """Whether leaving it would stop long work."""
        return False

    @property
    def invitation(self) -> str:
        """What a drop would do here, if not to start an import."""
        return ""

    def let_go(self, leave: Callable[[], object]) -> None:
        """Call `leave`, unless the player would rather stay with what is unsaved."""
        leave()

    def take(self, paths: Sequence[Path]) -> bool:
        """Whether it has its own use for files that are dropped on it."""
        return False

    def leave(self) -> None:
        """Drop any work in progress: the sheet is about to go."""

    def card(self) -> QRectF:
        if self.narrow:
            return bounds(self).adjusted(10, 10, -10, -10)
        card = QRectF(0, 0, *self.SIZE)
        card.moveCenter(bounds(self).center())
        return card

    def body(self) -> QRectF:
        margin = 20 if self.narrow else 48
        return self.card().adjusted(margin, 124, -margin, -36)

    def fill_body(self, widget: QWidget, footer: float = 0) -> None:
        body = self.body()
        place(widget, body.x(), body.y(), body.width(), body.height() - footer)

    def arrange(self, area: QRectF) -> None:
        card, width = self.card(), self.close_button.natural_width()
        self.close_button.put(self.body().right() - width + 8, card.top() + 36, width, 44)
        self.setAccessibleName(tr(self._heading))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        card = self.card()
        # The picture behind is dark, so a light card that let as much of it through would turn grey.
        clear = 0 if look.high_contrast else 0.035 if look.light else 0.1
        veil = faded(GROUND, 0.85) if look.high_contrast else faded(GROUND, 0.14 if look.light else 0.45)
        painter.fillRect(area, veil)
        tint = gradient(
            0, card.top(), 0, card.bottom(), faded(PANEL, 1 - clear), faded(GROUND, 1 - 0.6 * clear)
        )
        edge = gradient(
            card.left(), card.top(), card.right(), card.bottom(), faded(EMPHASIS, 0.7), faded(TINT, 0.4)
        )
        self._stage.draw_glass(self, painter, rounded(card, 28), tint, edge)
        if look.high_contrast:
            stroke(painter, rounded(card, 28), TEXT, 2.5)
        left, right, y = self.body().left() + 8, self.body().right() - 8, card.top() + 98
        end = HEADING.draw(painter, left, card.top() + 58, tr(self._heading), TEXT)
        stroke(
            painter,
            pulse(left, right, y, end + 20, 0.8),
            gradient(left, 0, right, 0, ACCENT, faded(ACCENT, 0)),
            1.8,
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        outside = not self.card().contains(event.position() / unit(self))
        child = self.childAt(event.position())
        on_editor = child is not None and isinstance(child.parent(), Editor)
        if outside or (event.button() == Qt.MouseButton.RightButton and not on_editor):
            self.closed.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click on a menu entry must not close what the first half opened."""
