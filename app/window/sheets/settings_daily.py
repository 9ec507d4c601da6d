"""The settings of daily life: how much of the player's attention it may take, and the tray."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from app import autostart
from app.translations import phrase, tr
from app.window.advice import Advice
from app.window.kit.buttons import Button, Choice
from app.window.kit.canvas import place
from app.window.kit.fields import Field
from app.window.kit.lettering import BODY, SMALL
from app.window.kit.palette import CAUTION, MUTED
from app.window.kit.switch import Switch
from app.window.sheets.settings_pages import MARGIN, Page
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell, Step
from app.window.tray.icon import has_tray

_ROW, _LABEL, _TIME, _GUTTER = 48, 220, 120, 56
_TIME_OF_DAY = re.compile(r"\s*([01]?\d|2[0-3])(?:[:：.]?([0-5]\d))?\s*")
_STEPS = {Qt.Key.Key_Up: 30, Qt.Key.Key_Down: -30}
_NOT_AT_LOGIN = Advice(
    phrase("Starting at login could not be changed"), phrase("Use the system's own list of startup programs.")
)


class TimeField(Field):
    """Takes 7, 730 or 7:30. What is not a time gives way to the one before."""

    def __init__(self, parent: QWidget, time: str, on_change: Callable[[str], object]) -> None:
        super().__init__(time, parent)
        self._time, self._on_change = time, on_change
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setMaxLength(8)
        self.returnPressed.connect(self.settle)

    def settle(self, step: int = 0) -> None:
        if typed := _TIME_OF_DAY.fullmatch(self.text()):
            hour, minute = divmod((60 * int(typed[1]) + int(typed[2] or 0) + step) % (24 * 60), 60)
            if (time := f"{hour:02}:{minute:02}") != self._time:
                self._time = time
                self._on_change(time)
        self.setText(self._time)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := next((step for key, step in _STEPS.items() if key == event.key()), 0):
            self.settle(step)
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.settle()
        super().focusOutEvent(event)


class _DailyPage(Page):
    def _hours(self, *settings: str) -> list[TimeField]:
        def field(name: str) -> TimeField:
            time = getattr(self._preferences.settings, name)
            return TimeField(self, time, lambda to: self.change(**{name: to}))

        return [field(name) for name in settings]

    def _put_hours(self, fields: list[TimeField], label: str, top: float, right: float) -> None:
        names = tr("{hours}: from", hours=tr(label)), tr("{hours}: until", hours=tr(label))
        for field, name, left in zip(fields, names, (right - 2 * _TIME - 44, right - _TIME), strict=True):
            place(field, left, top, _TIME, _ROW)
            field.setAccessibleName(name)

    def _draw_hours(self, painter: QPainter, label: str, top: float, right: float) -> None:
        self._label(painter, top, label)
        BODY.draw(painter, right - _TIME - 22, top + _ROW / 2, "–", MUTED, 0.5)

    def _note(self, painter: QPainter, top: float, text: str, *about: QWidget, caution: bool = False) -> None:
        """Whoever has the controls that it is `about` read out hears it too."""
        for control in about:
            control.setAccessibleDescription(text)
        SMALL.draw(painter, MARGIN, top + 62, text, CAUTION if caution else MUTED)

    def leave(self) -> None:
        for field in self.findChildren(TimeField):
            field.settle()


class HerPage(_DailyPage):
    HEADINGS = ((0, "sun", phrase("Their day")),)
    HEIGHT = 540
    _AVAILABLE, _FIRST, _MOST, _QUIET, _FREE, _HOURS = 54, 142, 230, 294, 390, 478

    def __init__(self, parent: QWidget, shell: Shell) -> None:
        super().__init__(parent, shell.preferences, shell.tasks)
        self.availability = self._switch(phrase("They keep their own hours"), "availability")
        self.speaks_first = self._switch(phrase("They may speak first"), "speaks_first")
        most = shell.preferences.settings.most_a_day
        counts = {count: str(count) for count in sorted({1, 2, 3, 5, 10, most})}
        self.most_a_day = Choice(
            self, counts, lambda to: self.change(most_a_day=to), 21, name=phrase("Most a day")
        )
        self.most_a_day.select(most)
        self.quiet_hours = self._hours("quiet_from", "quiet_until")
        self.free_time = self._switch(phrase("Free time"), "free_time")
        self.free_hours = self._hours("free_from", "free_until")

    def arrange(self, area: QRectF) -> None:
        width, right = area.width() - 2 * MARGIN, area.right() - MARGIN
        self.availability.put(MARGIN, self._AVAILABLE, width, _ROW)
        self.speaks_first.put(MARGIN, self._FIRST, width, _ROW)
        # The tray's menu can change it too.
        self.speaks_first.blockSignals(True)
        self.speaks_first.setChecked(self._preferences.settings.speaks_first)
        self.speaks_first.blockSignals(False)
        self.most_a_day.put(MARGIN + _LABEL, self._MOST, width - _LABEL)
        self._put_hours(self.quiet_hours, phrase("Quiet hours"), self._QUIET, right)
        self.free_time.put(MARGIN, self._FREE, width, _ROW)
        self._put_hours(self.free_hours, phrase("Its hours"), self._HOURS, right)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        self._note(
            painter,
            self._AVAILABLE,
            tr("Off, they answer at once even when asleep or busy."),
            self.availability,
        )
        self._note(painter, self._FIRST, tr("Now and then, and never to chase you."), self.speaks_first)
        self._label(painter, self._MOST, phrase("Most a day"))
        self._draw_hours(painter, phrase("Quiet hours"), self._QUIET, area.right() - MARGIN)
        self._note(
            painter,
            self._QUIET + 4,
            tr("Only reminders come then. For none, give one time twice."),
            *self.quiet_hours,
        )
        self._note(
            painter,
            self._FREE,
            tr("They may write something. With a model, one request a day."),
            self.free_time,
        )
        self._draw_hours(painter, phrase("Its hours"), self._HOURS, area.right() - MARGIN)


class ReachPage(_DailyPage):
    HEADINGS = ((0, "hourglass", phrase("Reminders")), (166, "screen", phrase("On this computer")))
    _FOLLOW_UPS, _TRAY, _LOGIN, _COMPANION = 56, 222, 310, 404

    def __init__(self, parent: QWidget, shell: Shell, *, starts_at_login: bool) -> None:
        super().__init__(parent, shell.preferences, shell.tasks)
        self._shell, self._has_tray, self._in_order = shell, has_tray(), asyncio.Lock()
        counts = {0: phrase("Off"), 1: "1", 2: "2", 3: "3"}
        self.follow_ups = Choice(
            self, counts, lambda to: self.change(follow_ups=to), 21, name=phrase("Follow-ups")
        )
        self.follow_ups.select(shell.preferences.settings.follow_ups)
        self.keep_in_tray = Switch(
            self, phrase("Keep in the tray"), on=shell.preferences.settings.keep_in_tray
        )
        self.keep_in_tray.clicked.connect(
            lambda: self.change(keep_in_tray=self.keep_in_tray.isChecked(), asked_on_closing=True)
        )
        self.at_login = Switch(self, phrase("Start at login"), on=starts_at_login)
        self.at_login.clicked.connect(
            lambda: shell.tasks.start(self._start_at_login(self.at_login.isChecked()))
        )
        self.companion_button = Button(self, phrase("Open"), "person", size=21)
        self.companion_button.clicked.connect(lambda: shell.go(shell.show_companion))

    async def _start_at_login(self, on: bool) -> None:
        try:
            async with self._in_order:
                await asyncio.to_thread(autostart.turn_on if on else autostart.turn_off, self._shell.data_dir)
        except OSError as error:
            self._shell.tell(replace(_NOT_AT_LOGIN, detail=str(error)))
            if isValid(self):
                self.at_login.setChecked(not on)
            return
        if on and not self._preferences.settings.asked_on_closing:
            if isValid(self):
                self.keep_in_tray.setChecked(True)
            await self._preferences.change(keep_in_tray=True)

    def arrange(self, area: QRectF) -> None:
        width = area.width() - 2 * MARGIN
        self.follow_ups.put(MARGIN + _LABEL, self._FOLLOW_UPS, width - _LABEL)
        self.keep_in_tray.put(MARGIN, self._TRAY, width, _ROW)
        self.at_login.put(MARGIN, self._LOGIN, width, _ROW)
        self.companion_button.put(MARGIN + width - 170, self._COMPANION, 170, _ROW)
        self.companion_button.setAccessibleName(tr("Companion mode"))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        self._label(painter, self._FOLLOW_UPS, phrase("Follow-ups"))
        self._note(
            painter,
            self._FOLLOW_UPS + 8,
            tr("How often they ask again when you have not answered."),
            *self.follow_ups.options.values(),
        )
        if self._has_tray:
            self._note(
                painter,
                self._TRAY,
                tr("When the window is closed. Reminders need the game running."),
                self.keep_in_tray,
            )
        else:
            self._note(
                painter,
                self._TRAY,
                tr("This desktop has no tray, so closing quits."),
                self.keep_in_tray,
                caution=True,
            )
        self._note(painter, self._LOGIN, tr("In the tray, if there is one."), self.at_login)
        self._label(painter, self._COMPANION, phrase("Companion mode"))
        self._note(
            painter,
            self._COMPANION,
            tr("A small window that stays on top of your work."),
            self.companion_button,
        )


class DailySettingsSheet(Sheet):
    SIZE = (1580, 710)

    def __init__(self, shell: Shell, *, starts_at_login: bool) -> None:
        super().__init__(shell.stage, phrase("Daily life"))
        self.her = HerPage(self, shell)
        self.reach = ReachPage(self, shell, starts_at_login=starts_at_login)
        self.setFocusProxy(self.her.availability)

    def leave(self) -> None:
        self.her.leave()

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        body = self.body().adjusted(-4, 0, 4, 0)
        width = body.width() if self.narrow else (body.width() - _GUTTER) / 2
        for index, page in enumerate((self.her, self.reach)):
            x, y = (0, HerPage.HEIGHT + 16) if self.narrow else (width + _GUTTER, 0)
            place(page, body.left() + index * x, body.top() + index * y, width, HerPage.HEIGHT)


async def show_daily_settings(shell: Shell, back: Step) -> None:
    sheet = DailySettingsSheet(
        shell, starts_at_login=await asyncio.to_thread(autostart.is_on, shell.data_dir)
    )
    shell.show_sheet(sheet)
    sheet.closed.connect(lambda: shell.go(back))
