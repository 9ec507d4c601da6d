"""The child that `launch` times. It presses keys as soon as there is a window, and prints when each worked.

With no arguments it is the bare window. With some it is the game, started as `nana-story` starts it.
"""

import os
import sys
import time

if sys.argv[1:]:  # Before Qt, as in the game.
    import app.window.entry  # noqa: F401
    from app.cli import main

from PySide6 import QtWidgets
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent

SIZE = (1920, 1080)


def report(moment):
    print(moment, time.time(), flush=True)


def press(key, text=""):
    target = QtWidgets.QApplication.focusWidget() or QtWidgets.QApplication.topLevelWidgets()[0]
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        QtWidgets.QApplication.postEvent(target, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, text))


def until(condition):
    while not (found := condition()):
        yield
    return found


def shown_window(application):
    """Where there is no window manager, nobody else gives it the keyboard."""
    (window,) = yield from until(lambda: [each for each in application.topLevelWidgets() if each.isVisible()])
    yield from until(window.title.painted.is_set)
    window.activateWindow()
    return window


def wait_to_be_measured():
    print("ready", flush=True)
    sys.stdin.read()
    os._exit(0)


class Bare(QtWidgets.QWidget):
    def paintEvent(self, event):
        press(Qt.Key.Key_Down)

    def keyPressEvent(self, event):
        report("bare")
        wait_to_be_measured()


def resume(application):
    window = yield from shown_window(application)
    title = window.title
    yield from until(title.continue_button.hasFocus)
    press(Qt.Key.Key_Down)
    yield from until(title.new_button.hasFocus)
    report("title")
    press(Qt.Key.Key_Up)
    yield from until(title.continue_button.hasFocus)
    title.continue_button.click()
    yield from until(lambda: window.is_furnished and window.play.reply.hasFocus() and window.play.panel.text)
    press(Qt.Key.Key_H, "h")
    yield from until(window.play.reply.text)
    window.repaint()
    report("story")
    view = window.play.view
    yield from until(lambda: window.stage.frame and window.stage.frame.scene == view.stage)
    report("picture")
    press(Qt.Key.Key_Return)
    yield from until(lambda: window.play.view.node != view.node)
    report("turn")
    wait_to_be_measured()


def run_game(script, arguments):
    """`script` is a generator, which is given the application and stepped by a timer."""

    class Probed(QtWidgets.QApplication):
        def __init__(self, names):
            super().__init__(names)
            self.steps = script(self)
            self.timer = QTimer(self, interval=5, timerType=Qt.TimerType.PreciseTimer)
            self.timer.timeout.connect(self.step)
            self.timer.start()

        def step(self):
            try:
                next(self.steps)
            except Exception:
                sys.__excepthook__(*sys.exc_info())
                os._exit(1)

    QtWidgets.QApplication = Probed
    main(arguments)


if __name__ == "__main__":
    if sys.argv[1:]:
        run_game(resume, sys.argv[1:])
    else:
        application, bare = QtWidgets.QApplication([]), Bare()
        bare.resize(*SIZE)
        bare.show()
        application.exec()
