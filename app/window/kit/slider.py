"""A control for a percentage, such as a volume."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QWidget

from app.translations import tr
from app.window.kit.canvas import bounds, design_painter, unit
from app.window.kit.lettering import BODY
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, EMPHASIS, MUTED, TEXT, TINT, faded
from app.window.kit.shapes import circle, focus_ring, glow, rounded, stroke

_STEP = 10
_KNOB_ROOM, _FIGURE_ROOM = 22, 92


def _volume(percent: int) -> str:
    return str(percent) if percent else tr("Off")


class Slider(QAbstractSlider):
    """`reading` words the value beside the track. Qt supplies the keys and the wheel."""

    def __init__(
        self,
        parent: QWidget,
        percent: int,
        span: tuple[int, int] = (0, 100),
        reading: Callable[[int], str] = _volume,
    ) -> None:
        super().__init__(parent)
        self._reading = reading
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setRange(*span)
        self.setSingleStep(_STEP)
        self.setValue(percent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def reading(self) -> str:
        return self._reading(self.value())

    def _track(self) -> QRectF:
        area = bounds(self)
        return QRectF(_KNOB_ROOM, area.center().y() - 3, area.width() - _KNOB_ROOM - _FIGURE_ROOM, 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        track, value = self._track(), self.value()
        share = (value - self.minimum()) / (self.maximum() - self.minimum())
        filled = QRectF(track.x(), track.y(), track.width() * share, track.height())
        x, y = filled.right(), track.center().y()
        with design_painter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.38)
            if look.high_contrast:
                stroke(painter, rounded(track, 3), TEXT)
            else:
                painter.fillPath(rounded(track, 3), faded(TINT, 0.45))
            painter.fillPath(rounded(filled, 3), ACCENT)
            if value:
                glow(painter, circle(x, y, 11), ACCENT, 0.2 if look.light else 0.35)
            painter.fillPath(circle(x, y, 11), (ACCENT if look.light else EMPHASIS) if value else MUTED)
            if self.hasFocus():
                focus_ring(painter, circle(x, y, 17))
            BODY.draw(painter, track.right() + _FIGURE_ROOM - 4, y, self.reading, TEXT, 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)
        else:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            track = self._track()
            share = (event.position().x() / unit(self) - track.left()) / track.width()
            self.setValue(self.minimum() + _STEP * round((self.maximum() - self.minimum()) * share / _STEP))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(False)
