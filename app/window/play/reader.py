"""How far the player has read: which page is up, and how much of it the typewriter has written."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from app.settings import TextSpeed
from app.window.play.pages import Page, pages_of
from engine.view.types import BeatView

_TICK_MS = 33
_LETTERS_A_SECOND: dict[TextSpeed, float] = {"slow": 28, "normal": 60, "fast": 130, "instant": float("inf")}
_LETTERS_TO_A_HAN_CHARACTER = 2.2


class Reader(QObject):
    """`moved` fires when a page comes up, is finished or gains a successor; `typed`, for every letter.

    `reached` gives each beat as its first page comes up, and none that counts as read or is passed over.
    """

    moved = Signal()
    typed = Signal()
    reached = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.speed: TextSpeed = "normal"
        self._pages: list[Page] = []
        self._index = 0
        self._written = 0.0
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._type)

    @property
    def page(self) -> Page | None:
        return self._pages[self._index] if self._pages else None

    @property
    def written(self) -> int:
        return int(self._written)

    @property
    def typing(self) -> bool:
        return self._timer.isActive()

    @property
    def unread(self) -> bool:
        return self.typing or self._index < len(self._pages) - 1

    def show_read(self, beats: Iterable[BeatView]) -> None:
        """Replace the pages with ones that count as read, leaving the last in view."""
        self._pages = []
        for beat in beats:
            self._pages += pages_of(beat, self._pages)
        self._index = max(0, len(self._pages) - 1)
        self._finish_page()

    def add(self, beat: BeatView) -> None:
        first = not self._pages
        self._pages += pages_of(beat, self._pages)
        if first:
            self._turn_to(0)
        elif not self.typing:
            self._finish_page()

    def advance(self) -> None:
        if self.typing:
            self._finish_page()
        elif self.unread:
            self._turn_to(self._index + 1)

    def turn_to_warning(self) -> bool:
        """Bring up the next warning that has not been seen, if there is one."""
        for index in range(self._index + 1, len(self._pages)):
            if self._pages[index].beat.kind == "warning":
                self._turn_to(index)
                return True
        return False

    def _turn_to(self, index: int) -> None:
        # The first letter does not wait for the first tick.
        self._index, self._written = index, 1
        beat = self._pages[index].beat
        if index == 0 or self._pages[index - 1].beat is not beat:
            self.reached.emit(beat)
        if self.speed == "instant":
            self._finish_page()
        else:
            self._timer.start()
            self.moved.emit()

    def _type(self) -> None:
        page = self._pages[self._index]
        step = _LETTERS_A_SECOND[self.speed] * _TICK_MS / 1000
        self._written += step / _LETTERS_TO_A_HAN_CHARACTER if page.lettering.han else step
        if self._written >= page.length:
            self._finish_page()
        else:
            self.typed.emit()

    def _finish_page(self) -> None:
        self._timer.stop()
        self._written = self.page.length if self.page else 0
        if self.unread and self._pages[self._index + 1].lead_in:
            self._turn_to(self._index + 1)
        else:
            self.moved.emit()
