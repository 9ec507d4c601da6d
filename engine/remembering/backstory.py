"""A character's past, when the story takes up a pack that tells it differently."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection

from engine.mind.fading import Mark
from engine.mind.traces import Trace
from engine.store import memories
from engine.store.lineage import Lineage
from engine.store.memories import Place


def renewed(
    connection: Connection, lineage: Lineage, place: Place, traces: Sequence[Trace], now: datetime
) -> list[Trace]:
    """The traces that she does not have yet. Whatever the newer pack no longer says is retired."""
    told = {(trace.speaker, trace.text) for trace in traces}
    past = [each for each in memories.newest(connection, lineage, place.at) if each.trace.form == "past"]
    speakers = {each.trace.speaker for each in past}
    retired = {memory for who in speakers for memory in memories.marked(connection, lineage, who, "retired")}
    held = set()
    for each in (each for each in past if each.id not in retired):
        held.add(sentence := (each.trace.speaker, each.trace.text))
        if sentence not in told:
            memories.mark(connection, place, each.id, each.trace.speaker, Mark("retired", lineage.depth, now))
    return [trace for trace in traces if (trace.speaker, trace.text) not in held]
