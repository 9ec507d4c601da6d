"""One novel as the wizard knows it, and the work on it, done in the order in which it was asked for."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from app.window.shell import Shell
from app.window.tasks import TaskSlot
from engine.errors import GameError
from engine.view.novels import IllustrationView, NovelView, PersonView, Review

Result = TypeVar("Result")


class Desk(QObject):
    turned = Signal()
    """The anchor has moved, or the reading has begun, ended or stopped."""
    stirred = Signal()
    """There is progress or news to show."""
    settled = Signal()
    """The last of the changes that were waiting has been made."""

    def __init__(self, shell: Shell, novel: NovelView) -> None:
        super().__init__()
        self.shell, self.novels, self.novel = shell, shell.game.novels, novel
        self.review: Review | None = None
        """Unset until the book has been read as far as the anchor."""
        self.illustrations: list[IllustrationView] = []
        self.moving_to: int | None = None
        """While it is set, `novel` may hold what lies after it, and must not be shown."""
        self.share = 0.0
        self.failure: GameError | None = None
        self.waiting = 0
        self.ticked: list[str] = []
        self._reading = TaskSlot(shell.tasks)
        self._in_order = asyncio.Lock()

    @property
    def anchor(self) -> int:
        return self.moving_to or self.novel.anchor

    @property
    def is_reading(self) -> bool:
        return self._reading.running

    @property
    def people(self) -> tuple[PersonView, ...]:
        return self.review.people if self.review else ()

    def move_anchor(self, chapter: int) -> None:
        self.moving_to = chapter
        self.read()

    def read(self) -> None:
        self.review, self.illustrations, self.failure, self.share = None, [], None, 0
        self._reading.start(lambda: self.in_turn(self._read), self._arrive, self._fail)
        self.turned.emit()

    def stop(self) -> None:
        self._reading.stop()
        self.turned.emit()

    def close(self) -> None:
        """The reading stops, and changes that are waiting are still made."""
        self.blockSignals(True)
        self._reading.stop()

    async def in_turn(self, work: Callable[[], Awaitable[Result]]) -> Result:
        async with self._in_order:
            return await work()

    def change(
        self, work: Callable[[], Awaitable[Review | None]], on_failure: Callable[[], object] | None = None
    ) -> None:
        """It returns at once. The window tells of a failure."""

        async def make() -> None:
            try:
                review = await self.in_turn(work)
                # One from before the anchor moved would bring back what lies after it.
                self.review = self.review and (review or self.review)
            except Exception:
                if on_failure:
                    on_failure()
                raise
            finally:
                self.waiting -= 1
                if self.review and not self.waiting:
                    self.settled.emit()
                self.stirred.emit()

        self.waiting += 1
        self.shell.tasks.start(make())
        self.stirred.emit()

    async def _read(self) -> tuple[Review, list[IllustrationView]]:
        if self.moving_to:
            self.novel = await self.novels.set_anchor(self.novel.id, self.moving_to, self._advance)
            self.moving_to = None
            self.turned.emit()
        review = await self.novels.review(self.novel.id, self._advance)
        return review, await self.novels.illustrations(self.novel.id)

    def _advance(self, share: float) -> None:
        if int(share * 100) != int(self.share * 100):
            self.share = share
            self.stirred.emit()

    def _arrive(self, found: tuple[Review, list[IllustrationView]]) -> None:
        self.review, self.illustrations = found
        self.turned.emit()

    def _fail(self, error: GameError) -> None:
        self.failure = error
        self.turned.emit()
