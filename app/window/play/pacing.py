"""Auto and Skip, which turn pages for the player. They reach only the reader, and play no turn."""

import time
from math import inf

from PySide6.QtCore import QObject, QTimer, Signal

from app.window.play.pages import Page
from app.window.play.reader import LETTERS_TO_A_HAN_CHARACTER, Reader

_SKIP_MS, _BREATH_MS = 70, 350


def lingering_ms(page: Page, pause: int) -> int:
    """How long Auto stays on a finished page. `pause` is the setting, from 0 to 100."""
    return pause_ms(page.length * (LETTERS_TO_A_HAN_CHARACTER if page.lettering.han else 1), pause)


def pause_ms(letters: float, pause: int) -> int:
    return round(300 + 14 * pause + letters * (4 + 0.5 * pause))


class Pacer(QObject):
    """`ran_out` fires when Auto has lingered on the last page of a turn that `goes_on`."""

    changed = Signal()
    ran_out = Signal()

    def __init__(self, parent: QObject, reader: Reader) -> None:
        super().__init__(parent)
        self._reader = reader
        self.auto = False
        self.pause = 50
        self._finished: tuple[Page, float] | None = None
        """The page that is being waited on, and since when."""
        self._warning: Page | None = None
        """The warning on which Skip was started, and which need not stop it."""
        self._voiced_until = 0.0
        """When the page's voice ended, which is never while it goes on."""
        self._goes_on = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._turn_the_page)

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

    def wait_for_voice(self, waits: bool) -> None:
        if waits != (self._voiced_until == inf):
            self._voiced_until = inf if waits else time.monotonic()
            self._time_the_page()

    def follow(self, *, watched: bool, more_coming: bool, goes_on: bool = False) -> None:
        """Call whenever the page, the turn or the screen has changed."""
        reader, page = self._reader, self._reader.page
        if goes_on and not (self._goes_on or reader.unread):
            self._finished = None
        self._goes_on = goes_on
        warned = page is not None and page.beat.kind == "warning" and page is not self._warning
        if warned or not (reader.unread or more_coming):
            reader.hurried = False
        if not watched or page is None or (reader.typing and not self.skipping):
            self._finished = None
        elif self._finished is None or self._finished[0] is not page:
            self._finished = page, time.monotonic()
        self._time_the_page()

    def _turn_the_page(self) -> None:
        if self._reader.unread:
            self._reader.advance()
        else:
            self.ran_out.emit()

    def _time_the_page(self) -> None:
        self._timer.stop()
        if self._finished is None or not (self._reader.unread or self._goes_on):
            return
        page, since = self._finished
        if self.skipping:
            due = since + _SKIP_MS / 1000
        elif self.auto and self._voiced_until != inf:
            due = max(since + lingering_ms(page, self.pause) / 1000, self._voiced_until + _BREATH_MS / 1000)
        else:
            return
        self._timer.start(max(0, round((due - time.monotonic()) * 1000)))
