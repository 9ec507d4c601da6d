"""Speed and memory beside their baselines, on Linux. Exits 1 if a figure misses its limit.

xvfb-run -s "-screen 0 2000x1200x24" python -m tests.benchmarks [launch] [memory] [scale]
"""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import launch, memory, scale
from tests.benchmarks.figure import print_table

PARTS = {"launch": launch, "memory": memory, "scale": scale}


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; by default, all")
    parser.add_argument("--folder", type=Path, help="on the disk to be measured")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    figures = []
    for name in options.parts or PARTS:
        with tempfile.TemporaryDirectory(dir=options.folder) as folder:
            figures += PARTS[name].measure(Path(folder))
    print_table(figures)
    return 0 if all(figure.met for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
