"""Telling when the talk key is held, which a shortcut cannot: it hears of no release."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from app.window import hotkeys

_CHORD = QKeySequence(hotkeys.TALK)[0]  # type: ignore[index]
_REPEAT_MS = 60


class TalkKey(QObject):
    """`escaped` fires for Esc while `is_busy`, and `left` when the box is hidden or loses the keyboard."""

    pressed = Signal()
    released = Signal()
    escaped = Signal()
    left = Signal()

    def __init__(self, box: QWidget, can_begin: Callable[[], bool], is_busy: Callable[[], bool]) -> None:
        super().__init__(box)
        self._box, self._can_begin, self._is_busy = box, can_begin, is_busy
        self._is_down = False
        # X11 repeats a key as a release and a press, and on a busy computer Qt fails to mark them as such.
        self._doubt = QTimer(self, singleShot=True, interval=_REPEAT_MS)
        self._doubt.timeout.connect(self._let_go)

    def watch(self, watches: bool) -> None:
        # The native window sees each key first, whichever widget has the focus.
        for watched in filter(None, (self._box, self._box.window().windowHandle())):
            (watched.installEventFilter if watches else watched.removeEventFilter)(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if watched.isWindowType():
            if kind == QEvent.Type.FocusOut:
                self._leave()
            return isinstance(event, QKeyEvent) and self._takes(event)
        if kind == QEvent.Type.Show:
            self.watch(True)
        elif kind == QEvent.Type.Hide or (kind == QEvent.Type.EnabledChange and not self._box.isEnabled()):
            self.left.emit()
        elif isinstance(event, QFocusEvent) and event.reason() == Qt.FocusReason.PopupFocusReason:
            self._leave()  # The menu will get the release.
        return False

    def _let_go(self) -> None:
        self._is_down = False
        self.released.emit()

    def _leave(self) -> None:
        self._doubt.stop()
        self._is_down = False
        self.left.emit()

    def _takes(self, event: QKeyEvent) -> bool:
        kind, key = event.type(), event.key()
        if key == Qt.Key.Key_Escape and self._is_busy():
            if kind == QEvent.Type.KeyPress:
                self.escaped.emit()
            event.accept()  # An accepted override keeps it from stopping the turn as well.
            return True
        if kind == QEvent.Type.KeyRelease and self._is_down and not event.isAutoRepeat():
            if key == Qt.Key.Key_Control:
                self.released.emit()
            elif key == _CHORD.key():
                (self._doubt.start if QGuiApplication.platformName() == "xcb" else self._let_go)()
        elif kind == QEvent.Type.KeyPress and key == _CHORD.key():
            # If Ctrl is let go first, the letter goes on repeating and must not be typed.
            if event.isAutoRepeat() or self._doubt.isActive():
                self._doubt.stop()
                return self._is_down
            self._is_down = event.keyCombination() == _CHORD and self._can_begin()
            if self._is_down:
                self.pressed.emit()
            return self._is_down
        return False
