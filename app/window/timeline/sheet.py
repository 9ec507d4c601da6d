"""The timeline: a map of every branch, and what can be done with the turn that is selected on it."""

import asyncio
from collections.abc import Awaitable
from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut

from app.translations import phrase, tr
from app.window.hotkeys import SEARCH
from app.window.kit.canvas import bounds, place
from app.window.library.exporting import export_branch
from app.window.sheets.question import Question
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell
from app.window.timeline.chart import Chart
from app.window.timeline.comparison import Comparison
from app.window.timeline.explorer import Explorer
from app.window.timeline.search import SearchBar
from engine.view.timeline import MapNode

_SEARCH_WIDTH = 720


class TimelineSheet(Sheet):
    def __init__(self, shell: Shell, chart: Chart) -> None:
        super().__init__(shell.stage, phrase("Timeline"))
        self._shell, self.chart = shell, chart
        self._left = False
        self._picked_side = 0
        self.explorer = explorer = Explorer(self, shell, chart)
        self.map = explorer.map
        self.search = SearchBar(self, shell, self.map)
        self.comparison = Comparison(self, shell, chart)
        self.comparison.hide()
        explorer.go_button.clicked.connect(lambda: shell.go(partial(shell.rewind, self.selected.id)))
        explorer.bookmark_button.clicked.connect(self._toggle_bookmark)
        explorer.name_button.clicked.connect(self._ask_name)
        explorer.export_button.clicked.connect(lambda: shell.go(self._export))
        explorer.compare_button.clicked.connect(self._compare_with_here)
        explorer.pick_button.clicked.connect(self._compare_picked)
        explorer.cancel_button.clicked.connect(self._show_map)
        self.comparison.back_button.clicked.connect(self._show_map)
        self.comparison.replacing.connect(lambda side: self._pick(side, self.comparison.turns[1 - side]))
        self.search.found.connect(lambda: explorer.preview.highlight(self.search.words))
        self.search.found.connect(explorer.minimap.refresh)
        QShortcut(QKeySequence(SEARCH), explorer).activated.connect(self.search.begin)
        self.setFocusProxy(self.map)
        self.setTabOrder(self.comparison.back_button, self.close_button)
        explorer.preview.load()

    @property
    def selected(self) -> MapNode:
        return self.chart.nodes[self.map.selected]

    def leave(self) -> None:
        self._left = True
        for part in (self.search, self.explorer.preview, self.comparison):
            part.stop()

    def card(self) -> QRectF:
        return super().card() if self.narrow else bounds(self).adjusted(20, 18, -20, -18)

    def body(self) -> QRectF:
        margin = 16 if self.narrow else 30
        return self.card().adjusted(margin, 116, -margin, -14)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        body = self.body()
        self.fill_body(self.comparison)
        if self.narrow:
            place(self.search, body.left() + 4, body.top() - 2, body.width() - 8, 56)
            body.adjust(0, 60, 0, 0)
        else:
            left = body.right() - self.close_button.natural_width() - 30 - _SEARCH_WIDTH
            place(self.search, left, self.card().top() + 30, _SEARCH_WIDTH, 56)
        place(self.explorer, body.left() - 2, body.top(), body.width() + 4, body.height())

    def event(self, event: QEvent) -> bool:
        """Esc leaves a comparison or a search before it closes the sheet."""
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape and self._can_step_back():
            if event.type() == QEvent.Type.KeyPress:
                if self.search.field.hasFocus():
                    self.search.field.clear()
                    self.map.setFocus()
                else:
                    self._show_map()
            event.accept()
            return True
        return super().event(event)

    def _can_step_back(self) -> bool:
        aside = self.comparison.isVisible() or self.explorer.picking or self.search.field.hasFocus()
        return aside and self.explorer.isEnabled()

    def _show_map(self) -> None:
        self.explorer.show()
        self.search.show()
        self.map.setFocus()
        self.explorer.pick_against(None)
        self.comparison.hide()

    def _compare_with_here(self) -> None:
        if self.map.selected == self.chart.here:
            self._pick(0, self.chart.here)
        else:
            self._compare(self.map.selected, self.chart.here)

    def _pick(self, side: int, against: int) -> None:
        self._show_map()
        self._picked_side = side
        self.explorer.pick_against(against)

    def _compare_picked(self) -> None:
        picked, pinned = self.map.selected, self.map.highlights.pinned
        if pinned is not None:
            self._compare(*((pinned, picked) if self._picked_side else (picked, pinned)))

    def _compare(self, left: int, right: int) -> None:
        self.comparison.load(left, right)
        self.comparison.show()
        self.comparison.setFocus()
        self.explorer.hide()
        self.search.hide()

    def _toggle_bookmark(self) -> None:
        node, bookmark = self.selected.id, self._shell.game.bookmark

        def keep(label: str | None) -> None:
            news = tr("Bookmark removed") if label is None else tr("Bookmarked")
            self._shell.tasks.start(self._mark(bookmark(node, label), news))

        if self.map.selected in self.chart.bookmarks:
            keep(None)
        else:
            Question(self, tr("A label for the bookmark, if you like"), "", keep, required=False)

    def _ask_name(self) -> None:
        node, name_branch = self.selected.id, self._shell.game.name_branch

        def keep(name: str) -> None:
            news = tr("Branch: {name}", name=name) if name.strip() else tr("The branch has no name now")
            self._shell.tasks.start(self._mark(name_branch(node, name), news))

        Question(
            self, tr("Name this branch"), self.chart.branch_name(self.map.selected), keep, required=False
        )

    async def _mark(self, saving: Awaitable[None], news: str) -> None:
        await saving
        if self._left:
            return
        story = await self._shell.game.map()
        if not self._left:
            self.chart.adopt_marks(story)
            self.explorer.show_marks()
            self.explorer.tell(news)
            self.search.search(jump=False)

    async def _export(self) -> None:
        view, name = self._shell.game.view(), self.chart.branch_name(self.map.selected)
        title = f"{view.title} - {name}" if name else view.title
        path = await export_branch(self._shell, view.story, self.selected.id, title)
        if path and not self._left:
            self.explorer.tell(tr("Saved as {name} in {folder}", name=path.name, folder=path.parent))


async def show_timeline(shell: Shell) -> None:
    chart = await asyncio.to_thread(Chart, await shell.game.map())
    shell.show_sheet(TimelineSheet(shell, chart))
