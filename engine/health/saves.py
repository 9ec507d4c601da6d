"""Checks of the save as a file, and of the tree of turns in it."""

from collections.abc import Iterator
from contextlib import closing
from itertools import islice

from engine.errors import GameError
from engine.health.patient import Patient
from engine.store.files import SAVE_FORMAT
from engine.store.lineage import driver
from engine.store.opening import is_missing
from engine.store.soundness import lasting_faults_in, unsound_turns, without_a_place
from engine.view.health import Finding

_MOST_DETAILS = 3
# A node stays on its parent's branch, or is the first of one that forks there.
_MISPLACED = """
    SELECT node.story FROM nodes AS node
    LEFT JOIN nodes AS above ON above.id = node.parent
    LEFT JOIN branches AS branch ON branch.id = node.branch
    WHERE branch.story IS NOT node.story
        OR node.depth IS NOT coalesce(above.depth, -1) + 1
        OR node.parent IS NOT NULL AND (above.story IS NOT node.story OR above.id >= node.id)
        OR node.branch IS NOT above.branch
            AND (branch.parent IS NOT above.branch OR branch.fork_depth IS NOT node.depth - 1)
"""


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
            "turns.changed": [turn.story for turn in unsound_turns(driver(connection)) if turn.changed],
            "turns.misplaced": list(connection.exec_driver_sql(_MISPLACED).scalars()),
            "turns.lost": without_a_place(driver(connection)),
        }
        count = connection.exec_driver_sql("SELECT count(*) FROM nodes WHERE parent IS NOT NULL").scalar_one()
    for code, stories in faults.items():
        if stories:
            yield Finding.of("failure", code, titles=patient.titles(set(stories)), count=len(stories))
    if not any(faults.values()):
        yield Finding.of("ok", "turns.sound", count=count)
