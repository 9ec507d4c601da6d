"""What shows over the whole window while its files are worked on, and for a moment afterwards."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from app.window.kit.announcing import announce
from app.window.kit.canvas import Canvas
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, NAME
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, EMPHASIS, GOOD, GROUND, PANEL, TEXT, faded, gradient
from app.window.kit.shapes import pulse, rounded, stroke
from app.window.shell import Shell

_UNSEEN_MS, _BEAT_MS, _NEWS_MS = 150, 1400, 5000
_INPUT = (
    QEvent.Type.ShortcutOverride,
    QEvent.Type.KeyPress,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.Wheel,
)


class _Layer(Canvas):
    def __init__(self, window: QWidget, words: str) -> None:
        super().__init__(window)
        self.words = words
        self.setAccessibleName(words)
        self.setGeometry(window.rect())
        window.installEventFilter(self)
        self.show()
        announce(self, words)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self.window().rect())
        return False


class Working(_Layer):
    """It takes every key and click. Work that is over at once never shows it."""

    def __init__(self, window: QWidget, words: str) -> None:
        super().__init__(window, words)
        self._waited = QElapsedTimer()
        self._waited.start()
        frames = QTimer(self, interval=50)
        frames.timeout.connect(lambda: self.update(self.rect()))
        frames.start()
        self.setCursor(Qt.CursorShape.BusyCursor)
        self.setFocus()

    def event(self, event: QEvent) -> bool:
        if event.type() in _INPUT:
            event.accept()
            return True
        return super().event(event)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if self._waited.elapsed() < _UNSEEN_MS:
            return
        card = QRectF(0, 0, 560, 170)
        card.moveCenter(area.center())
        painter.fillRect(area, faded(GROUND, 0.55))
        painter.fillPath(rounded(card, 24), PANEL)
        stroke(painter, rounded(card, 24), faded(EMPHASIS, 0.7))
        NAME.draw(painter, card.center().x(), card.top() + 54, self.words, TEXT, 0.5)
        left, right = card.left() + 40, card.right() - 40
        phase = 0.5 if look.reduced_motion else self._waited.elapsed() % _BEAT_MS / _BEAT_MS
        line = pulse(left, right, card.top() + 120, left + (right - left - 65) * phase)
        stroke(
            painter, line, gradient(left, 0, right, 0, faded(ACCENT, 0), *[ACCENT] * 3, faded(ACCENT, 0)), 2
        )


class Done(_Layer):
    """Good news, which goes by itself."""

    def __init__(self, window: QWidget, words: str) -> None:
        for earlier in window.findChildren(Done):
            earlier.hide()
        super().__init__(window, words)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        QTimer.singleShot(_NEWS_MS, self, self.deleteLater)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        words = BODY.elided(self.words, area.width() - 160)
        card = QRectF(0, 24, BODY.width(words) + 104, 68)
        card.moveLeft(area.center().x() - card.width() / 2)
        painter.fillPath(rounded(card, 34), PANEL)
        stroke(painter, rounded(card, 34), GOOD, 1.4)
        draw_icon(painter, "tick", card.left() + 40, card.center().y(), GOOD, 26)
        BODY.draw(painter, card.left() + 68, card.center().y(), words, TEXT)


@contextmanager
def working(shell: Shell, words: str) -> Iterator[None]:
    window = shell.stage.window()
    focused, layer = window.focusWidget(), Working(window, words)
    try:
        yield
    finally:
        if layer.hasFocus() and focused and isValid(focused):
            focused.setFocus()
        layer.hide()
        layer.deleteLater()
