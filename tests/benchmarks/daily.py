"""Reminders and daily life in the real window: `python -m tests.benchmarks.daily [--brief]`.

It runs on whichever Qt platform is set. Under X11, with a tray:
`xvfb-run -s "-screen 0 1920x1200x24" sh -c "openbox & trayer & sleep 2; python -m tests.benchmarks.daily"`.
"""

import argparse
import asyncio
import os
import shutil
import statistics
import tempfile
import time
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from app.settings import Settings, save_settings
from app.window.launch import event_loop, keep_the_loop_prompt, open_window
from app.window.tray.icon import has_tray
from engine import growing
from engine.clock import system_clock
from engine.game import Game
from tests.benchmarks.window import read_on, share_of_a_core

AHEAD = timedelta(seconds=5)
REPEATING = ("every day at 8", "every Monday at 18:00", "every two hours", "every weekday at 7:30")
LINE = "I'm back. What have you been up to?"


class Arrivals(QObject):
    """When a card is first painted, and when the notification has been handed to the desktop."""

    def __init__(self, attendant):
        super().__init__()
        self.painted, self.notified = asyncio.Queue(), asyncio.Queue()
        self._seen = set()
        attendant.reminders.rang.connect(lambda _each: self.notified.put_nowait(system_clock()))
        for view in attendant.cards.views:
            view.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and watched.card.errand not in self._seen:
            self._seen.add(watched.card.errand)
            self.painted.put_nowait(system_clock())
        return False


@asynccontextmanager
async def a_window(folder):
    window = await open_window(folder, None)
    keep_the_loop_prompt(window)
    try:
        yield window
    finally:
        window.close()
        await window.shut_down()


@asynccontextmanager
async def a_game(folder, clock=system_clock):
    game = await Game.start(folder, clock)
    try:
        yield game
    finally:
        await game.close()


async def lateness(window, errands, name):
    arrivals, late = Arrivals(window.attendant), {"card": [], "notification": []}
    for errand in errands:
        due = (await window.game.edit_errand(errand, when=system_clock() + AHEAD)).due
        window.errands_changed.emit()
        for times, queue in zip(late.values(), (arrivals.painted, arrivals.notified), strict=True):
            times.append((await asyncio.wait_for(queue.get(), 60) - due).total_seconds() * 1000)
        window.attendant.reminders.finish(window.attendant.reminders.cards[0])
    for what, times in late.items():
        label = f"{name}, {what}"
        print(
            f"{label:<28} median {statistics.median(times):4.0f} ms late,"
            f" worst {max(times):4.0f} of {len(times)}"
        )


async def in_the_window(folder, count, idle_seconds):
    save_settings(folder, Settings(language="en", text_speed="instant", keep_in_tray=True))
    async with a_game(folder) as game:
        story = (await game.new("nana", "en", 1, time="real")).story
        errands = [(await game.add_errand(f"stretch {number}")).id for number in range(2 * count)]
    async with a_window(folder) as window:
        await lateness(window, errands[:count], "story closed")
        await window.enter_story(partial(window.game.open, story))
        await read_on(window)
        await lateness(window, errands[count:], "story open")
        for hours in range(1, 11):
            await window.game.add_errand(f"errand {hours}", system_clock() + timedelta(hours=hours))
        window.errands_changed.emit()
        window.put_away()
        await asyncio.sleep(4)  # The sound fades out.
        share = await share_of_a_core(idle_seconds)
        print(f"hidden for {idle_seconds} s, ten errands pending: {share:.2f}% of a core")


async def timed(work):
    start = time.perf_counter()
    await work
    return (time.perf_counter() - start) * 1000


async def a_year_away(folder):
    left = system_clock().replace(hour=19, minute=0)
    back = left + timedelta(days=365)
    async with a_game(folder / "left", lambda: left) as game:
        story = (await game.new("nana", "en", 1, time="real")).story
        await game.say("See you soon.")
        for number, when in enumerate(REPEATING):
            await game.add_errand(f"errand {number}", when)
    for is_loaded in (False, True):
        for first in ("ring and live", "turn"):
            copy = await asyncio.to_thread(shutil.copytree, folder / "left", folder / f"{is_loaded} {first}")
            # A real start has read no pack yet.
            growing.book_of.cache_clear()
            async with a_game(copy, lambda: back) as game:
                if is_loaded:
                    await game.open(story)
                if first == "turn":
                    took = (0 if is_loaded else await timed(game.open(story))) + await timed(game.say(LINE))
                else:
                    took = await timed(game.ring()) + await timed(game.live())
            print(
                f"a year later, first {first}, pack {'loaded' if is_loaded else 'not loaded'}: {took:.0f} ms"
            )


async def measure(folder, brief):
    print(f"{QApplication.platformName()}, {'with a' if has_tray() else 'with no'} tray")
    await in_the_window(folder, *((2, 5) if brief else (8, 60)))
    await a_year_away(folder)
    if hasattr(os, "getloadavg"):
        print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--brief", action="store_true", help="two reminders each way, and five idle seconds")
    brief, application = parser.parse_args().brief, QApplication([])
    application.setStyle("Fusion")
    with event_loop(application) as loop, tempfile.TemporaryDirectory() as folder:
        loop.run_until_complete(measure(Path(folder), brief))


if __name__ == "__main__":
    main()
