"""Build the installer, then try it under Wine from a clean prefix, as a player would."""

import argparse
import subprocess
import sys
from pathlib import Path

from build_tools import BUILD
from virtual_screen import TrialError, virtual_screen

from windows import inno
from windows.build import VERSION, WORK, build
from windows.steps import BuildError, step
from windows.trial.by_hand import work_by_hand
from windows.trial.computer import Computer
from windows.trial.lifetime import live_through
from windows.trial.stand_ins import add_stand_ins
from windows.wine import clean_prefix


def try_installer(shots: Path, *, reuse: bool, wizard: bool) -> None:
    older, newer = WORK / "older/setup.exe", WORK / "newer/setup.exe"
    newer_version = f"{int(VERSION.partition('.')[0]) + 1}.0.0"
    if not (reuse and older.exists() and newer.exists()):
        compiler = inno.trial_compiler(WORK / "inno")
        build(compiler, older.parent)
        with step("A higher version"):
            inno.compile_setup(compiler, WORK, newer.parent, newer_version, quick=True)
    with virtual_screen(shots) as screen, clean_prefix(screen.display) as wine:
        add_stand_ins(wine, WORK / "bundle")
        computer = Computer(wine, screen, WORK / "bundle")
        try:
            if wizard:
                work_by_hand(computer, newer)
            else:
                live_through(computer, older, newer, newer_version)
        except Exception:
            screen.photograph("failure")
            for log in computer.data_dir.rglob("*.log"):
                print(log.read_text(encoding="utf-8", errors="replace"), file=sys.stderr)
            raise
    print(f"The trial passed. setup.exe is {older.stat().st_size / 1e6:.1f} MB. Screenshots: {shots}")


def main() -> None:
    parser = argparse.ArgumentParser("try_installer.py", description=__doc__)
    parser.add_argument("--wizard", action="store_true", help="work the wizard and the uninstaller instead")
    parser.add_argument("--reuse", action="store_true", help="keep the installers of the last trial")
    options = parser.parse_args()
    shots = BUILD / ("wizard-trial" if options.wizard else "installer-trial")
    try:
        try_installer(shots, reuse=options.reuse, wizard=options.wizard)
    except (BuildError, TrialError, subprocess.TimeoutExpired) as error:
        sys.exit(f"The trial failed. {error}\nScreenshots: {shots}")


if __name__ == "__main__":
    main()
