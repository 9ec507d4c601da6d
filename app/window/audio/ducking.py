"""Lowers the music under speech, and lets it up slowly enough that it does not pump between lines."""

from PySide6.QtCore import QObject, QTimer

from app.window.audio.soundtrack import Soundtrack

DUCKED = 0.5
_STEP_MS, _DOWN, _UP = 50, 0.125, 0.02


class Ducking(QObject):
    def __init__(self, parent: QObject, soundtrack: Soundtrack) -> None:
        super().__init__(parent)
        self._soundtrack = soundtrack
        self._share = self._wanted = 1.0
        self._steps = QTimer(self, interval=_STEP_MS)
        self._steps.timeout.connect(self._step)

    def follow(self, *, is_speaking: bool) -> None:
        self._wanted = DUCKED if is_speaking else 1
        if self._share != self._wanted and not self._steps.isActive():
            self._steps.start()

    def _step(self) -> None:
        self._share = min(max(self._wanted, self._share - _DOWN), self._share + _UP)
        self._soundtrack.duck(self._share)
        if self._share == self._wanted:
            self._steps.stop()
