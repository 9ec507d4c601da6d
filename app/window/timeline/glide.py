"""A short, eased move of the map. With reduced motion it is a jump."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation, Signal

from app.window.kit.look import look

_MILLISECONDS = 170


class Glide(QVariantAnimation):
    stepped = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._step: Callable[[float], None] | None = None
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(_MILLISECONDS)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(self._advance)

    def begin(self, step: Callable[[float], None]) -> None:
        """In place of any other. `step` is given the share of the way, from 0 to 1."""
        self.stop()
        self._step = step
        if look.reduced_motion:
            self.land()
        else:
            self.start()

    def land(self) -> None:
        """Finish at once."""
        self.stop()
        self._advance(1.0)

    def _advance(self, share: float) -> None:
        if step := self._step:
            step(share)
            self._step = None if share == 1 else step
            self.stepped.emit()
