"""A window on a clock that the test moves, on a desktop that may have a tray."""

from datetime import datetime, timedelta
from functools import partial
from zoneinfo import ZoneInfo

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSystemTrayIcon

from app.settings import load_settings, save_settings
from app.window.launch import open_window

OFF_SCREEN = pytest.mark.qt_log_ignore("systemTrayWindowChanged", "^This plugin does not support")
"""Qt's offscreen platform has no tray, masks or stacking."""


class Desktop:
    def __init__(self, player, monkeypatch):
        self.player, self.has_tray = player, True
        self.now = datetime(2027, 3, 1, 19, 0, tzinfo=ZoneInfo("Asia/Shanghai"))
        self.notifications, self.alerts = [], []
        monkeypatch.setattr(QSystemTrayIcon, "isSystemTrayAvailable", lambda: self.has_tray)
        monkeypatch.setattr(
            QSystemTrayIcon, "showMessage", lambda _icon, *words: self.notifications.append(words[:2])
        )
        monkeypatch.setattr(QApplication, "alert", self.alerts.append)

    @property
    def window(self):
        return self.player.window

    @property
    def attendant(self):
        return self.window.attendant

    @property
    def cards(self):
        return [view.card.text for view in self.attendant.cards.shown if view.isVisible()]

    def launch(self, model=None, *, in_tray=False, **settings):
        player = self.player
        save_settings(player.data_dir, load_settings(player.data_dir)[0].model_copy(update=settings))
        player.window = player.run(open_window(player.data_dir, model, lambda: self.now, in_tray=in_tray))
        player.until(lambda: self.attendant.scheduler.is_started)
        player.until(lambda: self.window.isActiveWindow() or self.window.isHidden())
        player.settle()

    def begin_daily_life(self):
        new = partial(self.window.game.new, "nana", "en", 1, time="real")
        self.player.run(self.window.enter_story(new))
        self.player.settle()

    def remind(self, text, when):
        errand = self.player.run(self.window.game.add_errand(text, when))
        self.window.errands_changed.emit()
        self.player.settle()
        return errand

    def errands(self, **which):
        return self.player.run(self.window.game.errands(**which))

    def pass_time(self, *, wait=True, **span):
        self.now += timedelta(**span)
        self.attendant.scheduler.look()
        if wait:
            self.player.settle()

    def choose(self, entry):
        self.attendant.icon.entries[entry].trigger()
        self.player.settle()

    def close(self, window=None):
        """As the window manager does it."""
        QApplication.sendEvent((window or self.window).windowHandle(), QCloseEvent())
        self.player.settle()

    def click(self, widget):
        """In whichever window it is."""
        assert widget.isVisible()
        point = widget.mapTo(widget.window(), widget.rect().center())
        QTest.mouseClick(widget.window().windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        self.player.settle()
