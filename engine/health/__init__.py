"""Checks of the player's files and the game's own. They change no byte, and run beside a game."""

from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from engine.clock import WallClock, system_clock
from engine.errors import GameError
from engine.health import caches, files, packs, saves
from engine.health.patient import Patient
from engine.view.health import Finding, Subject

_Check = Callable[[Patient], Iterator[Finding]]
_CHECKS: dict[Subject, _Check] = {
    "folder": files.check_folder,
    "save": saves.check_save,
    "turns": saves.check_turns,
    "packs": packs.check_packs,
    "search": caches.check_search,
    "backups": files.check_backups,
    "checkpoints": caches.check_checkpoints,
}


def check_health(data_dir: Path, clock: WallClock = system_clock) -> Iterator[Finding]:
    """At least one finding for each subject, as soon as its check ends. Blocks."""
    with closing(Patient(data_dir, clock)) as patient:
        for subject, check in _CHECKS.items():
            findings = list(_guarded(subject, check, patient))
            if patient.was_disturbed() and not all(finding.ok for finding in findings):
                findings = [Finding.of("warning", f"{subject}.disturbed")]
            yield from findings


def _guarded(subject: Subject, check: _Check, patient: Patient) -> Iterator[Finding]:
    try:
        yield from check(patient)
    except GameError as error:
        if patient.refused:
            yield Finding.of("warning", f"{subject}.skipped")
        else:
            what = "unreadable" if error.code == "save_damaged" else "unreachable"
            yield Finding.of("failure", f"{subject}.{what}", detail=error.message)
    except Exception as error:
        # Its message could quote a story.
        yield Finding.of("failure", f"{subject}.unchecked", detail=type(error).__name__)
