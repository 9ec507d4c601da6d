"""Drives the real window, over the real engine, by keys and clicks."""

import time

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QInputMethodEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.settings import load_settings, save_settings
from app.window.launch import open_window
from app.window.main_window import MainWindow

PROMISE = {"en": "I promise I'll be back before dawn", "zh-CN": "我答应天亮前回来"}
_GIVE_UP_SECONDS = 60


class WindowPlayer:
    def __init__(self, loop, data_dir):
        self.loop, self.data_dir = loop, data_dir
        self.window = None
        # For a condition that comes true without an event.
        self._waker = QTimer(singleShot=True, interval=5)

    @property
    def play(self):
        return self.window.play

    @property
    def view(self):
        return self.play.view

    def run(self, work):
        task = self.loop.create_task(work)
        self.until(task.done)
        return task.result()

    def until(self, condition):
        """Like `qtbot.waitUntil`, but woken by the next event: its naps add up over a thousand turns."""
        give_up = time.monotonic() + _GIVE_UP_SECONDS
        QApplication.processEvents()
        while not condition():
            assert time.monotonic() < give_up, "The window never got there"
            self._waker.start()
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            QApplication.processEvents()

    def settle(self):
        self.until(lambda: not isinstance(self.window, MainWindow) or self.window.tasks.idle)

    def launch(self, model=None, **settings):
        if settings:
            save_settings(self.data_dir, load_settings(self.data_dir)[0].model_copy(update=settings))
        self.window = self.run(open_window(self.data_dir, model))
        self.until(self.window.isActiveWindow)
        self.settle()

    def quit(self):
        if self.window:
            self.window.close()
            if isinstance(self.window, MainWindow):
                self.run(self.window.shut_down())
            self.window.deleteLater()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.window = None

    def new_story(self, model=None, **settings):
        self.launch(model, **settings)
        self.click(self.window.title.new_button)
        self.click(self.window.sheet.begin_button)
        assert self.play.isVisible(), self.window.notice.paragraphs
        self.read_on()

    def click(self, widget, at=None, *, wait=True):
        """Through the window, so that a widget that is hidden or covered is not clicked."""
        assert widget.isVisible()
        point = widget.mapTo(self.window, at or widget.rect().center())
        QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        if wait:
            self.settle()

    def press(self, *keys, wait=True):
        for key in keys:
            chord = QKeySequence(key)[0]
            QTest.keyClick(self.window.windowHandle(), chord.key(), chord.keyboardModifiers())
            if wait:
                self.settle()

    def type(self, text):
        if text.isascii():
            QTest.keyClicks(QApplication.focusWidget(), text)
        else:
            self.compose("", commit=text)

    def paste(self, field, text):
        """Over whatever the field holds."""
        self.click(field, wait=False)
        QApplication.clipboard().setText(text)
        self.press("Ctrl+A", "Ctrl+V" if text else "Backspace", wait=False)

    def fill_connection(self, source, url, model="", key=""):
        """Open the connection screen if need be, and fill in its form."""
        if not self.window.sheet:
            self.click(self.play.teller if self.play.isVisible() else self.window.title.connection_button)
        sheet = self.window.sheet
        self.pick_source(source)
        for field, text in (
            (sheet.server.address, url),
            (sheet.server.key, key),
            (sheet.server.picker.field, model),
        ):
            self.paste(field, text)
        self.settle()
        return sheet

    def pick_source(self, source):
        sheet = self.window.sheet
        if not sheet.rail.entries[source].isVisible():
            self.click(sheet.rail.entries[sheet.source])
        self.click(sheet.rail.entries[source])

    def compose(self, preedit, commit=""):
        event = QInputMethodEvent(preedit, [])
        event.setCommitString(commit)
        QApplication.sendEvent(QApplication.focusWidget(), event)

    def read_on(self):
        """Read to the last page, and return the text of all that were passed."""
        pages = [self.play.panel.text]
        while self.play.reader.unread:
            self.press("Space")
            pages.append(self.play.panel.text)
        return "\n".join(pages)

    def say(self, line):
        self.type(line)
        self.press("Return")
        return self.read_on()

    def sheet_text(self, key):
        """Open a sheet, read its rows and close it."""
        self.press(key)
        text = "\n".join(row.spoken() for row in self.window.sheet.list.rows)
        self.press("Esc")
        return text

    def nodes(self):
        return self.run(self.window.game.timeline())
