"""What push to talk puts in the input box: its button, and a row that says what is going on."""

from collections import deque
from typing import Literal

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window import hotkeys
from app.window.kit.buttons import Button, CrossButton
from app.window.kit.canvas import Canvas
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import ACCENT, CAUTION, EMPHASIS, GROUND, MUTED, PLAYER, TEXT, TINT, faded
from app.window.kit.shapes import circle, focus_ring, rounded

State = Literal["listening", "writing", "tone"]
_HEADING, _DETAIL = Lettering(19, bold=True, tracking=0.5), Lettering(18)
_BARS, _BAR_STEP = 20, 7
_QUIETEST, _LOUDEST = -60, -12
_LAST_SECONDS = 10


class TalkButton(Button):
    HALO = 0
    lit = False

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, phrase("Hold to talk"))

    @property
    def spoken(self) -> str:
        return f"{self.caption} ({hotkeys.TALK})"

    def hitButton(self, at: QPoint) -> bool:
        """A hand that drifts while its owner speaks has not let go."""
        return self.isDown() or super().hitButton(at)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A hold that follows a tap is a hold."""
        self.mousePressEvent(event)

    def draw(self, painter: QPainter, face: QRectF) -> None:
        x, y = face.center().x(), face.center().y()
        painter.fillPath(circle(x, y, 19), ACCENT if self.lit else faded(TINT, 0.55 if self.hot else 0.26))
        draw_icon(painter, "microphone", x, y, GROUND if self.lit else TEXT, 24)
        if self.hasFocus():
            focus_ring(painter, circle(x, y, 20))


class TalkRow(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.state: State | None = None
        self.levels: deque[float] = deque([0.0] * _BARS, _BARS)
        self.seconds_left = 0
        self.dismiss_button = CrossButton(self, phrase("Send the words alone"), size=17)
        self.hide()

    @property
    def words(self) -> tuple[str, str]:
        if self.state == "listening":
            return tr("Listening"), tr("{seconds} s left · Esc cancels", seconds=self.seconds_left)
        if self.state == "writing":
            return tr("Writing it down…"), tr("Esc cancels")
        return tr("Your tone goes with this line"), tr("Dismiss to send the words alone")

    def present(self, state: State | None) -> None:
        self.state = state
        self.levels.extend([0.0] * _BARS)
        self.dismiss_button.setVisible(state == "tone")
        self.setVisible(state is not None)
        self.refresh()

    def add_level(self, decibels: float) -> None:
        self.levels.append(min(1, max(0, (decibels - _QUIETEST) / (_LOUDEST - _QUIETEST))))
        self.update()

    def arrange(self, area: QRectF) -> None:
        self.dismiss_button.put(area.right() - 44, 0, 44, area.height())
        self.setAccessibleName(self.words[0])

    def draw(self, painter: QPainter, area: QRectF) -> None:
        (heading, detail), middle, right = self.words, area.center().y(), area.right() - 44
        is_listening = self.state == "listening"
        colour = PLAYER if self.state == "tone" else EMPHASIS
        if is_listening:
            painter.fillPath(circle(10, middle, 6), ACCENT)
        else:
            draw_icon(painter, "sound" if self.state == "tone" else "quill", 10, middle, colour, 20)
        x = _HEADING.draw(painter, 30, middle, _HEADING.elided(heading, right - 30), colour) + 16
        if is_listening:
            for level in self.levels:
                height = 4 + 20 * level
                painter.fillPath(rounded(QRectF(x, middle - height / 2, 4, height), 2), ACCENT)
                x += _BAR_STEP
            x, right = x + 12, area.right()
            if x + _DETAIL.width(detail) > right:
                detail = tr("{seconds} s", seconds=self.seconds_left)
        if x + _DETAIL.width(detail) <= right:
            is_late = is_listening and self.seconds_left <= _LAST_SECONDS
            _DETAIL.draw(painter, x, middle, detail, CAUTION if is_late else MUTED)
