"""Measures how well gestures are read: python -m tests.benchmarks.gestures [FILE ...] [--misses]

A file lists model-labelled lines under `[gesture]`, `[gesture way]` or `[none]`. All are said to Nana.
"""

import argparse
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from engine.language.appraisal import HURTFUL, appraise
from engine.language.gestures import ROMANTIC

FILES = sorted(Path(__file__).with_name("gesture_lines").glob("*.txt"))
NAMES = ("Nana", "娜娜")
COSTLY = (*HURTFUL, *ROMANTIC)


def labelled(path: Path) -> Iterator[tuple[str, str]]:
    label = "none"
    for row in path.read_text(encoding="utf-8").splitlines():
        if row.startswith("["):
            label = row.strip("[]")
        elif row:
            yield row, label


def reading(line: str) -> str:
    found = appraise(line, NAMES)
    return f"{found.gesture} {found.way or ''}".strip() if found else "none"


def measure(path: Path, *, shows_misses: bool) -> None:
    rows, seconds = [], []
    for line, label in labelled(path):
        began = time.process_time()
        rows.append((line, label, reading(line)))
        seconds.append(time.process_time() - began)
    right = sum(label == read != "none" for _, label, read in rows)
    claimed = sum(read != "none" for _, _, read in rows)
    wanted = sum(label != "none" for _, label, _ in rows)
    costly = sum(read != label and read in COSTLY for _, label, read in rows)
    print(
        f"{path.name}: {len(rows)} lines, {len(rows) - wanted} with no gesture; "
        f"precision {right}/{claimed} = {right / max(claimed, 1):.1%}, "
        f"recall {right}/{wanted} = {right / max(wanted, 1):.1%}, "
        f"wrongly hurtful or romantic {costly}; median {statistics.median(seconds) * 1000:.2f} ms"
    )
    for line, label, read in rows:
        if shows_misses and label != read:
            print(f"  {line}  [{label}] read as [{read}]")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=FILES)
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    for path in arguments.files:
        measure(path, shows_misses=arguments.misses)


if __name__ == "__main__":
    main()
