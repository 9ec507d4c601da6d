"""How far the player has read: which page is up, and how much of it the typewriter has written."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from app.settings import TextSpeed
from app.window.play.pages import Measure, Page, Place, pages_of
from engine.view.stage import BeatView

_TICK_MS, _HOLD_MS = 33, 350
_LETTERS_A_SECOND: dict[TextSpeed, float] = {"slow": 28, "normal": 60, "fast": 130, "instant": float("inf")}
LETTERS_TO_A_HAN_CHARACTER = 2.2
_NOWHERE: Place = (-1, 0)


class Reader(QObject):
    """`moved` fires when a page comes up, is finished or gains a successor; `typed`, for every letter.

    `reached` gives each beat as its first page comes up, and none that counts as read or is passed over.
    `turned` fires as any page comes up or the last one goes, and tells whether this one is yet to be read.
    `grew` follows each beat that is added.
    """

    moved = Signal()
    typed = Signal()
    reached = Signal(object)
    turned = Signal(bool)
    grew = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.speed: TextSpeed = "normal"
        self.measure = Measure()
        self.hurried = False
        """Pages come up whole, and in silence."""
        self.place = _NOWHERE
        """Where the page began when it was turned to. Recutting leaves it be, so it cannot drift."""
        self._furthest = _NOWHERE
        self._beats: list[BeatView] = []
        self._pages: list[Page] = []
        self._index = 0
        self._written = 0.0
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._type)
        self._hold = QTimer(self, interval=_HOLD_MS, singleShot=True)
        self._hold.timeout.connect(self.moved)

    @property
    def page(self) -> Page | None:
        return self._pages[self._index] if self._pages else None

    @property
    def ahead(self) -> list[Page]:
        return self._pages[self._index + 1 :]

    @property
    def written(self) -> int:
        return int(self._written)

    @property
    def typing(self) -> bool:
        return self._timer.isActive()

    @property
    def held(self) -> bool:
        return self._hold.isActive()

    def hold(self) -> None:
        """A page that comes up within the next moment waits out the rest of it before it is typed."""
        if self.speed != "instant" and not self.hurried:
            self._hold.start()

    @property
    def unread(self) -> bool:
        return self.typing or self._index < len(self._pages) - 1

    def show_read(self, beats: Iterable[BeatView], *, from_the_top: bool = False) -> None:
        """Replace the pages with ones that count as read, leaving the last in view or else the first."""
        self._beats = list(beats)
        self._cut()
        self._furthest = (len(self._beats) - 1, len(self._beats[-1].text) + 2) if self._beats else _NOWHERE
        if self._pages:
            self._turn_to(0 if from_the_top else len(self._pages) - 1)
        else:
            self._index, self.place = 0, _NOWHERE
            self.turned.emit(False)
            self._finish_page()

    def show_from(self, beats: Iterable[BeatView], beat_id: str) -> None:
        """Replace the pages. Those before this beat count as read, and its first comes up whole."""
        self._beats, self._furthest = list(beats), _NOWHERE
        self._cut()
        self._turn_to(next(n for n, page in enumerate(self._pages) if page.beat.id == beat_id), whole=True)

    def add(self, beat: BeatView) -> None:
        first = not self._pages
        self._beats.append(beat)
        self._pages += pages_of(beat, self._pages, self.measure)
        if first:
            self._turn_to(0)
        elif not self.typing:
            self._finish_page()
        self.grew.emit()

    def fit(self, measure: Measure) -> None:
        """Cut the pages afresh, and stay at the words that were being read."""
        if measure == self.measure:
            return
        self.measure, former, all_read = measure, self.page, not self.unread
        if former is None:
            return
        self._cut()
        number, offset = (former.place[0], former.place[1] + self.written) if self.typing else self.place
        begun = [index for index, page in enumerate(self._pages) if page.place <= (number, offset)]
        self._index = len(self._pages) - 1 if all_read else begun[-1]
        if self.typing:
            self._written = offset - self._pages[self._index].place[1]
            self.moved.emit()
        else:
            self._finish_page()

    def advance(self) -> None:
        if self.typing:
            self._finish_page()
        elif self.unread:
            self._turn_to(self._index + 1)

    def back(self) -> bool:
        """Turn back a page, if there is one."""
        index = self._index - (2 if self.page and self.page.lead_in else 1)
        if index >= 0:
            self._turn_to(index, whole=True)
        return index >= 0

    def turn_to_warning(self) -> bool:
        """Bring up the next warning that lies ahead, if there is one."""
        for index in range(self._index + 1, len(self._pages)):
            if self._pages[index].beat.kind == "warning":
                self._turn_to(index)
                return True
        return False

    def _cut(self) -> None:
        self._pages = []
        for beat in self._beats:
            self._pages += pages_of(beat, self._pages, self.measure)

    def _turn_to(self, index: int, *, whole: bool = False) -> None:
        page = self._pages[index]
        fresh = page.place > self._furthest and not self.hurried and not whole
        # The first letter does not wait for the first tick.
        self._index, self._written = index, 0 if self.held else 1
        self.place, self._furthest = page.place, max(self._furthest, page.place)
        if fresh and page.place[1] == 0:
            self.reached.emit(page.beat)
        self.turned.emit(fresh)
        if fresh and self.speed != "instant":
            self._timer.start()
            self.moved.emit()
        else:
            self._finish_page()

    def _type(self) -> None:
        if self.held:
            return
        page = self._pages[self._index]
        step = _LETTERS_A_SECOND[self.speed] * _TICK_MS / 1000
        self._written += step / LETTERS_TO_A_HAN_CHARACTER if page.lettering.han else step
        if self._written >= page.length:
            self._finish_page()
        else:
            self.typed.emit()

    def _finish_page(self) -> None:
        self._timer.stop()
        self._hold.stop()
        self._written = self.page.length if self.page else 0
        if self.unread and self._pages[self._index + 1].lead_in:
            self._turn_to(self._index + 1)
        else:
            self.moved.emit()
