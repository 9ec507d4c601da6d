"""Auto and Skip, which turn pages for the player. They reach only the reader, so they play no turn."""

import time

from PySide6.QtCore import QObject, QTimer, Signal

from app.window.play.pages import Page
from app.window.play.reader import LETTERS_TO_A_HAN_CHARACTER, Reader

_SKIP_MS = 70


def lingering_ms(page: Page, pause: int) -> int:
    """How long Auto stays on a finished page. `pause` is the setting, from 0 to 100."""
    return pause_ms(page.length * (LETTERS_TO_A_HAN_CHARACTER if page.lettering.han else 1), pause)


def pause_ms(letters: float, pause: int) -> int:
    return round(300 + 14 * pause + letters * (4 + 0.5 * pause))


class Pacer(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, reader: Reader) -> None:
        super().__init__(parent)
        self._reader = reader
        self.auto = False
        self.pause = 50
        self._finished: tuple[Page, float] | None = None
        """The page that is being waited on, and since when."""
        self._warning: Page | None = None
        """The warning on which Skip was started, and which need not stop it."""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(reader.advance)

    @property
    def skipping(self) -> bool:
        return self._reader.hurried

    def set_auto(self, on: bool) -> None:
        if on != self.auto:
            self.auto, self._finished = on, None
            self.changed.emit()

    def set_skipping(self, on: bool) -> None:
        if on != self.skipping:
            self._reader.hurried, self._warning, self._finished = on, self._reader.page, None
            self.changed.emit()

    def follow(self, *, watched: bool, more_coming: bool) -> None:
        """Call whenever the page, the turn or the screen has changed."""
        reader, page = self._reader, self._reader.page
        warned = page is not None and page.beat.kind == "warning" and page is not self._warning
        if warned or not (reader.unread or more_coming):
            reader.hurried = False
        self._timer.stop()
        if not watched or page is None or (reader.typing and not self.skipping):
            self._finished = None
            return
        if self._finished is None or self._finished[0] is not page:
            self._finished = page, time.monotonic()
        if reader.unread and (self.skipping or self.auto):
            wait = _SKIP_MS if self.skipping else lingering_ms(page, self.pause)
            self._timer.start(max(0, wait - round((time.monotonic() - self._finished[1]) * 1000)))
