"""Single actions. Each is written down, done through the window system, and perhaps waited for."""

import faulthandler
from contextlib import contextmanager

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDropEvent, QInputMethodEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QLineEdit

from tests.soak.monkey.desk import PATIENCE_SECONDS

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
_LONGEST_WAIT = 3


class Lost(Exception):
    """What the monkey meant to use is not there."""


def name_of(widget):
    """The same in both languages."""
    return f"{type(widget).__name__} {getattr(widget, '_label', '')}".strip()


class Hands:
    def __init__(self, desk, dice, journal, model, seen):
        self.haste = 0.0
        """The share of actions that are not waited for."""
        self._desk, self._dice, self._journal, self._model, self._seen = desk, dice, journal, model, seen

    @contextmanager
    def doing(self, action):
        desk = self._desk
        if desk.window.closed.is_set():
            raise Lost
        screen, hasty = desk.screen, self._dice.random() < self.haste
        self._seen[screen] += 1
        self._journal.add(screen, action[:110] + " (in haste)" * hasty)
        faulthandler.dump_traceback_later(5 * PATIENCE_SECONDS, exit=True)
        yield
        # While input is being checked, a busy machine must not pass for a stuck window.
        longest = PATIENCE_SECONDS if self._model.behaves else _LONGEST_WAIT
        desk.wait(0 if hasty else longest, self._may_go_on)

    def click(self, widget, at=None, button=LEFT, *, twice=False):
        handle, point = self._aim(widget, at)
        with self.doing(f"{'double ' * twice}{button.name} on {name_of(widget)} at {point.toTuple()}"):
            (QTest.mouseDClick if twice else QTest.mouseClick)(handle, button, NO_KEYS, point)

    def drag(self, widget, start, end):
        (handle, start), (_, end) = self._aim(widget, start), self._aim(widget, end)
        with self.doing(f"drag {name_of(widget)} from {start.toTuple()} to {end.toTuple()}"):
            QTest.mousePress(handle, LEFT, NO_KEYS, start)
            for point in ((start + end) / 2, end):
                QTest.mouseMove(handle, point)
            QTest.mouseRelease(handle, LEFT, NO_KEYS, end)

    def hover(self, widget, at):
        handle, point = self._aim(widget, at)
        with self.doing(f"hover over {name_of(widget)} at {point.toTuple()}"):
            QTest.mouseMove(handle, point)

    def wheel(self, widget, at, notches, keys=NO_KEYS):
        handle, point = self._aim(widget, at)
        with self.doing(f"wheel {notches} with {keys.name} on {name_of(widget)}"):
            QTest.wheelEvent(handle, QPointF(point), QPoint(0, 120 * notches), QPoint(), keys)

    def press(self, *keys):
        for key in keys:
            handle = self._front().windowHandle()
            with self.doing(f"press {key}"):
                _strike(handle, key)

    def hold(self, key, meanwhile):
        handle, chord = self._front().windowHandle(), QKeySequence(key)[0]
        with self.doing(f"hold {key}"):
            QTest.keyPress(handle, chord.key(), chord.keyboardModifiers())
            meanwhile()
            if self._desk.front:
                QTest.keyRelease(self._desk.front.windowHandle(), chord.key(), chord.keyboardModifiers())

    def type(self, text):
        """Key by key if it is short and plain, and otherwise through an input method."""
        if not (text.isascii() and text.isprintable() and len(text) < 9):
            self.compose("", text)
            return
        handle = self._front().windowHandle()
        with self.doing(f"type {text!r}"):
            for letter in text:
                if self._desk.front and self._desk.front.windowHandle() is handle:
                    QTest.keyClick(handle, letter)

    def compose(self, preedit, commit=""):
        focused = self._front().focusWidget()
        with self.doing(f"compose {preedit!r} and commit {commit!r}"):
            if focused and focused.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
                event = QInputMethodEvent(preedit, [])
                event.setCommitString(commit)
                QApplication.sendEvent(focused, event)

    def paste(self, text, *, over=True):
        handle = self._front().windowHandle()
        with self.doing(f"paste {'over it ' * over}{text!r}"):
            QApplication.clipboard().setText(text)
            for key in ("Ctrl+A", "Ctrl+V")[not over :]:
                _strike(handle, key)

    def drop(self, *paths, at=None, release=True):
        front, data = self._front(), QMimeData()
        handle, at = front.windowHandle(), at or front.rect().center()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        with self.doing(f"{'drop' if release else 'drag past'} {[path.name for path in paths]}"):
            offer = (QPointF(at), Qt.DropAction.CopyAction, data, LEFT, NO_KEYS)
            QApplication.sendEvent(handle, entering := QDragEnterEvent(*offer))
            is_dropped = release and entering.isAccepted()
            QApplication.sendEvent(handle, QDropEvent(*offer) if is_dropped else QDragLeaveEvent())

    def answer(self, dialog, path):
        """A file dialog gets a name in the monkey's own folder, or none. It is never browsed."""
        with self.doing(f"choose {path and path.name}"):
            if path:
                formats = dialog.findChild(QComboBox, "fileTypeCombo")
                for _ in range(self._dice.randrange(max(1, formats.count()))):
                    QTest.keyClick(formats, Qt.Key.Key_Down)
                dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
                dialog.accept()
            if dialog.isVisible():
                dialog.reject()

    def _may_go_on(self):
        if self._desk.window.tasks.idle or isinstance(QApplication.activeModalWidget(), QFileDialog):
            return True
        return self.haste > 0 and self._model.is_stalling

    def _front(self):
        """Active, as a window manager would have it."""
        front = self._desk.front
        if not front or QApplication.activeModalWidget():
            raise Lost
        if not (front.isActiveWindow() or QApplication.activePopupWidget()):
            front.activateWindow()
            self._desk.turn_the_loop()
            if self._desk.front is not front or QApplication.activeModalWidget():
                raise Lost
        return front

    def _aim(self, widget, at):
        top = widget.window()
        aim = top.windowHandle(), widget.mapTo(top, widget.rect().center() if at is None else at)
        if top is not self._desk.front or QApplication.activeModalWidget() or not top.rect().contains(aim[1]):
            raise Lost
        return aim


def _strike(handle, key):
    chord = QKeySequence(key)[0]
    QTest.keyClick(handle, chord.key(), chord.keyboardModifiers())
