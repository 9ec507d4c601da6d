"""How soon the window's lines are heard, and its longest stalls: `python -m tests.benchmarks.speech`.

It plays Nana's story in the real window twice, each time in a new process: with the built-in voice, and with
speech off. The sound is timed at a PulseAudio null sink of its own, from outside the game's process.
"""

import asyncio
import multiprocessing
import os
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from PySide6.QtWidgets import QApplication

from app.settings import Settings, save_settings
from app.window.launch import event_loop, keep_the_loop_prompt, open_window
from tests.app.voice.speaking.null_sink import Ear, sound_server
from tests.benchmarks.window import SIZE, TRANSCRIPTS, press_enter, watching_gaps

TURNS, READING_SECONDS, SILENCE_SECONDS = 8, 0.7, 0.3
START_MS, STALL_MS = 150, 50
PHASES = LOADING, STARTING, RUNNING = "the story loads", "its opening, as speech starts up", "its turns"
"""Speech does nothing in the first, so that is not held against it."""


@dataclass
class Run:
    """Moments are by `perf_counter`, which is the same in every process."""

    advances: list = field(default_factory=list)
    """Each key press that brought up a page of dialogue."""
    stops: list = field(default_factory=list)
    gaps: dict = field(default_factory=lambda: {phase: [] for phase in PHASES})


async def read_on(window, run):
    """Each line is stopped a moment before the next, so that the sink tells them apart."""
    reader, speech = window.play.reader, window.speech
    while True:
        await asyncio.sleep(READING_SECONDS)
        if not window.tasks.idle:
            continue
        if speech.current:
            run.stops.append(time.perf_counter())
            speech.stop()
        await asyncio.sleep(SILENCE_SECONDS)
        if not reader.unread:
            return
        if speech.current:  # An action has given way to its speech by itself.
            continue
        former, pressed = reader.page, time.perf_counter()
        press_enter(window.play.reply)
        await asyncio.sleep(0.05)
        if reader.page is not former and reader.page.beat.spoken:
            run.advances.append(pressed)


async def play(folder, speech):
    transcript, run = yaml.safe_load((TRANSCRIPTS / "sea.yaml").read_bytes()), Run()
    save_settings(folder, Settings(language="en", speech=speech))
    window = await open_window(folder, None)
    keep_the_loop_prompt(window)
    window.speech.failed.connect(print)
    window.resize(*SIZE)
    await asyncio.sleep(1)
    assert not {"pyttsx3", "PySide6.QtMultimedia"} & set(sys.modules)
    with watching_gaps(run.gaps[LOADING]):
        await window.enter_story(lambda: window.game.new("nana", "en", transcript["seed"]), read=False)
    with watching_gaps(run.gaps[STARTING]):
        await read_on(window, run)
    with watching_gaps(run.gaps[RUNNING]):
        for turn in transcript["turns"][:TURNS]:
            window.play.reply.fill(turn["en"])
            press_enter(window.play.reply)
            await read_on(window, run)
    window.close()
    await window.shut_down()
    return run


def run_game(speech):
    application = QApplication([])
    application.setStyle("Fusion")
    with event_loop(application) as loop, tempfile.TemporaryDirectory() as folder:
        return loop.run_until_complete(play(Path(folder), speech))


def in_a_new_process(speech):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(run_game, speech).result()


def report(name, times):
    print(f"{name}: median {statistics.median(times):.0f} ms, most {max(times):.0f} ms, of {len(times)}")


def longest(gaps):
    clock, cpu = map(max, zip(*gaps, strict=True))
    return f"{clock:.0f} ms ({cpu:.0f})"


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["SDL_AUDIODRIVER"] = "none"  # The sink must hear no music.
    with sound_server("speakers") as variables:
        os.environ.update(variables)
        with closing(Ear("speakers")) as ear:
            spoken, silent = in_a_new_process("built_in"), in_a_new_process("off")
    sounds = [at for at, _peak in ear.sounds]
    assert sounds, "Nothing was heard"
    starts = [
        1000 * (next((at for at in sounds if at > pressed), float("inf")) - pressed)
        for pressed in spoken.advances
    ]
    ends = [
        1000 * max([0, *(at - stopped for at in sounds if at < stopped + SILENCE_SECONDS)])
        for stopped in spoken.stops
    ]
    report("From advancing to the sound of a prepared beat", starts)
    report("From stopping a line to silence", ends)
    print(f"{'Longest stall (most CPU in any)':<38}{'speech on':>16}{'speech off':>16}")
    for phase in PHASES:
        print(f"  {phase:<36}{longest(spoken.gaps[phase]):>16}{longest(silent.gaps[phase]):>16}")
    print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    stall = max(clock for clock, _cpu in spoken.gaps[STARTING] + spoken.gaps[RUNNING])
    is_met = max(starts) < START_MS and stall < STALL_MS
    sys.exit(0 if is_met else f"Over the limits of {START_MS} ms to start or {STALL_MS} ms of stall.")


if __name__ == "__main__":
    main()
