"""What is in the box and not yet part of the story: kept on disk, set aside for an edit, or being told."""

import asyncio

from PySide6.QtCore import QObject, QTimer

from app.window.play.reply import ReplyBox
from app.window.play.travel import is_open
from app.window.tasks import Tasks
from engine.errors import GameError
from engine.game import Game

_PAUSE_MS = 700


class Drafts(QObject):
    def __init__(self, parent: QObject, game: Game, tasks: Tasks, box: ReplyBox) -> None:
        super().__init__(parent)
        self._game, self._tasks, self._box = game, tasks, box
        self._story: str | None = None
        self._stored: str | None = None
        """What the save holds. Until that is known, nothing is written over it."""
        self._loading: asyncio.Task[None] | None = None
        self._being_told = ""
        self._set_aside: str | None = None
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._store)
        box.textChanged.connect(self._timer.start)

    @property
    def editing(self) -> bool:
        return self._set_aside is not None

    def open(self, story: str) -> None:
        self.end_edit()
        if story != self._story:
            self._store()
            self._story, self._stored = story, None
            self._box.put_text("")
            self._timer.stop()
        if self._stored is None:
            self._loading = self._tasks.start(self._load(story))

    async def flush(self) -> None:
        if self._loading:
            await asyncio.wait([self._loading])
        if writing := self._store():
            await asyncio.wait([writing])

    def begin_edit(self, line: str, reworded: str = "") -> None:
        if not self.editing:
            self._set_aside = self._box.text()
        self._box.put_text(reworded or line)

    def end_edit(self) -> None:
        draft, self._set_aside = self._set_aside, None
        if draft is not None:
            self._box.put_text(draft)

    def send(self, line: str) -> None:
        """The line leaves the box and stays in the save, so that a crash during its turn cannot lose it."""
        self._being_told = line
        self._box.clear()
        self._store()

    def told(self, line: str | None) -> None:
        self._being_told = ""
        if self._stored is not None and self._stored == line:
            self._stored = ""  # The engine cleared it with the turn.
        self._store()

    def give_back(self) -> None:
        """Return a line whose turn failed, ahead of anything typed since."""
        if self._being_told:
            text, self._being_told = self._unsent(), ""
            self._box.put_text(text)

    def _unsent(self) -> str:
        draft = self._box.text() if self._set_aside is None else self._set_aside
        return " ".join(filter(None, (self._being_told, draft)))

    def _store(self) -> asyncio.Task[None] | None:
        self._timer.stop()
        text = self._unsent()
        if self._story is None or self._stored in (None, text):
            return None
        before, self._stored = self._stored, text
        return self._tasks.start(self._write(self._story, text, before))

    async def _write(self, story: str, text: str, before: str | None) -> None:
        try:
            await self._game.keep_draft(story, text)
        except GameError:
            if (self._story, self._stored) == (story, text):
                self._stored = before
            raise

    async def _load(self, story: str) -> None:
        if is_open(self._game, story):
            stored = await self._game.draft()
            if story == self._story and self._stored is None:
                self._stored = stored
                if self.editing:
                    self._set_aside = " ".join(filter(None, (stored, self._set_aside)))
                elif stored:
                    self._box.put_text(" ".join(filter(None, (stored, self._box.text()))))
