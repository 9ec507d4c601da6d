"""The ledger of someone's feelings, which is a spoiler."""

from datetime import date
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window import hotkeys
from app.window.company.switch import MindPage
from app.window.feelings.curves import overview_cards
from app.window.feelings.entries import EntryCard
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button, Choice
from app.window.kit.canvas import place
from app.window.kit.cards import Blank, CardList
from app.window.shell import Shell
from engine.view.feelings import Entry, Ledger

_TABS = {"entries": phrase("Entries"), "curves": phrase("Curves and causes")}
_TAB_ROW, _ROW, _GAP = 68, 66, 16


class LedgerSheet(MindPage):
    """A narrow window shows the entries or the curves, and a wide one both."""

    SIZE = (1600, 1000)

    def __init__(self, shell: Shell, ledger: Ledger, days: dict[str, date], who: str | None = None) -> None:
        super().__init__(shell, phrase("Ledger of feelings"), who, partial(show_ledger, shell))
        self._ledger, self._days, self._tab = ledger, days, "entries"
        self._trail: list[str] = []
        """What was passed as `before` for each step back to this page."""
        self.tabs = Choice(self, _TABS, self._turn_to, size=20)
        self.overview, self.list = CardList(self), CardList(self)
        self.void_button = Button(self, phrase("Void"), "close", size=21).on_key(*hotkeys.DELETE)
        self.back_button = self.lead_back(self.list, phrase("Go back to this moment"))
        self.earlier_button = Button(self, phrase("Earlier turns"), "left", size=20)
        self.later_button = Button(self, phrase("Later turns"), "right", size=20)
        self.void_button.clicked.connect(lambda: shell.go(self._void))
        self.earlier_button.clicked.connect(lambda: shell.go(self._page_back))
        self.later_button.clicked.connect(lambda: shell.go(partial(self._load, self._trail[:-1])))
        self.list.currentRowChanged.connect(self._follow_selection)
        self._present()
        paging = self.earlier_button, self.later_button
        self.set_tab_round(
            self.list, self.void_button, self.back_button, self.overview, *paging, *self.tabs.options.values()
        )

    @property
    def entry(self) -> Entry | None:
        """The selected one."""
        return card.entry if isinstance(card := self.list.card, EntryCard) else None

    def _marked(self) -> int:
        node = self.entry and self.entry.node
        return next((index for index, each in enumerate(self._ledger.curve) if each.node == node), -1)

    def _present(self, selected: str = "") -> None:
        lead, entries = self.member.name, self._ledger.entries[::-1]
        self.overview.show_cards(list(overview_cards(lead, self._ledger, self._days, self._marked)))
        self.list.show_cards(
            [EntryCard(lead, each, self._days.get(each.node)) for each in entries]
            or [Blank(tr("There is nothing to tell yet."))],
            next((row for row, each in enumerate(entries) if each.id == selected), None),
        )
        self.list.scrollTo(self.list.currentIndex())
        self.earlier_button.setEnabled(self._ledger.earlier is not None)
        self.later_button.setEnabled(bool(self._trail))
        self._follow_selection()

    def _follow_selection(self) -> None:
        self.void_button.setEnabled(bool(self.entry and self.entry.voidable))
        self.overview.viewport().update()

    async def _load(self, trail: list[str], selected: str = "") -> None:
        ledger = await self._shell.game.ledger(trail[-1] if trail else None, who=self.who)
        days = await _days_lived(self._shell)
        if not self.gone:
            self._ledger, self._days, self._trail = ledger, days, trail
            (self.list if self.list.isVisible() else self.overview).setFocus()
            self._present(selected)

    async def _page_back(self) -> None:
        if self._ledger.earlier:
            await self._load([*self._trail, self._ledger.earlier])

    async def _void(self) -> None:
        if entry := self.entry:
            await self._shell.amend(partial(self._shell.game.void, entry.id, who=self.who))
            await self._load(self._trail, entry.id)
            if not self.gone:
                announce(self, tr("An entry was voided"))

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self.tabs.options[tab].setFocus()
        self.refresh()

    def _columns(self) -> tuple[QRectF, QRectF]:
        """Of the curves and of the entries, each with its buttons."""
        body = self.body()
        if self.narrow:
            return body.adjusted(0, _TAB_ROW, 0, 0), body.adjusted(0, _TAB_ROW, 0, -_ROW)
        half = body.width() / 2 + _GAP
        return body.adjusted(0, 0, -half, 0), body.adjusted(half, 0, 0, 0)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        body, (curves, entries) = self.body(), self._columns()
        self.tabs.select(self._tab)
        self.tabs.put(body.left() + 8, body.top() + 4, body.width() - 16, 46)
        for option in self.tabs.options.values():
            option.setVisible(self.narrow)
        self.overview.setVisible(not self.narrow or self._tab == "curves")
        for widget in (self.list, self.void_button, self.back_button):
            widget.setVisible(not self.narrow or self._tab == "entries")
        place(self.overview, curves.x(), curves.y(), curves.width(), curves.height() - _ROW - 8)
        place(self.list, entries.x(), entries.y(), entries.width(), entries.height() - 2 * _ROW)
        half = (curves.width() - 16 - _GAP) / 2
        self.earlier_button.put(curves.left() + 8, curves.bottom() - 52, half)
        self.later_button.put(curves.right() - 8 - half, curves.bottom() - 52, half)
        self.void_button.put(entries.left() + 8, entries.bottom() - 52, 200)
        self.back_button.put(entries.left() + 208 + _GAP, entries.bottom() - 52, entries.width() - 216 - _GAP)
        self.overview.setAccessibleName(tr("Curves and causes"))
        self.list.setAccessibleName(tr("Entries"))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        if self.list.isVisible():
            entries = self._columns()[1]
            words = QRectF(entries.left() + 8, entries.bottom() - 2 * _ROW + 6, entries.width() - 16, _ROW)
            self.draw_reassurance(painter, words, 0.5)


async def _days_lived(shell: Shell) -> dict[str, date]:
    """By node, for those of daily life."""
    nodes = (await shell.game.map()).nodes if shell.game.view().presence else ()
    return {node.id: node.on for node in nodes if node.on}


async def show_ledger(shell: Shell, who: str | None = None) -> None:
    if shell.preferences.settings.spoilers:
        ledger = await shell.game.ledger(who=who)
        shell.show_sheet(LedgerSheet(shell, ledger, await _days_lived(shell), who))
