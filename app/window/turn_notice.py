"""The notice, with the ways on from a failure."""

from math import ceil

from PySide6.QtCore import QDeadlineTimer, QRectF, Qt, QTimer
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.advice import Advice
from app.window.kit.buttons import Button
from app.window.notice import TEXT_LEFT, Notice

_ROW = 58


class _RetryButton(Button):
    DISABLED_OPACITY = 0.75  # The countdown is there to be read.
    seconds_left = 0

    @property
    def caption(self) -> str:
        if not self.seconds_left:
            return tr("Retry")
        minutes, seconds = divmod(self.seconds_left, 60)
        time = f"{minutes}:{seconds:02}"
        return tr("Retry in {time}", time=time)


class TurnNotice(Notice):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.retry_button = _RetryButton(self, primary=True, size=19)
        self.offline_button = Button(self, phrase("Go on offline"), size=19)
        self.connection_button = Button(self, phrase("Connection"), size=19)
        self.help_button = Button(self, phrase("What to do"), size=19)
        self.buttons = (self.retry_button, self.offline_button, self.connection_button, self.help_button)
        self._wait = QDeadlineTimer(0)
        self._ticks = QTimer(self, interval=100)
        self._ticks.timeout.connect(self._count_down)

    def tell(
        self, advice: Advice, *, retry: bool = False, retry_after: float | None = None, helpful: bool = False
    ) -> None:
        self.help_button.setVisible(helpful)
        self.retry_button.setVisible(retry)
        self.offline_button.setVisible(retry)
        self.connection_button.setVisible(advice.connection)
        self._wait = QDeadlineTimer(ceil((retry_after or 0) * 1000), Qt.TimerType.PreciseTimer)
        self._ticks.start()
        self._count_down()
        self.setTabOrder(self.help_button, self.close_button)
        super().tell(advice)

    def dismiss(self) -> None:
        self._ticks.stop()
        super().dismiss()

    def natural_height(self, width: float) -> float:
        return super().natural_height(width) + (_ROW if self._offered else 0)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        needed = sum(button.natural_width() + 14 for button in self._offered)
        x = min(TEXT_LEFT, (area.width() - needed + 14) / 2)
        for button in self._offered:
            button.put(x, area.bottom() - _ROW - 8, button.natural_width(), 42)
            x += button.natural_width() + 14

    @property
    def _offered(self) -> list[Button]:
        return [button for button in self.buttons if button.isVisibleTo(self)]

    def _count_down(self) -> None:
        left, button = ceil(self._wait.remainingTime() / 1000), self.retry_button
        if not left:
            self._ticks.stop()
        if left != button.seconds_left:
            button.seconds_left = left
            button.setEnabled(not left)
            button.setAccessibleName(button.caption)
            self.refresh()
