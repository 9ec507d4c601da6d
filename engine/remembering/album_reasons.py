"""Why each memory was recalled in the last turn. Spoilers: it passes no gate."""

from sqlalchemy import Connection

from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.rules.memory import MemoriesRecalled
from engine.state.node import Position
from engine.store import memories, paths
from engine.store.lineage import Lineage
from engine.view.inspection import RecallRecord


def recalled_last_turn(connection: Connection, book: Book, position: Position) -> list[RecallRecord]:
    """A pin or a correction since then does not count as a turn."""
    lineage = Lineage(connection, position.here.id)
    turn = next(saved.node for saved in paths.ancestors(connection, position.here.id) if saved.node.is_told)
    reasons = {
        lineage.find(key) or 0: reason
        for entry in turn.events
        if isinstance(entry.event, MemoriesRecalled)
        for key, reason in zip(entry.event.memories, entry.event.reasons, strict=False)
    }
    stored = memories.read(connection, reasons)
    traces = ((stored[row_id].trace, reason) for row_id, reason in reasons.items() if row_id in stored)
    return [
        RecallRecord(
            memory=trace.key,
            speaker=book.name(trace.speaker) if trace.speaker in (PLAYER, *book.cast) else None,
            text=trace.text,
            source=trace.source,
            known_to_player=trace.is_known_to_player,
            **reason.model_dump(),
        )
        for trace, reason in traces
    ]
