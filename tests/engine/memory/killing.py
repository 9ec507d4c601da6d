"""Consolidation that does not get to finish."""

import os
import shutil
import signal
from contextlib import closing
from itertools import count

from engine.remembering.consolidating import run_due
from engine.store.database import Database
from engine.store.lineage import driver
from tests.engine.store.children import PROCESSES


def left_on_disk(save, now):
    """Each statement, with a copy of the files that a kill would leave as it is about to run."""
    copies = []

    def copy(statement):
        copies.append((statement, shutil.copy(save, save.with_stem(str(len(copies))))))
        shutil.copy(f"{save}-wal", f"{copies[-1][1]}-wal")

    _consolidate(save, now, copy)
    return copies


def was_killed(save, now, statement):
    """A real process, as it is about to run that statement, counted from 0."""
    child = PROCESSES.Process(target=_die_at, args=(save, now, statement))
    child.start()
    child.join(120)
    return child.exitcode in (-9, signal.SIGTERM)


def _die_at(save, now, fatal):
    statements = count()

    def die(_statement):
        if next(statements) == fatal:
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    _consolidate(save, now, die)


def _consolidate(save, now, before_each_statement):
    with closing(Database(save)) as database:
        with database.reading() as connection:
            sqlite = driver(connection)
        sqlite.set_trace_callback(before_each_statement)
        run_due(database, now)
