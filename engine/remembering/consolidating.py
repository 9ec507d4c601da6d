"""Picks from a stretch of traces what is kept, and its habits. By rule, so it can invent nothing."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from itertools import takewhile
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from engine.errors import GameError
from engine.lazy import LazyModule
from engine.packs.fields import PLAYER
from engine.store import jobs
from engine.store.database import Database
from engine.store.lineage import LAST_NUMBER, Lineage

if TYPE_CHECKING:
    from engine.language import keywords
    from engine.mind import fading
    from engine.mind import traces as tracing
    from engine.remembering import writing
    from engine.store import memories, stretches
else:
    keywords = LazyModule("engine.language.keywords")
    fading = LazyModule("engine.mind.fading")
    tracing = LazyModule("engine.mind.traces")
    writing = LazyModule("engine.remembering.writing")
    memories = LazyModule("engine.store.memories")
    stretches = LazyModule("engine.store.stretches")

HABIT_FROM, _MOST_COUNTED = 3, 99
LEASE_SECONDS = 60
_log = logging.getLogger(__name__)


def run_due(database: Database, now: datetime) -> None:
    """A save that cannot be written just now loses nothing by it: the jobs wait."""
    try:
        while _is_any_waiting(database, now):
            with database.writing() as connection:
                job = jobs.claim(connection, "consolidate", now, LEASE_SECONDS)
            if job is None:
                return
            with database.writing() as connection:
                _carry_out(connection, job, was_played=True)
    except GameError as error:
        _log.warning("Consolidation was put off: %s", error.code)


def run_within(connection: Connection, now: datetime) -> None:
    """For the many jobs of an import, which stand or fall with it."""
    while job := jobs.claim(connection, "consolidate", now, LEASE_SECONDS):
        _carry_out(connection, job, was_played=False)


def stretch_of(
    connection: Connection, node_id: int
) -> tuple[Lineage, memories.Place, stretches.Stretch, list[memories.Stored]]:
    """The one that ended at this node, with its traces in order."""
    lineage = Lineage(connection, node_id)
    story = connection.exec_driver_sql("SELECT story FROM nodes WHERE id = ?", (node_id,)).scalar_one()
    stretch = next(stretches.newest(connection, lineage))
    newest = memories.newest(connection, lineage, lineage.at(stretch.last_depth) + LAST_NUMBER + 1)
    traces = list(takewhile(lambda each: each.trace.depth >= stretch.first_depth, newest))[::-1]
    return lineage, memories.Place(story, node_id, lineage.at(lineage.depth)), stretch, traces


def _is_any_waiting(database: Database, now: datetime) -> bool:
    """Asked after every turn, so it takes no write lock."""
    with database.reading() as connection:
        return jobs.next_free(connection, "consolidate", now, LEASE_SECONDS) is not None


def _carry_out(connection: Connection, job: jobs.Job, *, was_played: bool) -> None:
    if not jobs.finish(connection, job):
        return
    lineage, place, stretch, traces = stretch_of(connection, job.node)
    traces = [each for each in traces if each.trace.source in ("interaction", "correction")]
    listeners = {who for each in traces for who in each.trace.witnesses} - {PLAYER}
    gone = {memory for who in listeners for memory in memories.gone_from(connection, lineage, who)}
    traces = [each for each in traces if each.id not in gone]
    kept = _worth_keeping(connection, lineage, traces)
    # The gist is left empty: what a rule can say of a line is worked out from it when it is needed.
    for memory in kept:
        for who in listeners.intersection(memory.trace.witnesses):
            memories.mark(
                connection, place, memory.id, who, fading.Mark("kept", lineage.depth, stretch.ended)
            )
    for term in filter(None, dict.fromkeys(writing.signature(each.trace) for each in traces)):
        ids = set(memories.holding(connection, lineage, [term], _MOST_COUNTED)) - gone
        tellings = memories.read(connection, ids).values() if len(ids) >= HABIT_FROM else ()
        for who in listeners:
            heard = [each.id for each in tellings if who in each.trace.witnesses]
            if len(heard) >= HABIT_FROM:
                habit = fading.Mark("habit", lineage.depth, stretch.ended, str(len(heard)))
                memories.mark(connection, place, max(heard), who, habit)
    weightiest = sorted(kept or traces, key=lambda each: -each.trace.salience)
    known = (
        each for each in weightiest if each.trace.is_known_to_player and keywords.topic_of(each.trace.text)
    )
    if best := next(known, None):
        stretches.put(connection, place, stretch._replace(highlight=best.id))
    # What came from a file must not reach a model, or cost money, without being asked for.
    if kept and was_played:
        jobs.enqueue(connection, "retell", job.node)


def _worth_keeping(
    connection: Connection, lineage: Lineage, traces: Sequence[memories.Stored]
) -> list[memories.Stored]:
    """Of a strongly felt turn, the two lines that carried it. Of a subject that kept coming up, its first."""
    kept = {known.memory for known in memories.details_of(connection, lineage, (each.id for each in traces))}
    felt: dict[tuple[int, bool], memories.Stored] = {}
    for each in sorted(traces, key=lambda each: each.trace.salience):
        if each.trace.felt >= tracing.STRONGLY_FELT:
            felt[each.trace.depth, each.trace.speaker == PLAYER] = each
    kept.update(each.id for each in felt.values())
    lines = {each.trace.text: each for each in reversed(traces) if each.trace.form == "line"}
    topics = {
        each.id: set(keywords.index_terms(" ".join(keywords.topic_of(text)))) for text, each in lines.items()
    }
    for term, count in Counter(term for terms in topics.values() for term in terms).items():
        if count >= HABIT_FROM and len(term) > 1:
            kept.add(min(memory for memory, terms in topics.items() if term in terms))
    return [each for each in traces if each.id in kept]
