"""The window as it first opens: the title screen and then its picture, which need nothing of the engine."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import tr
from app.window import opening
from app.window.kit.canvas import place
from app.window.kit.palette import NIGHT
from app.window.preferences import Preferences
from app.window.tasks import Tasks
from app.window.title import TitleScreen, title_media, title_scene
from app.window.top_window import TopWindow
from engine.errors import GameError

if TYPE_CHECKING:
    from app.window.stage.stage import Stage

_FIRST_PAINT_SECONDS = 0.2


class TitleWindow(TopWindow):
    """An entry that is chosen before the rest has loaded waits, and is taken by `take_up_early_input`."""

    stage: "Stage"

    def __init__(self, preferences: Preferences, data_dir: Path) -> None:
        super().__init__()
        self.preferences, self.data_dir = preferences, data_dir
        self.is_furnished = False
        self.tasks = Tasks(self.report)
        self._has_stage = False
        self.title = TitleScreen(self)
        self.opening = opening.Opening(self)
        self._early_errors: list[GameError] = []
        self.title.chosen.connect(self._acknowledge)

    async def raise_curtain(self) -> None:
        """Puts the picture behind the title."""
        self.stage, self._has_stage = (await asyncio.to_thread(_stage_type))(self, self.tasks), True
        self.stage.lower()
        self.refresh()
        self.stage.show()
        self.stage.present(await title_scene(), title_media)

    async def first_painted(self) -> None:
        """A window that opens minimized is never painted."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.title.painted.wait(), _FIRST_PAINT_SECONDS)

    def report(self, error: GameError) -> None:
        self._early_errors.append(error)

    def take_up_early_input(self) -> None:
        self.title.chosen.disconnect(self._acknowledge)
        if (entry := self.title.opener) and not self.closed.is_set():
            entry.click()
        while self._early_errors:
            self.report(self._early_errors.pop())

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        self.title.setGeometry(self.rect())
        if self._has_stage:
            self.stage.setGeometry(self.rect())
        top = area.bottom() - opening.HEIGHT - 14
        place(self.opening, (area.width() - opening.WIDTH) / 2, top, opening.WIDTH, opening.HEIGHT)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if not self._has_stage:
            painter.fillRect(area, NIGHT)

    def _acknowledge(self) -> None:
        self.opening.begin(tr("One moment…"))


def _stage_type() -> type["Stage"]:
    from app.window.stage.stage import Stage

    return Stage
