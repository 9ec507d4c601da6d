"""Checks of the save as a file, and of the tree of turns in it."""

from collections.abc import Iterator
from contextlib import closing
from itertools import islice

from engine.errors import GameError
from engine.health.patient import Patient
from engine.store.files import SAVE_FORMAT
from engine.store.health import changed_turns, misplaced_turns, without_a_place
from engine.store.opening import is_missing
from engine.store.soundness import lasting_faults_in
from engine.view.health import Finding

_MOST_DETAILS = 3


def check_save(patient: Patient) -> Iterator[Finding]:
    if not patient.has_save():
        gone = is_missing(patient.backups)
        yield Finding.of("failure", "save.missing") if gone else Finding.of("ok", "save.absent")
        return
    try:
        view = patient.view()
    except GameError as error:
        codes = {"save_damaged": "save.damaged", "save_too_new": "save.too_new"}
        yield Finding.of("failure", codes.get(error.code, "save.unreachable"), detail=error.message)
        return
    with patient.reading() as connection, closing(lasting_faults_in(view.original)) as found:
        if faults := list(islice(found, _MOST_DETAILS)):
            yield Finding.of("failure", "save.damaged", detail=" ".join(faults))
        else:
            count = connection.exec_driver_sql("SELECT count(*) FROM stories").scalar_one()
            yield Finding.of("ok", "save.sound" if view.format == SAVE_FORMAT else "save.older", count=count)


def check_turns(patient: Patient) -> Iterator[Finding]:
    if not patient.has_save():
        yield Finding.of("ok", "turns.absent")
        return
    with patient.reading() as connection:
        faults = {
            "turns.changed": changed_turns(connection),
            "turns.misplaced": misplaced_turns(connection),
            "turns.lost": without_a_place(connection),
        }
        count = connection.exec_driver_sql("SELECT count(*) FROM nodes WHERE parent IS NOT NULL").scalar_one()
    for code, stories in faults.items():
        if stories:
            yield Finding.of("failure", code, titles=patient.titles(set(stories)), count=len(stories))
    if not any(faults.values()):
        yield Finding.of("ok", "turns.sound", count=count)
