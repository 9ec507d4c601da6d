"""Everything that has been said on this branch, to read, search and go back to."""

import asyncio
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.hotkeys import REPEAT, SEARCH
from app.window.journal.branch import Branch, Stretch
from app.window.journal.log import Log
from app.window.journal.page import JournalPage
from app.window.kit.announcing import announce
from app.window.kit.buttons import ENTER_KEYS, Button
from app.window.kit.canvas import place, unit
from app.window.kit.cards import draw_vacancy
from app.window.kit.fields import Field
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import SMALL
from app.window.kit.palette import EMPHASIS, MUTED
from app.window.shell import Shell
from app.window.voice.replay import Replay
from engine.view.timeline import LogLine

MOST_RESULTS = 200
_LONGEST_QUERY = 100
_PAUSE_SECONDS = 0.18
_MOVING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class _SearchBox(Field):
    """It has the focus at first, which an input method needs, and passes on the keys that are the list's."""

    def __init__(self, parent: QWidget, log: Log) -> None:
        super().__init__(parent)
        self._log = log
        self.setMaxLength(_LONGEST_QUERY)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self.composing:
            super().keyPressEvent(event)
        elif key in ENTER_KEYS:
            if self._log.count() and not event.isAutoRepeat():
                self._log.setFocus()
        elif event.matches(QKeySequence.StandardKey.Copy) and not self.hasSelectedText():
            self._log.copy_asked.emit()
        elif self._log.count() and (
            key in _MOVING_KEYS or (key in (Qt.Key.Key_Home, Qt.Key.Key_End) and not self.text())
        ):
            self._log.setFocus()
            self._log.keyPressEvent(event)
        else:
            super().keyPressEvent(event)


class BacklogSheet(JournalPage):
    SIZE = (1360, 1000)

    def __init__(self, shell: Shell, branch: Branch, latest: Stretch) -> None:
        super().__init__(shell, phrase("Backlog"))
        self.list = Log(self, shell.tasks, branch, shell.preferences.language)
        self._replay = Replay(self, shell)
        self.list.has_a_voice = self._replay.has_a_voice
        self.list.company = shell.game.view().company
        self.search = _SearchBox(self, self.list)
        self.context_button = Button(self, phrase("Show in context"), "eye", size=21)
        self.results_button = Button(self, phrase("Back to the results"), "clue", size=21)
        self.back_button = self.lead_back(self.list, phrase("Go back to this turn"))
        self.status = ""
        self._results: Sequence[LogLine] = ()
        self._searching: asyncio.Task[None] | None = None
        self._left_at: tuple[Stretch, LogLine | None] = latest, None
        self._followed: LogLine | None = None

        self.search.textChanged.connect(self._search_soon)
        self.list.typed.connect(self._type)
        self.list.copy_asked.connect(self._copy)
        self.list.replay_asked.connect(self._hear_again)
        QShortcut(QKeySequence(REPEAT), self, self._hear_again, autoRepeat=False)
        self.list.currentRowChanged.connect(self._follow_list)
        self.context_button.on_key("Ctrl+Return", "Ctrl+Enter").clicked.connect(self._show_context)
        self.results_button.on_key("Ctrl+Return", "Ctrl+Enter").clicked.connect(self._show_results)
        QShortcut(QKeySequence(SEARCH), self).activated.connect(self._offer_search)
        self.list.show_stretch(latest, None)
        self._follow_list()
        self.set_tab_round(self.search, self.list, self.context_button, self.results_button, self.back_button)

    def leave(self) -> None:
        self._replay.stop()
        self.list.stop()
        if self._searching:
            self._searching.cancel()

    @property
    def deeper(self) -> bool:
        return bool(self.search.text())

    def come_up(self) -> None:
        self.search.setFocus()
        self.search.clear()

    def _offer_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _type(self, text: str) -> None:
        self._offer_search()
        self.search.insert(text)

    def _search_soon(self, query: str) -> None:
        self.leave()
        if not self.list.showing_results:
            self._left_at = self.list.stretch, self.list.line
        if query.strip():
            self._searching = self._shell.tasks.start(self._search(query))
        else:
            self._results = self.list.words = ()
            self.list.show_stretch(*self._left_at)
            self._follow_list()

    async def _search(self, query: str) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        self._results = await self._shell.game.search(query, MOST_RESULTS + 1)
        self.list.words = query.split()
        self.list.show_results(self._results[:MOST_RESULTS])
        self._follow_list()
        announce(self, self.status)

    def _show_context(self) -> None:
        if line := self.list.line:
            self._followed = line
            self.list.setFocus()
            self.list.go_to(line)

    def _show_results(self) -> None:
        self.list.setFocus()
        self.list.show_results(self._results[:MOST_RESULTS], self._followed)

    def _hear_again(self) -> None:
        self._replay.say(self.list.line)

    def _copy(self) -> None:
        if line := self.list.line:
            QGuiApplication.clipboard().setText(line.text)
            self.status = tr("Line copied")
            announce(self, self.status)
            self.update()

    def _follow_list(self) -> None:
        count = len(self._results)
        self.context_button.setVisible(bool(count) and self.list.showing_results)
        self.results_button.setVisible(bool(count) and not self.list.showing_results)
        if count > MOST_RESULTS:
            self.status = tr("The newest {count} lines", count=MOST_RESULTS)
        elif count == 1:
            self.status = tr("One line found")
        elif count:
            self.status = tr("{count} lines found", count=count)
        else:
            self.status = tr("Nothing found") if self.list.showing_results else ""
        self.update()

    def _search_box(self) -> QRectF:
        body = self.body()
        return QRectF(body.left() + 46, body.top(), min(560, body.width() - 280), 50)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        body, box = self.body(), self._search_box()
        place(self.search, box.x(), box.y(), box.width(), box.height())
        footer = 126 if self.narrow else 72
        place(self.list, body.x(), body.y() + 62, body.width(), body.height() - 62 - footer)
        width = self.back_button.natural_width()
        left = body.right() - width - 12
        self.back_button.put(left, body.bottom() - 52, width)
        for button in (self.context_button, self.results_button):
            button.put(left - button.natural_width() - 20, body.bottom() - 52, button.natural_width())
        self.search.setPlaceholderText(tr("Type to search this branch"))
        self.search.setAccessibleName(tr("Search"))
        self.list.setAccessibleName(tr("Backlog"))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        body, box = self.body(), self._search_box()
        draw_icon(painter, "clue", body.left() + 22, box.center().y(), MUTED, 26)
        SMALL.draw(painter, box.right() + 18, box.center().y(), self.status, EMPHASIS)
        if self.narrow:
            self.draw_reassurance(painter, QRectF(body.left(), body.bottom() - 118, body.width() - 12, 54), 1)
        else:
            room = self.results_button.x() / unit(self) - body.left() - 30
            self.draw_reassurance(painter, QRectF(body.left() + 12, body.bottom() - 52, room, 52))
        if self.list.showing_results and not self._results:
            advice = tr("No line on this branch holds all of those words. Try fewer, or press Esc.")
            draw_vacancy(painter, body, "clue", advice)


async def show_backlog(shell: Shell) -> None:
    branch = await Branch.current(shell.game)
    shell.show_sheet(BacklogSheet(shell, branch, await branch.around(branch.last)))
