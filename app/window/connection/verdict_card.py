"""The strip that shows a verdict, with a heartbeat while something is being waited for."""

from PySide6.QtCore import QElapsedTimer, QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.connection.verdicts import Verdict
from app.window.kit.announcing import announce
from app.window.kit.canvas import Canvas
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import SMALL, Lettering
from app.window.kit.look import look
from app.window.kit.palette import CAUTION, EMPHASIS, GOOD, MUTED, TEXT, faded, gradient
from app.window.kit.shapes import pulse, rounded, stroke

_HEADLINE, _TEXT = Lettering(23, bold=True), Lettering(20)
_LOOKS = {
    "quiet": (MUTED, "plug"),
    "busy": (EMPHASIS, "plug"),
    "good": (GOOD, "tick"),
    "bad": (CAUTION, "warning"),
}
_LEFT, _BEAT_MS = 76, 1400


class VerdictCard(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.verdict = Verdict("quiet", "")
        self._waited = QElapsedTimer()
        self._frames = QTimer(self, interval=50)
        self._frames.timeout.connect(self.update)

    def present(self, verdict: Verdict) -> None:
        if verdict != self.verdict and verdict.tone != "quiet":
            announce(self, f"{verdict.headline}\n{verdict.text}")
        self.verdict = verdict
        if verdict.tone != "busy":
            self._frames.stop()
        elif not self._frames.isActive():
            self._waited.start()
            self._frames.start()
        self.setAccessibleName(f"{verdict.headline}\n{verdict.text}")
        self.update()

    def natural_height(self, width: float) -> float:
        headline, text = self._lines(width)
        return max(118, len(headline) * _HEADLINE.leading + len(text) * _TEXT.leading + 26)

    def _lines(self, width: float) -> tuple[tuple[str, ...], tuple[str, ...]]:
        width -= _LEFT + (24 if self.verdict.tone != "busy" else 90 if self.narrow else 320)
        return (
            _HEADLINE.wrap(self.verdict.headline, width, 2 if self.narrow or not self.verdict.text else 1),
            _TEXT.wrap(self.verdict.text, width, 5 if self.narrow else 3),
        )

    def draw(self, painter: QPainter, area: QRectF) -> None:
        colour, icon = _LOOKS[self.verdict.tone]
        busy, middle = self.verdict.tone == "busy", area.center().y()
        shape = rounded(area.adjusted(1, 1, -1, -1), 18)
        painter.fillPath(shape, gradient(0, 0, area.width(), 0, faded(colour, 0.14), faded(colour, 0.03)))
        stroke(painter, shape, faded(colour, 0.45))
        draw_icon(painter, icon, 40, middle, colour, 32)
        headline, text = self._lines(area.width())
        top = middle - (len(headline) * _HEADLINE.leading + len(text) * _TEXT.leading) / 2
        for style, lines, ink in ((_HEADLINE, headline, colour), (_TEXT, text, faded(TEXT, 0.9))):
            for each in lines:
                style.draw(painter, _LEFT, top + style.leading / 2, each, ink)
                top += style.leading
        if busy:
            waited, left = self._waited.elapsed(), area.right() - 310
            if not self.narrow:
                phase = 0.5 if look.reduced_motion else waited % _BEAT_MS / _BEAT_MS
                fade = gradient(left, 0, left + 220, 0, faded(colour, 0), colour, faded(colour, 0))
                stroke(painter, pulse(left, left + 220, middle, left + 155 * phase), fade, 2)
            SMALL.draw(
                painter, area.right() - 26, middle, tr("{seconds} s", seconds=waited // 1000), colour, 1
            )
