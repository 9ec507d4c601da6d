"""Resident memory while *Before Dawn* is played over and over in the real window, beside a bare window's."""

import statistics
from pathlib import Path

from tests.benchmarks.figure import Figure
from tests.benchmarks.launch import LANGUAGES, child, prepare
from tests.benchmarks.memory_probe import WEIGHED_EVERY

TURNS = 5000


def megabytes(process, kind="VmRSS:"):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition(kind)[2].split()[0]) / 1024


def bare_window():
    with child("launch_probe") as process:
        while process.stdout.readline() != "ready\n":
            pass
        return megabytes(process)


def in_play(folder, lang, turns):
    """The sizes at rest, and the most that it ever took."""
    prepare(folder, lang)
    sizes = []
    with child("memory_probe", turns, "--data-dir", folder) as process:
        for _ in range(turns // WEIGHED_EVERY):
            assert process.stdout.readline()
            sizes.append(megabytes(process))
            peak = megabytes(process, "VmHWM:")
            print(file=process.stdin, flush=True)
    return sizes, peak


def measure(folder, turns=TURNS):
    bare, figures = bare_window(), []
    for lang, language in LANGUAGES.items():
        played = turns if lang == "en" else turns // 10
        sizes, peak = in_play(folder / lang, lang, played)
        usual = statistics.median(sizes)
        beside = f"{usual:.0f} MB, and {peak:.0f} at its peak; a bare window, {bare:.0f} MB"
        figures.append(Figure(f"Memory in play, {language}", usual / bare, "times", beside, 4.5))
        if played == turns:
            tenth = len(sizes) // 10
            early, late = statistics.median(sizes[tenth : 2 * tenth]), statistics.median(sizes[-tenth:])
            beside = f"{late:.0f} MB in the last tenth of {turns:,} turns, {early:.0f} MB in the second"
            figures.append(Figure("  late against early", late / early, "times", beside, 1.05))
    return figures
