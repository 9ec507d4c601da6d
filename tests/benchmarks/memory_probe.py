"""The child that `memory` weighs: the game, playing so many turns by itself.

It hurries, and every so often lets the picture settle, prints a line, and waits for one.
"""

import os
import random
import sys
from functools import partial

from PySide6.QtCore import Qt

from tests.benchmarks.launch_probe import SIZE, press, run_game, shown_window, until

WEIGHED_EVERY = 10
SMALL_TALK = {
    "en": ("what are you writing there", "I grew up in a town by the sea", "thank you, that was kind"),
    "zh-CN": ("你在写什么", "我在海边的小镇长大", "谢谢你，你真好"),
}


def read_on(window):
    while window.play.turns.running or window.play.reader.unread:
        window.play.reader.advance()
        yield


def play(turns, application):
    chance, window = random.Random(1), (yield from shown_window(application))
    window.title.continue_button.click()
    yield from until(lambda: window.is_furnished and window.play.isVisible())
    assert window.size().toTuple() == SIZE
    start = window.play.view.node
    for turn in range(1, turns + 1):
        if window.play.view.ending:
            window.go(partial(window.rewind, start))
            yield from until(lambda: window.play.view.node == start and not window.is_busy)
        view = window.play.view
        lines = view.suggestions if view.suggestions and chance.random() < 0.5 else SMALL_TALK[view.lang]
        window.play.reply.fill(chance.choice(lines))
        press(Qt.Key.Key_Return)
        yield from until(lambda before=view.node: window.play.view.node != before)
        yield from read_on(window)
        if turn % WEIGHED_EVERY == 0:
            yield from until(lambda: window.tasks.idle and not window.stage.scenery.fade)
            print(flush=True)
            sys.stdin.readline()
    os._exit(0)


if __name__ == "__main__":
    run_game(partial(play, int(sys.argv[1])), sys.argv[2:])
