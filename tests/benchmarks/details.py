"""Measures how well a player's details are read: python -m tests.benchmarks.details [FILE] [--misses]

A row is `line => label; label`, and a label is `kind:about=value`, with a minus first if it is gone.
A label in braces before the line is the detail that was just being talked of.
"""

import argparse
import re
import statistics
import time
from collections import Counter
from pathlib import Path

from engine.language.details import Detail, details_in
from engine.language.writing import HAN

LINES = Path(__file__).with_name("details_lines.txt")


def labelled(label: str) -> Detail:
    slot, _, value = label.lstrip("-").partition("=")
    kind, _, about = slot.partition(":")
    return Detail(slot, kind, about, value, label.startswith("-"))


def label_of(detail: Detail) -> str:
    return f"{'-' * detail.gone}{detail.kind}{':' * bool(detail.about)}{detail.about}={detail.value}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=LINES)
    parser.add_argument("--misses", action="store_true", help="list each line that was read wrongly")
    arguments = parser.parse_args()
    tallies, seconds = {"en": Counter(), "zh": Counter()}, []
    for row in arguments.file.read_text(encoding="utf-8").splitlines():
        if not (parts := re.fullmatch(r"(?:\{(.+?)\} )?([^#].*) =>(.*)", row)):
            continue
        context, line, labels = parts.groups()
        wanted = {each.strip() for each in labels.split(";") if each.strip()}
        began = time.perf_counter()
        told = details_in(line, labelled(context) if context else None)
        seconds.append(time.perf_counter() - began)
        found = set(map(label_of, told))
        tally = tallies["zh" if re.search(f"[{HAN}]", line) else "en"]
        tally.update(
            lines=1, empty=not wanted, right=len(found & wanted), found=len(found), wanted=len(wanted)
        )
        if arguments.misses and found != wanted:
            print(f"{line}  false: {sorted(found - wanted)}  missed: {sorted(wanted - found)}")
    for name, tally in {**tallies, "all": tallies["en"] + tallies["zh"]}.items():
        print(
            f"{name}: {tally['lines']} lines, {tally['empty']} with no detail;"
            f" precision {tally['right'] / max(1, tally['found']):.1%} of {tally['found']},"
            f" recall {tally['right'] / max(1, tally['wanted']):.1%} of {tally['wanted']}"
        )
    print(f"median {statistics.median(seconds) * 1e6:.0f} µs a line")


if __name__ == "__main__":
    main()
