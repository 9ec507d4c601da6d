"""Memories as a script is given them."""

from datetime import datetime

from engine.mind.recollection import Remembered
from engine.packs.book import Book
from engine.view.album import MemoryView


def memory_view(book: Book, memory: Remembered, time: datetime) -> MemoryView:
    trace = memory.trace
    spoken = trace.speaker and trace.form not in ("past", "action")
    return MemoryView(
        id=trace.key,
        text=f"{book.name(trace.speaker)}: {trace.text}" if spoken else trace.text,
        clarity=memory.clarity,
        node=str(memory.node),
        quote=trace.text,
        source=trace.source,
        time=time,
    )
