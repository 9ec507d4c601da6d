"""The Daily page: her day, the player's errands, and what the days have brought."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.daily.errands import Errands
from app.window.daily.her_day import HerDay
from app.window.daily.lists import ReadingList
from app.window.daily.together import together_cards
from app.window.journal.page import JournalPage
from app.window.kit.buttons import Choice
from app.window.kit.canvas import bounds, place
from app.window.play.wall_clock import MinuteTimer
from app.window.shell import Shell
from engine.view.daily import ErrandView, Pace, Today

_TABS = {"day": phrase("Today"), "errands": phrase("Errands"), "together": phrase("Between you")}
_TAB_ROW, _SIDE, _GAP, _ERRANDS_ALONE = 66, 440, 22, 940


class Page(NamedTuple):
    today: Today | None
    errands: Sequence[ErrandView]
    finished: Sequence[ErrandView]


async def read_page(shell: Shell, *, with_her_day: bool) -> Page:
    game, language = shell.game, shell.preferences.language
    today = await game.today() if with_her_day else None
    return Page(today, await game.errands(language), await game.errands(language, closed=True))


def _ringing(page: Page) -> set[tuple[str, datetime]]:
    return {(each.id, each.rang) for each in page.errands if each.rang}


class DailySheet(JournalPage):
    """A wide window shows its three columns, and a narrow one each in turn."""

    SIZE = (1640, 1020)
    LISTS_ERRANDS = True

    def __init__(self, shell: Shell, lead: str | None, page: Page, heading: str) -> None:
        """`lead` is None outside daily life."""
        super().__init__(shell, heading)
        self._lead, self._language = lead or "", shell.preferences.language
        self._tab = "errands" if any(errand.rang for errand in page.errands) else "day"
        self._ringing = _ringing(page)
        self.tabs = Choice(self, _TABS, self._turn_to, size=20)
        self.her_day = page.today and HerDay(self, self._lead, page.today, self._language, self._choose_pace)
        self.errands = Errands(self, shell, self._reload)
        self.together = ReadingList(self)
        self._timer = MinuteTimer(self, self._reload_soon)
        shell.errands_changed.connect(self._reload_soon)
        self._present(page)
        starts_on_tabs = self.narrow and self.her_day
        self.setFocusProxy(self.tabs.options[self._tab] if starts_on_tabs else self.errands.form.text)

    @property
    def deeper(self) -> bool:
        return self.errands.form.editing is not None and self.errands.isVisible() and self.errands.isEnabled()

    def come_up(self) -> None:
        self.errands.form.end_edit()
        self.errands.list.setFocus()

    def _present(self, page: Page) -> None:
        self.errands.present(page.errands, page.finished)
        known, self._ringing = self._ringing, _ringing(page)
        # No card lies over this page, so it must bring the reminder into view itself.
        if fresh := [each.text for each in page.errands if (each.id, each.rang) in self._ringing - known]:
            self._tab = "errands"
            self.refresh()
            self.errands.show_ringing(fresh)
        if self.her_day and page.today:
            self.her_day.present(page.today)
            self.together.renew(list(together_cards(self._lead, page.today, self._language)))

    def _reload_soon(self) -> None:
        if not self.gone:
            self._shell.tasks.start(self._reload())

    async def _reload(self) -> None:
        if not self.gone:
            page = await read_page(self._shell, with_her_day=self.her_day is not None)
            if not self.gone:
                self._present(page)

    def _choose_pace(self, pace: Pace) -> None:
        if self.her_day:
            self.her_day.refresh()  # The pill follows the story, which may refuse.
            if pace != self.her_day.today.pace:
                self._shell.go(partial(self._set_pace, pace))

    async def _set_pace(self, pace: Pace) -> None:
        await self._shell.amend(partial(self._shell.game.set_pace, pace))
        self._shell.errands_changed.emit()

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self.tabs.options[tab].setFocus()
        self.refresh()

    def card(self) -> QRectF:
        card = super().card()
        if not self.narrow and not self.her_day:
            card.setWidth(_ERRANDS_ALONE)
            card.moveCenter(bounds(self).center())
        return card

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        body, is_tabbed = self.body().adjusted(0, 0, 0, 8), self.narrow and self.her_day is not None
        self.tabs.select(self._tab)
        self.tabs.put(body.left() + 8, body.top() + 4, body.width() - 16, 46)
        for option in self.tabs.options.values():
            option.setVisible(is_tabbed)
        self.together.setAccessibleName(tr("Between you"))
        if not self.her_day:
            self.together.hide()
            self.fill_body(self.errands)
            return
        beside = body.width() - _SIDE
        columns: dict[str, tuple[QWidget, QRectF]] = {
            "day": (self.her_day, body.adjusted(0, 0, -beside, 0)),
            "errands": (self.errands, body.adjusted(_SIDE + _GAP, 0, -_SIDE - _GAP, 0)),
            "together": (self.together, body.adjusted(beside, 0, 12, 0)),
        }
        for tab, (column, wide) in columns.items():
            room = body.adjusted(0, _TAB_ROW, 0, 0) if is_tabbed else wide
            place(column, room.x(), room.y(), room.width(), room.height())
            column.setVisible(not is_tabbed or tab == self._tab)

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.wind()
        self._reload_soon()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
