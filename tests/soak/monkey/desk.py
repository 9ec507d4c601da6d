"""The window as the monkey sees it: what is in front, what can be pressed, and whether it is at rest."""

import time

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QAbstractSlider, QApplication, QWidget

from app.window.kit.edit_menu import Editor
from app.window.sheets.overlay import Overlay
from tests.app.window.player import WindowPlayer

PATIENCE_SECONDS = 60


class Desk(WindowPlayer):
    def __init__(self, loop, data_dir):
        super().__init__(loop, data_dir)
        self._pulse = QTimer(interval=10)
        self._pulse.start()

    def turn_the_loop(self, flags=QEventLoop.ProcessEventsFlag.AllEvents):
        """`processEvents` alone never deletes anything, and so would hide the use of what is gone."""
        QApplication.processEvents(flags)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self, seconds, condition=lambda: False):
        give_up = time.monotonic() + seconds
        self.turn_the_loop()
        while not (met := condition()) and time.monotonic() < give_up:
            self.turn_the_loop(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        return met

    def until(self, condition):
        assert self.wait(PATIENCE_SECONDS, condition), "The window never got there"

    @property
    def front(self):
        """The window that has the player's attention. None while the game is in the tray or minimized."""
        for window in (QApplication.activePopupWidget(), self.window.attendant.companion, self.window):
            if window and window.isVisible() and not window.isMinimized():
                return window
        return None

    @property
    def overlay(self):
        return next((each for each in reversed(self.window.findChildren(Overlay)) if each.isVisible()), None)

    @property
    def screen(self):
        """The name of the topmost thing."""
        window, front = self.window, QApplication.activeModalWidget() or self.front
        if front is window:
            beneath = window.play if window.is_in_a_story else window.title
            front = self.overlay or window.troubles.page or window.sheet or beneath
        return type(front).__name__ if front else "Away"

    def within_reach(self):
        """Whatever is visible and enabled, and answers to the mouse."""
        return [each for each in _shown(self.front) if _takes_clicks(each)] or [self.front]

    def is_uncovered(self, widget):
        top = widget.window()
        hit = top.childAt(widget.mapTo(top, widget.rect().center()))
        return hit is not None and (hit is widget or widget.isAncestorOf(hit))


class Doorstop(QObject):
    """Keeps a window from closing, so that it lives long enough to show a leak."""

    def eventFilter(self, watched, event):
        if is_closing := event.type() == QEvent.Type.Close:
            event.ignore()
        return is_closing


def _shown(parent):
    for child in parent.children():
        if isinstance(child, QWidget) and child.isVisible() and child.isEnabled() and not child.isWindow():
            yield child
            yield from _shown(child)


def _takes_clicks(widget):
    is_control = isinstance(widget, QAbstractButton | QAbstractItemView | QAbstractSlider | Editor)
    return is_control or type(widget).mousePressEvent is not QWidget.mousePressEvent
