"""Shown instead of the game when it cannot start, until the cause is gone or the player quits."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QShowEvent

from app.own_data import OwnData
from app.translations import phrase, tr
from app.window.advice import Advice
from app.window.arrivals import is_backup
from app.window.dropping import DropVeil
from app.window.kit.palette import GROUND, PANEL, gradient
from app.window.main_window import MainWindow
from app.window.tasks import Tasks, as_game_error
from app.window.top_window import TopWindow
from app.window.trouble.guide import Exits, Guide
from app.window.trouble.lines import Paragraph
from app.window.trouble.page import Leaf, TroublePage, Way
from engine.errors import GameError
from engine.game import Keeper


class FailedStart(TopWindow):
    """Once `start` has worked, this closes and `successor` is the game's window."""

    def __init__(self, error: GameError, data_dir: Path, start: Callable[[], Awaitable[MainWindow]]) -> None:
        super().__init__()
        self.successor: MainWindow | None = None
        self.waiting: list[Path] = []
        """Files for the game, once it has started."""
        self.tasks = Tasks(self._explain)
        self.page = TroublePage(self, phrase("Nana Story cannot start"))
        self.veil = DropVeil(
            self, lambda: tr("Drop an exported file to restore it") if self._open_to_files else None
        )
        self.veil.dropped.connect(self.receive)
        self._data, self._start = OwnData(data_dir, Keeper(data_dir)), start
        self._starting = False
        self._news: Advice | None = None
        self._explain(error)

    def receive(self, paths: Sequence[Path]) -> None:
        self.waiting += paths
        if self.guide.can_restore and any(map(is_backup, paths)):
            self.tasks.start(self._offer_backup())

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self.veil)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        self.page.setGeometry(self.rect())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        painter.fillRect(area, gradient(0, 0, 0, area.height(), GROUND, PANEL))

    @property
    def _open_to_files(self) -> bool:
        return self.guide.can_restore and not (self.guide.working or self._starting)

    async def _offer_backup(self) -> None:
        await self.guide.settled()
        if self._open_to_files and not self.closed.is_set():
            for path in list(filter(is_backup, self.waiting))[:1]:
                self.waiting = [each for each in self.waiting if each != path]
                self.guide.offer_file(path)

    def _explain(self, error: GameError, remark: str = "") -> None:
        exits = Exits(Way(phrase("Quit"), "close", self.close), self._retry, None, self._go_on, at_start=True)
        self.guide = Guide(self.page, self._data, self.tasks, exits, error)
        self.guide.begin(remark)

    def _retry(self) -> None:
        self.page.present(Leaf(self.page.leaf.heading, [Paragraph(tr("One moment…"))], None))
        self.tasks.start(self._go_on(self._news))

    async def _go_on(self, news: Advice | None) -> None:
        self._news, self._starting = news, True
        try:
            window = await self._start()
        except Exception as failure:
            error = as_game_error(failure)
            self._explain(error, tr("It failed again.") if error.code == self.guide.error.code else "")
            return
        finally:
            self._starting = False
        self.successor = window
        if self.closed.is_set():
            window.closed.set()
            return
        window.show()
        if news:
            window.tell(news)
        self.close()
