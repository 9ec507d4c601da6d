"""`python -m tests.soak.fuzz`. It ends with 1 if any input gave more than a result or a clear refusal."""

import argparse
import faulthandler
import logging
import sys
from pathlib import Path
from tempfile import gettempdir

from tests.soak.fuzz import answers, configuration, foreign_files, lines, novels, own_files, patterns, script
from tests.soak.fuzz.running import run

_MODULES = (foreign_files, own_files, novels, answers, configuration, script, lines, patterns)
TARGETS = {target.name: target for module in _MODULES for target in module.TARGETS}


def main():
    parser = argparse.ArgumentParser("python -m tests.soak.fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"by default all: {', '.join(TARGETS)}")
    parser.add_argument("--cases", type=int, help="for each target; by default, about 20 s of each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--first", type=int, default=0, help="the first case's number, to repeat one")
    parser.add_argument(
        "--keep", type=Path, default=Path(gettempdir(), "nana-fuzz"), help="for failed inputs"
    )
    asked = parser.parse_args()
    if unknown := set(asked.targets) - TARGETS.keys():
        parser.error(f"no such target: {', '.join(sorted(unknown))}")
    faulthandler.enable()
    logging.getLogger().addHandler(logging.NullHandler())
    faults = 0
    for target in map(TARGETS.get, asked.targets or TARGETS):
        numbers = range(asked.first, asked.first + (asked.cases or target.cases))
        faults += run(target, asked.seed, numbers, asked.keep)
    print(f"{faults} kinds of fault. Their inputs are in {asked.keep}." if faults else "No fault.")
    return bool(faults)


sys.exit(main())
