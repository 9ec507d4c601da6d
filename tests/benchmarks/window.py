"""What the real window costs at 1920x1080: `python -m tests.benchmarks.window`.

It runs on whichever Qt platform is set. Under X11 it needs a window manager, or nothing can be minimized:
`xvfb-run -s "-screen 0 1920x1200x24" sh -c "openbox & sleep 1; python -m tests.benchmarks.window"`.
"""

import asyncio
import os
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import yaml
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from app.settings import Settings, save_settings
from app.window.launch import event_loop, keep_the_loop_prompt, open_window

TRANSCRIPTS = Path(__file__).parents[1] / "content" / "transcripts"
PLAYED = ("sea", "running_late", "before_dawn")
SIZE = (1920, 1080)
IDLE_SECONDS = 10
TYPING_SECONDS = 0.25


class Frames(QObject):
    """Times each repaint of the window, with every widget in it and the flush to the screen."""

    def __init__(self, window):
        super().__init__()
        self.window, self.idle_kind = window, None
        self.costs = defaultdict(list)

    def kind(self):
        fade = self.window.stage.scenery.fade
        if fade and fade.walks:
            return "walking"
        if fade and len(self.window.stage.frame.cast) > 2:
            return "crowd fade"
        if fade:
            return (
                "scene fade" if fade.area.size().toTuple() == self.window.stage.frame.size else "figure fade"
            )
        return "typing" if self.window.play.reader.typing else self.idle_kind

    def eventFilter(self, watched, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        kind, wall, cpu = self.kind(), time.perf_counter(), time.thread_time()
        watched.event(event)
        if kind:
            self.costs[kind].append(((time.thread_time() - cpu) * 1000, (time.perf_counter() - wall) * 1000))
        return True

    @contextmanager
    def timed(self, idle_kind=None):
        self.idle_kind = idle_kind
        self.window.installEventFilter(self)
        yield
        self.window.removeEventFilter(self)


@contextmanager
def watching_gaps(gaps):
    """Collects the milliseconds between the beats of a fast timer: by the clock, and of this thread's CPU."""
    last = [time.perf_counter(), time.thread_time()]

    def beat():
        now = [time.perf_counter(), time.thread_time()]
        gaps.append(((now[0] - last[0]) * 1000, (now[1] - last[1]) * 1000))
        last[:] = now

    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(beat)
    timer.start()
    yield
    timer.stop()


def press_enter(widget):
    """Posted, because QTest would run the event loop from inside this task."""
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        QApplication.postEvent(widget, QKeyEvent(kind, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier))


async def settle(window):
    while True:
        await asyncio.sleep(0.02)
        if window.tasks.idle and not window.stage.scenery.fade:
            return


async def read_on(window):
    await settle(window)
    while window.play.reader.unread:
        if window.play.reader.typing:
            await asyncio.sleep(TYPING_SECONDS)
        window.play.reader.advance()
        await settle(window)


async def begin(window, seed):
    await window.enter_story(lambda: window.game.new("nana", "en", seed), read=False)
    await read_on(window)


async def share_of_a_core(seconds):
    cpu, wall = time.process_time(), time.perf_counter()
    await asyncio.sleep(seconds)
    return 100 * (time.process_time() - cpu) / (time.perf_counter() - wall)


async def idle(window, frames):
    await begin(window, 1)
    for weather in ("none", "snow", "blizzard", "rain"):
        window.stage.present(
            window.play.view.stage.model_copy(update={"weather": weather}), window.game.media
        )
        await settle(window)
        await asyncio.sleep(1)
        print(f"idle, weather {weather:<9} {await share_of_a_core(IDLE_SECONDS):5.1f}% of a core")
        with frames.timed(f"idle, {weather}"):
            await asyncio.sleep(IDLE_SECONDS / 3)
    for name, leave, come_back in (
        ("minimized", window.showMinimized, window.showNormal),
        ("hidden", window.hide, window.show),
    ):
        leave()
        await asyncio.sleep(1)
        share = await share_of_a_core(IDLE_SECONDS / 2)
        timers = sum(timer.isActive() for timer in window.findChildren(QTimer))
        print(f"{name:<23} {share:5.1f}% of a core, {timers} timers running")
        come_back()
        window.activateWindow()
        await asyncio.sleep(1)
        assert window.stage.animating


async def turns(window, frames):
    gaps, count = [], 0
    for name in PLAYED:
        transcript = yaml.safe_load((TRANSCRIPTS / f"{name}.yaml").read_bytes())
        await begin(window, transcript["seed"])
        with frames.timed(), watching_gaps(gaps):
            for turn in transcript["turns"]:
                before = window.play.view.node
                window.play.reply.fill(turn["en"])
                press_enter(window.play.reply)
                await read_on(window)
                count += window.play.view.node != before
    clock, cpu = zip(*gaps, strict=True)
    print(
        f"longest event-loop gap in {count} turns: {max(clock):.0f} ms by the clock"
        f" ({sum(gap >= 50 for gap in clock)} of 50 ms or more), {max(cpu):.0f} ms of the window thread's CPU"
    )


async def company(window, frames):
    game, play, gaps = window.game, window.play, []
    await window.enter_story(lambda: game.new("xiaoman", "en", 1, company=["shenyan", "nana", "orbit"]))
    await settle(window)
    print(f"idle, four on stage     {await share_of_a_core(IDLE_SECONDS):5.1f}% of a core")
    with frames.timed("idle, four"), watching_gaps(gaps):
        for move in (
            partial(game.watch, "topic", "food"),
            game.wait,
            *(partial(door, who) for door in (game.send_out, game.call_in) for who in ("nana", "moth")),
        ):
            play.make(move)
            await read_on(window)
    clock, cpu = zip(*gaps, strict=True)
    print(f"longest gap in company: {max(clock):.0f} ms by the clock, {max(cpu):.0f} ms of CPU")


def report(frames):
    print(f"{'frame':<16}{'count':>6}   window thread's CPU: median, p95   by the clock: median, p95")
    for kind, costs in frames.costs.items():
        cpu, clock = (
            f"{statistics.median(each):6.2f} {statistics.quantiles(each, n=20)[-1]:6.2f} ms"
            for each in zip(*costs, strict=True)
        )
        print(f"{kind:<16}{len(costs):>6}{cpu:>35}{clock:>28}")


async def measure(folder):
    save_settings(folder, Settings(language="en"))
    window = await open_window(folder, None)
    keep_the_loop_prompt(window)
    window.resize(*SIZE)
    await asyncio.sleep(1)
    print(f"{QApplication.platformName()}, {window.size().toTuple()} at {window.devicePixelRatioF():.0%}")
    frames = Frames(window)
    await idle(window, frames)
    await turns(window, frames)
    await company(window, frames)
    report(frames)
    if hasattr(os, "getloadavg"):
        print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    window.close()
    await window.shut_down()


def main():
    application = QApplication([])
    application.setStyle("Fusion")
    with event_loop(application) as loop, tempfile.TemporaryDirectory() as folder:
        loop.run_until_complete(measure(Path(folder)))


if __name__ == "__main__":
    main()
