"""A ring with one arc for each subject, around a heartbeat that runs until the last result is in."""

from collections.abc import Sequence

from PySide6.QtCore import QElapsedTimer, QRectF, QTimer
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from app.doctor.wording import SUBJECTS
from app.window.checkup.rows import MARKS, severity
from app.window.kit.canvas import Canvas
from app.window.kit.icons import draw_icon
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, GOOD, MUTED, TINT, faded, gradient
from app.window.kit.shapes import circle, glow, pulse, stroke
from engine.view.health import Finding, Level, Subject

_SIDE, _RING, _FACE = 340, 148, 120
_GAP_DEGREES, _BEAT_MS = 8, 1400


class Dial(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._levels: dict[Subject, Level] = {}
        self._done = False
        self._waited = QElapsedTimer()
        self._waited.start()
        self._frames = QTimer(self, interval=50)
        self._frames.timeout.connect(self.update)

    def present(self, findings: Sequence[Finding], *, done: bool) -> None:
        worst_last = sorted(findings, key=lambda finding: severity(finding.level))
        self._levels, self._done = {finding.subject: finding.level for finding in worst_last}, done
        if done or look.reduced_motion:
            self._frames.stop()
        elif not self._frames.isActive():
            self._frames.start()
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        painter.translate(area.center())
        painter.scale(area.width() / _SIDE, area.width() / _SIDE)
        ring, step = QRectF(-_RING, -_RING, 2 * _RING, 2 * _RING), 360 / len(SUBJECTS)
        for index, subject in enumerate(SUBJECTS):
            arc, start = QPainterPath(), 90 - index * step - _GAP_DEGREES / 2
            arc.arcMoveTo(ring, start)
            arc.arcTo(ring, start, _GAP_DEGREES - step)
            if level := self._levels.get(subject):
                glow(painter, arc, MARKS[level][1], 0.3, 16)
                stroke(painter, arc, MARKS[level][1], 11)
            else:
                stroke(painter, arc, faded(MUTED, 0.25), 11)
        face = circle(0, 0, _FACE)
        painter.fillPath(face, gradient(0, -_FACE, 0, _FACE, faded(TINT, 0.26), faded(TINT, 0.06)))
        failed = "failure" in self._levels.values()
        colour = GOOD if self._done and not failed else ACCENT
        draw_icon(painter, "warning" if self._done and failed else "heart", 0, -30, colour, 96)
        phase = self._waited.elapsed() % _BEAT_MS / _BEAT_MS if self._frames.isActive() else 0.5
        line = pulse(-98, 98, 54, -98 + (196 - 65) * phase)
        for opacity, width in ((0.12, 10), (0.25, 5), (1, 2.4)):
            tone, clear = faded(colour, opacity), faded(colour, 0)
            stroke(painter, line, gradient(-98, 0, 98, 0, clear, tone, tone, tone, clear), width)
