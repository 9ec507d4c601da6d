"""How long `doctor` takes over 10,000 turns: `python -m tests.benchmarks.doctor`.

The saves take minutes to play. Give a FOLDER to keep them, or that of `tests.benchmarks.timeline`.
"""

import os
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from app.doctor.examination import Examination
from tests.benchmarks.timeline import SHAPES, grow
from tests.player import Player


def measure(root):
    os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"
    for shape, branches in SHAPES.items():
        if not (folder := root / shape).exists():
            grow(folder, branches)
        with Player(folder):  # Leaves a backup, which is checked too.
            pass
        started, cpu = time.perf_counter(), sum(os.times()[:4])
        with closing(Examination(folder)) as examination:
            findings = list(iter(examination.next, None))
        wall, cpu = time.perf_counter() - started, sum(os.times()[:4]) - cpu
        print(f"{shape}: wall {wall:.1f} s, CPU {cpu:.1f} s, healthy: {all(each.ok for each in findings)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(sys.argv[1] if sys.argv[1:] else scratch))
