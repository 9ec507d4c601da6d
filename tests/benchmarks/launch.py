"""From starting the process to a key taking effect, beside a bare PySide6 window of the same size.

Continue is pressed the moment that the title screen takes a key, which no player could do.
"""

import os
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from app.settings import Settings, save_settings
from app.window.placement import FILE_NAME as PLACEMENT
from tests.benchmarks.figure import Figure
from tests.benchmarks.launch_probe import SIZE
from tests.player import Player

ROOT = Path(__file__).parents[2]
LAUNCHES, TURNS = 15, 12
LANGUAGES = {"en": "English", "zh-CN": "Chinese"}
MOMENTS = {
    "title": ("Title screen takes input", 2.5),
    "story": ("Resumed story takes input", 4),
    "picture": ("  its picture is up", None),
    "turn": ("  a line sent at once is answered", None),
}


@contextmanager
def child(module, *arguments):
    """With its bytecode cached, as an installed game's is, and with sound decoded for a silent device."""
    environment = os.environ | {"SDL_AUDIODRIVER": "dummy", "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-m", f"tests.benchmarks.{module}", *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, env=environment, text=True, **pipes) as process:
        yield process


def prepare(folder, lang):
    """A full-size window, and a story under way."""
    save_settings(folder, Settings(language=lang, text_speed="instant"))
    with Player(folder) as player:
        view = player.new("nana", lang, 1)
        for _ in range(TURNS):
            view = player.say(view.suggestions[0])
    _application = QApplication.instance() or QApplication([])
    window = QWidget()
    window.resize(*SIZE)
    (folder / PLACEMENT).write_bytes(window.saveGeometry().data())


def launch(*arguments):
    began, seconds = time.time(), {}
    with child("launch_probe", *arguments) as process:
        while (line := process.stdout.readline()) != "ready\n":
            moment, at = line.split()
            seconds[moment] = float(at) - began
    return seconds


def measure(folder):
    times = defaultdict(list)
    for lang in LANGUAGES:
        prepare(folder / lang, lang)
        launch("--data-dir", folder / lang)
    # Interleaved, so that a busy machine slows all alike.
    for _ in range(LAUNCHES):
        times["bare"].append(launch()["bare"])
        for lang in LANGUAGES:
            for moment, seconds in launch("--data-dir", folder / lang).items():
                times[moment, lang].append(seconds)
    bare = statistics.median(times["bare"])
    figures = []
    for lang, language in LANGUAGES.items():
        for moment, (name, limit) in MOMENTS.items():
            median = statistics.median(times[moment, lang])
            beside = f"{median:.2f} s; a bare window, {bare:.2f} s"
            figures.append(Figure(f"{name}, {language}", median / bare, "times", beside, limit))
    return figures
