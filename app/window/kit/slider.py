"""A volume control."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QWidget

from app.translations import tr
from app.window.kit.canvas import bounds, design_painter, unit
from app.window.kit.lettering import BODY
from app.window.kit.palette import ACCENT, EMPHASIS, MUTED, TEXT, TINT, faded
from app.window.kit.shapes import circle, glow, rounded, stroke

_STEP = 10
_KNOB_ROOM, _FIGURE_ROOM = 22, 76


class Slider(QAbstractSlider):
    """From 0, which reads as off, to 100. Qt supplies the keys and the wheel."""

    def __init__(self, parent: QWidget, percent: int) -> None:
        super().__init__(parent)
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setRange(0, 100)
        self.setSingleStep(_STEP)
        self.setValue(percent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def _track(self) -> QRectF:
        area = bounds(self)
        return QRectF(_KNOB_ROOM, area.center().y() - 3, area.width() - _KNOB_ROOM - _FIGURE_ROOM, 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        track, percent = self._track(), self.value()
        filled = QRectF(track.x(), track.y(), track.width() * percent / 100, track.height())
        x, y = filled.right(), track.center().y()
        with design_painter(self) as painter:
            painter.fillPath(rounded(track, 3), faded(TINT, 0.4))
            painter.fillPath(rounded(filled, 3), ACCENT)
            if percent:
                glow(painter, circle(x, y, 11), ACCENT, 0.35)
            painter.fillPath(circle(x, y, 11), EMPHASIS if percent else MUTED)
            if self.hasFocus():
                stroke(painter, circle(x, y, 16), TEXT, 1.6)
            BODY.draw(painter, track.right() + 26, y, str(percent) if percent else tr("Off"), TEXT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            track = self._track()
            share = (event.position().x() / unit(self) - track.left()) / track.width()
            self.setValue(_STEP * round(100 * share / _STEP))
