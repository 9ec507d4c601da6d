"""Opening, panning and zooming a timeline of 10,000 turns at 1080p: `python -m tests.benchmarks.timeline`.

The saves take minutes to play. Give a FOLDER to keep them for the next run.
CPU time is that of all the process's threads, and tells more than wall time on a busy machine.
"""

import asyncio
import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from app.window.launch import event_loop, keep_the_loop_prompt
from app.window.timeline.chart import Chart
from tests.app.window.player import WindowPlayer
from tests.player import Player

NODES = 10_000
SHAPES = {"long": 6, "bushy": 1000}
"""How many branches each has."""
OPENINGS, FRAMES = 7, 60


def grow(folder, branches):
    """Lines that pass no story time, so that the night does not end."""
    dice = random.Random(1)
    with Player(folder) as player:
        played = [player.new("nana", "en", 1).node]
        side = min(100, NODES // branches)
        for length in (NODES - 1 - side * (branches - 1), *[side] * (branches - 1)):
            player.rewind(dice.choice(played))
            for _ in range(length):
                played.append(player.say(f"zxqv {len(played)} plugh xyzzy qwfp arst zxcv").node)
        for node in dice.sample(played, 20):
            player.bookmark(node, f"Bookmark {node}")
            player.name_branch(node, f"Branch {node}")


def timed(action, *arguments):
    wall, cpu = time.perf_counter(), time.process_time()
    action(*arguments)
    return (time.perf_counter() - wall) * 1000, (time.process_time() - cpu) * 1000


def report(what, samples):
    figures = (
        f"{clock} median {statistics.median(times):6.1f}, worst {max(times):6.1f} ms"
        for clock, times in zip(("wall", "CPU"), zip(*samples, strict=True), strict=True)
    )
    print(f"  {what:<30}{'; '.join(figures)}")


def open_timeline(player):
    player.press("F5", wait=False)
    player.until(lambda: player.window.sheet)
    # Paints the sheet, unless that has happened already.
    QApplication.sendPostedEvents(player.window, QEvent.Type.UpdateRequest)


def turn_wheel(view, by, modifiers=Qt.KeyboardModifier.NoModifier):
    """And paint the frame that it asks for."""
    at = QPointF(view.rect().center())
    event = QWheelEvent(
        at, at, QPoint(), by, Qt.MouseButton.NoButton, modifiers, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(view, event)
    QApplication.sendPostedEvents(view.window(), QEvent.Type.UpdateRequest)


def measure(player):
    # Without glides, each turn of the wheel is exactly one frame.
    player.launch(language="en", text_speed="instant", reduced_motion=True)
    keep_the_loop_prompt(player.window)
    player.window.resize(1920, 1080)
    player.click(player.window.title.continue_button)
    game, openings = player.window.game, []
    for _ in range(OPENINGS):
        openings.append(timed(open_timeline, player))
        player.settle()
        player.press("Esc")
    report("F5 to the first frame", openings)
    report("  of which game.map()", [timed(lambda: player.run(game.map())) for _ in range(OPENINGS)])
    story = player.run(game.map())
    report("  and the layout", [timed(Chart, story) for _ in range(OPENINGS)])

    player.press("F5", "+")
    view = player.window.sheet.map
    print(f"  {len(story.nodes):,} turns, {len(view.chart.lines):,} lines, {view.chart.width} lanes")
    busiest = max(view.chart.rows[20:-20], key=len)
    view.select(busiest[len(busiest) // 2])
    for zoom in range(view.camera.nearest, view.camera.farthest - 1, -1):
        player.press("Up", "Down")
        ways = [QPoint(-8, -30)] * (FRAMES // 2) + [QPoint(8, 30)] * (FRAMES // 2)
        report(f"a frame of panning, zoom {zoom}", [timed(turn_wheel, view, way) for way in ways])
        player.press("-")
    eighths = 8 * (view.camera.nearest - view.camera.farthest)
    ways = [QPoint(0, 15)] * eighths + [QPoint(0, -15)] * eighths
    control = Qt.KeyboardModifier.ControlModifier
    report("a frame of zooming", [timed(turn_wheel, view, way, control) for way in ways])
    player.quit()


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(sys.argv[1] if sys.argv[1:] else scratch)
        for shape, branches in SHAPES.items():
            if not (folder / shape).exists():
                grow(folder / shape, branches)
        with event_loop(QApplication([])) as loop:
            asyncio._set_running_loop(loop)
            try:
                for shape in SHAPES:
                    print(shape)
                    measure(WindowPlayer(loop, folder / shape))
            finally:
                asyncio._set_running_loop(None)


if __name__ == "__main__":
    main()
