import argparse
import gc
import os
import random
import shutil
import sys
import tempfile
import traceback
from collections import Counter, defaultdict
from pathlib import Path

from engine import catalogue
from tests.soak.kills import bringing_in, keeping, playing
from tests.soak.kills.trial import Trial
from tests.writing_packs import plot, write_pack

SHARES = {"turns": 40, "jobs": 15, "imports": 15, "backups": 15, "migrations": 11, "settings": 4}
_COLUMNS = {
    "kills": "kills",
    "in_flight": "in flight",
    "in_a_transaction": "in a transaction",
    "took_effect": "done, unacknowledged",
    "in_recovery": "in recovery",
    "faults": "faults",
}
_MOST_FAULTS, _NEWS_EVERY = 20, 100


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak.kills")
    parser.add_argument("--kills", type=int, default=1000, help="how many must land inside the work")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--only", nargs="+", choices=SHARES, default=list(SHARES), metavar="KIND")
    options = parser.parse_args()
    print(f"Seed {options.seed}. It fixes the steps, but the moment of a kill also depends on the machine.")
    dice = random.Random(options.seed)
    with tempfile.TemporaryDirectory(prefix="nana-kills-") as scratch:
        steps = _rehearsed(dice, Path(scratch), options.only)
        gc.freeze()  # Or each child's collector would copy the whole heap.
        counts = {kind: Counter() for kind in steps}
        try:
            _soak(steps, dice, options.kills, counts)
        finally:
            _report(counts)
    return any(each["faults"] for each in counts.values())


def _rehearsed(dice, scratch, kinds):
    """By kind, each step with its trial."""
    catalogue.BUILT_IN = _small_built_in_packs(scratch)
    (files := scratch / "files").mkdir()
    steps = defaultdict(list)
    everything = (
        each for module in (playing, bringing_in, keeping) for each in module.scenarios(dice, files)
    )
    for scenario in (each for each in everything if each.kind in kinds):
        trial = Trial(scenario, scratch / scenario.name)
        steps[scenario.kind] += [(trial, index) for index in range(len(scenario.steps))]
    return steps


def _small_built_in_packs(scratch):
    """The real ones would make every save, and every backup of one, twenty megabytes."""
    chat = {"id": "chat", "kind": "unmatched", "small_talk": True, "do": {"say": "lead", "text": "Quite."}}
    talk = plot(open_ended=True, moves=[chat], passages={}, phrasings={}, reminiscences={}, concerns=[])
    (folder := scratch / "built-in").mkdir()
    write_pack(scratch, "conversation", talk).rename(folder / "conversation")
    return folder


def _soak(steps, dice, kills, counts):
    next_news = _NEWS_EVERY
    while (total := sum(counts.values(), Counter()))["in_flight"] < kills and total["faults"] < _MOST_FAULTS:
        if total["in_flight"] >= next_news:
            print(f"{next_news} of {kills}", flush=True)
            next_news += _NEWS_EVERY
        kind = min(
            counts, key=lambda each: (counts[each]["in_flight"] + counts[each]["faults"]) / SHARES[each]
        )
        trial, index = dice.choice(steps[kind])
        try:
            counts[kind] += trial.run(index, dice)
        except Exception:
            counts[kind]["faults"] += 1
            kept = shutil.copytree(trial.killed, tempfile.mkdtemp(prefix="nana-killed-"), dirs_exist_ok=True)
            step = trial.scenario.steps[index]
            print(f"\n{trial.scenario.name}, step {index} ({step.name}). What the kill left is in {kept}")
            print(traceback.format_exc(limit=-3), flush=True)


def _report(counts):
    print(f"{'':<12}" + "  ".join(_COLUMNS.values()))
    for kind, row in (counts | {"all": sum(counts.values(), Counter())}).items():
        print(f"{kind:<12}" + "  ".join(f"{row[key]:>{len(title)}}" for key, title in _COLUMNS.items()))
    print(f"{sum(os.times()[:4]):.0f} seconds of CPU time")


if __name__ == "__main__":
    sys.exit(main())
