"""How soon a prepared beat is heard, and the event loop's longest stall: `python -m tests.benchmarks.speech`.

It speaks with the built-in engine on a PulseAudio null sink of its own, and times the sound at that sink.
"""

import asyncio
import gc
import os
import statistics
import sys
import time
from contextlib import closing

import qasync
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from app.voice.speaking import Speaker
from engine.mind.prosody import BY_STATE
from engine.view.voice import Delivery, SpokenView, VoiceView
from tests.app.voice.speaking.null_sink import Ear, sound_server

BEATS, READING_SECONDS, SILENCE_SECONDS = 30, 0.6, 0.25
START_MS, STALL_MS = 150, 50
WORDS = (
    "Number {n} is late again. Leave your umbrella by the wall, and come and warm your hands.",
    "第{n}趟车又晚点了。把雨伞留在门外，过来暖一暖手吧。",
    "Look at line {n}: it says 一路平安, which is more than the timetable ever promised.",
)


class Stalls:
    def __init__(self):
        self._longest, self._last, self._timer = 0.0, time.perf_counter(), QTimer()
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._timer.start(1)

    def _tick(self):
        now = time.perf_counter()
        self._longest, self._last = max(self._longest, now - self._last), now

    def longest_since_last_asked(self):
        longest, self._longest = self._longest, 0.0
        return longest * 1000


def beat(number):
    state = list(BY_STATE)[number // len(WORDS) % len(BY_STATE)]
    return SpokenView(
        words=WORDS[number % len(WORDS)].format(n=number),
        voice=VoiceView(key=f"speaker {number % 4}", name="", timbre="female"),
        delivery=Delivery(state=state, **BY_STATE[state]._asdict()),
    )


async def time_one_beat(speaker, ear, number, ahead):
    """Milliseconds to its first sound, and from stopping it to its last."""
    ear.sounds.clear()
    asked = time.perf_counter()
    speaker.say(beat(number), "en")
    speaker.prepare(ahead, "en")
    while not ear.sounds:
        assert speaker.is_speaking, "Nothing was heard"
        await asyncio.sleep(0.005)
    await asyncio.sleep(READING_SECONDS)
    stopped = time.perf_counter()
    speaker.stop()
    await asyncio.sleep(SILENCE_SECONDS)
    return (ear.sounds[0][0] - asked) * 1000, (ear.sounds[-1][0] - stopped) * 1000


def report(name, times):
    print(f"{name}: median {statistics.median(times):.0f} ms, most {max(times):.0f} ms")


async def run(ear):
    assert not {"numpy", "pyttsx3", "PySide6.QtMultimedia"} & set(sys.modules)
    gc.freeze()  # As the game does once its window is up.
    stalls, speaker = Stalls(), Speaker()
    speaker.failed.connect(print)
    speaker.use("built_in")
    first, _ = await time_one_beat(speaker, ear, 0, [beat(1)])
    first_stall = stalls.longest_since_last_asked()
    prepared = [await time_one_beat(speaker, ear, n, [beat(n + 1)]) for n in range(1, BEATS + 1)]
    unprepared = [await time_one_beat(speaker, ear, 100 + n, []) for n in range(BEATS // 3)]
    later_stall = stalls.longest_since_last_asked()
    speaker.close()

    print(f"The first line, with all loading: {first:.0f} ms")
    report("A prepared beat starts", [start for start, _ in prepared])
    report("An unprepared one starts", [start for start, _ in unprepared])
    report("A stopped one is silent", [max(0, end) for _, end in prepared + unprepared])
    print(f"Longest stall: {first_stall:.0f} ms on first use, {later_stall:.0f} ms after")
    return max(start for start, _ in prepared) < START_MS and max(first_stall, later_stall) < STALL_MS


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with sound_server("speakers") as variables:
        os.environ.update(variables)
        application = QApplication(["nana-story"])
        with qasync.QEventLoop(application) as loop, closing(Ear("speakers")) as ear:
            is_met = loop.run_until_complete(run(ear))
    sys.exit(0 if is_met else f"Over the limits of {START_MS} ms to start and {STALL_MS} ms of stall.")


if __name__ == "__main__":
    main()
