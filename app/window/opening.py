"""The heartbeat that shows while a story, or something else that is slow, is being opened."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QElapsedTimer, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.announcing import announce
from app.window.kit.canvas import Canvas
from app.window.kit.lettering import Lettering
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, EMPHASIS, GROUND, TEXT, faded, gradient
from app.window.kit.shapes import pulse, rounded, stroke

WIDTH, HEIGHT = 520, 104
_WORDS = Lettering(24, serif=True, bold=True, tracking=1)
_BEAT_MS = 1400


class Opening(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._waited = QElapsedTimer()
        self._frames = QTimer(self, interval=50)
        self._frames.timeout.connect(self.update)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    @contextmanager
    def shown(self, words: str) -> Iterator[None]:
        self.begin(words)
        try:
            yield
        finally:
            self.end()

    def begin(self, words: str) -> None:
        self.setAccessibleName(words)
        self._waited.start()
        if not look.reduced_motion:
            self._frames.start()
        self.show()
        self.raise_()
        announce(self, self.accessibleName())

    def end(self) -> None:
        self._frames.stop()
        self.hide()

    def show_progress(self, share: float) -> None:
        """Of a long story that is gaining its memories."""
        self.setAccessibleName(tr("Gathering memories… {percent}%", percent=int(share * 100)))
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        shape = rounded(area.adjusted(1, 1, -1, -1), 18)
        painter.fillPath(shape, faded(GROUND, 1 if look.high_contrast else 0.94))
        stroke(painter, shape, faded(EMPHASIS, 0.55))
        words = _WORDS.elided(self.accessibleName(), area.width() - 24)
        _WORDS.draw(painter, area.center().x(), 30, words, TEXT, 0.5)
        left, right = 30, area.right() - 30
        phase = 0.5 if look.reduced_motion else self._waited.elapsed() % _BEAT_MS / _BEAT_MS
        line = pulse(left, right, 74, left + (right - left - 65) * phase)
        for opacity, width in ((0.12, 10), (0.25, 5), (1, 2)):
            tone, clear = faded(ACCENT, opacity), faded(ACCENT, 0)
            stroke(painter, line, gradient(left, 0, right, 0, clear, tone, tone, tone, clear), width)
